// Follows points from frame to frame. Each has a square template of its surroundings, which is
// scored by normalised cross-correlation at every placement that overlaps a window around its last
// position. Outside the window the frame counts as zero. A position is a pixel's index in a frame.
//
// A window's rows are stored with REACH zeros before them and more after, a template's with zeros
// up to a whole float4. Placement (x, y) puts the template's last pixel on the window's (x, y).
//
// The build is timed, and unrolling a loop costs more there than it saves in the run.
#define REACH (TEMPLATE - 1)
#define PER_PIXEL (1.0f / (TEMPLATE * TEMPLATE))
// From the corner of a square to its centre.
#define TO_CENTRE(side, pitch) ((side) / 2 * ((pitch) + 1))

// Each point has three planes of rows: its window's greys, and the sums of those and of their
// squares over a template's width. Greys are whole numbers, so the sums are exact.
#define PLANE (WINDOW * WINDOW_PITCH)

// An item scores four placements in a row. It slides along the window four pixels at a time.
kernel void correlate(global float4* restrict scores, global const float4* restrict windows,
                      global const float4* restrict templates,
                      global const float2* restrict template_sums) {
  const uint item = get_global_id(0), point = get_global_id(1);
  const uint strip = item % (SCORE_PITCH / 4), y = item / (SCORE_PITCH / 4);
  if (y >= SCORES) return;

  float4 product = 0, sum = 0, square = 0;
  float2 own = 0;
#pragma unroll 1
  for (uint row = 0; row < TEMPLATE; row++) {
    own += template_sums[point * TEMPLATE + row];
    const uint window_row = y + row - REACH;
    if (window_row >= WINDOW) continue;
    global const float4* greys =
        windows + (point * (3 * PLANE / 4) + window_row * (WINDOW_PITCH / 4) + strip);
    global const float4* weights = templates + (point * TEMPLATE + row) * (TEMPLATE_PITCH / 4);
    sum += greys[PLANE / 4], square += greys[2 * PLANE / 4];
    float4 here = *greys;
#pragma unroll 1
    for (uint quad = 0; quad < TEMPLATE_PITCH / 4; quad++) {
      const float4 weight = *weights++, next = *++greys;
      // One sum for the four, so that a CPU need not wait for each in turn.
      product += weight.x * here + weight.y * (float4)(here.yzw, next.x) +
                 weight.z * (float4)(here.zw, next.xy) + weight.w * (float4)(here.w, next.xyz);
      here = next;
    }
  }
  const float4 mean = sum * PER_PIXEL;
  const float4 variations = fmax((square - mean * sum) * (own.y - own.x * own.x * PER_PIXEL), 1.0f);
  scores[point * SCORES * (SCORE_PITCH / 4) + item] = (product - mean * own.x) * rsqrt(variations);
}

// The move within the mask that has the best score.
int best_move(global const float* scores) {
  scores += TO_CENTRE(SCORES, SCORE_PITCH) - TO_CENTRE(MASK, SCORE_PITCH);
  float best = -INFINITY;
  uint move = 0;
#pragma unroll 1
  for (uint i = 0; i < MASK * MASK; i++) {
    const float score = scores[i + i / MASK * (SCORE_PITCH - MASK)];
    if (score > best) best = score, move = i;
  }
  return move + move / MASK * (WIDTH - MASK) - TO_CENTRE(MASK, WIDTH);
}

// Mixes a share of the greys into a template's row. Gives the sum of the row, and of its squares.
float2 renew_row(global float* weights, global const uchar* greys, float share) {
  float2 own = 0;
#pragma unroll 1
  for (uint x = 0; x < TEMPLATE; x++) {
    const float weight = mix(weights[x], (float)greys[x], share);
    weights[x] = weight;
    own += (float2)(weight, weight * weight);
  }
  return own;
}

void cut_row(global float* planes, global const uchar* greys) {
  float sum = 0, square = 0;
#pragma unroll 1
  for (uint x = 0; x < WINDOW_PITCH; x++) {
    const float entering = x < WINDOW ? greys[x] : 0;
    const float leaving = x - REACH < WINDOW ? greys[x - REACH] : 0;
    sum += entering, square += entering * entering;
    planes[x] = leaving, planes[PLANE + x] = sum, planes[2 * PLANE + x] = square;
    sum -= leaving, square -= leaving * leaving;
  }
}

// Moves each point, renews its template by `share`, and cuts its window from the next frame. An
// item does one row of each.
kernel void follow(global int* tracks, global float* restrict templates,
                   global float2* restrict template_sums, global float* restrict windows,
                   global const float* restrict scores, global const uchar* restrict video,
                   uint frame, float share) {
  const uint row = get_global_id(0), point = get_global_id(1);
  if (row >= WINDOW) return;
  int place = tracks[(max(frame, 1u) - 1) * POINTS + point];
  if (frame > 0) {
    place += best_move(scores + point * SCORES * SCORE_PITCH);
    // A point that has lost its way must not take its window off the frame.
    place = clamp(place, TO_CENTRE(WINDOW, WIDTH), WIDTH * HEIGHT - 1 - TO_CENTRE(WINDOW, WIDTH));
    if (row == 0) tracks[frame * POINTS + point] = place;
  }
  if (frame == FRAMES - 1) return;

  global const uchar* greys = video + ((frame * HEIGHT + row) * WIDTH + place);
  if (share > 0 && row < TEMPLATE) {
    const uint at = point * TEMPLATE + row;
    template_sums[at] =
        renew_row(templates + at * TEMPLATE_PITCH, greys - TO_CENTRE(TEMPLATE, WIDTH), share);
  }
  cut_row(windows + (point * 3 * PLANE + row * WINDOW_PITCH),
          greys + (WIDTH * HEIGHT - TO_CENTRE(WINDOW, WIDTH)));
}
