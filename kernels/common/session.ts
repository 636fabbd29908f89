import {
  addon,
  type Context,
  type DeviceId,
  type PlatformId,
  type Program,
  type Queue,
} from '../../native/addon';
import { buildProgram } from '../../native/opencl';
import type { Capabilities } from './capabilities';
import prelude from './prelude.cl';

/** Macros for a build. A name may have parameters, as in `'ADD(a, b)'`. */
export type Defines = Record<string, string | number | boolean>;

/** One device's context, with the programs built in it. It outlives the benchmarks. */
export class Session {
  readonly context: Context;
  readonly queue: Queue;
  private readonly programs = new Map<string, Program>();
  private seeds = 0;

  constructor(
    platform: PlatformId,
    readonly deviceId: DeviceId,
    readonly device: Capabilities,
  ) {
    this.context = addon().createContext(platform, deviceId);
    this.queue = addon().createQueue(this.context, deviceId, 0);
  }

  program(source: string, defines: Defines, options = ''): Program {
    // In the source, since drivers disagree on how options with spaces are quoted.
    const macros = Object.entries(defines).map(
      ([name, value]) => `#define ${name} ${typeof value === 'boolean' ? Number(value) : value}\n`,
    );
    const text = `${macros.join('')}${prelude}\n#line 1\n${source}`;
    return this.programs.getOrInsertComputed(options + text, () =>
      buildProgram(this.context, this.deviceId, text, options),
    );
  }

  /** No two are alike, so that what an earlier case left in memory never passes a check. */
  nextSeed(): number {
    return Math.imul(++this.seeds, 0x2c9277b5) >>> 0;
  }

  release(): void {
    for (const handle of [...this.programs.values(), this.queue, this.context]) {
      addon().release(handle);
    }
  }
}
