import type { Launch } from '../../../native/addon';
import type { DeviceArray } from '../../common/device-array';
import type { DeviceKernel } from '../../common/device-kernel';
import { bytesOf, u32 } from '../../common/elements';
import { groupsMayWait } from '../../common/nvidia';
import { roundDown, roundUp } from '../../common/sizes';
import source from './lu-relay.cl';
import sliceSource from './lu-slice.cl';
import type { Matrices, Matrix } from './matrices';
import { prepareRelay } from './relay';
import relaySource from './relay.cl';

export interface Factorisation {
  input: Matrix;
  lower: Matrix;
  upper: Matrix;
  permutation: DeviceArray<'s32'>;
}

const GROUP = 256;
/** What an item's registers can spare for its rows of the slice. */
const SLICE_BYTES = 576;
const WIDEST_SLICE = 16;
/** Every slice reads all the posts before it, so with many more, panels are faster. */
const MOST_SLICES_PER_UNIT = 4;
/** The compute capability that NVIDIA's `redux` needs. */
const WARP_REDUCTIONS_SINCE = 80;

/** Nothing where the device cannot run a relay, or the matrix is too large to gain by one. */
export function luRelay(
  matrices: Matrices,
  { input, lower, upper, permutation }: Factorisation,
): Launch[] | undefined {
  const { scope, side, type, width } = matrices;
  const rows = roundUp(side / GROUP, width);
  const slice = Math.min(WIDEST_SLICE, roundDown(SLICE_BYTES / bytesOf(type) / rows, 2));
  const slices = Math.ceil(side / slice);
  if (!groupsMayWait(scope.device) || slices > MOST_SLICES_PER_UNIT * scope.device.computeUnits)
    return;

  const kernel = (name: string): DeviceKernel =>
    matrices.kernel(relaySource + sliceSource + source, name, {
      GROUP,
      ROWS: rows,
      SLICE: slice,
      WARP_REDUCTIONS: scope.device.nvidia >= WARP_REDUCTIONS_SINCE,
    });
  const { posts, tickets, clear } = prepareRelay(matrices, slices * slice * rows * GROUP, kernel);
  return [
    clear,
    kernel('lu_relay')
      .bind(posts, tickets, upper, permutation, input, u32(side))
      .over(slices * GROUP, GROUP),
    kernel('lu_end')
      .bind(lower, upper, posts, permutation, u32(side))
      .over([side, side], [GROUP, 1]),
  ];
}
