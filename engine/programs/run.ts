// One run of an installed program, as a result of the report.
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { displayName } from '../../core/devices/identity';
import { sentences } from '../../core/diagnosis/words';
import type { Device } from '../../core/report/report';
import type { Result } from '../../core/report/result';
import { ON_CPU_SUFFIX, programCaseId } from '../../core/run/programs';
import { UNITS } from '../../core/units';
import { reasonOf } from '../files';
import { execute } from './execute';
import { PROGRAMS, type ProgramJob } from './pick';
import type { Outcome } from './program';

/** Programs print the paths of their files, as given or past any links. A report keeps only names. */
async function folderHider(paths: string[]): Promise<(line: string) => string> {
  const given = paths.filter((path) => isAbsolute(path));
  const real = await Promise.all(given.map((path) => realpath(path).catch(() => path)));
  const folders = [...given, ...real]
    .map((path) => dirname(path))
    .filter((folder) => folder !== dirname(folder))
    .sort((a, b) => b.length - a.length);
  return (line) => folders.reduce((text, folder) => text.replaceAll(folder, '…'), line);
}

/** Gives the outcome, or why there is none. */
async function outcomeOf(
  job: ProgramJob,
  deviceName: string,
  signal?: AbortSignal,
): Promise<Outcome | string> {
  const { name } = job.plan;
  const program = PROGRAMS[name];
  const scratch = await mkdtemp(join(tmpdir(), 'gpu-checkup-'));
  try {
    const { args, cwd = scratch, env } = program.invocation({ ...job, scratch, deviceName });
    const invocation = { args, cwd, env: { ...env, TMPDIR: scratch, TEMP: scratch, TMP: scratch } };
    const hide = await folderHider([job.path, job.input]);
    const { told, last, status } = await execute(
      job.path,
      invocation,
      program.telling,
      hide,
      signal,
    );
    return (
      (status === 0 && program.read(told)) ||
      sentences(
        `${name} ended with status ${status} and no figure.`,
        program.explain?.(told),
        last && `It said: ${last}`,
      )
    );
  } catch (error) {
    return `${name} could not be started: ${reasonOf(error)}.`;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

function isNamed(device: Device, name: string): boolean {
  return name.includes(device.name) || displayName(device).includes(name);
}

/**
 * The result belongs to the device that the program names, or else to the one chosen. GPU Checkup
 * cannot check the work, so the figure counts as imported. A cancelled run gives nothing.
 */
export async function runProgram(
  job: ProgramJob,
  chosen: Device,
  devices: readonly Device[],
  signal?: AbortSignal,
): Promise<{ device: Device; result: Result } | undefined> {
  const outcome = await outcomeOf(job, displayName(chosen), signal);
  if (signal?.aborted) return undefined;
  const { plan, label, size } = job;
  const { unit } = PROGRAMS[plan.name];
  const [id, title] = [programCaseId(plan), `${plan.name}: ${label}`];
  const about = { id, title, family: 'Installed programs', unit, better: UNITS[unit].better, size };
  if (typeof outcome === 'string') {
    return { device: chosen, result: { ...about, status: 'skipped', detail: outcome } };
  }
  const { value, onCpu, deviceName, detail } = outcome;
  const result: Result = {
    ...about,
    ...(onCpu && { id: id + ON_CPU_SUFFIX, title: `${title}, on the CPU` }),
    status: 'imported',
    value,
    detail: sentences(detail, deviceName && `It used ${deviceName}.`),
  };
  const named = deviceName && [chosen, ...devices].find((device) => isNamed(device, deviceName));
  return { device: named || chosen, result };
}
