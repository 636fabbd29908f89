// Tensor-core peaks, where the driver gives a way to reach them.
import type { Launch } from '../../native/addon';
import { defineCase, skipUnless, type Benchmark, type Trial } from '../common/benchmark';
import { expectValues } from '../common/check';
import type { DeviceArray } from '../common/device-array';
import { ELEMENTS, u32 } from '../common/elements';
import { randomWord } from '../common/random';
import type { Scope } from '../common/scope';
import { fitToTime } from '../common/sizes';
import { COLUMNS, factorRegisters, ROWS, sumPosition, WARP, type Matrix } from './fragments';
import source from './mma.cl';

interface Format {
  name: string;
  /** The instruction's types: result, A, B, sum. */
  types: string;
  sum: 'f32' | 'f64' | 's32';
  /** Elements in a register. */
  packed: number;
  /** The least compute capability. */
  since: number;
  /** A small integer's bits, or for f64 the integer itself. */
  encode(value: number): number;
}

const floatBits = (value: number): number => new Uint32Array(Float32Array.of(value).buffer)[0] ?? 0;
const halfBits = (value: number): number => new Uint16Array(Float16Array.of(value).buffer)[0] ?? 0;

const FORMATS: Record<string, Format> = {
  f16: {
    name: 'half precision',
    types: 'f32.f16.f16.f32',
    sum: 'f32',
    packed: 2,
    since: 75,
    encode: halfBits,
  },
  bf16: {
    name: 'bfloat16',
    types: 'f32.bf16.bf16.f32',
    sum: 'f32',
    packed: 2,
    since: 80,
    encode: (value) => floatBits(value) >>> 16,
  },
  tf32: {
    name: 'TF32',
    types: 'f32.tf32.tf32.f32',
    sum: 'f32',
    packed: 1,
    since: 80,
    encode: floatBits,
  },
  f64: {
    name: 'double precision',
    types: 'f64.f64.f64.f64',
    sum: 'f64',
    packed: 1,
    since: 90,
    encode: (value) => value,
  },
  i8: {
    name: '8-bit integer',
    types: 's32.s8.s8.s32',
    sum: 's32',
    packed: 4,
    since: 80,
    encode: (value) => value & 0xff,
  },
};

const PTX_KINDS = { u32: 'r', s32: 'r', f32: 'f', f64: 'd' };
/** With factors from -2 to 2, every sum stays an integer that f32 holds with bits to spare. */
const ROUNDS = 1024;
const CHAINS = 4;
const MOST_WAVES = 4096;

function tensorTrial(scope: Scope, format: Format): Trial {
  const { nvidia, computeUnits } = scope.device;
  skipUnless(nvidia > 0, 'Tensor cores are reached only through NVIDIA’s driver.');
  skipUnless(
    nvidia >= format.since,
    `This needs compute capability ${(format.since / 10).toFixed(1)}.`,
  );
  // Turing has only the shallower instruction.
  const halfDepth = nvidia < 80;
  const depth = (halfDepth ? 4 : 8) * format.packed;
  const factor = format.sum === 'f64' ? 'f64' : 'u32';
  const kernel = scope.kernel(source, 'multiply', {
    INSTRUCTION: `"mma.sync.aligned.m16n8k${depth}.row.col.${format.types}"`,
    HALF_DEPTH: halfDepth,
    CHAINS,
    FACTOR: ELEMENTS[factor].cl,
    FACTOR_KIND: `"${PTX_KINDS[factor]}"`,
    SUM: ELEMENTS[format.sum].cl,
    SUM_KIND: `"${PTX_KINDS[format.sum]}"`,
  });

  const randomMatrix =
    (seed: number): Matrix =>
    (row, column) =>
      (randomWord(64 * row + column, seed) % 5) - 2;
  const [a, b] = [randomMatrix(scope.seed()), randomMatrix(scope.seed())];
  const pack = (elements: number[]): number =>
    elements.reduce(
      (word, value, i) => word + format.encode(value) * 2 ** ((32 / format.packed) * i),
      0,
    );
  const lanes = Array.from({ length: WARP }, (_, lane) =>
    factorRegisters(lane, format.packed, a, b),
  );
  const factors = scope.input(factor, lanes.flat().map(pack));

  const group = kernel.groupSize();
  const wave = 4 * group * computeUnits;
  const launchOf = (results: DeviceArray): Launch =>
    kernel.bind(results, factors, u32(ROUNDS)).over(results.length / 4, group);
  const waves = fitToTime(scope, 8, MOST_WAVES, (count) => [
    launchOf(scope.buffer(format.sum, count * wave)),
  ]);
  const results = scope.output(format.sum, waves * wave);
  const expected = (index: number): number => {
    const [row, column] = sumPosition((index >> 2) % WARP, index & 3);
    let product = 0;
    for (let k = 0; k < depth; k++) product += a(row, k) * b(k, column);
    return CHAINS * ROUNDS * product + (CHAINS * (CHAINS - 1)) / 2;
  };
  return {
    commands: [launchOf(results)],
    work: {
      operations: (results.length / 4 / WARP) * CHAINS * ROUNDS * 2 * ROWS * COLUMNS * depth,
    },
    remarks: { size: `${ROWS} × ${COLUMNS} × ${depth} tiles` },
    verify: () => expectValues(results, expected),
  };
}

export const tensorBenchmarks: Benchmark[] = Object.entries(FORMATS).map(([id, format]) =>
  defineCase(
    {
      id: `peak.tensor-${id}`,
      title: `Tensor cores, ${format.name}`,
      family: 'Tensor cores',
      about: 'Dense matrix multiply-adds on data held in registers.',
      unit: format.sum === 's32' ? 'GIOPS' : 'GFLOPS',
      revision: 1,
      suites: ['peak'],
    },
    (scope) => tensorTrial(scope, format),
  ),
);
