// A report as the Phoronix Test Suite sees one: systems, and tests with an entry for each system.
import { displayName } from '../../devices/identity';
import { textOf } from '../../devices/traits';
import { InputError } from '../../errors';
import { oneLine } from '../../privacy/control-codes';
import type { Report } from '../../report/report';
import type { Result } from '../../report/result';
import { ptsTestOf } from '../../run/pts-suite';
import { MiB } from '../../units';
import { namedDevices, type NamedDevice } from '../content/devices';
import { joined, knownRows, originOf, timestampOf, titleOf, type Row } from '../content/facts';
import { isScored, RESIZED_WORDS } from '../content/figures';

export const TEST_TITLE = 'GPU Checkup';

export interface System {
  name: string;
  hardware: string;
  software: string;
}

export interface Test extends Pick<Result, 'id' | 'better'> {
  title: string;
  description: string;
  scale: string;
  entries: { system: string; value: number }[];
}

export interface ResultFile {
  title: string;
  description: string;
  timestamp: string;
  systems: System[];
  tests: Test[];
}

const plain = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 17, useGrouping: false });

/** Every digit, and no exponent. */
export const decimal = (value: number): string => plain.format(value);

const fields = (rows: Row[], separator: string): string =>
  oneLine(rows.map(([label, value]) => `${label}: ${value}`).join(separator));

function systemOf({ machine = {} }: Report, { device, name }: NamedDevice): System {
  const { cpu, board, memoryBytes, os, kernel } = machine;
  // A system that came from a PTS file has its components as properties.
  const components = (ours: Record<string, string | 0 | undefined>): string => {
    const entries = Object.entries(ours).map(
      ([label, value]) => [label, textOf(device.properties, label) ?? value] as const,
    );
    return fields(knownRows(Object.fromEntries(entries)), ', ');
  };
  const hardware = components({
    Processor: cpu,
    Motherboard: board,
    Memory: memoryBytes && `${Math.round(memoryBytes / MiB)}MB`,
    Graphics: displayName(device),
  });
  const software = components({
    OS: os,
    Kernel: kernel,
    'Display Driver': textOf(device.properties, 'CL_DRIVER_VERSION'),
    OpenCL: textOf(device.properties, 'CL_DEVICE_VERSION'),
  });
  return { name, hardware, software };
}

/** PTS merges tests with equal descriptions, so this has all that makes two figures comparable. */
function describe(result: Result): Pick<Test, 'title' | 'description'> {
  const rows = knownRows({
    Family: result.family,
    Size: result.size,
    Work: result.resized && RESIZED_WORDS[result.resized],
    'Stays In': result.staysIn,
    Input: result.standIn && 'Stand-In',
    'Changed Method': result.differs,
    'Variant Of': result.variantOf,
    Revision: result.revision,
    Case: result.id,
  });
  const description = `${oneLine(result.title)} - ${fields(rows, ' - ')}`;
  const program = ptsTestOf(result.id)?.program;
  return program
    ? { title: `${program} via ${TEST_TITLE}`, description }
    : { title: TEST_TITLE, description: `Test: ${description}` };
}

export function resultFileOf(report: Report): ResultFile {
  const devices = namedDevices(report).filter(({ device }) => device.results.some(isScored));
  if (devices.length === 0) {
    throw new InputError('A PTS result file holds benchmark figures, and this report has none.');
  }
  const tests = new Map<string, Test>();
  for (const { device, name } of devices) {
    for (const result of device.results.filter(isScored)) {
      const { id, better, value, unit = '' } = result;
      const heading = describe(result);
      const key = `${heading.description}\n${unit}`;
      const test = { id, better, ...heading, scale: oneLine(unit), entries: [] };
      tests.getOrInsert(key, test).entries.push({ system: name, value });
    }
  }
  return {
    title: oneLine(titleOf(report)),
    description: oneLine(joined('. ', [originOf(report), report.note])),
    timestamp: oneLine(timestampOf(report.createdAt)),
    systems: devices.map((device) => systemOf(report, device)),
    tests: [...tests.values()],
  };
}
