import type { Launch } from '../../../native/addon';
import { WrongResult } from '../../common/benchmark';
import type { DeviceKernel } from '../../common/device-kernel';
import { u32 } from '../../common/elements';
import { roundUp } from '../../common/sizes';
import type { ArrayTrial } from '../case';
import { EPSILON } from '../types';
import { panelKernel } from './lu-panel';
import { luRelay, type Factorisation } from './lu-relay';
import source from './lu.cl';
import { type Line, type Matrices } from './matrices';
import { expectProduct, upperColumn } from './residual';
import { blockOf, groupOf, smallTiling, tiledKernel } from './tiling';

/** No multiplier is over 1 only if every pivot was the greatest of its column. */
function expectPivoted(
  { side, pitch, type }: Matrices,
  lower: Line,
  permutation: Int32Array,
): void {
  if (!permutation.toSorted().every((row, index) => row === index)) {
    throw new WrongResult('The permutation does not name each row once.');
  }
  const most = 1 + 4 * EPSILON[type];
  for (let column = 0; column < side; column++) {
    for (let row = 0; row < side; row++) {
      const value = lower[column * pitch + row] ?? NaN;
      if (row > column ? Math.abs(value) <= most : value === Number(row === column)) continue;
      throw new WrongResult(`The lower factor holds ${value} at row ${row}, column ${column}.`);
    }
  }
}

function byPanels(
  matrices: Matrices,
  { input, lower, upper, permutation }: Factorisation,
): Launch[] {
  const { scope, type, side } = matrices;
  const [tiling, block] = [smallTiling(matrices), blockOf(matrices)];
  const [moves, triangle] = [scope.buffer('u32', 2 * block), scope.buffer(type, block ** 2)];
  const group = scope.device.maxGroupSize >= 256 ? 256 : 64;
  const kernel = (name: string): DeviceKernel =>
    tiledKernel(matrices, tiling, source, name, { EXCHANGE_GROUP: group });
  const end = roundUp(side, block);

  const stepAt = (first: number): Launch[] => {
    const tiles = Math.ceil((end - first - block) / tiling.tile[0]);
    const update = kernel('lu_update').bind(lower, upper, u32(first));
    const panel = panelKernel(matrices, end - first, end);
    return [
      panel.kernel
        .bind(lower, upper, moves, triangle, u32(first), u32(end - first))
        .over(panel.group, panel.group),
      kernel('lu_exchange')
        .bind(lower, upper, permutation, moves, triangle, u32(first))
        .over(end * block, group),
      ...(tiles > 0 ? [update.over([tiles * groupOf(tiling), tiles], [groupOf(tiling), 1])] : []),
    ];
  };
  return [
    kernel('lu_begin')
      .bind(lower, upper, permutation, input)
      .over(input.length / matrices.width),
    ...Array.from({ length: end / block }, (_, step) => stepAt(step * block)).flat(),
  ];
}

export function lu(matrices: Matrices): ArrayTrial {
  const { scope, side, pitch } = matrices;
  const [input, lower, upper] = [matrices.random().matrix, matrices.output(), matrices.output()];
  const permutation = scope.output('s32', pitch);
  const factorisation = { input, lower, upper, permutation };
  return {
    commands: luRelay(matrices, factorisation) ?? byPanels(matrices, factorisation),
    work: { operations: (2 * side ** 3) / 3 },
    shape: [side, side],
    verify() {
      const [multipliers, rows] = [lower.read(), permutation.read(0, side)];
      expectPivoted(matrices, multipliers, rows);
      expectProduct(matrices, {
        leftRow: (row) => matrices.line((column) => multipliers[column * pitch + row] ?? NaN),
        rightColumn: (index) => upperColumn(matrices, upper, index),
        productColumn: (index) => matrices.column(input, index),
        permutation: rows,
      });
    },
  };
}
