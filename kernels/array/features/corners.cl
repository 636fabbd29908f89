// FAST corners: pixels with an arc of 9, on a ring of 16 around them, all brighter or all darker by
// more than THRESHOLD. A work-group takes a tile and narrows its pixels down through a list in
// local memory, so that each costlier test runs on few pixels and still keeps every item busy.
//
// A tile is the group's own pixels, a RIM that it also tests, and the rings around those.
#define ITEM ((uint)get_local_id(0) % GROUP)
#define RADIUS 3
#define RING 16
#define TILE_WIDTH 128
#define QUADS (TILE_WIDTH / 4)
// Padded, so that a column of pixels lies in several banks.
#define TILE_PITCH (TILE_WIDTH + 4)
#define QUAD_PITCH (TILE_PITCH / 4)
#define TILE_ROWS (TESTED_ROWS + 2 * RADIUS)
#define TESTED (TESTED_ROWS * (OWN_WIDTH + 2 * RIM))
#define SIDE ((TILE_WIDTH - OWN_WIDTH) / 2)
#define OWN_ROWS (TESTED_ROWS - 2 * RIM)
// An item screens a strip of four columns.
#define STRIP_ROWS (TESTED_ROWS * QUADS / GROUP)

// A place counts through the tile from the start of its first tested row, which is its origin.
typedef ushort Place;
#define PIXELS(tile) ((local const float*)(tile) + RADIUS * TILE_PITCH)
#define AT(x, y) ((y) * TILE_PITCH + (x))

constant short ring[RING] = {
    AT(0, -3), AT(1, -3), AT(2, -2), AT(3, -1), AT(3, 0),  AT(3, 1),   AT(2, 2),   AT(1, 3),
    AT(0, 3),  AT(-1, 3), AT(-2, 2), AT(-3, 1), AT(-3, 0), AT(-3, -1), AT(-2, -2), AT(-1, -3)};

int2 origin_of(int2 tile) { return tile * (int2)(OWN_WIDTH, OWN_ROWS) - (int2)(SIDE, RIM); }
int2 point_of(uint place) { return (int2)(place % TILE_PITCH, place / TILE_PITCH); }

#if ASYNC_COPIES
// Straight to local memory, which spares the registers.
#define COPY(to, from)                                              \
  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" \
               ::"r"((uint)(size_t)(to)), "l"(from) : "memory")
#define AWAIT_COPIES() asm volatile("cp.async.wait_all;" ::: "memory")
#else
#define COPY(to, from) (*(to) = *(from))
#define AWAIT_COPIES()
#endif

// `extent` is the width, the height, and the pitch, a multiple of 4. What lies outside the image is
// never part of a tested pixel's ring, so it may be anything.
void load_tile(local float4* tile, global const float* image, int4 extent, int2 origin) {
  const uint row = ITEM / QUADS, column = ITEM % QUADS;
  const uint pitch = extent.z / 4, last = extent.y * pitch - 1;
  const uint start = (origin.y - RADIUS + row) * pitch + (origin.x >> 2) + column;
#pragma unroll
  for (int i = 0; i < TILE_ROWS; i += GROUP / QUADS) {
    global const float4* from = (global const float4*)image + min(start + i * pitch, last);
    if (row + i < TILE_ROWS) COPY(tile + (row + i) * QUAD_PITCH + column, from);
  }
  AWAIT_COPIES();
}

// Shifts in whether `value` is negative, which on NVIDIA is one instruction.
uint push_sign(uint bits, float value) {
#if PTX
  asm("shf.l.wrap.b32 %0, %1, %0, 1;" : "+r"(bits) : "r"(as_uint(value)));
  return bits;
#else
  return bits << 1 | (value < 0);
#endif
}

// A mask of those from `first` up to `end`, of `count` fields of so many bits.
uint fields(int first, int end, int count, int bits) {
  return (~0ul << bits * clamp(first, 0, count)) & ~(~0ul << bits * clamp(end, 0, count));
}

