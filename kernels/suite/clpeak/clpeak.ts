// The seven figures that PTS takes from clpeak: its scalar rows, pageable transfers and latency.
import { MiB } from '../../../core/units';
import { defineCase, type Benchmark, type Loop } from '../../common/benchmark';
import type { Scope } from '../../common/scope';
import { dispatchCase } from '../../launch/launch';
import { largestTransfer, loopOf } from '../../link/link';
import { pageable } from '../../link/modes';
import { Rig } from '../../link/rig';
import { memoryRead } from '../../memory/memory';
import { atWidth } from '../../peak/peak';
import { suiteInfo } from '../case';

/** Past any CPU's cache. */
const TRANSFER_BYTES = 256 * MiB;
const HOST_SIDE = { access: 'READ_WRITE', placement: 'ALLOC_HOST_PTR' } as const;

function scalarPeak(type: 'f32' | 'f64' | 'i32', numbers: string): Benchmark {
  const info = suiteInfo(`clpeak.${type}`, {
    about: `Scalar multiply-adds of ${numbers}, two operations each.`,
    differs: 'An item runs several independent chains of multiply-adds, where clpeak’s runs one.',
  });
  return defineCase(info, atWidth(type, 1));
}

const TRANSFERS = [
  suiteInfo('clpeak.write', {
    about: 'From ordinary memory to a buffer. Well below the link’s speed, on a healthy link too.',
  }),
  suiteInfo('clpeak.read', {
    about: 'From a buffer to ordinary memory. Well below the link’s speed, on a healthy link too.',
  }),
] as const;

function transfers(scope: Scope): Loop {
  const bytes = largestTransfer(scope, TRANSFER_BYTES * scope.plan.scale);
  scope.noteShare(bytes / TRANSFER_BYTES);
  const rig = new Rig(scope, bytes, { input: HOST_SIDE, output: HOST_SIDE });
  const [pass, remarks] = [pageable(rig), rig.remarks(bytes)];
  return {
    ...loopOf(TRANSFERS, bytes, 1, () => pass(bytes)),
    remarks: () => remarks,
    warmUp: 2,
    until: { passes: 12 },
  };
}

export const clpeakBenchmarks: Benchmark[] = [
  scalarPeak('f32', '32-bit floats'),
  scalarPeak('f64', '64-bit floats'),
  scalarPeak('i32', '32-bit integers'),
  defineCase(
    suiteInfo('clpeak.memory', { about: 'Reading the device’s memory, four bytes at a time.' }),
    memoryRead(1),
  ),
  { cases: TRANSFERS, prepare: transfers },
  dispatchCase(
    suiteInfo('clpeak.latency', {
      about: 'From queueing a kernel to its start, by the device’s own clock.',
    }),
  ),
];
