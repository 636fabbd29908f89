// Each group counts its share of the values in local memory, and adds that to the result.
#define V PASTE(T, WIDTH)
#define STEPS 2

void tally(local uint* counters, T value, T scale) {
  atomic_inc(counters + min(convert_uint_sat(value * scale), BINS - 1u));
}

void tally_vector(local uint* counters, V vector, T scale) {
  T values[WIDTH];
  PASTE(vstore, WIDTH)(vector, 0, values);
#pragma unroll
  for (uint lane = 0; lane < WIDTH; lane++) tally(counters, values[lane], scale);
}

GROUP_KERNEL void histogram(global uint* bins, global ulong* running,
                            global const V* restrict vectors, uint count, T scale) {
  local uint counters[BINS];
  for (uint bin = get_local_id(0); bin < BINS; bin += GROUP) counters[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  // Reads STEPS vectors before it counts any, so that the loads wait for memory together.
  const uint stride = get_global_size(0), end = count / WIDTH;
  for (uint first = get_global_id(0); first < end; first += STEPS * stride) {
    V loaded[STEPS];
#pragma unroll
    for (uint step = 0; step < STEPS; step++) {
      if (first + step * stride < end) loaded[step] = vectors[first + step * stride];
    }
#pragma unroll
    for (uint step = 0; step < STEPS; step++) {
      if (first + step * stride < end) tally_vector(counters, loaded[step], scale);
    }
  }
  const uint leftOver = count - count % WIDTH + get_global_id(0);
  if (leftOver < count) tally(counters, ((global const T*)vectors)[leftOver], scale);
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint bin = get_local_id(0); bin < BINS; bin += GROUP) {
    add_to_total(bins + bin, running + bin, counters[bin]);
  }
}
