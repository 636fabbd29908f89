// A counting sort, for keys of 8 or 16 bits. A key's rank among its type's values is `key ^ flip`.
//
// Each group counts its share of the keys in local memory, a SLICE of words at a time if they do
// not all fit. It leaves a row of `counters`, and one of `starts`: how many of its keys come before
// each CHUNK of ranks. The next launch's groups each add up the rows for a chunk, and write it.
//
// To make room for 65,536 counters, a word holds PER_WORD of them. If one overflows, the group
// counts again in whole words, and adds those to `spilled`. Where there are only 256, each has
// COPIES on different banks.
#define KEY_BITS (8 * (uint)sizeof(KEY))
#define RANKS (1 << KEY_BITS)
#define CHUNKS (RANKS / CHUNK)
#define ROW_WORDS (RANKS / PER_WORD)
#define COPIES (SLICE > RANKS ? SLICE / RANKS : 1)
#define COUNTER_BITS (32 / PER_WORD)
#define COUNTER_MASK (~0u >> (32 - COUNTER_BITS))
#define PER_VECTOR (16 / (uint)sizeof(KEY))
#define IN_EACH_LANE(key) ((KEY)(key) * (~0u / (KEY)~0))

// PoCL cannot unroll a loop of unknown length around an atomic, and would say so in the terminal.
#pragma clang diagnostic ignored "-Wpass-failed"

// Counts the rank, if it is in the slice.
void count_rank(uint rank, local uint* words, uint slice, uint perWord) {
  const uint word = rank / perWord * COPIES + ITEM % COPIES;
  if (RANKS / perWord > SLICE && word / SLICE != slice) return;
  atomic_add(words + word % SLICE, 1u << rank % perWord * COUNTER_BITS);
}

void count_slice(local uint* words, uint slice, uint perWord, global const KEY* keys, uint count,
                 KEY flip) {
  for (uint i = ITEM; i < SLICE; i += GROUP) words[i] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 4
  for (uint i = ITEM; i < count / PER_VECTOR; i += GROUP) {
    uint ranks[4];
    vstore4(((global const uint4*)keys)[i] ^ IN_EACH_LANE(flip), 0, ranks);
#pragma unroll
    for (uint bit = 0; bit < 128; bit += KEY_BITS) {
      count_rank((KEY)(ranks[bit / 32] >> bit % 32), words, slice, perWord);
    }
  }
  const uint leftOver = count - count % PER_VECTOR + ITEM;
  if (leftOver < count) count_rank(keys[leftOver] ^ flip, words, slice, perWord);
  barrier(CLK_LOCAL_MEM_FENCE);
}

uint sum_of_nibbles(uint word) {
  return ((word & 0x0f0f0f0f) + (word >> 4 & 0x0f0f0f0f)) * 0x01010101 >> 24;
}

