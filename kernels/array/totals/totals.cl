// Totals that every group of a launch adds to, once each. An addition gives what came before it.
#ifdef WIDE_ATOMICS
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

// The upper half of a running sum counts the groups that have added to it. So the last one knows
// the total from its own addition, and no memory needs ordering. It leaves the sum at zero again.
uint add_to_total(global uint* total, global ulong* running, uint count) {
  const ulong before = atom_add(running, upsample(1u, count));
  if (before >> 32 == get_num_groups(0) * get_num_groups(1) - 1) {
    *total = before + count;
    atom_xchg(running, 0);
  }
  return before;
}
#else
kernel void clear_totals(global uint* totals, uint count) {
  if (get_global_id(0) < count) totals[get_global_id(0)] = 0;
}

uint add_to_total(global uint* total, global ulong* running, uint count) {
  return atomic_add(total, count);
}
#endif
