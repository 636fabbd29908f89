// Parts of maths functions, for vectors V of a real type T. They are quicker than the built-ins
// because they have no branches and no special cases: the caller keeps to their domains.
//
// A fitted table is the polynomial, lowest power first, that equals its function at the Chebyshev
// nodes of its range. It was solved to 60 digits, then rounded.
#define DOUBLE (DIGITS == 53)

#define MOST_TERMS 10
#define POLYNOMIAL(table, x) polynomial(table, sizeof(table) / sizeof(T), x)
static inline V polynomial(constant T* table, int terms, V x) {
  V sum = table[terms - 1];
#pragma unroll
  for (int k = MOST_TERMS - 2; k >= 0; k--) {
    if (k < terms - 1) sum = sum * x + table[k];
  }
  return sum;
}

// `reciprocal` and `root` are good to about an ulp, where `x` and the result are normal numbers.
#if NVIDIA
#if DOUBLE
#define GUESS_LANE(name, lane) asm(name ".approx.ftz.f64 %0, %0;" : "+d"(lane))
#else
#define GUESS_LANE(name, lane) asm(name ".approx.ftz.f32 %0, %0;" : "+f"(lane))
#endif
#define GUESS(name, v) \
  _Pragma("unroll") for (int i = 0; i < WIDTH; i++) GUESS_LANE(name, ((T*)&(v))[i])

// The hardware's guess fills a float. A double takes three terms of a series in the guess's error.
V reciprocal(V x) {
  V guess = x;
  GUESS("rcp", guess);
  const V error = fma(-x, guess, 1);
  return DOUBLE ? fma(guess, fma(error, error, error), guess) : guess;
}

V root(V x) {
  V inverse = x;
  GUESS("rsqrt", inverse);
  const V guess = x * inverse, error = fma(-guess, inverse, 1);
  return DOUBLE ? fma(guess * error, (T)0.375f * error + (T)0.5f, guess) : guess;
}
#else
#define reciprocal(x) (1 / (x))
#define root sqrt
#endif

// Fitted to (2 atanh(s) - 2s) / s^3, in s^2 from 0 to 1/25.
constant T atanh_tail[] = {
#if DOUBLE
    0.6666666666666666,  0.400000000000078,   0.2857142856733919, 0.22222223037807243,
    0.18181738454723026, 0.15388834677801916, 0.1321036048513262, 0.13604015707124079,
#else
    0.66666716f, 0.39979017f, 0.29955605f,
#endif
};

// The logarithm of `x + offset`, for an offset of 0 or 1, within 2 ulp. The sum must be a normal
// number, and under a quarter of the largest.
//
// Write the sum as 2^k (1 + f), with f from -1/4 to 1/2. That range makes f exact, even where the
// sum is not. Then log(1 + f) = 2 atanh(s) for s = f / (2 + f), and 2s = f - sf.
static inline V log_of_sum(V x, int offset) {
  const BITS one = PASTE(as_, BITS)((T)1), lowest = PASTE(as_, BITS)((T)0.75f);
  const VECTOR(BITS) k = (REINTERPRET(BITS, offset ? x + 1 : x) - lowest) >> (DIGITS - 1);
  const V scale = REINTERPRET(T, one - (k << (DIGITS - 1)));
  const V f = x * scale + (offset ? scale - 1 : -1), s = f * reciprocal(2 + f);
  const V rest = f - s * s * POLYNOMIAL(atanh_tail, s * s);
  return fma(CONVERT(T, CONVERT(int, k)), LN_2, fma(-s, rest, f));
}
