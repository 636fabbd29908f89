// Cholesky's factorisation, one launch for each panel. A launch's first groups factorise the panel,
// while the others update the rest of the lower triangle with the panel before it.

// Takes from an item's row what the panel before accounts for.
INLINE void catch_up(T x[BLOCK], global const T* before, local Strip strip) {
  UNROLLED(k, BLOCK) strip[k][ITEM] = before[AT(0, k)];
  barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 4
  for (uint k = 0; k < BLOCK; k++) {
    const T factor = strip[k][ITEM];
    UNROLLED(c, BLOCK) x[c] -= factor * strip[k][c];
  }
}

// `from` is the input until an update has filled `lower`.
GROUP_KERNEL void cholesky_step(global T* lower, global T* upper, global const T* from, uint first,
                                uint parts, uint end) {
  local T shared[sizeof(Shared) / sizeof(T)] __attribute__((aligned(32)));
  local T columns[2][BLOCK] __attribute__((aligned(16)));
  if (get_group_id(0) < parts) {
    const uint row = panel_row(first, get_group_id(0), end);
    T x[BLOCK];
    UNROLLED(c, BLOCK) x[c] = (from + AT(row, first))[AT(0, c)];
    if (first > 0) catch_up(x, lower + AT(row, first - BLOCK), (local void*)shared);
    factorise_panel(x, lower, upper, first, get_group_id(0), end, columns);
  } else {
    // Tiles are numbered along the triangle's rows. The 5, for a 1, keeps clear of rounding.
    const uint tile = get_group_id(0) - parts;
    const uint down = (sqrt(8.0f * tile + 5) - 1) / 2, across = tile - down * (down + 1) / 2;
    const uint row = first + BLOCK + down * TILE_ROWS;
    const uint column = first + BLOCK + across * TILE_COLUMNS;
    update_tile(lower, upper, from, first - BLOCK, row, column, (local Slab*)shared);
  }
}
