// Lists an image's corners as x, y and score, in no order. `found` counts those past `room` too.
GROUP_KERNEL void find_corners(global float* restrict corners, global uint* found,
                               global ulong* running, uint room, global const float* restrict image,
                               int4 extent) {
  local float4 tile[TILE_ROWS * QUAD_PITCH];
  local Place list[TESTED];
  local uint candidates, count, first_slot;
  const int2 origin = origin_of((int2)(get_group_id(0), get_group_id(1)));
  if (ITEM == 0) candidates = count = 0;
  load_tile(tile, image, extent, origin);
  barrier(CLK_LOCAL_MEM_FENCE);
  screen(list, &candidates, tile, extent, origin);
  barrier(CLK_LOCAL_MEM_FENCE);
  SIFT(list, candidates, &count, place, is_corner(PIXELS(tile) + place));
  if (ITEM == 0) first_slot = add_to_total(found, running, count);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint i = ITEM; i < count && first_slot + i < room; i += GROUP) {
    const float2 at = convert_float2(origin + point_of(list[i]));
    vstore3((float3)(at, score_of(PIXELS(tile) + list[i])), first_slot + i, corners);
  }
}
