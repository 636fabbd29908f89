import type { Launch } from '../../../native/addon';
import type { DeviceKernel } from '../../common/device-kernel';
import { u32 } from '../../common/elements';
import { groupsMayWait } from '../../common/nvidia';
import { roundUp } from '../../common/sizes';
import type { ArrayTrial } from '../case';
import panelSource from './cholesky-panel.cl';
import choleskyRelaySource from './cholesky-relay.cl';
import source from './cholesky.cl';
import type { Matrices, Matrix } from './matrices';
import { productLaunches } from './multiply';
import { prepareRelay } from './relay';
import relaySource from './relay.cl';
import { expectProduct, upperColumn } from './residual';
import { blockOf, groupOf, smallTiling, tiledKernel, type Tiling } from './tiling';

/** A row for each item, and the width of a panel. */
const RELAY_TILING: Tiling = { tile: [128, 32], item: [4, 8], depth: 8, slabs: 2 };

/** The original's input: RᵀR + 10nI, for a random R. */
function positiveDefinite(matrices: Matrices): Matrix {
  const [{ matrix }, product] = [matrices.random(), matrices.scratch()];
  const transposed = matrices.padded(matrix, { transposed: true });
  matrices.scope.run(productLaunches(matrices, product, transposed, matrix));
  return matrices.padded(product, { onDiagonal: 10 * matrices.side });
}

/** The groups among which a panel's rows are shared. */
function partsOf(rowsBelow: number, group: number, block: number): number {
  return Math.max(1, Math.ceil(rowsBelow / (group - block)));
}

function byPanels(matrices: Matrices, input: Matrix, upper: Matrix): Launch[] {
  // The fewer items share a panel's reads of local memory, the sooner it is done.
  const tiling = smallTiling(matrices, 64);
  const [block, group] = [blockOf(matrices), groupOf(tiling)];
  const [end, lower] = [roundUp(matrices.side, block), matrices.scratch()];
  return Array.from({ length: end / block }, (_, step) => {
    const first = step * block;
    const rowsBelow = end - first - block;
    const parts = partsOf(rowsBelow, group, block);
    const tilesDown = first === 0 ? 0 : Math.ceil(rowsBelow / tiling.tile[0]);
    return tiledKernel(matrices, tiling, panelSource + source, 'cholesky_step')
      .bind(lower, upper, first <= block ? input : lower, ...[first, parts, end].map(u32))
      .over((parts + (tilesDown * (tilesDown + 1)) / 2) * group, group);
  });
}

function asRelay(matrices: Matrices, input: Matrix, upper: Matrix): Launch[] {
  const [block, group] = [blockOf(matrices), groupOf(RELAY_TILING)];
  const end = roundUp(matrices.side, block);
  const kernel = (name: string): DeviceKernel =>
    tiledKernel(matrices, RELAY_TILING, relaySource + panelSource + choleskyRelaySource, name);
  // A second group on each compute unit slows the lead, but helps where much is left to follow.
  const { computeUnits } = matrices.scope.device;
  const groups = (end / block > computeUnits / 2 ? 2 : 1) * computeUnits;
  const { posts, tickets, clear } = prepareRelay(matrices, matrices.pitch ** 2, kernel);
  return [
    clear,
    kernel('cholesky_relay')
      .bind(posts, tickets, upper, input, u32(partsOf(end - block, group, block)), u32(end))
      .over(groups * group, group),
  ];
}

export function cholesky(matrices: Matrices): ArrayTrial {
  const { scope, side } = matrices;
  const [input, upper] = [positiveDefinite(matrices), matrices.output()];
  // With more panels than compute units, the arithmetic limits it, and one launch could be long.
  const relayed =
    groupsMayWait(scope.device) && side / blockOf(matrices) <= scope.device.computeUnits;
  return {
    commands: (relayed ? asRelay : byPanels)(matrices, input, upper),
    work: { operations: side ** 3 / 3 },
    shape: [side, side],
    verify: () =>
      expectProduct(matrices, {
        leftRow: (index) => upperColumn(matrices, upper, index),
        rightColumn: (index) => matrices.column(upper, index),
        productColumn: (index) => matrices.column(input, index),
      }),
  };
}
