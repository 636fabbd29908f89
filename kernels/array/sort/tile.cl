// A group works on a TILE of keys at a time, of which each item holds PER_ITEM.
#define TILE (GROUP * PER_ITEM)
#define EACH(k) _Pragma("unroll") for (uint k = 0; k < PER_ITEM; k++)
// Where in the tile this item's key `k` lies, and whether that is among the first `size`.
#define AT(k) (ITEM + (k) * GROUP)
#define HELD(k) ((int)(k) * GROUP < (int)(size - ITEM))

// Inlined in a loop, a tile's work would hold twice the registers, and take longer to build.
#define APART __attribute__((noinline))

// Ends a path whose barriers a group may skip. Without it, PoCL 6 has every item take the first
// one's way through the path's last branches. The macro is one that only PoCL defines.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define REJOIN() barrier(CLK_LOCAL_MEM_FENCE)
#else
#define REJOIN()
#endif

// The last key stands in for those not held: a load behind a branch would wait for the one before.
#define LOAD_TILE(held, from) EACH(k) held[k] = (from)[min(AT(k), size - 1)]

// Spreads the ranks that the group holds over `bins`. `room` has two keys for each item.
// Gives false if they are all the same.
bool spread(local Range* range, const KEY* ranks, uint bins, local KEY* room) {
  local KEY *lows = room, *highs = room + GROUP;
  KEY low = LAST_RANK, high = 0;
  EACH(k) low = min(low, ranks[k]), high = max(high, ranks[k]);
  lows[ITEM] = low, highs[ITEM] = high;
  for (uint left = GROUP; left > 1; left = (left + PER_ITEM - 1) / PER_ITEM) {
    const uint next = (left + PER_ITEM - 1) / PER_ITEM;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (ITEM >= next) continue;
    for (uint i = ITEM; i < left; i += next) low = min(low, lows[i]), high = max(high, highs[i]);
    lows[ITEM] = low, highs[ITEM] = high;
  }
  if (ITEM == 0) set_range(range, low, high, bins);
  barrier(CLK_LOCAL_MEM_FENCE);
  return lows[0] < highs[0];
}

#define MOST_WAYS (WAYS_PER_ITEM * GROUP)
typedef struct {
  KEY keys[TILE];
  uint places[MOST_WAYS + 1], moves[MOST_WAYS], scratch[SCRATCH];
} Dealer;

// Groups a tile's keys by their `ways`, so that each way's can be written in one piece, and claims
// that many slots from its bucket's cursor. Then `places` says where in the tile each key went, and
// a way's `moves` lead from there to its slots, which count from `bucket * pitch`.
// Gives the highest count that this item left in a cursor.
uint deal(local Dealer* tile, uint* places, const KEY* keys, const uint* ways, uint size,
          global uint* cursors, uint firstBucket, uint pitch) {
  for (uint w = 0; w < WAYS_PER_ITEM; w++) tile->places[AT(w)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  // What is not held goes an extra way, to the tile's end: that costs less than a branch.
  EACH(k) places[k] = HELD(k) ? ways[k] : MOST_WAYS;
  EACH(k) atomic_inc(tile->places + places[k]);
  barrier(CLK_LOCAL_MEM_FENCE);

  uint counts[WAYS_PER_ITEM], slots[WAYS_PER_ITEM], total = 0, fullest = 0;
  const uint firstWay = ITEM * WAYS_PER_ITEM;
  for (uint w = 0; w < WAYS_PER_ITEM; w++) {
    total += counts[w] = tile->places[firstWay + w];
    slots[w] = counts[w] ? atomic_add(cursors + firstBucket + firstWay + w, counts[w]) : 0;
  }
  uint start = group_sums(total, tile->scratch).before;
  for (uint w = 0, place = start; w < WAYS_PER_ITEM; place += counts[w++]) {
    tile->places[firstWay + w] = place;
  }
  if (ITEM == 0) tile->places[MOST_WAYS] = size;
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH(k) places[k] = atomic_inc(tile->places + places[k]);
  EACH(k) tile->keys[places[k]] = keys[k];
  for (uint w = 0; w < WAYS_PER_ITEM; start += counts[w++]) {
    tile->moves[firstWay + w] = (firstBucket + firstWay + w) * pitch + slots[w] - start;
    fullest = max(fullest, slots[w] + counts[w]);
  }
  return fullest;
}
