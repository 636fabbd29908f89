// Totals that start from zero in every call, with no launch to clear them where that can be done.
import type { Launch } from '../../../native/addon';
import type { DeviceArray } from '../../common/device-array';
import { u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import source from './totals.cl';

export interface Totals {
  /** Defines `add_to_total`, for the program that adds. Its arguments are the two arrays. */
  source: string;
  totals: DeviceArray<'u32'>;
  running: DeviceArray<'u64'>;
  /** What must run first in each call. */
  clearing: Launch[];
}

export function totalsOf(scope: Scope, length: number): Totals {
  const wide = scope.device.extensions.has('cl_khr_int64_base_atomics');
  const totals = scope.output('u32', length);
  const clear = (): Launch =>
    scope.kernel(source, 'clear_totals').bind(totals, u32(length)).over(length);
  return {
    source: wide ? `#define WIDE_ATOMICS\n${source}` : source,
    totals,
    running: scope.zeros('u64', length),
    clearing: wide ? [] : [clear()],
  };
}