// Gives the counters' sum, which every overflow lowers.
uint count_share(global uint* starts, global uint* counters, uint perWord, global const KEY* keys,
                 uint count, KEY flip, local uint* words, local uint* scratch) {
  const uint chunkWords = CHUNK / perWord * COPIES;
  uint counted = 0;
  for (uint first = 0; first < RANKS / perWord; first += SLICE) {
    count_slice(words, first / SLICE, perWord, keys, count, flip);
    for (uint i = ITEM; i < SLICE / COPIES; i += GROUP) {
      uint word = 0;
      for (uint copy = 0; copy < COPIES; copy++) word += words[i * COPIES + (i + copy) % COPIES];
      if (perWord == PER_WORD) counters[first + i] = word;
      else if (word > 0) atomic_add(counters + first + i, word);
    }

    const uint own = ITEM * (SLICE / GROUP);
    uint sum = 0;
    for (uint k = 0; k < SLICE / GROUP; k++) {
      sum += perWord > 1 ? sum_of_nibbles(words[own + k]) : words[own + k];
    }
    const Sums sums = group_sums(sum, scratch);
    if (own % chunkWords == 0) starts[(first + own) / chunkWords] = counted + sums.before;
    counted += sums.total;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
  return counted;
}

// A `share` is whole vectors.
GROUP_KERNEL void count_keys(global uint* starts, global uint* counters, global uint* spilled,
                             global const KEY* restrict keys, uint count, uint share, KEY flip) {
  local uint words[SLICE] __attribute__((aligned(16))), scratch[SCRATCH];
  const uint row = get_group_id(0), size = min(count - row * share, share);
  starts += row * CHUNKS, counters += row * ROW_WORDS, keys += row * share;
  const uint counted = count_share(starts, counters, PER_WORD, keys, size, flip, words, scratch);
  if (PER_WORD == 1 || counted == size) return;
  for (uint i = ITEM; i < ROW_WORDS; i += GROUP) counters[i] = 0;
  count_share(starts, spilled, 1, keys, size, flip, words, scratch);
}

// The keys of a vector that begins with `count` of one, and goes on with the next.
uint4 two_runs(KEY one, uint count, KEY next) {
  const int4 bitsOfOne = (int)(min(count, PER_VECTOR) * KEY_BITS) - (int4)(0, 32, 64, 96);
  const uint4 isNext = (uint4)~0u << as_uint4(max(bitsOfOne, (int4)0)) & as_uint4(bitsOfOne < 32);
  return bitselect((uint4)IN_EACH_LANE(one), (uint4)IN_EACH_LANE(next), isNext);
}

// The groups along axis 1 write a chunk, whose runs lie between their `edges`. Where a vector has
// more than two runs, or reaches beyond the chunk, its keys are written singly.
void write_chunk(global KEY* sorted, local const uint* edges, uint firstRank, KEY flip) {
  const uint start = edges[0], end = edges[CHUNK];
  const uint member = get_group_id(1) * GROUP + ITEM, team = get_num_groups(1) * GROUP;
  for (uint i = start / PER_VECTOR + member; i * PER_VECTOR < end; i += team) {
    const uint from = max(i * PER_VECTOR, start), to = min((i + 1) * PER_VECTOR, end);
    uint run = 0;
#pragma unroll
    for (uint step = CHUNK / 2; step > 0; step /= 2) run += edges[run + step] <= from ? step : 0;
    if (to - from == PER_VECTOR && to <= edges[min(run + 2, (uint)CHUNK)]) {
      const uint rank = firstRank + run;
      ((global uint4*)sorted)[i] = two_runs(rank ^ flip, edges[run + 1] - from, (rank + 1) ^ flip);
      continue;
    }
    for (uint place = from; place < to; place++) {
      while (edges[run + 1] <= place) run++;
      sorted[place] = (firstRank + run) ^ flip;
    }
  }
}

#define CHUNK_WORDS (CHUNK / PER_WORD)

// It leaves `spilled` clear for the next sort.
GROUP_KERNEL void write_runs(global KEY* sorted, global const uint* restrict starts,
                             global const uint* restrict counters, global uint* spilled, uint rows,
                             KEY flip) {
  // The same counter of neighbouring words lies on neighbouring banks.
  local uint lengths[PER_WORD][CHUNK_WORDS], edges[CHUNK + 1], chunkStart, scratch[SCRATCH];
  const uint chunk = get_group_id(0), firstRank = chunk * CHUNK, column = ITEM % CHUNK_WORDS;
  if (ITEM < CHUNK) lengths[ITEM / CHUNK_WORDS][column] = 0;
  if (ITEM == 0) chunkStart = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  uint length = PER_WORD > 1 && ITEM < CHUNK ? spilled[firstRank + ITEM] : 0;
  uint earlier = 0, sums[PER_WORD] = {0};
  for (uint row = ITEM; row < rows; row += GROUP) earlier += starts[row * CHUNKS + chunk];
#pragma unroll 8
  for (uint row = ITEM / CHUNK_WORDS; row < rows; row += GROUP / CHUNK_WORDS) {
    const uint word = counters[row * ROW_WORDS + chunk * CHUNK_WORDS + column];
#pragma unroll
    for (uint k = 0; k < PER_WORD; k++) sums[k] += word >> k * COUNTER_BITS & COUNTER_MASK;
  }
#pragma unroll
  for (uint k = 0; k < PER_WORD; k++) atomic_add(&lengths[k][column], sums[k]);
  if (earlier > 0) atomic_add(&chunkStart, earlier);
  if (length > 0) spilled[firstRank + ITEM] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  if (ITEM < CHUNK) length += lengths[ITEM % PER_WORD][ITEM / PER_WORD];
  const uint end = chunkStart + group_sums(length, scratch).before + length;
  if (ITEM < CHUNK) edges[ITEM + 1] = end;
  if (ITEM == 0) edges[0] = chunkStart;
  barrier(CLK_LOCAL_MEM_FENCE);
  write_chunk(sorted, edges, firstRank, flip);
}
