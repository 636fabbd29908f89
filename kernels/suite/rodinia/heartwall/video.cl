// An ultrasound-like view across a heart: a bright ring of muscle around dark blood, in a fan.
// The speckle belongs to the tissue and moves with it. The noise is new in every frame.
#define GRAIN_PIXELS 4.0f
#define NOISE_GREYS 12
#define BLOOD_ECHO 25.0f
#define TISSUE_ECHO 80.0f
#define MUSCLE_ECHO 230.0f
// How wide the fan is for its depth, on each side.
#define FAN_SLOPE 1.2f

// The echo of the scatterers at a corner of the grain's grid, as a complex number.
float2 scatter(int2 corner, uint seed) {
  uint word = corner.y * WIDTH + corner.x + seed;
  SCRAMBLE(word);
  return convert_float2(as_short2(word)) * 0x1p-15f;
}

float speckle(float2 place, uint seed) {
  const float2 at = place * (1 / GRAIN_PIXELS), part = at - floor(at);
  const int2 corner = convert_int2(floor(at));
  const float2 upper = mix(scatter(corner, seed), scatter(corner + (int2)(1, 0), seed), part.x);
  const float2 lower = mix(scatter(corner + (int2)(0, 1), seed), scatter(corner + 1, seed), part.x);
  const float2 echo = mix(upper, lower, part.y);
  return sqrt(dot(echo, echo));
}

// The pose is the heart's centre in xy, and in z how much larger it is at rest than now.
kernel void draw_frame(global uchar* video, uint frame, float4 pose, uint seed, uint noise_seed) {
  const uint x = get_global_id(0), y = get_global_id(1);
  if (x >= WIDTH) return;
  const float2 at_rest = ((float2)(x, y) - pose.xy) * pose.z;
  const float squared = dot(at_rest, at_rest);
  const float echo = squared < INNER * INNER   ? BLOOD_ECHO
                     : squared < OUTER * OUTER ? MUSCLE_ECHO
                                               : TISSUE_ECHO;
  uint noise = y * WIDTH + x + noise_seed;
  SCRAMBLE(noise);
  const float grey = floor(echo * speckle(at_rest, seed)) + noise % NOISE_GREYS;
  const bool in_fan = fabs(x - 0.5f * WIDTH) < FAN_SLOPE * y;
  video[(frame * HEIGHT + y) * WIDTH + x] = in_fan ? convert_uchar_sat(grey) : 0;
}
