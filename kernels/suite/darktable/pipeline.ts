// Modules in a row, run tile by tile. A tile is a band of whole rows. Each module makes the rows
// that those after it need, so that a tiled photo equals an untiled one bit for bit.
import type { Launch } from '../../../native/addon';
import { skipUnless } from '../../common/benchmark';
import type { DeviceArray } from '../../common/device-array';
import type { Scope } from '../../common/scope';
import { roomFor, roundDown } from '../../common/sizes';
import { pixelsOf, type Resolution } from '../render/camera';
import { divided, launchesOf, widened, type Span } from './launch';
import { PIXEL_BYTES, type BufferName, type Module } from './module';
import { gridFloats } from './modules/bilateral';
import type { Photo } from './photos';
import { expose } from './scenes/expose';

/** Four tiles, and the room of two more for the raw frame and the photo. */
const BUFFERS = 6;
const LEAST_SIDE = 4;

/** A tile's rows or the whole frame's, with one value or four for each pixel. */
export interface Plane {
  array: DeviceArray;
  origin: number;
  channels: number;
}

/** One module's work on one tile. */
export interface Step {
  module: Module;
  input: Plane;
  output: Plane;
  makes: Span;
  launches: Launch[];
}

export interface Layout {
  frame: Resolution;
  /** The most rows of the photo that one tile makes. */
  tileRows: number;
}

function haloOf(modules: readonly Module[], frame: Resolution): number {
  return modules.reduce((sum, { halo }) => sum + (halo?.(frame) ?? 0), 0);
}

/** The frame at the plan's scale, or smaller where tiles that fit would be mostly halo. */
function fitLayout(scope: Scope, modules: readonly Module[], full: Resolution): Layout {
  const room = roomFor(scope, BUFFERS);
  for (let side = Math.sqrt(scope.plan.scale * scope.device.workShare); ; side *= 0.9) {
    const width = roundDown(full.width * side, LEAST_SIDE);
    const frame = { width, height: Math.max(LEAST_SIDE, roundDown(full.height * side, 2)) };
    const fitting = Math.floor(room / (PIXEL_BYTES * width));
    if (fitting >= frame.height) return { frame, tileRows: frame.height };
    const halo = haloOf(modules, frame);
    const photoFits = 4 * width * frame.height <= room;
    if (photoFits && fitting >= 3 * halo) return { frame, tileRows: fitting - 2 * halo };
    skipUnless(width > LEAST_SIDE, 'The device has too little memory.');
  }
}

export class Pipeline {
  readonly frame: Resolution;
  readonly photo: DeviceArray<'u8'>;
  readonly tiles: Step[][];
  private readonly buffers = new Map<string, DeviceArray>();
  private readonly tileFloats: number;

  constructor(
    private readonly scope: Scope,
    private readonly modules: readonly Module[],
    { frame, tileRows }: Layout,
    readonly raw: DeviceArray<'u16'>,
  ) {
    this.frame = frame;
    this.photo = scope.output('u8', 4 * pixelsOf(frame));
    const heldRows = Math.min(frame.height, tileRows + 2 * haloOf(modules, frame));
    this.tileFloats = 4 * frame.width * heldRows;
    this.tiles = divided({ first: 0, end: frame.height }, tileRows).map((tile) =>
      this.stepsFor(tile),
    );
  }

  private stepsFor(tile: Span): Step[] {
    const { scope, modules, frame } = this;
    const neededBy = (index: number): Span =>
      widened(tile, haloOf(modules.slice(index), frame), frame);
    const origin = neededBy(0).first;
    const inputOf = (index: number): Plane => {
      const before = modules[index - 1];
      if (!before) return { array: this.raw, origin: 0, channels: 1 };
      if (before.makes === 'photo') return { array: this.photo, origin: 0, channels: 4 };
      const channels = before.makes === 'mosaic' ? 1 : 4;
      return { array: this.buffer(index % 2 ? 'odd' : 'even'), origin, channels };
    };

    return modules.map((module, index) => {
      const [input, output] = [inputOf(index), inputOf(index + 1)];
      const [reads, makes] = [neededBy(index), neededBy(index + 1)];
      const { program, floor } = module;
      const job = { program, frame, origin, reads, makes, operations: floor.operations };
      const named = (name: BufferName): DeviceArray =>
        name === 'input' ? input.array : name === 'output' ? output.array : this.buffer(name);
      const launches = module.passes.flatMap((pass) =>
        launchesOf(scope, job, pass, pass.buffers?.map(named) ?? [output.array, input.array]),
      );
      return { module, input, output, makes, launches };
    });
  }

  private buffer(name: BufferName | 'odd' | 'even'): DeviceArray {
    const floats =
      name === 'grid' || name === 'blurredGrid' ? gridFloats(this.frame) : this.tileFloats;
    return this.buffers.getOrInsertComputed(name, () => this.scope.buffer('f32', floats));
  }
}

/** Also takes the raw frame, at the size that fits. */
export function pipelineFor(scope: Scope, { modules, resolution, shot }: Photo): Pipeline {
  const layout = fitLayout(scope, modules, resolution);
  scope.noteShare(pixelsOf(layout.frame) / pixelsOf(resolution));
  return new Pipeline(scope, modules, layout, expose(scope, shot, layout.frame));
}

export function launchesIn(steps: readonly Step[]): Launch[] {
  return steps.flatMap((step) => step.launches);
}
