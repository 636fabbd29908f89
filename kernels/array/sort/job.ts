// What the sorts share.
import { skipUnless } from '../../common/benchmark';
import type { DeviceArray } from '../../common/device-array';
import type { DeviceKernel } from '../../common/device-kernel';
import { bytesOf, ELEMENTS, hostArray } from '../../common/elements';
import type { Scope } from '../../common/scope';
import type { Defines } from '../../common/session';
import { floorPowerOfTwo } from '../../common/sizes';
import groupSource from '../sum/group.cl';
import { usesPtx } from '../sum/runs';
import { isReal } from '../types';

export interface SortJob {
  keys: DeviceArray;
  sorted: DeviceArray;
  descending: boolean;
}

const UNSIGNED = { 1: 'u8', 2: 'u16', 4: 'u32', 8: 'u64' } as const;

export function groupOf(scope: Scope, wanted: number): number {
  const group = floorPowerOfTwo(Math.min(wanted, scope.device.maxGroupSize));
  skipUnless(group >= 32, 'The device cannot run work-groups of 32.');
  return group;
}

/** Gives the kernels of a source that builds on group.cl. */
export function kernelsOf(
  scope: Scope,
  job: SortJob,
  source: string,
  defines: Defines,
): (name: string) => DeviceKernel {
  const shared = { KEY: ELEMENTS[unsignedOf(job)].cl, ACC: 'uint', PTX: usesPtx(scope) };
  return (name) => scope.kernel(groupSource + source, name, { ...shared, ...defines });
}

/** The kernels handle every key as the unsigned number of its size. */
export function unsignedOf({ keys }: SortJob): (typeof UNSIGNED)[keyof typeof UNSIGNED] {
  return UNSIGNED[bytesOf(keys.type) as keyof typeof UNSIGNED];
}

/** The bits to invert in a key, so that one build sorts both ways, with a sign or without. */
export function flipOf(job: SortJob): NodeJS.TypedArray {
  const { type } = job.keys;
  const sign = 1n << BigInt(8 * bytesOf(type) - 1);
  const reversal = isReal(type) ? sign : 2n * sign - 1n;
  const flip = (type.startsWith('s') ? sign : 0n) ^ (job.descending ? reversal : 0n);
  return hostArray(unsignedOf(job), [flip]);
}
