// The shape in which one work-group holds a panel of an LU factorisation.
import { KiB } from '../../../core/units';
import type { DeviceKernel } from '../../common/device-kernel';
import { bytesOf } from '../../common/elements';
import { ceilPowerOfTwo, floorPowerOfTwo, roundUp } from '../../common/sizes';
import source from './lu-panel.cl';
import slice from './lu-slice.cl';
import { type Matrices } from './matrices';
import { blockOf } from './tiling';

/** With more rows, an item is slow to share one. With fewer, the search has too many items. */
const ITEM_ROWS = 4;
/** A slice may fill about half the registers, of an item and of a compute unit. */
const SLICE_BYTES = { item: 512, group: 128 * KiB };
const WIDEST_SLICE = 16;
const LEAST_GROUP = 64;

function shapeFor(
  { scope: { device }, width }: Matrices,
  height: number,
): { group: number; rows: number } {
  // Only NVIDIA is known to run larger groups of a kernel with so many registers.
  const most = Math.min(device.cpu ? LEAST_GROUP : device.nvidia ? 512 : 256, device.maxGroupSize);
  const wanted = ceilPowerOfTwo(height / ITEM_ROWS);
  const group = Math.max(LEAST_GROUP, Math.min(wanted, floorPowerOfTwo(most)));
  return { group, rows: roundUp(height / group, width) };
}

/** There are two shapes, since each is a build: for the tallest panel, and for half of that. */
export function panelKernel(
  matrices: Matrices,
  height: number,
  tallest: number,
): { kernel: DeviceKernel; group: number } {
  const half = shapeFor(matrices, tallest / 2);
  const { group, rows } = height <= half.group * half.rows ? half : shapeFor(matrices, tallest);
  const room = Math.min(SLICE_BYTES.item, SLICE_BYTES.group / group) / bytesOf(matrices.type);
  const kernel = matrices.kernel(slice + source, 'lu_panel', {
    GROUP: group,
    BLOCK: blockOf(matrices),
    ROWS: rows,
    SLICE: Math.min(WIDEST_SLICE, floorPowerOfTwo(Math.max(1, room / rows))),
    // A CPU would save and restore an item's registers at every barrier.
    ...(matrices.scope.device.cpu && { KEEP_LOOPS: true }),
  });
  return { kernel, group };
}
