// Launching sums of runs, for the Sum, GFOR and Accumulate families.
import { MiB } from '../../../core/units';
import type { Launch } from '../../../native/addon';
import type { DeviceArray } from '../../common/device-array';
import type { Argument, DeviceKernel } from '../../common/device-kernel';
import { bytesOf, u32, type ElementType } from '../../common/elements';
import type { Scope } from '../../common/scope';
import type { Defines } from '../../common/session';
import { ceilPowerOfTwo, floorPowerOfTwo } from '../../common/sizes';
import { padded, vectorKernel, vectorWidth } from '../stream/vector';
import { widened, wrappingName, type UsualType } from '../types';
import groupSource from './group.cl';
import source from './sum.cl';
import vectors from './vectors.cl';

/** Each begins `pitch` elements after the one before, and none goes past element `end`. */
interface Runs {
  count: number;
  length: number;
  pitch: number;
  end: number;
}

/** Each of a group's items loads `steps` vectors of `width` elements at a time. */
export interface Tiling {
  width: number;
  steps: number;
  group: number;
  /** All that the call reads and writes. */
  bytes: number;
}

/** Volta brought the warp shuffles and the memory model that the PTX here relies on. */
const FIRST_WITH_PTX = 70;
const WARP = 32;
/** About the most that NVIDIA's caches keep whole. Its driver does not give their size. */
const CACHED_BYTES = 40 * MiB;
const SUM_STEPS = 4;
/** Longer parts would leave an item's float sum to gather rounding errors. */
const LONGEST_PART = 2 ** 16;
const DOT_PRODUCTS: Partial<Record<UsualType, Defines>> = {
  u8: { DOT_PRODUCT: '"dp4a.u32.u32"' },
  s16: { DOT_PRODUCT: '"dp2a.lo.s32.s32"' },
};

export function sumType(type: UsualType): ElementType {
  return type === 'u8' ? 'u32' : widened(type);
}

export function usesPtx({ device }: Scope): boolean {
  return device.nvidia >= FIRST_WITH_PTX;
}

/** Whole warps with so many items, up to `largest`. On a CPU an item has a run to itself. */
export function groupFor({ device }: Scope, items: number, largest = 256): number {
  const wanted = Math.max(ceilPowerOfTwo(items), WARP);
  const allowed = floorPowerOfTwo(device.maxGroupSize);
  return device.cpu ? 1 : Math.min(wanted, largest, allowed);
}

/** Builds on group.cl and vectors.cl. Only this kernel is built, by its name in capitals. */
export function summingKernel(
  scope: Scope,
  text: string,
  name: string,
  type: UsualType,
  { width, steps, group, bytes }: Tiling,
  defines: Defines = {},
): DeviceKernel {
  return vectorKernel(scope, groupSource + vectors + text, name, type, width, {
    [name.toUpperCase()]: true,
    ACC: wrappingName(sumType(type)),
    STEPS: steps,
    GROUP: group,
    PTX: usesPtx(scope),
    OUTGROWS_CACHE: usesPtx(scope) && bytes > CACHED_BYTES,
    ...defines,
  });
}

export function rowsOf(length: number, count: number): Runs {
  const pitch = padded(length);
  return { count, length, pitch, end: count * pitch };
}

/** Enough parts of a long array to keep the device busy. */
export function partsOf({ device }: Scope, end: number, perUnit = 8): Runs {
  const round = perUnit * device.computeUnits;
  const length = padded(end / (round * Math.ceil(end / round / LONGEST_PART)));
  return { count: Math.ceil(end / length), length, pitch: length, end };
}

/** Launches a group for each run, of a size that gives its items two rounds of loads or more. */
function launchOver(
  scope: Scope,
  name: string,
  type: UsualType,
  runs: Runs,
  values: Argument[],
): Launch {
  const width = vectorWidth(scope, type);
  const group = groupFor(scope, runs.length / (2 * SUM_STEPS * width), usesPtx(scope) ? 1024 : 256);
  const kernel = summingKernel(
    scope,
    source,
    name,
    type,
    { width, steps: SUM_STEPS, group, bytes: runs.end * bytesOf(type) },
    DOT_PRODUCTS[type],
  );
  return kernel.bind(...values).over(runs.count * group, group);
}

/** Sums `runs.count` runs from number `first` on. */
export function sumRuns(
  scope: Scope,
  sums: DeviceArray,
  data: DeviceArray<UsualType>,
  runs: Runs,
  first = 0,
): Launch {
  const places = [first, runs.length, runs.pitch, runs.end].map(u32);
  return launchOver(scope, 'sum_runs', data.type, runs, [sums, data, ...places]);
}

export function sumWhole(scope: Scope, total: DeviceArray, data: DeviceArray<UsualType>): Launch[] {
  // Two of NVIDIA's largest groups fill a unit.
  const runs = partsOf(scope, data.length, usesPtx(scope) ? 2 : undefined);
  const parts = scope.output(total.type, runs.count);
  if (usesPtx(scope)) {
    const values = [total, parts, data, u32(runs.length), u32(runs.end), scope.zeros('u32', 1)];
    return [launchOver(scope, 'sum_whole', data.type, runs, values)];
  }
  return [
    sumRuns(scope, parts, data, runs),
    launchOver(scope, 'sum_parts', data.type, { ...runs, count: 1 }, [
      total,
      parts,
      u32(runs.count),
    ]),
  ];
}
