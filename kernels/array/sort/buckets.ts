// The launches of buckets.cl, then those of the sample sort that takes over if it fails.
import type { Command } from '../../../native/addon';
import { bytesOf, ELEMENTS, u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { isReal } from '../types';
import buckets from './buckets.cl';
import finish from './finish.cl';
import { flipOf, groupOf, kernelsOf, unsignedOf, type SortJob } from './job';
import ranks from './ranks.cl';
import { MEAN_FILL, sampleSort } from './splitters';
import splitters from './splitters.cl';
import tileSource from './tile.cl';

const SOURCE = ranks + tileSource + finish + buckets + splitters;
/** The length of finish.cl's sorting network. */
const PER_ITEM = 16;
/** A bucket's room beyond its mean share of even keys, in standard deviations. */
const HEADROOM = 6;
/** Local memory beside the keys themselves, padding included. */
const COUNTER_BYTES_PER_ITEM = 32;
/** Of buckets.cl, each with a flag for uneven keys. */
const STEPS = 4;

export function bucketSort(scope: Scope, job: SortJob): Command[] {
  const { keys, sorted } = job;
  const key = unsignedOf(job);
  const localPerItem = PER_ITEM * bytesOf(key) + COUNTER_BYTES_PER_ITEM;
  const group = groupOf(scope, Math.min(256, scope.device.localBytes / localPerItem));
  const tile = group * PER_ITEM;
  const needed = Math.ceil(keys.length / (tile - HEADROOM * Math.sqrt(tile)));
  const fineBits = Math.round(Math.log2(needed) / 2);
  const coarse = Math.ceil(needed / 2 ** fineBits);
  const bucketCount = coarse * 2 ** fineBits;
  const kernel = kernelsOf(scope, job, SOURCE, {
    ...(isReal(keys.type) && { REAL: ELEMENTS[keys.type].cl }),
    GROUP: group,
    PER_ITEM,
    GROUP_BITS: Math.log2(group),
    WAYS_PER_ITEM: Math.ceil(Math.max(coarse, 2 ** fineBits) / group),
    MEAN_SIZE: MEAN_FILL * tile,
  });

  const range = scope.buffer(key, 4);
  const uneven = scope.buffer('u32', STEPS);
  const sizes = scope.buffer('u32', coarse + bucketCount);
  const coarseBuckets = scope.buffer(key, bucketCount * tile);
  const fineBuckets = scope.buffer(key, bucketCount * tile);
  const [count, flip] = [u32(keys.length), flipOf(job)];
  const layout = [coarse, fineBits].map(u32);
  return [
    kernel('find_range')
      .bind(range, sizes, uneven, keys, count, flip, ...layout)
      .over(group, group),
    kernel('deal_coarse')
      .bind(coarseBuckets, sizes, uneven, range, keys, count, flip, u32(fineBits))
      .over(keys.length / PER_ITEM, group),
    kernel('deal_fine')
      .bind(fineBuckets, sizes, uneven, range, coarseBuckets, ...layout)
      .over(bucketCount * group, group),
    kernel('finish')
      .bind(sorted, sizes, uneven, range, fineBuckets, flip, ...layout)
      .over(bucketCount * group, group),
    ...sampleSort(scope, job, {
      kernel,
      group,
      tile,
      uneven,
      spares: [coarseBuckets, fineBuckets],
    }),
  ];
}
