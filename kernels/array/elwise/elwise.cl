// One operation on each element of one or two arrays of T. It works in WORK, and writes OUT.
// The host adds a line of `OPERATION` for each kernel that it wants.
#define V VECTOR(WORK)

#if REAL
#define WRAPPING(a, operator, b) ((a) operator (b))
#else
// Only unsigned overflow is defined.
#define UNSIGNED_BITS(v) REINTERPRET(UNSIGNED, (V)(v))
#define WRAPPING(a, operator, b) REINTERPRET(WORK, UNSIGNED_BITS(a) operator UNSIGNED_BITS(b))
#endif

#if NARROW
// Neither GPUs nor vector units divide integers. A float holds these exactly, and the nudge is
// more than its division's error of 2.5 ulp, yet too little to reach the next whole quotient.
V quotient(V a, V b) {
  const VECTOR(float) nudged = CONVERT(float, a) / CONVERT(float, b) * (1 + 0x1p-20f);
  return CONVERT(WORK, CONVERT(int, nudged));
}
#define REST(a, b) WRAPPING(a, -, WRAPPING(quotient(a, b), *, b))
#else
#define quotient(a, b) ((a) / (b))
#define REST(a, b) ((a) % (b))
#endif

// Hopper's local memory and first cache share their space, and the cache holds the loads under way.
// With less of it, fewer are under way at once, and memory gives about 1% more. Eight groups still
// fit a multiprocessor. Only idle items touch the array, which is enough to keep it.
#define SHRINK_CACHE                   \
  local volatile uchar ballast[27000]; \
  if (i >= vectors) ballast[get_local_id(0)] = 0

// One vector for each item: more gain nothing. An input that goes unused is not loaded.
#define OPERATION(name, expression, preamble)                                               \
  kernel void name(global VECTOR(OUT)* restrict out, global const VECTOR(T)* restrict left, \
                   global const VECTOR(T)* restrict right, uint vectors) {                  \
    const uint i = get_global_id(0);                                                        \
    preamble;                                                                               \
    if (i >= vectors) return;                                                               \
    const V a = CONVERT(WORK, left[i]), b = CONVERT(WORK, right[i]);                        \
    out[i] = CONVERT(OUT, expression);                                                      \
  }

// Prepares the divisors.
kernel void replace_zeros(global T* values, uint count) {
  const uint i = get_global_id(0);
  if (i < count && values[i] == 0) values[i] = 1;
}
