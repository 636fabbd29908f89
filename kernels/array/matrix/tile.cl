// The product of a strip of TILE_ROWS rows and one of TILE_COLUMNS columns, by one work-group.
//
// Each item keeps a block of the sums in registers. Items come in teams of 8 × 4, which is how
// NVIDIA's tensor cores spread a product over a warp, and which suits other GPUs' local memory too.
// On a GPU the strips pass through local memory in slabs, and both the next slabs and the next
// factors are on their way while the present ones are multiplied.
#define T4 PASTE(T, 4)
#define ROW_RUNS (ITEM_ROWS / WIDTH)
#define COLUMN_RUNS (ITEM_COLUMNS / 4)
#define TEAMS_DOWN (TILE_ROWS / (8 * ITEM_ROWS))
#define TEAM (ITEM / 32)

#if TENSOR_CORES
#define LANE_ROW (ITEM / 4 % 8)
#define LANE_COLUMN (ITEM % 4)
#else
// Neighbours in both directions share an address, which halves the cost of a wide read.
#define LANE_ROW (ITEM / 2 % 8)
#define LANE_COLUMN (ITEM / 16 % 2 * 2 + ITEM % 2)
#endif

// Where in the tile an item's runs of WIDTH rows, and its columns, lie.
#define TEAM_COLUMN (TEAM / TEAMS_DOWN * 4 * ITEM_COLUMNS)
#define ROW_OF(run) (TEAM % TEAMS_DOWN * 8 * ITEM_ROWS + (8 * (run) + LANE_ROW) * WIDTH)
#define COLUMN_STEP(c) ((c) / 4 * 16 + (c) % 4)
#define COLUMN_OF(c) (TEAM_COLUMN + LANE_COLUMN * 4 + COLUMN_STEP(c))

#define EACH_SUM(c, run) UNROLLED(c, ITEM_COLUMNS) UNROLLED(run, ROW_RUNS)
#define SUM_AT(c, run) (AT(ROW_OF(0), COLUMN_OF(0)) + AT(8 * WIDTH * (run), COLUMN_STEP(c)))

typedef V Sums[ITEM_COLUMNS][ROW_RUNS];

// A slab is addressed by A_AT and B_AT. `b` has columns B_PITCH apart, and is copied in BRuns.
#if TENSOR_CORES
// Three slabs of the largest tile fill local memory, with no room for padding. To spread a read
// over the memory banks, runs of four change places in a line instead.
typedef struct __attribute__((aligned(32))) {
  T a[DEPTH][TILE_ROWS], b[TILE_COLUMNS][DEPTH];
} Slab;
#define A_AT(k, row) a[k][(row) ^ (k) % 4 * 4]
#define B_AT(k, column) b[column][(k) ^ ((column) & 4)]
#define B_PITCH DEPTH
typedef V BRun;
#define B_CACHE "cg"

// One instruction takes four steps of the depth, and a lane brings the factors of one of them.
// Its two rows are renamed as neighbours, so that they come in one wide read.
#define STEP 4
typedef struct {
  V a[ROW_RUNS];
  T b[ITEM_COLUMNS / 2];
} Factors;

INLINE void read_factors(Factors* f, local const Slab* slab, uint k) {
  local const T* a = &slab->A_AT(k + LANE_COLUMN, ROW_OF(0));
  local const T* b = &slab->B_AT(k + LANE_COLUMN, TEAM_COLUMN + LANE_ROW / 2 * 4 + LANE_ROW % 2);
  UNROLLED(run, ROW_RUNS) f->a[run] = *(local const V*)(a + 16 * run);
  UNROLLED(pair, ITEM_COLUMNS / 2) f->b[pair] = b[COLUMN_STEP(2 * pair) * B_PITCH];
}

INLINE void mma(V* left, V* right, V a, T b) {
  T s0 = left->x, s1 = right->x, s2 = left->y, s3 = right->y;
  asm volatile("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64"
               " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
               : "+d"(s0), "+d"(s1), "+d"(s2), "+d"(s3)
               : "d"(a.x), "d"(a.y), "d"(b));
  *left = (V)(s0, s2);
  *right = (V)(s1, s3);
}

INLINE void accumulate(Sums sums, const Factors* f, T sign) {
  UNROLLED(run, ROW_RUNS) UNROLLED(c, COLUMN_RUNS) {
    mma(&sums[4 * c][run], &sums[4 * c + 1][run], f->a[run], sign * f->b[2 * c]);
    mma(&sums[4 * c + 2][run], &sums[4 * c + 3][run], f->a[run], sign * f->b[2 * c + 1]);
  }
}
#else
// The padding spreads a slab's lines over the memory banks. `b` is transposed as it is copied.
typedef struct __attribute__((aligned(32))) {
  T a[DEPTH][TILE_ROWS + 4], b[DEPTH][TILE_COLUMNS + 4];
} Slab;
#define A_AT(k, row) a[k][row]
#define B_AT(k, column) b[k][column]
#define B_PITCH 1
typedef T BRun;
#define B_CACHE "ca"

#define STEP 1
typedef struct {
  V a[ROW_RUNS];
  T b[ITEM_COLUMNS];
} Factors;

