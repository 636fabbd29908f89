// Reading vectors of T, and summing their lanes in ACC.
#define V VECTOR(ACC)

// Vector `i` of `count`, or zeros beyond them, for a launch that will not read it again.
RAW read_last(global const RAW* vectors, uint i, uint count) {
#if OUTGROWS_CACHE
  // NVIDIA's hint marks the line as the first to leave. Outside a branch, the loads overlap better.
  if (sizeof(RAW) == 16) {
    uint4 v;
    asm volatile("ld.global.cs.v4.u32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(v.x), "=r"(v.y), "=r"(v.z), "=r"(v.w) : "l"(vectors + min(i, count - 1)));
    return i < count ? *(RAW*)&v : (RAW)0;
  }
#endif
  return i < count ? vectors[i] : (RAW)0;
}

// Each lane becomes the sum of the lanes up to it.
#define ACC_N(n) PASTE(ACC, n)
ACC_N(2) scan_lanes2(ACC_N(2) v) { return (ACC_N(2))(v.x, v.x + v.y); }
#define SCAN_LANES(n, half_n, last_of_half)                              \
  ACC_N(n) scan_lanes##n(ACC_N(n) v) {                                   \
    const ACC_N(half_n) low = scan_lanes##half_n(v.lo);                  \
    return (ACC_N(n))(low, low.last_of_half + scan_lanes##half_n(v.hi)); \
  }
SCAN_LANES(4, 2, s1)
SCAN_LANES(8, 4, s3)
SCAN_LANES(16, 8, s7)

ACC last_lane(V v) { return ((ACC*)&v)[WIDTH - 1]; }
ACC sum_of_lanes(V v) { return last_lane(VECTOR(scan_lanes)(v)); }
