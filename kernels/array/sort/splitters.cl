// A sample sort, for keys too uneven for buckets.cl. At each level, every bucket is split up to
// WAYS ways, at the keys that cut a sorted sample of it into equal parts. The parts are counted
// before they are dealt, so they lie end to end, and the cursors that deal them stop at their ends.
//
// Axis 1 has the buckets to split, and a team of groups along axis 0 shares each one out.
#define LEVEL_PARAMETERS                                                                    \
  global const uint* restrict uneven, global const uint* restrict parentEnds,               \
      global uint* cursors, KEY flip, uint wayBits, global const KEY* restrict keys
#define WAYS (1u << wayBits)
#define PARENT ((uint)get_group_id(1))
#define MEMBER ((uint)get_group_id(0))
#define TEAM ((uint)get_num_groups(0))
#define START_OF(bucket, ends) ((bucket) > 0 ? (ends)[(bucket) - 1] : 0)
#define EACH_TILE(first, size)                                          \
  for (uint first = START_OF(PARENT, parentEnds) + MEMBER * TILE, size; \
       (size = min(sub_sat(parentEnds[PARENT], first), (uint)TILE)); first += TEAM * TILE)
// Multiples of the golden ratio's fraction spread evenly.
#define GOLDEN_STEP 0x9E3779B9u

// The highest rank of a way, and the part of the sample that has that rank, in TILEths of a way.
// Keys that tie with it are strewn over that part, so no number of them can crowd a bucket.
typedef struct {
  KEY rank;
  uint tiesFrom, tiesSpan;
} Splitter;

uint count_before(local const KEY* sample, KEY rank, bool withTies) {
  uint count = 0;
  for (uint step = TILE; step > 0 && count < TILE; step /= 2) {
    const KEY other = sample[PADDED(count + step - 1)];
    if (other < rank || (withTies && other == rank)) count += step;
  }
  return count;
}

GROUP_KERNEL void choose_splitters(LEVEL_PARAMETERS, global Splitter* splitters) {
  local KEY sample[PADDED(TILE)];
  if (!uneven_before(ALL_STEPS, uneven)) return;
  const uint start = START_OF(PARENT, parentEnds), count = parentEnds[PARENT] - start;
  if (ITEM < WAYS) cursors[PARENT * WAYS + ITEM] = start;
  if (count == 0) return;
  // One key at random from each of TILE equal stretches.
  KEY ranks[PER_ITEM];
  EACH(k) {
    uint chance = AT(k);
    SCRAMBLE(chance);
    ranks[k] = keys[start + mul_hi(count, AT(k) * (~0u / TILE + 1) + chance / TILE)];
  }
  EACH(k) sample[PADDED(AT(k))] = rank_of(ranks[k], flip);
  sort_crowded_tile(sample, TILE);
  if (ITEM < WAYS) {
    const uint ways = min((count - 1) / MEAN_SIZE + 1, WAYS);
    const uint last = ((ITEM + 1) * TILE - 1) / ways;
    const KEY rank = ITEM + 1 < ways ? sample[PADDED(last)] : LAST_RANK;
    const uint from = min(count_before(sample, rank, false), TILE - 1u);
    const uint to = count_before(sample, rank, true);
    splitters[PARENT * WAYS + ITEM] = (Splitter){rank, from * ways, (to - from) * ways};
  }
  REJOIN();
}

// A bucket's splitters. In their tree, node n has the children 2n and 2n + 1, so that the nodes of
// one depth lie on different banks.
typedef struct {
  KEY tree[GROUP], highest[GROUP];
  uint2 ties[GROUP];
  uint counts[GROUP], scratch[SCRATCH];
} Guide;

APART void find_tile_ways(global uchar* keyWays, global const KEY* keys, uint size, KEY flip,
                          uint wayBits, uint seed, local Guide* guide) {
  KEY ranks[PER_ITEM];
  uint nodes[PER_ITEM];
  LOAD_TILE(ranks, keys);
  EACH(k) ranks[k] = rank_of(ranks[k], flip), nodes[k] = 1;
#pragma unroll 1
  for (uint depth = 0; depth < wayBits; depth++) {
    EACH(k) nodes[k] = 2 * nodes[k] + (ranks[k] > guide->tree[nodes[k]]);
  }
  SCRAMBLE(seed);
  EACH(k) {
    const uint way = nodes[k] - WAYS;
    const bool tied = ranks[k] == guide->highest[way];
    const uint2 ties = tied ? guide->ties[way] : (uint2)(way * TILE, 0);
    nodes[k] = (ties.x + mul_hi(seed + k * GOLDEN_STEP, ties.y)) / TILE;
  }
  keyWays += ITEM;
  EACH(k) if (HELD(k)) atomic_inc(guide->counts + nodes[k]), keyWays[k * GROUP] = nodes[k];
}