INLINE void read_factors(Factors* f, local const Slab* slab, uint k) {
  UNROLLED(run, ROW_RUNS) f->a[run] = *(local const V*)&slab->a[k][ROW_OF(run)];
  UNROLLED(run, COLUMN_RUNS) {
    const T4 b = *(local const T4*)&slab->b[k][COLUMN_OF(4 * run)];
    T* to = f->b + 4 * run;
    to[0] = b.x, to[1] = b.y, to[2] = b.z, to[3] = b.w;
  }
}

INLINE void accumulate(Sums sums, const Factors* f, T sign) {
  EACH_SUM(c, run) sums[c][run] += f->a[run] * (sign * f->b[c]);
}
#endif

#if ASYNC_COPIES
#define COPY(cache, to, from)                                                      \
  asm volatile("cp.async." cache ".shared.global.L2::128B [%0], [%1], %2;"         \
               ::"r"((uint)(size_t)(to)), "l"(from), "n"((int)sizeof *(from)) : "memory")
#define END_BATCH() asm volatile("cp.async.commit_group;" ::: "memory")
#define AWAIT_ALL_BUT(batches) asm volatile("cp.async.wait_group %0;" ::"n"(batches) : "memory")
#else
#define COPY(cache, to, from) (*(to) = *(from))
#define END_BATCH()
#define AWAIT_ALL_BUT(batches)
#endif

// An item copies the same places of every slab, whose addresses then cost no arithmetic.
#define SPREAD (GROUP / DEPTH)
#define A_STEP (ITEM / SPREAD)
#define A_ROW (ITEM % SPREAD * WIDTH)
#define B_RUN ((int)(sizeof(BRun) / sizeof(T)))
#define B_STEP (ITEM * B_RUN % DEPTH)
#define B_COLUMN (ITEM * B_RUN / DEPTH)

// Starts to copy a slab, given the item's first place in each strip.
INLINE void fetch(local Slab* slab, global const T* a, global const T* b) {
  UNROLLED(turn, TILE_ROWS / WIDTH / SPREAD) {
    COPY("cg", (local V*)&slab->A_AT(A_STEP, A_ROW) + turn * SPREAD, (global V*)a + turn * SPREAD);
  }
  UNROLLED(turn, TILE_COLUMNS / B_RUN / SPREAD) {
    const int column = turn * SPREAD * B_RUN;
    local T* to = &slab->B_AT(B_STEP, B_COLUMN) + column * B_PITCH;
    COPY(B_CACHE, (local BRun*)to, (global BRun*)(b + AT(0, column)));
  }
}

// Adds the product to the sums, or subtracts it, by its sign. The depth is a multiple of DEPTH.
// A deep product is faster if it may `overrun`: fetch on into the margin, rather than test for it.
INLINE void multiply_strips(Sums sums, global const T* a, global const T* b, uint depth,
                            T sign, bool overrun, local Slab* slabs) {
  Factors now, next;
#if CACHES_SUFFICE
  // From 0. If PoCL saw that the items agree, it would keep them in step, and the sums in memory.
  for (uint k = ITEM / GROUP; k < depth; k++) {
    UNROLLED(run, ROW_RUNS) now.a[run] = *(global const V*)(a + AT(ROW_OF(run), k));
    UNROLLED(c, ITEM_COLUMNS) now.b[c] = (b + AT(0, COLUMN_OF(0)) + k)[AT(0, COLUMN_STEP(c))];
    accumulate(sums, &now, sign);
  }
#else
  a += AT(A_ROW, A_STEP), b += AT(B_STEP, B_COLUMN);
  UNROLLED(slot, SLABS) {
    if (slot * DEPTH < depth) fetch(slabs + slot, a, b);
    END_BATCH();
    a += AT(0, DEPTH), b += DEPTH;
  }
  AWAIT_ALL_BUT(SLABS - 1);
  barrier(CLK_LOCAL_MEM_FENCE);
  read_factors(&now, slabs, 0);
#pragma unroll 1
  for (uint k = 0, slot = 0; k < depth; k += DEPTH) {
    UNROLLED(step, DEPTH / STEP - 1) {
      read_factors(&next, slabs + slot, (step + 1) * STEP);
      accumulate(sums, &now, sign);
      now = next;
    }
    AWAIT_ALL_BUT(SLABS - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint spent = slot;
    slot = slot == SLABS - 1 ? 0 : slot + 1;
    read_factors(&next, slabs + slot, 0);
    // Tensor cores work on while the copies are issued. Plain arithmetic is better put after them.
    if (TENSOR_CORES) accumulate(sums, &now, sign);
    if (overrun || k + SLABS * DEPTH < depth) fetch(slabs + spent, a, b);
    END_BATCH();
    a += AT(0, DEPTH), b += DEPTH;
    if (!TENSOR_CORES) accumulate(sums, &now, sign);
    now = next;
  }
  AWAIT_ALL_BUT(0);
#endif
}

INLINE void store_sums(global T* tile, Sums sums) {
  EACH_SUM(c, run) *(global V*)(tile + SUM_AT(c, run)) = sums[c][run];
}

// A factorisation's step for one tile: takes off what the BLOCK columns at `panel` account for.
INLINE void update_tile(global T* lower, global const T* upper, global const T* from, uint panel,
                        uint row, uint column, local Slab* slabs) {
  Sums sums;
  EACH_SUM(c, run) sums[c][run] = *(global const V*)(from + AT(row, column) + SUM_AT(c, run));
  multiply_strips(sums, lower + AT(row, panel), upper + AT(panel, column), BLOCK, -1, false, slabs);
  store_sums(lower + AT(row, column), sums);
}
