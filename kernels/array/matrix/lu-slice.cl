// Gaussian elimination of a slice of SLICE columns, in one work-group: every column needs a search
// of all its rows, and only a group can agree on the outcome quickly.
//
// An item holds ROWS rows of the slice in registers. Rows stay where they are. A pivot's row is
// eliminated like the others, with a multiplier of 1, and so is zero from then on.
#define ROW_OF(r) (((r) / WIDTH * GROUP + ITEM) * WIDTH + (r) % WIDTH)
#define EACH_ROW(r) UNROLLED(r, ROWS)

typedef T Slice[ROWS][SLICE];

// A pivot's row, and then the pivot's reciprocal.
typedef T PivotRow[(SLICE / 4 + 1) * 4] __attribute__((aligned(16)));

// `wins` is true in just one of the items that hold the greatest magnitude. Magnitudes order as
// their bits do, so they are compared a word at a time. A Search is used once, and begins as zeros.
#if WARP_REDUCTIONS
#define WARPS (GROUP / 32)
typedef struct {
  T greatest[WARPS];
} Search;

INLINE uint lanes_where(uint holds) {
  uint lanes;
  asm volatile("{.reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1;}"
               : "=r"(lanes) : "r"(holds));
  return lanes;
}

INLINE bool wins(local Search* search, T magnitude) {
  bool leads = true;
  UNROLLED(i, WORDS) {
    const uint word = leads ? WORD_OF(magnitude, i) : 0;
    uint most;
    asm volatile("redux.sync.max.u32 %0, %1, -1;" : "=r"(most) : "r"(word));
    leads &= word == most;
  }
  const uint warp = ITEM / 32, rival = ITEM % WARPS;
  if (leads) search->greatest[warp] = magnitude;
  leads = lanes_where(leads) >> ITEM % 32 == 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  // Of warps that tie, the first wins.
  const bool beaten =
      BITS_OF(search->greatest[rival]) + (rival < warp) > BITS_OF(search->greatest[warp]);
  return leads & !lanes_where(beaten);
}
#else
typedef struct {
  uint greatest[WORDS], claims;
} Search;

INLINE bool wins(local Search* search, T magnitude) {
  bool leads = true;
  UNROLLED(i, WORDS) {
    atomic_max(&search->greatest[i], leads ? WORD_OF(magnitude, i) : 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    leads &= WORD_OF(magnitude, i) == search->greatest[i];
  }
  return leads && !atomic_xchg(&search->claims, 1);
}
#endif

// Leaves out the columns before `from`.
INLINE void share_row(local T* to, Slice x, uint chosen, int from) {
  EACH_ROW(r) {
    // Given `r == chosen`, compilers would index by `chosen`, and keep the slice in memory.
    if (r / 32 == chosen / 32 && 1u << chosen & 1u << r) {
      UNROLLED(c, SLICE) if (c >= from) to[c] = x[r][c];
    }
  }
}

INLINE void read_column(T to[ROWS], global const V* from, uint height) {
  UNROLLED(run, ROWS / WIDTH) {
    PASTE(vstore, WIDTH)(ROW_OF(run * WIDTH) < height ? from[run * GROUP] : (V)0, run, to);
  }
}

INLINE void read_slice(Slice x, global const V* from, uint height) {
  UNROLLED(c, SLICE) {
    T column[ROWS];
    read_column(column, from + AT(0, c) / WIDTH, height);
    EACH_ROW(r) x[r][c] = column[r];
  }
}

// Finds the pivot of column `c`, shares its row, and gives which of this item's rows that is, or
// ROWS if none.
INLINE uint choose_pivot(Slice x, int c, local Search* search, local T* pivot_row) {
  T best = x[0][c];
  uint chosen = 0;
  EACH_ROW(r) if (fabs(x[r][c]) > fabs(best)) best = x[r][c], chosen = r;
  const T reciprocal = 1 / best;
  const bool won = wins(search, fabs(best));
  if (won) {
    share_row(pivot_row, x, chosen, c / WIDTH * WIDTH);
    pivot_row[SLICE] = reciprocal;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return won ? chosen : ROWS;
}

// Takes multiples of the pivot's row from the columns from `from` on.
INLINE void eliminate(Slice x, int from, const T multipliers[ROWS], local const T* pivot_row) {
  UNROLLED(c, SLICE) if (c >= from) EACH_ROW(r) x[r][c] -= multipliers[r] * pivot_row[c];
}
