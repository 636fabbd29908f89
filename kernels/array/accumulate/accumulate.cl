// Running sums of T in ACC. A group scans a tile at a time, of which each item holds STEPS vectors.
// Neighbours load neighbouring vectors, so it is the vectors' totals that go through local memory.
#define AT(step) ((step) * GROUP + ITEM)
#define TILE (STEPS * GROUP)
// A gap in every 32 slots keeps items that walk their own STEPS slots on different banks.
#define SLOT(i) ((i) + (i) / 32)

typedef struct {
  ACC totals[SLOT(TILE)], scratch[SCRATCH];
} Shared;

// Leaves the tile's running sums in `tile`, and gives its total. `count` vectors are left to read.
ACC scan_tile(V* tile, global const VECTOR(T)* from, uint count, local Shared* shared) {
  RAW loaded[STEPS];
#pragma unroll
  for (uint step = 0; step < STEPS; step++)
    loaded[step] = read_last((global const RAW*)from, AT(step), count);
#pragma unroll
  for (uint step = 0; step < STEPS; step++) {
    tile[step] = VECTOR(scan_lanes)(CONVERT(ACC, REINTERPRET(T, loaded[step])));
    shared->totals[SLOT(AT(step))] = last_lane(tile[step]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  local ACC* own = shared->totals + SLOT(ITEM * STEPS);
  ACC sum = 0;
#pragma unroll
  for (uint step = 0; step < STEPS; step++) sum += own[step];
  Sums sums = group_sums(sum, shared->scratch);
#pragma unroll
  for (uint step = 0; step < STEPS; step++) {
    const ACC total = own[step];
    own[step] = sums.before;
    sums.before += total;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
  for (uint step = 0; step < STEPS; step++) tile[step] += shared->totals[SLOT(AT(step))];
  return sums.total;
}

void store_tile(global V* to, uint count, const V* tile, ACC before) {
#pragma unroll
  for (uint step = 0; step < STEPS; step++) {
    const V sums = before + tile[step];
    if (AT(step) < count) STORE(sums, to + AT(step));
  }
}

void scan_run(global V* to, global const VECTOR(T)* from, uint count, ACC before,
              local Shared* shared) {
  for (uint first = 0; first < count; first += TILE) {
    V tile[STEPS];
    const ACC total = scan_tile(tile, from + first, count - first, shared);
    store_tile(to + first, count - first, tile, before);
    before += total;
  }
}

#ifdef SCAN_ROWS
// Lengths are in vectors.
GROUP_KERNEL void scan_rows(global V* restrict to, global const VECTOR(T)* restrict from,
                            uint length) {
  local Shared shared;
  const uint start = get_group_id(0) * length;
  scan_run(to + start, from + start, length, 0, &shared);
}
#endif

#ifdef SCAN_PARTS
// The second pass over a long array, whose parts have been summed. It goes from the end, which
// the first pass has left in the cache.
GROUP_KERNEL void scan_parts(global V* restrict to, global const VECTOR(T)* restrict from,
                             uint length, uint end, global const ACC* parts) {
  local Shared shared;
  const uint part = get_num_groups(0) - 1 - get_group_id(0), start = part * length;
  const ACC before = sum_of_parts(parts, part, shared.scratch);
  scan_run(to + start, from + start, min(length, end - start), before, &shared);
}
#endif
