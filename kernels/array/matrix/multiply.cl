GROUP_KERNEL void multiply(global T* product, global const T* a, global const T* b, uint depth,
                           uint tiles_down, uint first_tile) {
  local Slab slabs[SLABS];
  const uint tile = first_tile + get_group_id(0);
  const uint row = tile % tiles_down * TILE_ROWS, column = tile / tiles_down * TILE_COLUMNS;
  Sums sums;
  EACH_SUM(c, run) sums[c][run] = 0;
  multiply_strips(sums, a + AT(row, 0), b + AT(0, column), depth, 1, true, slabs);
  product += AT(row, column);
#if TENSOR_CORES
  store_sums(product, sums);
#else
  // NVIDIA stores these one by one, and so is free to spread the sums over its register banks.
  EACH_SUM(c, run) PASTE(vstore, WIDTH)(sums[c][run], 0, product + SUM_AT(c, run));
#endif
}
