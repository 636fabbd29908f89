// Fills an array of T, in vectors. Random numbers come from Philox 4x32-10 (Salmon and others,
// 2011): counter `n` under the key `(seed, 0)` gives the array's n-th 16 bytes.
constant uint lanes[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
constant ulong4 counter_lanes = (ulong4)(0, 1, 2, 3);

#if NVIDIA
// Left to itself, the compiler adds the product of the upper words, which is zero.
ulong product(uint a, uint b) {
  ulong whole;
  asm("mul.wide.u32 %0, %1, %2;" : "=l"(whole) : "r"(a), "r"(b));
  return whole;
}
#else
#define product(a, b) (((a) & UINT_MAX) * (b))
#endif

// COUNTERS has a ulong for each 16 bytes of a vector, and HALVES has two. Only the low word of
// each counts: vector units multiply those into whole lanes.
HALVES philox(uint vector, uint seed) {
  COUNTERS x = vector * (sizeof(V) / 16) + *(constant COUNTERS*)&counter_lanes, y = 0, z = 0, w = 0;
  uint2 key = (uint2)(seed, 0);
#pragma unroll
  for (uint round = 0; round < ROUNDS; round++) {
    const COUNTERS first = product(x, 0xD2511F53u), second = product(z, 0xCD9E8D57u);
    x = (second >> 32) ^ y ^ key.x, y = second;
    z = (first >> 32) ^ w ^ key.y, w = first;
    key += (uint2)(0x9E3779B9u, 0xBB67AE85u);
  }
  HALVES halves;
  halves.even = (y << 32) | (x & UINT_MAX);
  halves.odd = (w << 32) | (z & UINT_MAX);
  return halves;
}

// From 0 to just below 1, with as many random bits as T has digits.
V uniform_vector(uint vector, uint seed) {
  const VECTOR(PASTE(u, BITS)) bits = REINTERPRET(PASTE(u, BITS), philox(vector, seed));
  return CONVERT(T, bits >> (8 * sizeof(T) - DIGITS)) * (T)(1.0f / (1ul << DIGITS));
}

VECTOR(uint) indices(uint vector) { return vector * WIDTH + VECTOR(vload)(0, lanes); }

#define FILL(name, value)                                    \
  kernel void name(global V* out, uint vectors, uint seed) { \
    const uint i = get_global_id(0);                         \
    if (i < vectors) out[i] = value;                         \
  }

FILL(CONSTANT, 1)
FILL(IDENTITY, fmax(1 - CONVERT(T, indices(i)), (V)0))
FILL(RANGE, CONVERT(T, indices(i)))
FILL(RANDU, uniform_vector(i, seed))

// Fitted to sin(pi x) / x and cos(pi x), in x^2 from 0 to 1/4.
#if DOUBLE
constant T sine_terms[] = {
    3.141592653589793,     -5.167712780049969,      2.5501640398773007,
    -0.5992645293189447,   0.0821458865731029,      -0.007370430505916944,
    0.0004662998161898394, -2.1903497074626018e-05, 7.697826768224191e-07,
};
constant T cosine_terms[] = {
    1.0,                   -4.934802200544676,      4.058712126416497,
    -1.335262768843447,    0.23533063012953284,     -0.025806888737002202,
    0.0019295562724817132, -0.00010456655338748738, 4.149564353942586e-06,
};
#else
constant T sine_terms[] = {3.1415927f, -5.1677103f, 2.5500774f, -0.5982904f, 0.07765591f};
constant T cosine_terms[] = {0.99999994f, -4.934793f, 4.0584106f, -1.3318729f, 0.21968243f};
#endif

// Box and Muller: a place in the array's first half gives a radius, and its twin in the second an
// angle. Half the angle is within a quarter turn of zero, and so needs no reduction.
kernel void RANDN(global V* out, uint pairs, uint seed) {
  const uint i = get_global_id(0), twin = i + pairs;
  if (i >= pairs) return;
  // The addend keeps the root's argument from zero.
  const V radius = root(SMALLEST_NORMAL - 2 * log_of_sum(-uniform_vector(i, seed), 1));
  const V x = uniform_vector(twin, seed) - 0.5f;
  const V sine = x * POLYNOMIAL(sine_terms, x * x), cosine = POLYNOMIAL(cosine_terms, x * x);
  const V chord = 2 * radius * sine;
  out[i] = radius - chord * sine;
  out[twin] = chord * cosine;
}
