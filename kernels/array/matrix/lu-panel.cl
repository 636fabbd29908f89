// Factorises a panel of BLOCK columns in one work-group, a slice at a time.
#define COLUMN(c) (panel + AT(0, c) / WIDTH)

INLINE void write_column(global V* to, const T from[ROWS], uint height) {
  UNROLLED(run, ROWS / WIDTH) {
    if (ROW_OF(run * WIDTH) < height) to[run * GROUP] = PASTE(vload, WIDTH)(run, from);
  }
}

// The place that row `i` of the panel's top block moves to, or 0 if it is a pivot's.
INLINE uint place_for(local const uint* pivots, uint first, uint i) {
  bool is_pivot = false;
  UNROLLED(k, BLOCK) is_pivot |= pivots[k] == first + i;
  if (is_pivot) return 0;
  uint place = pivots[i];
  // The count keeps a faulty device from going round for ever.
  for (uint hop = 0; hop < BLOCK && place < first + BLOCK; hop++) {
    place = pivots[place - first];
  }
  return place;
}

// For each row of the top block, `moves` gets the row that comes to it, and the place it goes to.
// `triangle` gets the multipliers of the rows that come.
GROUP_KERNEL void lu_panel(global T* lower, global T* upper, global uint2* moves,
                           global T* triangle, uint first, uint height) {
  global V* panel = (global V*)(lower + AT(first, first)) + ITEM;
  local Search searches[BLOCK];
  local uint pivots[BLOCK];
  // Each from the slice's first column on, or from its pivot on.
  local PivotRow pivot_rows[BLOCK];
  if (ITEM < BLOCK) searches[ITEM] = (Search){{0}};

#pragma unroll 1
  for (uint start = 0; start < BLOCK; start += SLICE) {
    Slice x;
    T multipliers[ROWS], next[ROWS];
    read_slice(x, COLUMN(start), height);
    read_column(next, COLUMN(0), height);
    barrier(CLK_LOCAL_MEM_FENCE);

    // The slice first catches up with the eliminations of the slices before it.
#pragma unroll 1
    for (uint k = 0; k < start; k++) {
      EACH_ROW(r) multipliers[r] = next[r];
      read_column(next, COLUMN(k + 1), height);
      const uint pivot = pivots[k] - first;
      if (pivot / WIDTH % GROUP == ITEM) {
        share_row(pivot_rows[k], x, pivot / WIDTH / GROUP * WIDTH + pivot % WIDTH, 0);
      }
      barrier(CLK_LOCAL_MEM_FENCE);
      eliminate(x, 0, multipliers, pivot_rows[k]);
    }

    // Columns move down a register at each step, which keeps the indices constant.
#pragma unroll 1
    for (uint k = start; k < start + SLICE; k++) {
      const uint chosen = choose_pivot(x, 0, searches + k, pivot_rows[k]);
      if (chosen < ROWS) pivots[k] = first + ROW_OF(chosen);
      const T reciprocal = pivot_rows[k][SLICE];
      EACH_ROW(r) multipliers[r] = r == chosen ? 1 : x[r][0] * reciprocal;
      UNROLLED(c, SLICE - 1) EACH_ROW(r) {
        x[r][c] = x[r][c + 1] - multipliers[r] * pivot_rows[k][c + 1];
      }
      write_column(COLUMN(k), multipliers, height);
    }

#pragma unroll 1
    for (uint i = ITEM; i < BLOCK * SLICE; i += GROUP) {
      const uint k = i % BLOCK, column = start + i / BLOCK;
      if (k > column) continue;
      upper[AT(first + k, first + column)] = pivot_rows[k][column - max(k, start)];
    }
  }

  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#pragma unroll 4
  for (uint i = ITEM; i < BLOCK * BLOCK; i += GROUP) {
    triangle[i] = lower[AT(pivots[i % BLOCK], first + i / BLOCK)];
  }
  if (ITEM < BLOCK) moves[ITEM] = (uint2)(pivots[ITEM], place_for(pivots, first, ITEM));
}
