// Cholesky's factorisation as a relay, in which a group has a part of a panel. The columns to its
// left pass through a slab, DEPTH at a time, into a tiled product.

INLINE void read_posts(T to[DEPTH], volatile global const T* from) {
  UNROLLED(k, DEPTH) to[k] = from[AT(0, k)];
}

// Sums what the first `count` columns account for. `posts` is the start of the item's row.
INLINE void follow(Sums sums, volatile global const T* posts, uint count, local Slab* slabs) {
  T posted[DEPTH];
  read_posts(posted, posts);
#pragma unroll 1
  for (uint start = 0; start < count; start += DEPTH) {
    while (!all_posted(posted, DEPTH)) read_posts(posted, posts);
    local Slab* slab = slabs + start / DEPTH % SLABS;
    UNROLLED(k, DEPTH) slab->A_AT(k, ITEM) = posted[k];
    if (ITEM < BLOCK) UNROLLED(k, DEPTH) slab->B_AT(k, ITEM) = posted[k];
    posts += AT(0, DEPTH);
    read_posts(posted, posts);
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED(step, DEPTH / STEP) {
      Factors factors;
      read_factors(&factors, slab, step * STEP);
      accumulate(sums, &factors, 1);
    }
  }
}

// A group takes one part after another, since many groups at once would slow the one in the lead.
GROUP_KERNEL void cholesky_relay(volatile global T* posts, global uint* tickets, global T* upper,
                                 global const T* input, uint parts, uint end) {
  local T shared[sizeof(Shared) / sizeof(T)] __attribute__((aligned(32)));
  local T columns[2][BLOCK] __attribute__((aligned(16)));
  local uint latest;
  for (uint ticket; (ticket = take_ticket(tickets, &latest)) < end / BLOCK * parts;) {
    const uint first = ticket / parts * BLOCK, part = ticket % parts;
    if (part > 0 && first + BLOCK + part * OWN_ROWS >= end) continue;
    const uint row = panel_row(first, part, end);
    T x[BLOCK];
    UNROLLED(c, BLOCK) x[c] = (input + AT(row, first))[AT(0, c)];
    Sums sums;
    EACH_SUM(c, run) sums[c][run] = 0;
    follow(sums, posts + row, first, (local Slab*)shared);

    local Strip* strip = (local Strip*)shared;
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_SUM(c, run) *(local V*)&(*strip)[COLUMN_OF(c)][ROW_OF(run)] = sums[c][run];
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED(c, BLOCK) x[c] -= (*strip)[c][ITEM];
    factorise_panel(x, posts, upper, first, part, end, columns);
  }
}
