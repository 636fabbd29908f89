// A bucket sort for evenly spread keys, which it reads and writes three times. A sample gives their
// range. They are dealt by value into coarse buckets, and each of those into FINE buckets of at
// most a TILE. Buckets have a fixed size with room to spare, so nothing is counted beforehand.
// The first step to find the keys too uneven for that says so, and splitters.cl sorts them instead.
//
// `sizes` counts the keys dealt to each coarse bucket, then those dealt to each fine one.
#define FINE (1u << fineBits)

// A flag for each step, since the groups of one launch cannot read what the others write.
enum { SAMPLING, DEALING_COARSE, DEALING_FINE, FINISHING, ALL_STEPS };

bool uneven_before(uint step, global const uint* uneven) {
  uint found = 0;
  for (uint earlier = 0; earlier < step; earlier++) found |= uneven[earlier];
  return found;
}

// The sample is a tile, of PER_ITEM neighbours from each of GROUP spots. It is uneven if one of
// PARTS equal parts of its range holds twice its share: eight standard deviations too many.
#define PARTS (TILE / 64)

GROUP_KERNEL void find_range(global Range* found, global uint* sizes, global uint* uneven,
                             global const KEY* restrict keys, uint count, KEY flip, uint coarse,
                             uint fineBits) {
  local KEY room[2 * GROUP];
  local Range range;
  local uint parts[PARTS];
  const uint bins = coarse * FINE * BINS;
  KEY ranks[PER_ITEM];
  EACH(k) {
    const uint spot = mul_hi(count, AT(k) / PER_ITEM * (~0u / (GROUP - 1)));
    ranks[k] = rank_of(keys[min(spot + ITEM % PER_ITEM, count - 1)], flip);
  }
  for (uint i = ITEM; i < coarse + coarse * FINE; i += GROUP) sizes[i] = 0;
  if (ITEM < ALL_STEPS) uneven[ITEM] = 0;
  if (ITEM < PARTS) parts[ITEM] = 0;
  spread(&range, ranks, bins, room);
  if (ITEM == 0) *found = range;
  EACH(k) atomic_inc(parts + mul_hi(bin_of(ranks[k], range), ~0u / bins * PARTS));
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (ITEM < PARTS && parts[ITEM] > 2 * TILE / PARTS) atomic_or(uneven + SAMPLING, 1);
}

// Deals a tile into buckets of `capacity`, by the bits of their bins from `shift` up.
void deal_by_value(global KEY* buckets, global uint* sizes, uint firstBucket, uint capacity,
                   global uint* uneven, const KEY* ranks, uint size, Range range, uint shift,
                   uint mask, local Dealer* tile, local uint* overflowed) {
  uint ways[PER_ITEM], places[PER_ITEM];
  EACH(k) ways[k] = bin_of(ranks[k], range) >> shift & mask;
  if (ITEM == 0) *overflowed = 0;
  const uint fullest = deal(tile, places, ranks, ways, size, sizes, firstBucket, capacity);
  if (fullest > capacity) atomic_inc(overflowed);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (*overflowed) {
    if (ITEM == 0) atomic_or(uneven, 1);
    return;
  }
  EACH(k) {
    const KEY rank = tile->keys[AT(k)];
    const uint slot = AT(k) + tile->moves[bin_of(rank, range) >> shift & mask];
    if (HELD(k)) buckets[slot] = rank;
  }
}

GROUP_KERNEL void deal_coarse(global KEY* buckets, global uint* sizes, global uint* uneven,
                              global const Range* range, global const KEY* restrict keys,
                              uint count, KEY flip, uint fineBits) {
  local Dealer tile;
  local uint overflowed;
  if (uneven_before(DEALING_COARSE, uneven)) return;
  const uint first = get_group_id(0) * TILE, size = min(count - first, (uint)TILE);
  KEY ranks[PER_ITEM];
  LOAD_TILE(ranks, keys + first);
  EACH(k) ranks[k] = rank_of(ranks[k], flip);
  deal_by_value(buckets, sizes, 0, FINE * TILE, uneven + DEALING_COARSE, ranks, size, *range,
                BIN_BITS + fineBits, ~0u, &tile, &overflowed);
  REJOIN();
}

GROUP_KERNEL void deal_fine(global KEY* buckets, global uint* sizes, global uint* uneven,
                            global const Range* range, global const KEY* restrict coarseBuckets,
                            uint coarse, uint fineBits) {
  local Dealer tile;
  local uint overflowed;
  const uint group = get_group_id(0), parent = group >> fineBits, first = parent * FINE;
  const uint size = min(sub_sat(sizes[parent], (group - first) * TILE), (uint)TILE);
  if (uneven_before(DEALING_FINE, uneven) | (size == 0)) return;
  KEY ranks[PER_ITEM];
  LOAD_TILE(ranks, coarseBuckets + group * TILE);
  deal_by_value(buckets, sizes + coarse, first, TILE, uneven + DEALING_FINE, ranks, size,
                *range, BIN_BITS, FINE - 1, &tile, &overflowed);
  REJOIN();
}

GROUP_KERNEL void finish(global KEY* sorted, global const uint* restrict sizes, global uint* uneven,
                         global const Range* restrict range, global const KEY* restrict buckets,
                         KEY flip, uint coarse, uint fineBits) {
  local Finisher shared;
  local uint start;
  // Last first, since those are still in the cache.
  const uint bucket = get_num_groups(0) - 1 - get_group_id(0), parent = bucket >> fineBits;
  const uint size = sizes[coarse + bucket];
  if (uneven_before(FINISHING, uneven) | (size == 0)) return;
  if (ITEM == 0) start = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  KEY ranks[PER_ITEM];
  LOAD_TILE(ranks, buckets + bucket * TILE);
  uint earlier = 0;
  for (uint i = ITEM; i < parent; i += GROUP) earlier += sizes[i];
  for (uint i = parent * FINE + ITEM; i < bucket; i += GROUP) earlier += sizes[coarse + i];
  if (earlier > 0) atomic_add(&start, earlier);
  if (!sort_tile(&shared, ranks, size, *range) && ITEM == 0) atomic_or(uneven + FINISHING, 1);
  store_tile(sorted + start, shared.tile, size, flip);
  REJOIN();
}
