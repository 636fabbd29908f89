// What every format says about a report, its machine and its devices.
import { numberOf, textOf } from '../../devices/traits';
import { counted } from '../../diagnosis/words';
import { formatLink, wholeLink } from '../../expected/pcie';
import { describeLinkUnderLoad } from '../../expected/under-load';
import { formatBytes, formatDuration } from '../../format';
import { oneLine } from '../../privacy/control-codes';
import type { PcieLink } from '../../report/evidence';
import { subjectOf } from '../../report/history-entry';
import type { Device, Report } from '../../report/report';

export type Row = [label: string, value: string];

/** Leaves out what is not known. */
export function knownRows(values: Record<string, string | number | false | undefined>): Row[] {
  return Object.entries(values).flatMap(([label, value]) => (value ? [[label, `${value}`]] : []));
}

/** Joins the parts that are known. */
export function joined(separator: string, parts: (string | number | false | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

const MAX_TEXT = 400;

/** One line of readable length. A failed build's log can run to pages. */
export function clipped(text: string): string {
  const line = oneLine(text);
  // The cut may split a surrogate pair, whose half the second pass drops.
  return line.length > MAX_TEXT ? `${oneLine(line.slice(0, MAX_TEXT))}…` : line;
}

export function titleOf(report: Report): string {
  return report.name ?? 'GPU Checkup report';
}

/** `2027-01-02 13:05:09`, in UTC so as not to tell the reader where the machine is. */
export function timestampOf(iso: string): string {
  const time = new Date(iso);
  return Number.isNaN(time.getTime()) ? iso : time.toISOString().slice(0, 19).replace('T', ' ');
}

/** Nothing for a run at the usual scale. */
export function scaleText({ source }: Report): string | false {
  return source.kind === 'run' && source.plan.scale !== 1 && `scale ${source.plan.scale}`;
}

/** How and when the report was made, in a line. */
export function originOf(report: Report): string {
  const { source, createdAt, durationMs, state, earlierRuns } = report;
  const subject = subjectOf(report);
  const made = { run: `Run: ${subject}`, import: `Import: ${subject}`, inventory: 'Device list' };
  return joined(' · ', [
    made[source.kind],
    scaleText(report),
    `${timestampOf(createdAt)} UTC`,
    durationMs && formatDuration(durationMs / 1000),
    state !== 'complete' && state,
    earlierRuns && `with results of ${counted(earlierRuns.length, 'earlier run')}`,
    source.kind !== 'import' && `GPU Checkup ${source.appVersion}`,
  ]);
}

export function machineRows({ machine = {} }: Report): Row[] {
  return knownRows({
    System: machine.os ?? machine.system,
    Kernel: machine.kernel,
    Processor: joined(', ', [machine.cpu, machine.cpuThreads && `${machine.cpuThreads} threads`]),
    Memory: machine.memoryBytes && formatBytes(machine.memoryBytes),
    Board: machine.board,
    Firmware: machine.firmware,
    Type: joined(', ', [
      machine.virtual && 'Virtual machine',
      machine.laptop && 'Laptop',
      machine.onBattery && 'on battery',
    ]),
    Environment: Object.entries(machine.environment ?? {})
      .map(([name, value]) => `${name}=${value}`)
      .join(' '),
  });
}

function linkText(link?: PcieLink): string | undefined {
  const whole = wholeLink(link);
  return whole && formatLink(whole);
}

export function deviceRows(report: Report, device: Device): Row[] {
  const { properties, platform, card = {} } = device;
  const memory = numberOf(properties, 'CL_DEVICE_GLOBAL_MEM_SIZE');
  const clock = numberOf(properties, 'CL_DEVICE_MAX_CLOCK_FREQUENCY');
  return knownRows({
    Platform: platform !== undefined && report.platforms[platform]?.name,
    // An imported PTS system has these in place of OpenCL's properties.
    Graphics: textOf(properties, 'Graphics'),
    Processor: textOf(properties, 'Processor'),
    System: textOf(properties, 'OS'),
    Driver: textOf(properties, 'CL_DRIVER_VERSION'),
    OpenCL: textOf(properties, 'CL_DEVICE_VERSION'),
    Memory: memory && formatBytes(memory),
    'Compute units': numberOf(properties, 'CL_DEVICE_MAX_COMPUTE_UNITS'),
    Clock: clock && `${clock} MHz`,
    'Link under load': describeLinkUnderLoad(device),
    "Card's link": linkText(card.cardLink),
    "Slot's link": linkText(card.slotLink),
    'Power cap': card.powerCapWatts && `${card.powerCapWatts} W`,
  });
}
