// Running our command line and its peers as a user would, from process start to exit.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { hasResults } from '../../core/devices/traits';
import { parseReport } from '../../core/report/parse';
import type { Device, Report } from '../../core/report/report';

/** Beside the bundle that this file ends up in. */
export const CLI = join(import.meta.dirname, 'cli.js');

const scratch = mkdtempSync(join(tmpdir(), 'gpu-checkup-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder(): string {
  return mkdtempSync(join(scratch, 'run-'));
}

/** With an empty data folder and empty kernel caches, unless `env` says otherwise. */
export async function timed(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<{ stdout: string; seconds: number }> {
  const fresh = newFolder();
  const caches = [
    'GPU_CHECKUP_HOME',
    'CUDA_CACHE_PATH',
    'POCL_CACHE_DIR',
    'MESA_SHADER_CACHE_DIR',
    'NEO_CACHE_DIR',
  ];
  const cold = Object.fromEntries(caches.map((name) => [name, fresh]));
  const startMs = performance.now();
  const { stdout } = await promisify(execFile)(program, args, {
    env: { ...process.env, ...cold, ...env },
    maxBuffer: Infinity,
  });
  return { stdout, seconds: (performance.now() - startMs) / 1000 };
}

export interface OurRun {
  report: Report;
  /** The first device that ran. */
  device: Device;
  seconds: number;
}

export async function runSuite(
  suite: string,
  device: string | undefined,
  more: string[] = [],
  runtime = process.execPath,
): Promise<OurRun> {
  console.error(`Running our ${suite} suite…`);
  const selection = device === undefined ? [] : ['--device', device];
  const args = [CLI, 'run', '--json', '--suite', suite, ...selection, ...more];
  const { stdout, seconds } = await timed(runtime, args, { ELECTRON_RUN_AS_NODE: '1' });
  const report = parseReport(JSON.parse(stdout));
  const ran = report.devices.find(hasResults);
  if (!ran) throw new Error('No device ran.');
  return { report, device: ran, seconds };
}

export function valueOf({ results }: Device, id: string): number | undefined {
  return results.find((result) => result.id === id)?.value;
}
