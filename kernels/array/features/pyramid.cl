// ORB's pyramid: its levels, drawing each from the one before, and the order of their tiles.

// A level is an int8. The first is the frame itself, and the others share one buffer. Tiles are
// numbered through all the levels, and an empty level follows the last.
#define EXTENT(level) (level).lo
#define FIRST_TILE(level) (level).s3
#define FIRST_PIXEL(level) (level).s4
#define FIRST_CORNER(level) (level).s5
#define QUOTA(level) (level).s6
#define TILES_ACROSS(level) (level).s7
typedef global const int8* restrict Levels;

// A tile's column, its row and its level. Past the last tile, the level is LEVELS.
int3 locate_tile(uint number, Levels levels) {
  int index = 0;
#pragma unroll
  for (int later = 1; later <= LEVELS; later++) index += number >= FIRST_TILE(levels[later]);
  if (index == LEVELS) return LEVELS;
  const uint within = number - FIRST_TILE(levels[index]), across = TILES_ACROSS(levels[index]);
  return (int3)(within % across, within / across, index);
}

// Six pixels become five. With centres at halves, the n-th of the five lies this far past the n-th
// of the six. An item makes a quad in each of five rows.
#define FRACTION(n) (0.1f + 0.2f * (n))
#define NEXT_QUADS (OWN_WIDTH / 6 * 5 / 4)
#define NEXT_ROWS (OWN_ROWS / 6 * 5)

float4 gather(local const float* row, uint4 at) {
  return (float4)(row[at.x], row[at.y], row[at.z], row[at.w]);
}

void draw_next_level(global float* next, int4 extent, int2 tile, local const float* own) {
  const uint quad = ITEM % NEXT_QUADS, band = ITEM / NEXT_QUADS;
  const uint x = 4 * (tile.x * NEXT_QUADS + quad), top = tile.y * NEXT_ROWS + 5 * band;
  if (band >= OWN_ROWS / 6 || x >= extent.x) return;
  const uint4 columns = 4 * quad + (uint4)(0, 1, 2, 3), lefts = columns + columns / 5;
  const float4 fractions = FRACTION(convert_float4(columns % 5));
  float4 rows[6];
#pragma unroll
  for (int n = 0; n < 6; n++) {
    local const float* row = own + AT(0, 6 * band + n);
    rows[n] = mix(gather(row, lefts), gather(row + 1, lefts), fractions);
  }
#pragma unroll
  for (int n = 0; n < 5; n++) {
    const float4 pixels = mix(rows[n], rows[n + 1], FRACTION(n));
    if (top + n < extent.y) *(global float4*)(next + ((top + n) * extent.z + x)) = pixels;
  }
}

#if CHAINED
// NVIDIA only: one launch has all the levels, so a tile must wait for its pixels. `drawn` counts
// the tiles of each row that have drawn their part. Groups take their tiles by ticket, so each
// waits only for groups that have begun. From Volta on, those are sure to go on:
// nvidia.github.io/cccl/libcudacxx/extended_api/execution_model.html
#define RELEASE(at) asm volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"(at) : "memory")
#define ACQUIRE(to, at) asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(to) : "l"(at) : "memory")

// After a barrier.
void post_drawn(global uint* drawn, int3 tile) {
  if (ITEM == GROUP - 1) RELEASE(drawn + tile.y * LEVELS + tile.z);
}

// Before a barrier. The last few items each watch one of the rows of tiles that this one needs.
void await_drawn(global uint* drawn, int3 tile, Levels levels) {
  const int depth = (GROUP - 1 - ITEM) * NEXT_ROWS;
  if (depth >= TILE_ROWS - 1 + NEXT_ROWS || tile.z == 0) return;
  const int y = tile.y * OWN_ROWS - RIM - RADIUS + min(depth, TILE_ROWS - 1);
  const uint row = clamp(y, 0, EXTENT(levels[tile.z]).y - 1) / NEXT_ROWS, larger = tile.z - 1;
  uint count = 0;
  while (count < TILES_ACROSS(levels[larger])) ACQUIRE(count, drawn + row * LEVELS + larger);
}
#else
#define post_drawn(drawn, tile)
#define await_drawn(drawn, tile, levels)
#endif
