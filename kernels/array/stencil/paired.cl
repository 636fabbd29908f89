// From Hopper on, one instruction takes the minima of two pairs of shorts. Bytes have none, so
// they are widened. V is a short8, moved as words since NVIDIA's compiler would take it apart.
#define LESSER(a, b) as_short8(lesser_pairs(as_uint4(a), as_uint4(b)))

// Selectors for `prmt`: each digit picks a byte, 0 to 3 from one word and 4 to 7 from another.
#define WIDEN_LOW 0x4140
#define WIDEN_HIGH 0x4342
#define NARROW 0x6420

uint lesser_pair(uint a, uint b) {
  asm("min.s16x2 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

uint4 lesser_pairs(uint4 a, uint4 b) {
  return (uint4)(lesser_pair(a.x, b.x), lesser_pair(a.y, b.y), lesser_pair(a.z, b.z),
                 lesser_pair(a.w, b.w));
}

uint pick_bytes(uint a, uint b, uint selector) {
  asm("prmt.b32 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(selector));
  return a;
}

V read_vector(global const VECTOR(IN)* from) {
  if (sizeof(IN) == 2) return as_short8(*(global const uint4*)from);
  const uint2 bytes = *(global const uint2*)from;
  return as_short8((uint4)(pick_bytes(bytes.x, 0, WIDEN_LOW), pick_bytes(bytes.x, 0, WIDEN_HIGH),
                           pick_bytes(bytes.y, 0, WIDEN_LOW), pick_bytes(bytes.y, 0, WIDEN_HIGH)));
}

void write_vector(global VECTOR(OUT)* to, V pixels) {
  const uint4 pairs = as_uint4(pixels);
  if (sizeof(OUT) == 2) {
    // Marked as streaming, which leaves the cache to the input.
    asm volatile("st.global.cs.v4.u32 [%0], {%1, %2, %3, %4};" ::"l"(to), "r"(pairs.x),
                 "r"(pairs.y), "r"(pairs.z), "r"(pairs.w));
  } else {
    *(global uint2*)to =
        (uint2)(pick_bytes(pairs.x, pairs.y, NARROW), pick_bytes(pairs.z, pairs.w, NARROW));
  }
}
