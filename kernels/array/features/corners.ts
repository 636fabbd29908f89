// Lays the tiles of corners.cl over a frame, for FAST and ORB.
import { KiB } from '../../../core/units';
import type { DeviceKernel } from '../../common/device-kernel';
import { hasAsyncCopies } from '../../common/nvidia';
import type { Scope } from '../../common/scope';
import type { Defines } from '../../common/session';
import { pitchOf, type Raster } from '../frame/raster';
import corners from './corners.cl';

export type Extent = Omit<Raster, 'pixels'>;

export const THRESHOLD = 20;
const OWN_WIDTH = 120;
/** NVIDIA's `shf` needs this compute capability. */
const FUNNEL_SHIFTS_SINCE = 32;

export function extentOf(width: number, height: number): Extent {
  return { width, height, pitch: pitchOf('f32', width) };
}

/** A program that begins with corners.cl. `rim` is how far past its own pixels a group tests. */
export class TileProgram {
  readonly group: number;
  private readonly testedRows: number;

  constructor(
    private readonly scope: Scope,
    private readonly source: string,
    private readonly rim: 0 | 1,
    private readonly defines: Defines = {},
  ) {
    const { maxGroupSize, localBytes } = scope.device;
    const ample = maxGroupSize >= 128 && localBytes >= 32 * KiB;
    // Inside a rim, a tile owns a multiple of six rows, as ORB's resampling needs.
    [this.group, this.testedRows] = ample ? [128, rim ? 20 : 24] : [64, 8];
  }

  kernel(name: string): DeviceKernel {
    const { device } = this.scope;
    return this.scope.kernel(corners + this.source, name, {
      GROUP: this.group,
      TESTED_ROWS: this.testedRows,
      RIM: this.rim,
      OWN_WIDTH,
      THRESHOLD,
      PTX: device.nvidia >= FUNNEL_SHIFTS_SINCE,
      ASYNC_COPIES: hasAsyncCopies(device),
      ...this.defines,
    });
  }

  /** How many tiles lie across an image, and how many down it. */
  tilesOf({ width, height }: Extent): [number, number] {
    return [Math.ceil(width / OWN_WIDTH), Math.ceil(height / (this.testedRows - 2 * this.rim))];
  }
}
