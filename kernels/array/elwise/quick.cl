// Stand-ins for the built-ins that are slower than memory on NVIDIA. Each keeps to OpenCL's error
// bound, and leaves special values to the built-in: they fail its test.

// Small enough for `log_of_sum`, and for a double's square to be finite.
#define MODERATE(x) ((x) < 0x1p120f)

// NVIDIA's erf and exp are within 2 ulp and its log within 1 (CUDA Programming Guide, "Mathematical
// Functions"), and 16 are allowed here. Below 1, the subtraction multiplies the error by at most 4.
V quick_erfc(V a) { return all(a < 1) ? 1 - erf(a) : erfc(a); }

// An exponent below 4 is out by at most 10 ulp of the result.
V quick_pow(V a, V b) {
  const V exponent = b * log(a);
  return DOUBLE && all(fabs(exponent) < 4) ? exp(exponent) : pow(a, b);
}

V quick_log1p(V a) {
  return DOUBLE && all(a > -1 && MODERATE(a)) ? copysign(log_of_sum(a, 1), a) : log1p(a);
}

// Each inverse hyperbolic function is log(1 + x), with an x in which nothing cancels.
V quick_asinh(V a) {
  if (!DOUBLE || !all(MODERATE(fabs(a)))) return asinh(a);
  const V x = fma(a * a, reciprocal(1 + root(fma(a, a, 1))), fabs(a));
  return copysign(log_of_sum(x, 1), a);
}

V quick_acosh(V a) {
  if (!DOUBLE || !all(a > 1 && MODERATE(a))) return acosh(a);
  return log_of_sum(a - 1 + root(fma(a, a, -1)), 1);
}

V quick_atanh(V a) {
  if (!DOUBLE || !all(fabs(a) < 1)) return atanh(a);
  const V x = 2 * fabs(a) * reciprocal(1 - fabs(a));
  return copysign(log_of_sum(x, 1) / 2, a);
}

// The ratio of the first two is lgamma(1 + y) / (y (y - 1)), whose divisor keeps the precision
// beside the zeros. They are solved to be exact at the Chebyshev nodes of log(1 + y), for y from 0
// to 7. The third is Stirling's series: Bernoulli's number 2k over 2k (2k - 1).
#if DOUBLE
constant T gamma_above[] = {
    0.5772156649015328,   1.6849490774528861,    1.9085532533153113,
    1.0657674533070305,   0.30936904081789585,   0.04551945532352758,
    0.003094384964662275, 7.965681217161039e-05, 4.761124172650996e-07,
};
constant T gamma_below[] = {
    1.0,                  3.343984862754382,     4.458014582472118,
    3.0395542733236454,   1.1342466762704189,    0.23118118637168486,
    0.0244301654665868,   0.0011960322452500677, 2.1635143843370966e-05,
    8.18023717203365e-08,
};
constant T stirling[] = {
    1. / 12, -1. / 360, 1. / 1260, -1. / 1680, 1. / 1188, -691. / 360360, 1. / 156,
};
#else
constant T gamma_above[] = {0.5772157f, 0.6899428f, 0.21038586f, 0.014594857f, 5.4655404e-05f};
constant T gamma_below[] = {1.0f, 1.6201797f, 0.7836174f, 0.12132354f, 0.004323901f};
constant T stirling[] = {1.f / 12, -1.f / 360};
#endif
#define STIRLING_FROM 8
#define LOG_ROOT_2_PI 0.9189385332046728

// Below 1, lgamma(a) = lgamma(1 + a) - log(a). Negative numbers go to the built-in.
V quick_lgamma(V a) {
  if (!all(a >= SMALLEST_NORMAL && MODERATE(a))) return lgamma(a);
  const V log_a = log_of_sum(a, 0);
  V result = 0;
  if (any(a < STIRLING_FROM)) {
    const V y = a < 1 ? a : a - 1;
    const V ratio = POLYNOMIAL(gamma_above, y) * reciprocal(POLYNOMIAL(gamma_below, y));
    result = fma(y, y, -y) * ratio - (a < 1 ? log_a : 0);
  }
  if (!all(a < STIRLING_FROM)) {
    const V r = reciprocal(a), rest = r * POLYNOMIAL(stirling, r * r) + (T)(LOG_ROOT_2_PI - 0.5);
    result = a < STIRLING_FROM ? result : (a - 0.5f) * (log_a - 1) + rest;
  }
  return result;
}
