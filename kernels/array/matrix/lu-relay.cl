// LU factorisation as a relay, in which a group has a slice of the whole height. What it posts are
// the multipliers of a column, in the input's order of rows.
#define HEIGHT (ROWS * GROUP)
#define POSTS_OF(column) (posts + (column) * (HEIGHT / WIDTH) + ITEM)

// No multiplier reaches 2, so that value can mark the pivot's row. It shares a bit with NOT_POSTED.
#define PIVOT ((T)2)
#define MARK_BIT WORD_OF(PIVOT, 0)

INLINE void read_posts(T to[ROWS], volatile global const V* from) {
  UNROLLED(run, ROWS / WIDTH) PASTE(vstore, WIDTH)(from[run * GROUP], run, to);
}

INLINE bool has_mark(const T multipliers[ROWS]) {
  uint bits = 0;
  EACH_ROW(r) bits |= WORD_OF(multipliers[r], 0);
  return bits & MARK_BIT;
}

// Repeats the first `count` eliminations. `upper` is the top of the slice's columns.
INLINE void follow(Slice x, volatile global const V* posts, uint count, global T* upper,
                   local PivotRow* pivot_rows) {
  T coming[ROWS];
  read_posts(coming, POSTS_OF(0));
#pragma unroll 1
  for (uint start = 0; start < count; start += 2) UNROLLED(turn, 2) {
    const uint k = start + turn;
    T multipliers[ROWS];
    EACH_ROW(r) multipliers[r] = coming[r];
    if (has_mark(multipliers)) {
      while (!all_posted(multipliers, ROWS)) read_posts(multipliers, POSTS_OF(k));
      EACH_ROW(r) if (WORD_OF(multipliers[r], 0) == WORD_OF(PIVOT, 0)) {
        UNROLLED(c, SLICE) pivot_rows[turn][c] = x[r][c];
        multipliers[r] = 1;
      }
    }
    read_posts(coming, POSTS_OF(k + 1));
    barrier(CLK_LOCAL_MEM_FENCE);
    eliminate(x, 0, multipliers, pivot_rows[turn]);
    if (ITEM < SLICE) upper[AT(k, ITEM)] = pivot_rows[turn][ITEM];
  }
}

// The last slice may reach past `side`. Nothing reads what comes of those columns.
GROUP_KERNEL void lu_relay(volatile global V* posts, global uint* tickets, global T* upper,
                           global int* permutation, global const T* input, uint side) {
  local Search searches[SLICE];
  // Used in turn, so that a follower needs one barrier for each column.
  local PivotRow pair[2];
  // Adds 0. NVIDIA would work out a constant address anew, and slowly, in each branch that uses it.
  local PivotRow* pivot_rows = pair + (side >> 31);
  local uint ticket;
  if (ITEM < SLICE) searches[ITEM] = (Search){{0}};
  const uint first = take_ticket(tickets, &ticket) * SLICE;
  upper += AT(0, first);
  Slice x;
  read_slice(x, (global const V*)(input + AT(0, first)) + ITEM, side);
  follow(x, posts, first, upper, pivot_rows);

  UNROLLED(c, SLICE) {
    local T* pivot_row = pivot_rows[c % 2];
    const uint k = first + c, chosen = choose_pivot(x, c, searches + c, pivot_row);
    T multipliers[ROWS], marked[ROWS];
    EACH_ROW(r) multipliers[r] = r == chosen ? 1 : x[r][c] * pivot_row[SLICE];
    EACH_ROW(r) marked[r] = r == chosen ? PIVOT : multipliers[r];
    UNROLLED(run, ROWS / WIDTH) POSTS_OF(k)[run * GROUP] = PASTE(vload, WIDTH)(run, marked);
    eliminate(x, c + 1, multipliers, pivot_row);
    if (chosen < ROWS) permutation[k] = ROW_OF(chosen);
    if (ITEM >= c && ITEM < SLICE) upper[AT(k, ITEM)] = pivot_row[ITEM];
  }
}

// Puts the multipliers' rows in the pivots' order, and fills the other half of each factor.
kernel void lu_end(global T* lower, global T* upper, global const T* posts,
                   global const int* permutation, uint side) {
  const uint row = get_global_id(0), column = get_global_id(1);
  if (row >= side) return;
  lower[AT(row, column)] = row > column ? posts[column * HEIGHT + permutation[row]] : row == column;
  if (row > column) upper[AT(row, column)] = 0;
}
