// What the array cases share: their ids, their timing and their sizes.
import type { Work } from '../../core/report/result';
import type { Command } from '../../native/addon';
import {
  defineCase,
  skipUnless,
  type Benchmark,
  type Remarks,
  type Trial,
} from '../common/benchmark';
import type { ElementType } from '../common/elements';
import type { Scope } from '../common/scope';
import { cacheRemark, roomFor } from '../common/sizes';

export interface ArrayCase {
  /** ArrayFire's name for it, misspellings and all. */
  name: string;
  /** ArrayFire's family, such as `Elwise`. */
  family: string;
  type: ElementType;
  about: string;
  /** Where the original does not do what its name says, and this does. */
  differs?: string;
}

export interface ArrayTrial {
  commands: readonly Command[];
  /** The least that the function must move, and its arithmetic where that is what limits it. */
  work: Work;
  /** The input's extent along each axis, the contiguous one first. */
  shape: readonly number[];
  /** Where absent, what the size of the data says about caches. */
  remarks?: Remarks;
  verify: () => void;
}

/** The stated shape of every matrix, and of every image but the frame. */
export const SQUARE = [2048, 2048] as const;

/** As the original times a case: ten calls, then one wait. */
const CALLS_PER_SAMPLE = 10;
/** More than padding adds to rows that are long enough to fill a buffer. */
const WITH_ROW_PADDING = 1.1;

export function arrayCase(
  { name, type, ...info }: ArrayCase,
  prepare: (scope: Scope) => ArrayTrial,
): Benchmark {
  const shared = { unit: 'us', revision: 2, suites: ['array'] } as const;
  return defineCase({ id: `array.${name}`, title: name, ...info, ...shared }, (scope): Trial => {
    skipUnless(type !== 'f64' || scope.device.fp64, 'The device has no double precision.');
    const { shape, remarks, ...trial } = prepare(scope);
    const place = remarks ?? cacheRemark(scope, trial.work.bytes ?? Infinity);
    return {
      ...trial,
      remarks: { size: shape.join('x'), ...place },
      callsPerSample: CALLS_PER_SAMPLE,
    };
  });
}

export interface Footprint {
  /** Of the largest buffer, for each element of the input. */
  bytesPerElement: number;
  buffers: number;
  /** The power of a side that the work grows with, where it is not the number of axes. */
  order?: number;
}

const elementsOf = (shape: readonly number[]): number => shape.reduce((all, side) => all * side);

/** The stated shape, with its work scaled by the plan and the device, and shrunk to fit memory. */
export function fitShape<const Shape extends readonly number[]>(
  scope: Scope,
  stated: Shape,
  { bytesPerElement, buffers, order = stated.length }: Footprint,
): { [Axis in keyof Shape]: number } {
  const statedBytes =
    elementsOf(stated) * bytesPerElement * (stated.length > 1 ? WITH_ROW_PADDING : 1);
  const factor = Math.min(
    (scope.plan.scale * scope.device.workShare) ** (1 / order),
    (roomFor(scope, buffers) / statedBytes) ** (1 / stated.length),
  );
  // The margin keeps an exact root, such as that of an eighth, from rounding down.
  const sides = stated.map((side) => Math.max(1, Math.floor(side * factor + 1e-6)));
  scope.noteShare(elementsOf(sides) / elementsOf(stated));
  return sides as { [Axis in keyof Shape]: number };
}
