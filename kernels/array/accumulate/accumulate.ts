// Inclusive running sums, along a long array and along each row of a matrix.
import type { Launch } from '../../../native/addon';
import type { DeviceArray } from '../../common/device-array';
import { bytesOf, u32 } from '../../common/elements';
import { groupsMayWait } from '../../common/nvidia';
import type { Scope } from '../../common/scope';
import { arrayCase, fitShape, SQUARE, type ArrayTrial } from '../case';
import { vectorWidth } from '../stream/vector';
import { expectSums } from '../sum/expected';
import {
  groupFor,
  partsOf,
  rowsOf,
  summingKernel,
  sumRuns,
  sumType,
  usesPtx,
  type Tiling,
} from '../sum/runs';
import { USUAL_TYPES, type UsualType } from '../types';
import source from './accumulate.cl';
import onePass from './one-pass.cl';

type Scan = (
  scope: Scope,
  to: DeviceArray,
  from: DeviceArray<UsualType>,
  length: number,
) => Launch[];

const LENGTH = 2 ** 24;
const CHECKED_POSITIONS = 8192;

/** For runs of `length` elements. */
function tilingOf(scope: Scope, to: DeviceArray, from: DeviceArray, length: number): Tiling {
  const width = vectorWidth(scope, to.type);
  const steps = scope.device.cpu ? 1 : usesPtx(scope) ? 8 : 4;
  return {
    width,
    steps,
    group: groupFor(scope, length / width / steps),
    bytes: to.bytes + from.bytes,
  };
}

const scanRows: Scan = (scope, to, from, length) => {
  const tiling = tilingOf(scope, to, from, length);
  const kernel = summingKernel(scope, source, 'scan_rows', from.type, tiling);
  kernel.bind(to, from, u32(length / tiling.width));
  return [kernel.over((from.length / length) * tiling.group, tiling.group)];
};

const scanInTwoPasses: Scan = (scope, to, from, length) => {
  const runs = partsOf(scope, length);
  const parts = scope.output(to.type, runs.count);
  const tiling = tilingOf(scope, to, from, runs.length);
  const kernel = summingKernel(scope, source, 'scan_parts', from.type, tiling);
  kernel.bind(to, from, u32(runs.length / tiling.width), u32(length / tiling.width), parts);
  return [sumRuns(scope, parts, from, runs), kernel.over(runs.count * tiling.group, tiling.group)];
};

const scanInOnePass: Scan = (scope, to, from, length) => {
  const tiling = tilingOf(scope, to, from, length);
  const { width, steps, group } = tiling;
  const tiles = Math.ceil(length / (width * steps * group));
  // A tile for each unit hides the wait for memory, and many more would not stay in the cache.
  const lead = scope.device.computeUnits;
  const kernel = summingKernel(scope, source + onePass, 'scan_whole', from.type, tiling, {
    LEAD: lead,
  });
  // A post has two words for each of a sum's.
  const posts = (): DeviceArray => scope.zeros('u32', (2 * tiles * bytesOf(to.type)) / 4);
  kernel.bind(to, from, u32(length / width), scope.zeros('u32', 1), posts(), posts());
  return [kernel.over((tiles + lead) * group, group)];
};

function trialOf(scope: Scope, type: UsualType, stated: readonly number[], scan: Scan): ArrayTrial {
  const outType = sumType(type);
  const shape = fitShape(scope, stated, { bytesPerElement: bytesOf(outType), buffers: 2 });
  const [length = 1, count = 1] = shape;
  const { pitch, end } = rowsOf(length, count);
  const [from, to] = [scope.random(type, end), scope.output(outType, end)];
  return {
    commands: scan(scope, to, from, pitch),
    work: { bytes: count * length * (bytesOf(type) + bytesOf(outType)) },
    shape,
    verify: () => expectSums(to, from, (i) => [i - (i % pitch), i + 1], CHECKED_POSITIONS),
  };
}

export const accumulate = USUAL_TYPES.flatMap((type) => [
  arrayCase(
    {
      name: `Accumulate_1D_${type}`,
      family: 'Accumulate',
      type,
      about: 'Writes the running sums of a long array.',
    },
    (scope) =>
      trialOf(scope, type, [LENGTH], groupsMayWait(scope.device) ? scanInOnePass : scanInTwoPasses),
  ),
  arrayCase(
    {
      name: `Accumulate_2D_${type}`,
      family: 'Accumulate',
      type,
      about: 'Writes the running sums of each row of a matrix.',
    },
    (scope) => trialOf(scope, type, SQUARE, scanRows),
  ),
]);
