// One operation on every element, out of place.
import type { Benchmark } from '../../common/benchmark';
import { expectValues } from '../../common/check';
import type { DeviceArray } from '../../common/device-array';
import type { DeviceKernel } from '../../common/device-kernel';
import { bytesOf, hostArray, u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { arrayCase, fitShape, type ArrayTrial } from '../case';
import { padded, vectorWidth } from '../stream/vector';
import { isReal, ulpOf, USUAL_TYPES, wrapTo, type Real, type UsualType } from '../types';
import {
  INTEGER_OPERATIONS,
  REAL_OPERATIONS,
  type AnyOperation,
  type Operation,
} from './operations';
import { groupOf, kernelOf, outputOf } from './program';

/** An array on the device, and its elements as the host knows them. */
interface Operand {
  array: DeviceArray;
  at: (index: number) => number | bigint;
}

type Check = (out: DeviceArray, a: Operand, b: Operand) => void;

const LENGTH = 2 ** 25;
const CHECKED_POSITIONS = 4096;
/** Random data has none of these, and a test that always said no would pass. */
const RARE_VALUES = [0, NaN, Infinity, -0, -Infinity];

function withRareValues({ array, at }: Operand): Operand {
  array.write(hostArray(array.type, RARE_VALUES));
  return { array, at: (index) => RARE_VALUES[index] ?? at(index) };
}

function withoutZeros(scope: Scope, replaceZeros: DeviceKernel, { array, at }: Operand): Operand {
  scope.run([replaceZeros.bind(array, u32(array.length)).over(array.length)]);
  return { array, at: (index) => at(index) || 1 };
}

function trialOf(scope: Scope, type: UsualType, operation: AnyOperation, check: Check): ArrayTrial {
  const outType = outputOf(type, operation);
  const bytesPerElement = Math.max(bytesOf(type), bytesOf(outType));
  const [length] = fitShape(scope, [LENGTH], { bytesPerElement, buffers: 3 });
  const kernel = (name: string): DeviceKernel => kernelOf(scope, type, outType, name);
  const random = (): Operand => {
    const array = scope.random(type, padded(length), operation.fromOne ? 1 : 0);
    return { array, at: array.at };
  };

  const a = operation.tests ? withRareValues(random()) : random();
  let b = operation.inputs === 2 ? random() : a;
  if (operation.divides) b = withoutZeros(scope, kernel('replace_zeros'), b);
  const out = scope.output(outType, padded(length));
  const vectors = out.length / vectorWidth(scope, type, outType);
  const bound = kernel(operation.name).bind(out, a.array, b.array, u32(vectors));
  return {
    commands: [bound.over(vectors, bound.groupSize(groupOf(scope, operation)))],
    work: { bytes: length * (operation.inputs * bytesOf(type) + bytesOf(outType)) },
    shape: [length],
    verify: () => check(out, a, b),
  };
}

function realCheck(type: Real, operation: Operation<number>): Check {
  const { host, ulps = 0, doubleUlps = ulps, hostUlps = 0, errorFloor = 0 } = operation;
  // In doubles the host rounds as the device does, and is no nearer the truth.
  const inDoubles = doubleUlps >= 1 ? doubleUlps + hostUlps : 0;
  const allowed = type === 'f64' ? inDoubles : ulps;
  return (out, a, b) =>
    expectValues(
      out,
      (i) => host(Number(a.at(i)), Number(b.at(i))),
      CHECKED_POSITIONS,
      (wanted) => allowed * ulpOf(type, Math.max(Math.abs(wanted), errorFloor)),
    );
}

function integerCheck({ host }: Operation<bigint>): Check {
  return (out, a, b) =>
    expectValues(
      out,
      (i) => wrapTo(out.type, host(BigInt(a.at(i)), BigInt(b.at(i)))),
      CHECKED_POSITIONS,
    );
}

function differenceOf(type: UsualType, { divides, fromOne }: AnyOperation): { differs?: string } {
  if (fromOne)
    return { differs: 'Inputs are from 1 to 2. The original’s are below 1, and give no number.' };
  return divides && !isReal(type)
    ? { differs: 'No divisor is zero, as some of the original’s can be.' }
    : {};
}

function elwiseCase(type: UsualType, operation: AnyOperation, check: Check): Benchmark {
  const arrays = operation.inputs === 1 ? 'an array' : 'two arrays';
  return arrayCase(
    {
      name: `Elwise_${type}_${operation.name}`,
      family: 'Elwise',
      type,
      about: `Works out ${operation.gives} for every element of ${arrays}.`,
      ...differenceOf(type, operation),
    },
    (scope) => trialOf(scope, type, operation, check),
  );
}

export const elwise = USUAL_TYPES.flatMap((type) =>
  isReal(type)
    ? REAL_OPERATIONS.map((operation) => elwiseCase(type, operation, realCheck(type, operation)))
    : INTEGER_OPERATIONS.map((operation) => elwiseCase(type, operation, integerCheck(operation))),
);
