// How tile.cl divides a product among the items of a work-group, by class of device.
import { KiB } from '../../../core/units';
import type { DeviceKernel } from '../../common/device-kernel';
import { bytesOf } from '../../common/elements';
import { hasAsyncCopies } from '../../common/nvidia';
import type { Defines } from '../../common/session';
import { roundUp } from '../../common/sizes';
import type { Real } from '../types';
import type { Matrices } from './matrices';
import tileSource from './tile.cl';

type Extent = readonly [rows: number, columns: number];

export interface Tiling {
  /** A group's part of the product, and an item's part of that. */
  tile: Extent;
  item: Extent;
  /** The depth of a slab, whose vectors the items must share evenly, and how many are kept. */
  depth: number;
  slabs: number;
}

export function groupOf({ tile, item }: Tiling): number {
  return (tile[0] / item[0]) * (tile[1] / item[1]);
}

/** A CPU reads its factors in place, so it has no use for slabs. */
const ON_CPU: Tiling = { tile: [128, 128], item: [16, 8], depth: 1, slabs: 1 };

/** Where copies to local memory run in the background, an item can afford a large block. */
const LARGE: Record<Real, [Tiling, Tiling]> = {
  f32: [
    { tile: [128, 64], item: [16, 8], depth: 8, slabs: 3 },
    { tile: [96, 96], item: [12, 12], depth: 8, slabs: 3 },
  ],
  f64: [
    { tile: [128, 128], item: [8, 8], depth: 8, slabs: 3 },
    { tile: [96, 96], item: [6, 12], depth: 8, slabs: 3 },
  ],
};

/** A compute unit of NVIDIA's is no quicker with fewer items than this. */
const UNIT_LANES = 128;

/** NVIDIA's f64 `mma` of 16 × 8 × 4 needs this compute capability. */
const TENSOR_CORES_SINCE = 90;

/** Square tiles that fit any device, for groups of 128 items where `mostItems` allows, or 64. */
export function smallTiling({ scope: { device }, type }: Matrices, mostItems = 128): Tiling {
  if (device.cpu) return ON_CPU;
  return {
    tile: [64, 64],
    item: Math.min(mostItems, device.maxGroupSize) >= 128 ? [4, 8] : [8, 8],
    // Four slabs hold the whole depth of a factorisation's update.
    ...(hasAsyncCopies(device) ? { depth: 8, slabs: 4 } : { depth: 32 / bytesOf(type), slabs: 2 }),
  };
}

/** For a whole product: the tiling that leaves the busiest compute unit the least to do. */
export function productTiling(matrices: Matrices): Tiling {
  const { scope, side, type } = matrices;
  const { nvidia, computeUnits } = scope.device;
  if (type === 'f32' ? !hasAsyncCopies(scope.device) : nvidia < TENSOR_CORES_SINCE) {
    return smallTiling(matrices);
  }
  const load = (tiling: Tiling): number => {
    const [rows, columns] = tiling.tile;
    const tiles = Math.ceil(side / rows) * Math.ceil(side / columns);
    return roundUp(tiles / computeUnits, Math.ceil(UNIT_LANES / groupOf(tiling))) * rows * columns;
  };
  const [usual, other] = LARGE[type];
  return load(usual) <= load(other) ? usual : other;
}

/** The width of a factorisation's panels. Cholesky keeps a row for each item in local memory. */
export function blockOf({ scope: { device } }: Matrices): number {
  return device.localBytes >= (device.cpu ? 64 : 32) * KiB ? 32 : 16;
}

export function tiledKernel(
  matrices: Matrices,
  tiling: Tiling,
  source: string,
  name: string,
  defines: Defines = {},
): DeviceKernel {
  const { type, scope } = matrices;
  const { cpu, nvidia } = scope.device;
  return matrices.kernel(tileSource + source, name, {
    TILE_ROWS: tiling.tile[0],
    TILE_COLUMNS: tiling.tile[1],
    ITEM_ROWS: tiling.item[0],
    ITEM_COLUMNS: tiling.item[1],
    DEPTH: tiling.depth,
    SLABS: tiling.slabs,
    GROUP: groupOf(tiling),
    BLOCK: blockOf(matrices),
    CACHES_SUFFICE: cpu,
    ASYNC_COPIES: hasAsyncCopies(scope.device),
    QUICK_RSQRT: nvidia > 0 && type === 'f64',
    TENSOR_CORES: nvidia >= TENSOR_CORES_SINCE && type === 'f64',
    ...defines,
  });
}
