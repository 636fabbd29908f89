// A mean in which a pixel weighs less the farther it is from the centre, in place and in value.
// Both falloffs go into one power of two, since the exponentials are what takes the time.

#if NVIDIA_FLOAT
// What `exp2` does, less three instructions for results too small to add to the centre's 1.
V power_of_two(V powers) {
  union {
    V whole;
    float at[LANES];
  } lanes = {powers};
#pragma unroll
  for (int i = 0; i < LANES; i++) asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(lanes.at[i]));
  return lanes.whole;
}
#else
// `native_exp2` has no error bound, and Intel's for AVX2 is off by more than the check allows.
#define power_of_two exp2
#endif

GROUP_KERNEL void bilateral(IMAGES) {
  local V tile[TILE_ROWS * TILE_COLUMNS];
  load_tile(tile, in, width, height, pitch);
#pragma unroll 1
  for (int row = 0; row < ROWS; row++) {
    const V centre = tile[AT(STRIP_ROW + row + RADIUS, STRIP_COLUMN + HALO_COLUMNS)];
    V shift = 0, weights = 0;
#pragma unroll 1
    for (int y = 0; y < SIDE; y++) {
      Span span;
      read_span(&span, tile, row + y);
      const WORK row_power = (y - RADIUS) * (y - RADIUS) * (WORK)SPACE_FALLOFF;
#pragma unroll
      for (int x = 0; x < SIDE; x++) {
        const WORK space_power = row_power + (x - RADIUS) * (x - RADIUS) * (WORK)SPACE_FALLOFF;
        const V difference = WINDOW_PIXEL(span, x) - centre;
        const V weight = power_of_two(difference * difference * (WORK)RANGE_FALLOFF + space_power);
        shift += weight * difference;
        weights += weight;
      }
    }
    store(out, height, pitch, row, centre + shift / weights);
  }
}
