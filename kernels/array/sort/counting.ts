import type { Command } from '../../../native/addon';
import { bytesOf, u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { floorPowerOfTwo, roundUp } from '../../common/sizes';
import source from './counting.cl';
import { flipOf, groupOf, kernelsOf, type SortJob } from './job';

/** Four bits for each of 65,536 ranks, or a word on each of 32 banks for each of 256. */
const LARGEST_SLICE = 8192;
/** One line of a GPU's cache. */
const CHUNK_WORDS = 32;
const VECTOR_BYTES = 16;

export function countingSort(scope: Scope, job: SortJob): Command[] {
  const { keys, sorted } = job;
  const { computeUnits, localBytes } = scope.device;
  const ranks = 256 ** bytesOf(keys.type);
  const perWord = ranks === 256 ? 1 : 8;
  const group = groupOf(scope, 1024);
  const chunk = Math.min(group, CHUNK_WORDS * perWord);
  const chunks = ranks / chunk;
  const kernel = kernelsOf(scope, job, source, {
    // The group's sums need local memory too, and no item's words may span two chunks.
    SLICE: Math.min(
      LARGEST_SLICE,
      floorPowerOfTwo(localBytes / 4 - 2 * group),
      (group * chunk) / perWord,
    ),
    PER_WORD: perWord,
    CHUNK: chunk,
    GROUP: group,
  });

  // With one key to a counter on average, four bits all but never overflow.
  const rounds = perWord > 1 ? Math.ceil(keys.length / ranks / computeUnits) : 1;
  const share = roundUp(keys.length / (rounds * computeUnits), VECTOR_BYTES);
  const rows = Math.ceil(keys.length / share);
  const starts = scope.buffer('u32', rows * chunks);
  const counters = scope.buffer('u32', (rows * ranks) / perWord);
  const spilled = scope.zeros('u32', ranks);
  // Only one group may take a chunk's spilled counts.
  const team = perWord > 1 ? 1 : Math.max(1, Math.floor(computeUnits / chunks));
  const flip = flipOf(job);
  return [
    kernel('count_keys')
      .bind(starts, counters, spilled, keys, u32(keys.length), u32(share), flip)
      .over(rows * group, group),
    kernel('write_runs')
      .bind(sorted, starts, counters, spilled, u32(rows), flip)
      .over([chunks * group, team], [group, 1]),
  ];
}
