// A group sorts one bucket. Counting its keys into BINS leaves each within a few places of its own.
// Each item then sorts a stretch of them in its registers. What is still out of order lies across
// the seams between stretches, which move by half a stretch in each round until none is.
#define BINS (4 * GROUP)
#define BIN_BITS (GROUP_BITS + 2)
#define BANKS 32
#define HALF (PER_ITEM / 2)
#define MOST_ROUNDS 16

// A gap after each row of memory banks keeps the items' stretches on different banks.
#define PADDED(i) ((i) + (i) / (4 * BANKS / (uint)sizeof(KEY)))
#define UNPADDED(i) (i)

// Batcher's odd-even network, which merges each pair of sorted runs of `2 ** level` ranks.
#define MERGE_RUNS(ranks, level)                                                       \
  _Pragma("unroll") for (int step = level; step >= 0; step--) EACH(i) {                \
    const uint run = 1 << level, gap = 1 << step;                                      \
    if (gap == run ? i & run : !(i & gap) || i % (2 * run) + gap >= 2 * run) continue; \
    const KEY least = min(ranks[i], ranks[i + gap]);                                   \
    ranks[i + gap] = max(ranks[i], ranks[i + gap]);                                    \
    ranks[i] = least;                                                                  \
  }

void sort_stretch(local KEY* tile, uint first, bool halvesSorted) {
  local KEY *front = tile + PADDED(first), *back = tile + PADDED(first + HALF);
  KEY ranks[PER_ITEM];
  EACH(k) ranks[k] = (k < HALF ? front : back)[k % HALF];
  if (!halvesSorted) {
    MERGE_RUNS(ranks, 0)
    MERGE_RUNS(ranks, 1)
    MERGE_RUNS(ranks, 2)
  }
  MERGE_RUNS(ranks, 3)
  EACH(k) (k < HALF ? front : back)[k % HALF] = ranks[k];
}

typedef struct {
  uint starts[BINS + BANKS] __attribute__((aligned(16)));
  KEY tile[PADDED(TILE)];
  uint scratch[SCRATCH], merged[MOST_ROUNDS];
} Finisher;

// Gives false if the bins were too crowded for it to finish.
bool sort_tile(local Finisher* shared, const KEY* ranks, uint size, Range range) {
  local KEY* tile = shared->tile;
  local uint4* ownBins = (local uint4*)shared->starts + ITEM;
  *ownBins = 0;
  if (ITEM < MOST_ROUNDS) shared->merged[ITEM] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  // What is not held counts in spare bins.
  uint bins[PER_ITEM], places[PER_ITEM];
  EACH(k) {
    const uint bin = bin_of(ranks[k], range) % BINS;
    bins[k] = HELD(k) ? bin : BINS + ITEM % BANKS;
    atomic_inc(shared->starts + bins[k]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const uint4 counts = *ownBins;
  const uint4 within = (uint4)(0, counts.x, counts.x + counts.y, counts.x + counts.y + counts.z);
  *ownBins = within + group_sums(within.w + counts.w, shared->scratch).before;
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH(k) places[k] = atomic_inc(shared->starts + bins[k]);
  EACH(k) if (HELD(k)) tile[PADDED(places[k])] = ranks[k];
  if (ITEM < PER_ITEM && size + ITEM < TILE) tile[PADDED(size + ITEM)] = LAST_RANK;
  barrier(CLK_LOCAL_MEM_FENCE);

  if (ITEM * PER_ITEM < size) sort_stretch(tile, ITEM * PER_ITEM, false);
  barrier(CLK_LOCAL_MEM_FENCE);
  uint turn = 0;
  do {
    const uint seam = ITEM * PER_ITEM + (turn % 2 ? HALF : PER_ITEM);
    if (seam < size && tile[PADDED(seam - 1)] > tile[PADDED(seam)]) {
      sort_stretch(tile, seam - HALF, true);
      atomic_inc(shared->merged + turn);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  } while (shared->merged[turn] && ++turn < MOST_ROUNDS);
  return turn < MOST_ROUNDS;
}

// Batcher's bitonic network, with which a group merges each pair of sorted runs in either kind of
// memory. It stops once each rank is in the right stretch of `stretch`. An item reads PAIRS pairs
// before it swaps any, so that the reads overlap.
#define PAIRS 4
#define BITONIC_MERGE(ranks, PLACE, size, run, stretch)                               \
  for (uint gap = run; gap >= stretch; gap /= 2) {                                    \
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);                              \
    for (uint first = 0; first + (first & -gap) < size; first += PAIRS * GROUP) {     \
      KEY a[PAIRS], b[PAIRS];                                                         \
      uint i[PAIRS], j[PAIRS];                                                        \
      _Pragma("unroll") for (uint k = 0; k < PAIRS; k++) {                            \
        i[k] = first + AT(k) + ((first + AT(k)) & -gap);                              \
        j[k] = i[k] ^ (gap == run ? 2 * run - 1 : gap);                               \
        a[k] = j[k] < size ? ranks[PLACE(i[k])] : 0;                                  \
        b[k] = j[k] < size ? ranks[PLACE(j[k])] : 0;                                  \
      }                                                                               \
      _Pragma("unroll") for (uint k = 0; k < PAIRS; k++) {                            \
        if (a[k] > b[k]) ranks[PLACE(i[k])] = b[k], ranks[PLACE(j[k])] = a[k];        \
      }                                                                               \
    }                                                                                 \
  }

// Slower, and the same for any ranks. The last stretch must be filled up with LAST_RANK.
APART void sort_crowded_tile(local KEY* tile, uint size) {
  for (uint run = HALF; run < max(size, (uint)PER_ITEM); run *= 2) {
    BITONIC_MERGE(tile, PADDED, size, run, PER_ITEM)
    barrier(CLK_LOCAL_MEM_FENCE);
    if (ITEM * PER_ITEM < size) sort_stretch(tile, ITEM * PER_ITEM, false);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

void store_tile(global KEY* sorted, local const KEY* tile, uint size, KEY flip) {
  sorted += ITEM;
  EACH(k) {
    const KEY rank = tile[PADDED(ITEM) + PADDED(k * GROUP)];
    if (HELD(k)) sorted[k * GROUP] = key_of(rank, flip);
  }
}
