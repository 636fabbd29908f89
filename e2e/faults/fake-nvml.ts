// Builds the fake NVML, and gives the environment in which a process finds and obeys it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { GiB } from '../../core/units';

/** A healthy Gen4 x16 card under load. */
export const HEALTHY_NVML = {
  uuid: '00112233-4455-6677-8899-aabbccddeeff',
  pciAddress: '0000:01:00.0',
  linkGeneration: 4,
  linkWidth: 16,
  cardGeneration: 4,
  maxGeneration: 4,
  maxWidth: 16,
  replays: 3,
  coreMHz: 2520,
  memoryMHz: 10501,
  maxCoreMHz: 3105,
  maxMemoryMHz: 10501,
  celsius: 61,
  slowdownCelsius: 93,
  milliwatts: 310_500,
  capMilliwatts: 450_000,
  throttleBits: 0,
  busyPercent: 0,
  memoryBytes: 24 * GiB,
  usedBytes: GiB / 4,
  barBytes: 32 * GiB,
  memoryBusBits: 384,
  displayActive: 0,
  eccCorrected: 0,
  eccUncorrected: 0,
  /** The engine's own process counts. */
  computeProcesses: 1,
};

/**
 * A list is given one value a query, and its last repeats. `'3+2'` starts at 3 and grows by 2 a
 * query. Undefined refuses the query. `initError` is the status with which NVML fails to start.
 */
export type NvmlAnswers = Partial<
  Record<keyof typeof HEALTHY_NVML | 'initError', number | number[] | string | undefined>
>;

/** Compiles into `folder` on first use. An old driver lacks the newer functions. */
export function fakeNvml(
  folder: string,
  changes: NvmlAnswers = {},
  driver: 'new' | 'old' = 'new',
): Record<string, string> {
  const home = join(folder, `${driver}-nvml`);
  const library = join(home, 'libnvidia-ml.so.1');
  if (!existsSync(library)) {
    mkdirSync(home, { recursive: true });
    const source = join(import.meta.dirname, 'fake-nvml.c');
    const age = `-D${driver.toUpperCase()}_DRIVER`;
    execFileSync('cc', ['-shared', '-fPIC', age, '-o', library, source]);
  }
  const answers: NvmlAnswers = { ...HEALTHY_NVML, ...changes };
  return {
    LD_LIBRARY_PATH: [home, process.env['LD_LIBRARY_PATH']].filter(Boolean).join(delimiter),
    FAKE_NVML: Object.entries(answers)
      .map(([name, value]) => (value === undefined ? '' : ` ${name}=${String(value)}`))
      .join(''),
  };
}
