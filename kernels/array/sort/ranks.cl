// Keys of 32 or 64 bits are sorted as ranks: unsigned numbers that rise in the order wanted.
// A Range spreads the ranks evenly, by their keys' values, over numbered bins. A higher rank never
// gets a lower bin, whatever the range.
#define KEY_BITS (8 * (uint)sizeof(KEY))
#define SIGN ((KEY)1 << (KEY_BITS - 1))
#define LAST_RANK (~(KEY)0)

// Samples miss a little of each end of the range, small ones more, so it is widened by one part in:
#define MARGIN min(128, GROUP * PER_ITEM / 8)

#ifdef REAL
// Floats are spread by value, not by their bits. Their ranks put -0 before +0, and NaNs outermost.
typedef struct {
  KEY low, high;
  REAL origin, scale;
} Range;

KEY rank_of(KEY key, KEY flip) {
  key ^= flip;
  return key ^ (SIGN | -(key >> (KEY_BITS - 1)));
}

KEY key_of(KEY rank, KEY flip) { return rank ^ flip ^ (SIGN | -(~rank >> (KEY_BITS - 1))); }

REAL value_of(KEY rank) { return PASTE(as_, REAL)(key_of(rank, 0)); }

void set_range(local Range* range, KEY low, KEY high, uint bins) {
  const REAL margin = (value_of(high) - value_of(low)) / MARGIN;
  const REAL from = value_of(low) - margin, to = value_of(high) + margin;
  // A little short, so that no rounding reaches past the last bin.
  const REAL scale = bins / (to - from) * (1 - 0x1p-16f);
  // Where the range is empty or not finite, all keys get the first bin.
  const bool usable = isnormal(margin) && isnormal(scale);
  range->low = rank_of(usable ? PASTE(as_, KEY)(from) : 0, 0);
  range->high = rank_of(usable ? PASTE(as_, KEY)(to) : 0, 0);
  range->origin = usable ? from : 0;
  range->scale = usable ? scale : 0;
}

uint bin_of(KEY rank, Range range) {
  return (value_of(clamp(rank, range.low, range.high)) - range.origin) * range.scale;
}
#else
typedef struct {
  KEY low, high;
  uint shift, scale;
} Range;

KEY rank_of(KEY key, KEY flip) { return key ^ flip; }

KEY key_of(KEY rank, KEY flip) { return rank ^ flip; }

uint leading_word(KEY offset, uint shift) { return offset << shift >> (KEY_BITS - 32); }

void set_range(local Range* range, KEY low, KEY high, uint bins) {
  const KEY margin = (high - low) / MARGIN + 1;
  range->low = sub_sat(low, margin);
  range->high = add_sat(high, margin);
  const KEY span = range->high - range->low;
  range->shift = clz(span);
  range->scale = ((ulong)bins << 32) / (leading_word(span, range->shift) + 1ul);
}

uint bin_of(KEY rank, Range range) {
  const KEY offset = clamp(rank, range.low, range.high) - range.low;
  return mul_hi(leading_word(offset, range.shift), range.scale);
}
#endif
