// The launches of splitters.cl, which do nothing unless the keys were found to be uneven.
import type { Command } from '../../../native/addon';
import type { DeviceArray } from '../../common/device-array';
import type { DeviceKernel } from '../../common/device-kernel';
import { u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { flipOf, type SortJob } from './job';

/** The part of a tile that a last bucket fills, on average. Hardly any then outgrows its tile. */
export const MEAN_FILL = 9 / 16;
/** There are enough ways for a bucket that is so many times its level's mean. */
const SPARE_WAYS = 1.5;
/** More would split faster, and take longer to find that they are not needed. */
const GROUPS_PER_UNIT = 8;

/** What the bucket sort lends to this one. */
interface Equipment {
  kernel: (name: string) => DeviceKernel;
  group: number;
  tile: number;
  uneven: DeviceArray;
  spares: [DeviceArray, DeviceArray];
}

export function sampleSort(scope: Scope, job: SortJob, equipment: Equipment): Command[] {
  const { kernel, group, tile, uneven, spares } = equipment;
  const count = job.keys.length;
  const bits = Math.max(1, Math.log2((SPARE_WAYS * count) / (MEAN_FILL * tile)));
  const levels = Math.ceil(bits / Math.log2(group));
  const wayBits = Math.ceil(bits / levels);
  // The output holds each key's way until it is needed itself.
  const keyWays = job.sorted;

  function split(level: number, keys: DeviceArray, parentEnds: DeviceArray): Command[] {
    const parents = parentEnds.length;
    const cursors = scope.buffer('u32', parents << wayBits);
    const splitters = scope.buffer('u64', 2 * cursors.length);
    const buckets = spares[level % 2 ? 0 : 1];
    const team = Math.ceil((GROUPS_PER_UNIT * scope.device.computeUnits) / parents);
    const launch = (name: string, members: number, ...arrays: DeviceArray[]): Command =>
      kernel(name)
        .bind(uneven, parentEnds, cursors, flipOf(job), u32(wayBits), ...arrays)
        .over([members * group, parents], [group, 1]);
    return [
      launch('choose_splitters', 1, keys, splitters),
      launch('find_ways', team, keys, splitters, keyWays),
      launch('deal_ways', team, keys, buckets, keyWays),
      // The last buckets differ most in how long they take, so they are shared out more finely.
      ...(level < levels
        ? split(level + 1, buckets, cursors)
        : [launch('sort_buckets', 2 * team, buckets, job.sorted)]),
    ];
  }
  return split(1, job.keys, scope.input('u32', [count]));
}
