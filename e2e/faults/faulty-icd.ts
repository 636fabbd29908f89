// Builds the faulty driver, and registers copies of it, each with its own faults.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { GiB } from '../../core/units';

const pathOf = (name: string): string => join(import.meta.dirname, name);

export const POCL = readFileSync('/etc/OpenCL/vendors/pocl.icd', 'utf8').trim();

/** By each property's code. An array is 32-bit words, a bigint is 64 bits, and null refuses. */
export type Answers = Record<number, string | number[] | bigint | null>;

export const CL = {
  PLATFORM_NAME: 0x902,
  TYPE: 0x1000,
  VENDOR_ID: 0x1001,
  MAX_COMPUTE_UNITS: 0x1002,
  MAX_WORK_GROUP_SIZE: 0x1004,
  MAX_CLOCK_FREQUENCY: 0x100c,
  MAX_MEM_ALLOC_SIZE: 0x1010,
  GLOBAL_MEM_SIZE: 0x101f,
  NAME: 0x102b,
  VENDOR: 0x102c,
  EXTENSIONS: 0x1030,
  HOST_UNIFIED_MEMORY: 0x1035,
  BUILD_LOG: 0x1183,
  PCI_BUS_INFO: 0x410f,
};

/** A discrete card with neither fp16 nor fp64. On bus 1, it is the fake NVML's. */
export function gpu(changes: Answers = {}, bus = 1): Answers {
  return {
    [CL.TYPE]: 4n,
    [CL.NAME]: 'Posed GPU',
    [CL.VENDOR]: 'NVIDIA Corporation',
    [CL.VENDOR_ID]: [0x10de],
    [CL.EXTENSIONS]: 'cl_khr_pci_bus_info',
    [CL.PCI_BUS_INFO]: [0, bus, 0, 0],
    [CL.HOST_UNIFIED_MEMORY]: [0],
    [CL.GLOBAL_MEM_SIZE]: BigInt(24 * GiB),
    ...changes,
  };
}

export interface Faults {
  /** What each of up to two devices answers in place of PoCL's. One `gpu()` where absent. */
  devices?: Answers[];
  /** The call that fails, such as `clFinish`, or `load` or `unload`. */
  on?: string;
  /** `spin` hangs at full load, `slow` works once for `seconds`, and after `reset` every call fails. */
  fault?: 'segfault' | 'abort' | 'exit' | 'hang' | 'spin' | 'slow' | 'reset';
  seconds?: number;
  /** What the call returns. */
  status?: number;
  /** It fails only once a program has had this text, beside this library, after so many calls. */
  inProgram?: string;
  beside?: string;
  after?: number;
  /** The first device is gone from processes that start after the fault. */
  dropsOff?: boolean;
  /** Printed at every call. */
  chatter?: string;
  groupLimit?: number;
  /** What happens while more than `memoryLimit` bytes are allocated. */
  pastLimit?: 'refuse' | 'failOnUse' | 'skipKernels';
  memoryLimit?: number;
  /** A bit that stays set, at this byte of this buffer in order of creation. */
  stuckBuffer?: number;
  stuckOffset?: number;
  stuckBit?: number;
  /** Flipped in this word of all that is read back. */
  flipBits?: number;
  flipWord?: number;
  /** Writes of at least this many bytes do nothing. */
  dropWritesFrom?: number;
  /** The link's speed, except for data that could be compressed or cached. */
  linkGBps?: number;
  /** How fast the events' clock runs. */
  clockFactor?: number;
}

function compiled(): string {
  const sources = ['faulty-icd.c', 'faulty-icd-settings.h'].map((name) =>
    readFileSync(pathOf(name)),
  );
  const hash = createHash('sha256').update(POCL).update(Buffer.concat(sources)).digest('hex');
  const library = pathOf(`../../.cache/faulty-icd-${hash.slice(0, 12)}.so`);
  if (!existsSync(library)) {
    mkdirSync(pathOf('../../.cache'), { recursive: true });
    // Several test files may get here at once.
    const own = `${library}.${process.pid}`;
    const flags = ['-shared', '-fPIC', `-DPOCL="${POCL}"`];
    execFileSync('cc', [...flags, '-o', own, pathOf('faulty-icd.c'), '-ldl']);
    renameSync(own, library);
  }
  return library;
}

function hexOf(answer: Answers[number]): string {
  if (answer === null) return '';
  if (typeof answer === 'string') return Buffer.from(`${answer}\0`).toString('hex');
  const words = Array.isArray(answer) ? Uint32Array.from(answer) : BigUint64Array.of(answer);
  return Buffer.from(words.buffer).toString('hex');
}

/** A folder of registered drivers, empty at first. */
export class Vendors {
  private readonly traceFile: string;

  /** Adds to `env` all that a process needs to find and steer them. */
  constructor(
    private readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    mkdirSync(folder);
    this.traceFile = join(folder, 'trace');
    writeFileSync(this.traceFile, '');
    Object.assign(env, { OCL_ICD_VENDORS: `${folder}/`, OCL_ICD_FILENAMES: '' });
  }

  register(name: string, library: string): string {
    const file = join(this.folder, `${name}.icd`);
    writeFileSync(file, `${library}\n`);
    return file;
  }

  /** Makes `libNAME.so` without registering it, and gives its path. */
  build(name: string, { devices = [gpu()], ...faults }: Faults = {}): string {
    const settings = { ...faults, devices: devices.length, trace: this.traceFile };
    for (const [key, value] of Object.entries(settings)) this.env[`${name}_${key}`] = String(value);
    for (const [index, answers] of devices.entries()) {
      for (const [code, answer] of Object.entries({ [CL.PLATFORM_NAME]: name, ...answers })) {
        this.env[`${name}_${Number(code).toString(16)}_${index}`] = hexOf(answer);
      }
    }
    const library = join(this.folder, `lib${name}.so`);
    copyFileSync(compiled(), library);
    return library;
  }

  add(name: string, faults?: Faults): string {
    const library = this.build(name, faults);
    this.register(name, library);
    return library;
  }

  /** The processes that this happened in. `shared`: it made a context while another had one. */
  processes(event: 'loaded' | 'struck' | 'context' | 'shared'): number[] {
    const lines = readFileSync(this.traceFile, 'utf8').split('\n');
    return lines.filter((line) => line.endsWith(event)).map((line) => Number.parseInt(line));
  }

  /** The processes that loaded a driver and still run. */
  survivors(): number[] {
    return this.processes('loaded').filter((pid) => {
      try {
        return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
      } catch {
        return false;
      }
    });
  }
}
