// A factorisation as a relay, in one launch. Each group keeps a part of the matrix in registers. It
// repeats the elimination of each column to its left as soon as that is posted, then posts its own.
//
// Groups take their parts by ticket, so each waits only for groups that have begun. From Volta on,
// those are sure to go on: nvidia.github.io/cccl/libcudacxx/extended_api/execution_model.html

// A NaN that no arithmetic gives. It lies where a post is to come, so none needs a flag or fence.
#define NOT_POSTED UINT_MAX

kernel void clear_posts(global uint4* posts, global uint* tickets, uint count) {
  if (get_global_id(0) < count) posts[get_global_id(0)] = NOT_POSTED;
  if (get_global_id(0) == 0) *tickets = 0;
}

INLINE bool all_posted(const T* values, int count) {
  bool posted = true;
  UNROLLED(i, count) posted &= WORD_OF(values[i], 0) != NOT_POSTED;
  return posted;
}

INLINE uint take_ticket(global uint* tickets, local uint* ticket) {
  barrier(CLK_LOCAL_MEM_FENCE);
  if (ITEM == 0) *ticket = atomic_inc(tickets);
  barrier(CLK_LOCAL_MEM_FENCE);
  return *ticket;
}
