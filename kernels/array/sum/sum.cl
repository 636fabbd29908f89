// Sums of T in ACC. A group sums a run: a row of a matrix, or a part of a long array.
#if PTX && defined(DOT_PRODUCT)
// One instruction adds all the narrow elements of a word, as their dot product with ones.
#define PARTIAL uint
#define FINISH(sum) (sum)
uint add_vector(uint sum, RAW words) {
#pragma unroll
  for (uint i = 0; i < 4; i++)
    asm(DOT_PRODUCT " %0, %1, 0x01010101, %0;" : "+r"(sum) : "r"(((uint*)&words)[i]));
  return sum;
}
#else
#define PARTIAL V
#define FINISH(sums) sum_of_lanes(sums)
V add_vector(V sums, RAW words) { return sums + CONVERT(ACC, REINTERPRET(T, words)); }
#endif

// Reads STEPS vectors before it adds any, so that the loads wait for memory together.
ACC sum_of_run(global const T* run, uint length, local ACC* scratch) {
  global const RAW* vectors = (global const RAW*)run;
  const uint count = length / WIDTH;
  PARTIAL partial = 0;
  for (uint first = ITEM; first < count; first += STEPS * GROUP) {
    RAW loaded[STEPS];
#pragma unroll
    for (uint step = 0; step < STEPS; step++)
      loaded[step] = read_last(vectors, first + step * GROUP, count);
#pragma unroll
    for (uint step = 0; step < STEPS; step++) partial = add_vector(partial, loaded[step]);
  }
  ACC sum = FINISH(partial);
  for (uint i = count * WIDTH + ITEM; i < length; i += GROUP) sum += run[i];
  return group_sums(sum, scratch).total;
}

#ifdef SUM_RUNS
// Runs begin `pitch` elements apart, from number `first` on. None goes past element `end`.
GROUP_KERNEL void sum_runs(global ACC* sums, global const T* restrict data, uint first, uint length,
                           uint pitch, uint end) {
  local ACC scratch[SCRATCH];
  const uint run = first + get_group_id(0), start = run * pitch;
  const ACC sum = sum_of_run(data + start, min(length, end - start), scratch);
  if (ITEM == 0) sums[run] = sum;
}
#endif

#ifdef SUM_PARTS
GROUP_KERNEL void sum_parts(global ACC* total, global const ACC* parts, uint count) {
  local ACC scratch[SCRATCH];
  const ACC sum = sum_of_parts(parts, count, scratch);
  if (ITEM == 0) *total = sum;
}
#endif

#ifdef SUM_WHOLE
// Both of those in one launch: the last group to finish adds the parts. This needs an order of
// memory between groups, which PTX has and OpenCL 1.2 lacks. `finished` wraps back to zero.
GROUP_KERNEL void sum_whole(global ACC* total, global ACC* parts, global const T* restrict data,
                            uint length, uint end, global uint* finished) {
  local ACC scratch[SCRATCH];
  local uint earlier;
  const uint start = get_group_id(0) * length, last = get_num_groups(0) - 1;
  const ACC part = sum_of_run(data + start, min(length, end - start), scratch);
  if (ITEM == 0) {
    parts[get_group_id(0)] = part;
    uint count;
    asm volatile("atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;"
                 : "=r"(count) : "l"(finished), "r"(last) : "memory");
    earlier = count;
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (earlier < last) return;
  const ACC sum = sum_of_parts(parts, last + 1, scratch);
  if (ITEM == 0) *total = sum;
}
#endif
