// Chooses each level's best corners and describes them. The second axis of a launch is the level.
// There is little to do, so it is spread widely, and each item waits for memory only a few times.
#define ITEM_BINS (BINS / GROUP)
#define TESTS (8 * DESCRIPTOR_BYTES)
#define ITEM_TESTS (TESTS / GROUP)
// Items add up what they hold in teams of so many, and then the teams' sums.
#define TEAM 8
#define TEAMS (GROUP / TEAM)
#define NONE -1

// The lowest of the fewest top bins that hold `quota` corners. An item has a run of bins.
uint lowest_bin_of(global const uint* bins, uint quota, local uint* totals, local uint* lowest) {
  local uint* team_totals = totals + GROUP;
  const uint team = ITEM / TEAM, first = team * TEAM;
  uint counts[ITEM_BINS], total = 0, team_total = 0, above = 0;
#pragma unroll
  for (uint i = 0; i < ITEM_BINS; i++) total += counts[i] = bins[ITEM * ITEM_BINS + i];
  totals[ITEM] = total;
  if (ITEM == 0) *lowest = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint i = 0; i < TEAM; i++) {
    team_total += totals[first + i];
    above += first + i > ITEM ? totals[first + i] : 0;
  }
  if (ITEM == first) team_totals[team] = team_total;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint other = 0; other < TEAMS; other++) above += other > team ? team_totals[other] : 0;
#pragma unroll
  for (int i = ITEM_BINS - 1; i >= 0; above += counts[i--]) {
    if (above < quota && above + counts[i] >= quota) *lowest = ITEM * ITEM_BINS + i;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return *lowest;
}

// Lists the corners that may be within the level's quota.
GROUP_KERNEL void shortlist(global float* restrict listed, global uint* shortlisted,
                            global uint* restrict found, global const Tally* restrict tallies,
                            global const float* restrict corners, Levels levels) {
  local uint totals[GROUP + TEAMS], lowest;
  const uint index = get_group_id(1), count = tallies[index].found;
  const int8 level = levels[index];
  const uint lowest_bin = lowest_bin_of(tallies[index].responses, QUOTA(level), totals, &lowest);
  if (get_global_id(0) == 0) found[index] = count;
  for (uint i = get_global_id(0); i < count; i += get_global_size(0)) {
    const float3 corner = vload3(FIRST_CORNER(level) + i, corners);
    if (bin_of(corner.z) < lowest_bin) continue;
    vstore3(corner, FIRST_CORNER(level) + atomic_inc(shortlisted + index), listed);
  }
}

// Ties go to the corner that comes first in the image.
bool outranks(float3 a, float3 b) {
  return a.z != b.z ? a.z > b.z : a.y != b.y ? a.y < b.y : a.x < b.x;
}

// An item's part of the first moments of the disc around a pixel.
#define PATCH_PITCH (2 * PATCH_RADIUS + 2)
float2 moments_of(global const float* centre, int pitch) {
  float2 moments = 0;
#pragma unroll
  for (int top = -PATCH_RADIUS; top <= PATCH_RADIUS; top += GROUP / PATCH_PITCH) {
    const int x = (int)(ITEM % PATCH_PITCH) - PATCH_RADIUS, y = top + ITEM / PATCH_PITCH;
    const bool inside = x * x + y * y <= PATCH_RADIUS * PATCH_RADIUS;
    moments += (float2)(x, y) * (inside ? centre[y * pitch + x] : 0);
  }
  return moments;
}

// Gives the first item the sum of all their shares.
float4 group_sum(float4 share, local float4* shares) {
  shares[ITEM] = share;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (ITEM < TEAMS) {
    for (uint i = 1; i < TEAM; i++) share += shares[i * TEAMS + ITEM];
    shares[ITEM] = share;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (ITEM == 0) {
    for (uint team = 1; team < TEAMS; team++) share += shares[team];
  }
  return share;
}

// Whether the first of a pair of points is the darker, once turned by a cosine and sine.
bool test_pair(global const float* centre, int pitch, float4 pair, float2 turn) {
  const float2 x = pair.even, y = pair.odd;
  const int2 at =
      convert_int2_rte(x * turn.y + y * turn.x) * pitch + convert_int2_rte(x * turn.x - y * turn.y);
  return centre[at.x] < centre[at.y];
}

// A group takes a listed corner, and counts those that outrank it to find its slot. Features lie
// level by level, the best first, each its x and y in the frame, its response, angle and scale.
// Being the last launch, this also clears the search's counters for the next call.
GROUP_KERNEL void describe(global float* restrict features, global uchar* restrict descriptors,
                           global uint* restrict counters, uint counter_words,
                           global const float* restrict listed,
                           global const uint* restrict shortlisted,
                           global const uint* restrict found, Levels levels,
                           global const float* restrict pyramid, global const float* restrict frame,
                           global const float4* restrict pattern) {
  local float4 shares[GROUP];
  local uchar bits[TESTS];
  local float2 turn;
  local int slot;
  const uint index = get_group_id(1), count = shortlisted[index];
  const int8 level = levels[index];
  const int pitch = EXTENT(level).z;
  global const float* image = index == 0 ? frame : pyramid + FIRST_PIXEL(level);
  listed += 3 * FIRST_CORNER(level);
  // Summed over the items, this counts the features of the earlier levels.
  const uint earlier = ITEM < index ? min(found[ITEM], (uint)QUOTA(levels[ITEM])) : 0;
  float4 pairs[ITEM_TESTS];
  for (uint n = 0; n < ITEM_TESTS; n++) pairs[n] = pattern[n * GROUP + ITEM];

  for (uint i = get_group_id(0); i < count; i += get_num_groups(0)) {
    const float3 corner = vload3(i, listed);
    global const float* centre = image + (int)corner.y * pitch + (int)corner.x;
    const float2 moments = moments_of(centre, pitch);
    uint better = 0;
    for (uint other = ITEM; other < count; other += GROUP) {
      better += outranks(vload3(other, listed), corner);
    }
    const float4 sums = group_sum((float4)(moments, better, earlier), shares);
    if (ITEM == 0) slot = sums.z < QUOTA(level) ? sums.z + sums.w : NONE;
    if (ITEM == 0 && slot != NONE) {
      const float angle = atan2(sums.y, sums.x), scale = pown(LEVEL_RATIO, index);
      const float2 at = (corner.xy + 0.5f) * scale - 0.5f;
      vstore4((float4)(at, corner.z, angle), 0, features + FEATURE_FLOATS * slot);
      features[FEATURE_FLOATS * slot + 4] = scale;
      turn = (float2)(cos(angle), sin(angle));
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint n = 0; n < ITEM_TESTS && slot != NONE; n++) {
      bits[n * GROUP + ITEM] = test_pair(centre, pitch, pairs[n], turn);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (ITEM < DESCRIPTOR_BYTES && slot != NONE) {
      uint byte = 0;
      for (uint bit = 0; bit < 8; bit++) byte |= bits[8 * ITEM + bit] << bit;
      descriptors[slot * DESCRIPTOR_BYTES + ITEM] = byte;
    }
  }
  const uint items = get_global_size(0);
  for (uint i = index * items + get_global_id(0); i < counter_words; i += LEVELS * items) {
    counters[i] = 0;
  }
}
