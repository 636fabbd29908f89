// Sums of ACC across a group of GROUP items. All of them must call `group_sums`, with the same
// `scratch` of SCRATCH values, and pass a barrier before they use that again.
#define ITEM ((uint)get_local_id(0))

// Of the values that the items before this one gave, and of all the group's.
typedef struct {
  ACC before, total;
} Sums;

#define WORDS (sizeof(ACC) / 4)
typedef union {
  ACC value;
  uint words[WORDS];
} Words;

// A row of items is a warp, on NVIDIA.
#define ROW (GROUP < 32 ? GROUP : 32)
#define ROWS (GROUP / ROW)

#if PTX
#define SCRATCH ROWS

ACC from_lane(ACC value, uint lane) {
  Words bits = {value};
  for (uint i = 0; i < WORDS; i++)
    asm volatile("shfl.sync.idx.b32 %0, %0, %1, 31, -1;" : "+r"(bits.words[i]) : "r"(lane));
  return bits.value;
}

ACC before_in_row(ACC value, local ACC* unused) {
#pragma unroll
  for (uint gap = 1; gap < ROW; gap *= 2) {
    const ACC earlier = from_lane(value, ITEM % ROW - gap);
    if (ITEM % ROW >= gap) value += earlier;
  }
  const ACC before = from_lane(value, ITEM % ROW - 1);
  return ITEM % ROW > 0 ? before : 0;
}
#else
#define SCRATCH (ROWS + GROUP)

ACC before_in_row(ACC value, local ACC* values) {
  values[ITEM] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  ACC before = 0;
  for (uint i = ITEM - ITEM % ROW; i < ITEM; i++) before += values[i];
  return before;
}
#endif

Sums group_sums(ACC value, local ACC* scratch) {
  Sums sums = {before_in_row(value, scratch + ROWS), 0};
  if (ITEM % ROW == ROW - 1) scratch[ITEM / ROW] = sums.before + value;
  barrier(CLK_LOCAL_MEM_FENCE);
#if PTX
  // Shuffles are quicker than a walk over many rows.
  if (ROWS > 8) {
    const ACC row = scratch[ITEM % ROWS], before = before_in_row(row, 0);
    return (Sums){from_lane(before, ITEM / ROW) + sums.before, from_lane(before + row, ROWS - 1)};
  }
#endif
#pragma unroll
  for (uint row = 0; row < ROWS; row++) {
    sums.before += row < ITEM / ROW ? scratch[row] : 0;
    sums.total += scratch[row];
  }
  return sums;
}

// Volatile, since other groups of this launch may have written them.
ACC sum_of_parts(volatile global const ACC* parts, uint count, local ACC* scratch) {
  ACC sum = 0;
  for (uint i = ITEM; i < count; i += GROUP) sum += parts[i];
  return group_sums(sum, scratch).total;
}
