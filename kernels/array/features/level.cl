// ORB's search. From one reading of each tile, a group draws its part of the next level, and lists
// the corners that outscore their eight neighbours, with their Harris responses.

// What is counted for each level. A call leaves all of it at zero.
typedef struct {
  uint found, tickets;
  uint responses[BINS];
} Tally;

// A positive float's leading bits rise with it.
uint bin_of(float response) { return response > 0 ? as_uint(response) / (0x80000000u / BINS) : 0; }

bool outscores_neighbours(local const float* score) {
  const float above = fmax(fmax(score[AT(-1, -1)], score[AT(0, -1)]), score[AT(1, -1)]);
  const float below = fmax(fmax(score[AT(-1, 1)], score[AT(0, 1)]), score[AT(1, 1)]);
  return *score > fmax(fmax(above, below), fmax(score[-1], score[1]));
}

float harris_response(local const float* pixel) {
  float xx = 0, yy = 0, xy = 0;
#pragma unroll
  for (int i = 0; i < HARRIS_BLOCK * HARRIS_BLOCK; i++) {
    local const float* at =
        pixel + AT(i % HARRIS_BLOCK - HARRIS_BLOCK / 2, i / HARRIS_BLOCK - HARRIS_BLOCK / 2);
    const float dx = at[1] - at[-1], dy = at[AT(0, 1)] - at[AT(0, -1)];
    xx += dx * dx;
    yy += dy * dy;
    xy += dx * dy;
  }
  return xx * yy - xy * xy - HARRIS_K * (xx + yy) * (xx + yy);
}

// One of the group's own corners, with room for a patch around it, and the best of its neighbours.
bool is_kept(uint place, local const float* scores, int4 extent, int2 origin) {
  const uint2 own = as_uint2(point_of(place) - (int2)(SIDE, RIM));
  const int2 at = origin + point_of(place), room = min(at, extent.xy - 1 - at);
  return scores[place] > 0 && own.x < OWN_WIDTH && own.y < OWN_ROWS &&
         min(room.x, room.y) >= PATCH_RADIUS && outscores_neighbours(scores + place);
}

// The next tile, from level `first` on, that no group has taken.
int3 take_tile(global Tally* tallies, Levels levels, int first) {
  return locate_tile(FIRST_TILE(levels[first]) + atomic_inc(&tallies[first].tickets), levels);
}

// Searches the levels from `first` up to `end`. A corner is its x, its y and its response.
// The counts of drawn tiles follow the tallies.
GROUP_KERNEL void search_levels(global float* restrict corners, global Tally* tallies,
                                global uint* shortlisted, global float* pyramid,
                                global const float* frame, Levels levels, int first, int end) {
  local float4 tile[TILE_ROWS * QUAD_PITCH], score_quads[TESTED_ROWS * QUAD_PITCH];
  local Place list[TESTED];
  local uint candidates, count;
  local int3 taken;
  local float* scores = (local float*)score_quads;
  global uint* drawn = (global uint*)(tallies + LEVELS);

  if (get_global_id(0) < LEVELS) shortlisted[get_global_id(0)] = 0;
  if (ITEM == 0) taken = take_tile(tallies, levels, first);
  barrier(CLK_LOCAL_MEM_FENCE);
  // The loop ends on a barrier, since PoCL miscompiles it with the ticket at its head.
  for (int3 here; (here = taken).z < end;) {
    const int8 level = levels[here.z], next = levels[here.z + 1];
    const int2 origin = origin_of(here.xy);
    for (uint i = ITEM; i < TESTED_ROWS * QUAD_PITCH; i += GROUP) score_quads[i] = 0;
    await_drawn(drawn, here, levels);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    load_tile(tile, here.z == 0 ? frame : pyramid + FIRST_PIXEL(level), EXTENT(level), origin);
    if (ITEM == 0) candidates = count = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    // Drawing comes first, since the next level may be waiting.
    local const float* own = PIXELS(tile) + AT(SIDE, RIM);
    draw_next_level(pyramid + FIRST_PIXEL(next), EXTENT(next), here.xy, own);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    post_drawn(drawn, here);
    screen(list, &candidates, tile, EXTENT(level), origin);
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint i = ITEM; i < candidates; i += GROUP) {
      local const float* pixel = PIXELS(tile) + list[i];
      if (is_corner(pixel)) scores[list[i]] = score_of(pixel);
    }
    SIFT(list, candidates, &count, place, is_kept(place, scores, EXTENT(level), origin));

    for (uint i = ITEM; i < count; i += GROUP) {
      const uint slot = FIRST_CORNER(level) + atomic_inc(&tallies[here.z].found);
      const float response = harris_response(PIXELS(tile) + list[i]);
      vstore3((float3)(convert_float2(origin + point_of(list[i])), response), slot, corners);
      atomic_inc(&tallies[here.z].responses[bin_of(response)]);
    }
    // The last item seldom has a corner, so it waits for a ticket while the others work.
    if (ITEM == GROUP - 1) taken = take_tile(tallies, levels, first);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}