// An arc of 9 holds an end of each of the ring's two diagonals. This lists the pixels that differ
// enough along both. A strip lies astride two columns of quads, which then hold all four ends.
void screen(local Place* list, local uint* count, local const float4* tile, int4 extent,
            int2 origin) {
  const int2 strip = (int2)(ITEM % QUADS * 4 + 2, ITEM / QUADS * STRIP_ROWS);
  local const float4* quads = tile + (strip.y + RADIUS) * QUAD_PITCH + ITEM % QUADS;
  uint failed = 0;
#pragma unroll
  for (int row = STRIP_ROWS - 1; row >= 0; row--) {
    local const float4* at = quads + row * QUAD_PITCH;
    local const float4 *above = at - 2 * QUAD_PITCH, *below = at + 2 * QUAD_PITCH;
    const float4 centre = (float4)(at[0].zw, at[1].xy);
    const float4 falling = fmax(fabs(centre - above[0]), fabs(below[1] - centre));
    const float4 rising = fmax(fabs(centre - above[1]), fabs(below[0] - centre));
    const float4 excess = fmin(falling, rising) - THRESHOLD;
    failed = push_sign(push_sign(failed, excess.w), excess.z);
    failed = push_sign(push_sign(failed, excess.y), excess.x);
  }
  const int2 first = max((int2)(SIDE - RIM, 0), RADIUS - origin) - strip;
  const int2 end = extent.xy - RADIUS - origin - strip;
  uint passed = ~failed & fields(first.y, end.y, STRIP_ROWS, 4);
  passed &= fields(first.x, min(end.x, SIDE + OWN_WIDTH + RIM - strip.x), 4, 1) * 0x11111111u;
  if (passed == 0) return;
  list += atomic_add(count, popcount(passed));
  while (passed) {
    const uint bit = 31 - clz(passed);
    passed ^= 1u << bit;
    *list++ = AT(strip.x, strip.y) + AT(bit % 4, bit / 4);
  }
}

bool has_arc(uint bits) {
  bits |= bits << RING;
  bits &= bits >> 1;
  bits &= bits >> 2;
  bits &= bits >> 4;
  return bits & bits >> 1;
}

bool is_corner(local const float* pixel) {
  // Adding, where subtracting would give -0 for a pixel of -0 on the lower bound.
  const float high = *pixel + THRESHOLD, minus_low = THRESHOLD - *pixel;
  uint bright = 0, dark = 0;
#pragma unroll
  for (int i = 0; i < RING; i++) {
    bright = push_sign(bright, high - pixel[ring[i]]);
    dark = push_sign(dark, pixel[ring[i]] + minus_low);
  }
  return has_arc(bright) | has_arc(dark);
}

// How far the ring's brighter pixels pass the threshold in all, or its darker ones if that is more.
float score_of(local const float* pixel) {
  const float high = *pixel + THRESHOLD, minus_low = THRESHOLD - *pixel;
  float bright = 0, dark = 0;
#pragma unroll
  for (int i = 0; i < RING; i++) {
    bright += fmax(-(high - pixel[ring[i]]), 0.0f);
    dark += fmax(-(pixel[ring[i]] + minus_low), 0.0f);
  }
  return fmax(bright, dark);
}

// Gathers at the head of a list each `place` that passes a test, and counts them in `*kept`.
// A round of places is read before any is overwritten.
#define SIFT(list, count, kept, place, test)                \
  for (uint head = 0; head < (count); head += GROUP) {      \
    const bool listed = head + ITEM < (count);              \
    const uint place = listed ? (list)[head + ITEM] : 0;    \
    barrier(CLK_LOCAL_MEM_FENCE);                           \
    if (listed && (test)) (list)[atomic_inc(kept)] = place; \
  }                                                         \
  barrier(CLK_LOCAL_MEM_FENCE)
