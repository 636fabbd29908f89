// What several families ask of NVIDIA's devices, by the compute capability that brought it.
import type { Capabilities } from './capabilities';

const VOLTA = 70;
const AMPERE = 80;

/**
 * Whether a group may wait for another that has begun, which is then sure to go on:
 * nvidia.github.io/cccl/libcudacxx/extended_api/execution_model.html
 */
export function groupsMayWait({ nvidia }: Capabilities): boolean {
  return nvidia >= VOLTA;
}

/** PTX's `cp.async`, which copies to local memory in the background. */
export function hasAsyncCopies({ nvidia }: Capabilities): boolean {
  return nvidia >= AMPERE;
}
