// Factorises some rows of a panel of BLOCK columns, one to an item. A group's first BLOCK rows are
// those of the diagonal block, whose work it repeats for itself, and the others are its own.
#define OWN_ROWS (GROUP - BLOCK)

typedef T Strip[BLOCK][GROUP + 4];
// Only for its size: Oclgrind mistakes accesses through a union for stray ones.
typedef union {
  Strip strip;
  Slab slabs[SLABS];
} Shared;

#if QUICK_RSQRT
// The built-in's method, less its branch for subnormals, which every column would wait for.
INLINE T inverse_root(T x) {
  T guess;
  asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(x));
  const T error = 1 - x * (guess * guess);
  return guess + (0.5 + 0.375 * error) * (guess * error);
}
#else
#define inverse_root rsqrt
#endif

// The last rows stand in for any beyond them.
INLINE uint panel_row(uint first, uint part, uint end) {
  return min(first + ITEM + (ITEM < BLOCK ? 0 : part * OWN_ROWS), end - 1);
}

// The factor is written by columns to `lower`, for the panels to come, and by rows to `upper`.
INLINE void factorise_panel(T x[BLOCK], volatile global T* lower, global T* upper, uint first,
                            uint part, uint end, local T (*columns)[BLOCK]) {
  const uint row = panel_row(first, part, end);
  const bool own = ITEM >= BLOCK && first + ITEM + part * OWN_ROWS < end;
  lower += AT(row, first);
  UNROLLED(k, BLOCK) {
    local T* column = columns[k % 2];
    if (ITEM < BLOCK) column[ITEM] = x[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    const T scale = inverse_root(column[k]);
    x[k] *= scale;
    const T factor = x[k] * scale;
    UNROLLED(c, BLOCK) if (c > k) x[c] -= factor * column[c];
    if (own) lower[AT(0, k)] = x[k];
  }

  UNROLLED(c, BLOCK) if (c > ITEM) x[c] = 0;
  if (own || (ITEM < BLOCK && part == 0)) UNROLLED(run, BLOCK / WIDTH) {
    ((global V*)(upper + AT(first, row)))[run] = PASTE(vload, WIDTH)(run, x);
  }
  if (own) UNROLLED(c, BLOCK) (upper + AT(row, first))[AT(0, c)] = 0;
  // Without it, PoCL has every item take the first one's way through the branches above.
  barrier(CLK_LOCAL_MEM_FENCE);
}