// Notes each key's way, and moves the ways' cursors to where they are to start.
GROUP_KERNEL void find_ways(LEVEL_PARAMETERS, global const Splitter* splitters,
                            global uchar* keyWays) {
  local Guide guide;
  if (!uneven_before(ALL_STEPS, uneven)) return;
  if (ITEM < WAYS) {
    const Splitter own = splitters[PARENT * WAYS + ITEM];
    // A splitter lies between its own way's leaf and the next, at the node where their paths part.
    const uint next = WAYS + ITEM + 1;
    guide.tree[next / (next & -next) / 2] = guide.highest[ITEM] = own.rank;
    guide.ties[ITEM] = (uint2)(own.tiesFrom, own.tiesSpan);
  }
  guide.counts[ITEM] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_TILE(first, size) {
    find_tile_ways(keyWays + first, keys + first, size, flip, wayBits, first + ITEM, &guide);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  const uint before = group_sums(guide.counts[ITEM], guide.scratch).before;
  if (ITEM < WAYS) atomic_add(cursors + PARENT * WAYS + ITEM, before);
  REJOIN();
}

APART void deal_tile(global KEY* buckets, global uint* cursors, uint wayBits,
                     global const KEY* keys, global const uchar* keyWays, uint size,
                     local Dealer* tile, local uchar* tileWays) {
  KEY held[PER_ITEM];
  uint ways[PER_ITEM], places[PER_ITEM];
  LOAD_TILE(held, keys);
  LOAD_TILE(ways, keyWays);
  deal(tile, places, held, ways, size, cursors, PARENT * WAYS, 0);
  EACH(k) tileWays[places[k]] = ways[k];
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH(k) {
    const uint slot = AT(k) + tile->moves[tileWays[AT(k)]];
    if (HELD(k)) buckets[slot] = tile->keys[AT(k)];
  }
}

// Leaves each cursor at the end of its bucket.
GROUP_KERNEL void deal_ways(LEVEL_PARAMETERS, global KEY* buckets, global const uchar* keyWays) {
  local Dealer tile;
  local uchar tileWays[TILE];
  if (!uneven_before(ALL_STEPS, uneven)) return;
  EACH_TILE(first, size) {
    deal_tile(buckets, cursors, wayBits, keys + first, keyWays + first, size, &tile, tileWays);
  }
  REJOIN();
}

APART void sort_bucket(global KEY* sorted, global const KEY* keys, uint size, KEY flip,
                       local Finisher* shared, local Range* range) {
  KEY ranks[PER_ITEM];
  LOAD_TILE(ranks, keys);
  EACH(k) ranks[k] = rank_of(ranks[k], flip);
  if (spread(range, ranks, BINS, shared->tile)) {
    if (!sort_tile(shared, ranks, size, *range)) sort_crowded_tile(shared->tile, size);
    store_tile(sorted, shared->tile, size, flip);
    REJOIN();
  } else {
    for (uint i = ITEM; i < size; i += GROUP) sorted[i] = key_of(ranks[0], flip);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

// Slow, and rare unless the keys were chosen to mislead the samples.
APART void sort_large_bucket(global KEY* sorted, global const KEY* keys, uint size, KEY flip) {
  for (uint i = ITEM; i < size; i += GROUP) sorted[i] = rank_of(keys[i], flip);
  for (uint run = 1; run < size; run *= 2) BITONIC_MERGE(sorted, UNPADDED, size, run, 1)
  barrier(CLK_GLOBAL_MEM_FENCE);
  for (uint i = ITEM; i < size; i += GROUP) sorted[i] = key_of(sorted[i], flip);
  barrier(CLK_GLOBAL_MEM_FENCE);
}

// Comes after the last level's `deal_ways`, whose buckets are its keys.
GROUP_KERNEL void sort_buckets(LEVEL_PARAMETERS, global KEY* sorted) {
  local Finisher shared;
  local Range range;
  if (!uneven_before(ALL_STEPS, uneven)) return;
  for (uint bucket = PARENT * WAYS + MEMBER; bucket < (PARENT + 1) * WAYS; bucket += TEAM) {
    const uint start = START_OF(bucket, cursors), size = cursors[bucket] - start;
    if (size > TILE) sort_large_bucket(sorted + start, keys + start, size, flip);
    else if (size > 0) sort_bucket(sorted + start, keys + start, size, flip, &shared, &range);
  }
}
