// Making an array from nothing: constants, indices and random numbers.
import { expectValues } from '../../common/check';
import { bytesOf, u32, vectorOf } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { arrayCase, fitShape, type ArrayTrial } from '../case';
import { MATHS_DEFINES, mathsSource } from '../stream/maths';
import { padded, vectorWidth, vectorKernel } from '../stream/vector';
import { REAL_TYPES, ulpOf, type Real } from '../types';
import source from './data.cl';
import { philox, ROUNDS } from './philox';

interface Fill {
  name: string;
  about: string;
  differs?: Partial<Record<Real, string>>;
  at: (index: number, type: Real, seed: number, length: number) => number;
  /** Where an item writes more than one. */
  vectorsPerItem?: number;
  /** In units in the last place of 1. Exact where absent. */
  ulps?: number;
}

const LENGTH = 2 ** 25;
const CHECKED_POSITIONS = 4096;
const PHILOX_BYTES = 16;

function uniform(index: number, type: Real, seed: number): number {
  const word = (k: number): number => philox(Math.floor(k / 4), seed)[k % 4] ?? NaN;
  if (type === 'f32') return (word(index) >>> 8) / 2 ** 24;
  return (word(2 * index + 1) + (word(2 * index) >>> 11) / 2 ** 21) / 2 ** 32;
}

function normal(index: number, type: Real, seed: number, length: number): number {
  const first = index % (length / 2);
  const radius = Math.sqrt(-2 * Math.log(1 - uniform(first, type, seed)));
  const angle = 2 * Math.PI * (uniform(first + length / 2, type, seed) - 0.5);
  return radius * (index === first ? Math.cos(angle) : Math.sin(angle));
}

const IDLE_ITEMS = 'A plain fill. Most of the original’s time is work-items with nothing to do.';

const FILLS: readonly Fill[] = [
  { name: 'CONSTANT', about: 'Fills an array with ones.', at: () => 1 },
  {
    name: 'IDENTITY',
    about: 'Writes an identity matrix of one column: a one, then zeros.',
    differs: { f32: IDLE_ITEMS, f64: IDLE_ITEMS },
    at: (index) => Number(index === 0),
  },
  {
    name: 'RANGE',
    about: 'Fills an array with 0, 1, 2 and so on.',
    differs: { f64: 'Writes the indices as doubles. The original writes zeros as floats.' },
    at: (index, type) => (type === 'f32' ? Math.fround(index) : index),
  },
  { name: 'RANDU', about: 'Fills an array with uniform random numbers.', at: uniform },
  {
    name: 'RANDN',
    about: 'Fills an array with normal random numbers.',
    at: normal,
    vectorsPerItem: 2,
    // Some ten ulps of rounding, at a radius of up to eight.
    ulps: 80,
  },
];

function trialOf(
  scope: Scope,
  type: Real,
  { name, at, vectorsPerItem = 1, ulps = 0 }: Fill,
): ArrayTrial {
  const [length] = fitShape(scope, [LENGTH], { bytesPerElement: bytesOf(type), buffers: 1 });
  const width = vectorWidth(scope, type);
  const counters = (width * bytesOf(type)) / PHILOX_BYTES;
  const kernel = vectorKernel(scope, mathsSource + source, name, type, width, {
    ...MATHS_DEFINES[type],
    ROUNDS,
    V: 'VECTOR(T)',
    COUNTERS: vectorOf('ulong', counters),
    HALVES: vectorOf('ulong', 2 * counters),
  });
  const [out, seed] = [scope.output(type, padded(length)), scope.seed()];
  const items = out.length / width / vectorsPerItem;
  return {
    commands: [kernel.bind(out, u32(items), u32(seed)).over(items)],
    work: { bytes: length * bytesOf(type) },
    shape: [length],
    verify: () =>
      expectValues(
        out,
        (i) => at(i, type, seed, out.length),
        CHECKED_POSITIONS,
        () => ulps * ulpOf(type, 1),
      ),
  };
}

export const data = REAL_TYPES.flatMap((type) =>
  FILLS.map((fill) => {
    const { name, about, differs: { [type]: differs } = {} } = fill;
    return arrayCase(
      { name: `Data_${type}_${name}`, family: 'Data', type, about, ...(differs && { differs }) },
      (scope) => trialOf(scope, type, fill),
    );
  }),
);
