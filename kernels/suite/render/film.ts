// A picture that gathers samples pass by pass, in launches short enough for any watchdog.
import type { Picture } from '../../../core/run/events';
import { WrongResult } from '../../common/benchmark';
import { sampleWindows } from '../../common/check';
import type { DeviceArray } from '../../common/device-array';
import type { Argument, DeviceKernel } from '../../common/device-kernel';
import { u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import type { Defines } from '../../common/session';
import { axesOf, pixelsOf, type Resolution, type View } from './camera';
import develop from './develop.cl';
import film from './film.cl';
import sampling from './sampling.cl';
import { length, subtract } from './vector';

const TILE = { TILE_WIDTH: 8, TILE_HEIGHT: 4 };
const TILE_PIXELS = TILE.TILE_WIDTH * TILE.TILE_HEIGHT;
const GROUP_SIZE = 64;
const LAUNCH_NS = 60e6;
/** Until it has been timed, a path is taken to last as long as on a slow GPU. */
const UNTIMED_PATH_NS = 500;
/** The host's reference is slow, and the device would otherwise idle for most of a run. */
const REFERENCE_EVERY_NS = 300e6;
const CHECKED_PIXELS = 256;

export interface Tracer {
  /** Takes the film, a `Launch` and the `Camera`, then `scene`. */
  kernel: DeviceKernel;
  scene: readonly Argument[];
  view: View;
  /** For each pixel in one launch. */
  mostSamples: number;
  /** Called before a pass. What it returns is called after, to hold the pass against the host's. */
  watch(film: Film, samples: number): () => void;
}

/** The kernel `render` of a source that builds on sampling.cl and film.cl. */
export function renderKernel(
  scope: Scope,
  source: string,
  defines: Defines,
  options = '',
): DeviceKernel {
  return scope.kernel(sampling + film + source, 'render', { ...TILE, ...defines }, options);
}

export class Film {
  readonly sums: DeviceArray<'f32'>;
  readonly pixels: number;
  readonly seed: number;
  /** In each pixel so far. */
  samples = 0;
  /** What one more in every pixel should take. */
  sampleNs: number;
  private uncheckedNs = Infinity;
  private readonly camera: DeviceArray;
  private developer?: { kernel: DeviceKernel; rgba: DeviceArray<'u8'> };

  constructor(
    private readonly scope: Scope,
    private readonly tracer: Tracer,
    readonly resolution: Resolution,
  ) {
    this.pixels = pixelsOf(resolution);
    this.sampleNs = this.pixels * UNTIMED_PATH_NS;
    this.seed = scope.seed();
    this.sums = scope.output('f32', 4 * this.pixels);
    scope.poisonOutputs();
    const { eye, target, lensRadius = 0 } = tracer.view;
    const { forward, right, down } = axesOf(tracer.view, resolution.height);
    const [focus, lens] = [length(subtract(target, eye)), lensRadius / length(right)];
    this.camera = scope.input('f32', [...eye, focus, ...forward, lens, ...right, 0, ...down, 0]);
  }

  /** As many samples as suit one launch. */
  private get fitting(): number {
    return Math.min(Math.max(1, Math.floor(LAUNCH_NS / this.sampleNs)), this.tracer.mostSamples);
  }

  /** Adds samples to each pixel, and checks them. */
  expose(samples = this.fitting): { samples: number; ns: number } {
    const due = this.uncheckedNs > REFERENCE_EVERY_NS;
    const compare = due ? this.tracer.watch(this, samples) : undefined;
    const ns = this.launch(samples);
    this.samples += samples;
    this.sampleNs = ns / samples;
    this.expectExposed();
    compare?.();
    // The first pass is unlike the rest, so the second is checked too.
    if (this.samples > samples) this.uncheckedNs = ns + (due ? 0 : this.uncheckedNs);
    return { samples, ns };
  }

  /** Gives the nanoseconds that it took for each pixel to have so many. */
  exposeUpTo(samples: number): number {
    let ns = 0;
    while (this.samples < samples) {
      // Launches of one size, since a small last one would leave much of a GPU idle.
      const left = samples - this.samples;
      ns += this.expose(Math.ceil(left / Math.ceil(left / this.fitting))).ns;
    }
    return ns;
  }

  /** Starts again, keeping what it knows of the device's pace. */
  clear(): void {
    this.samples = 0;
    this.uncheckedNs = Infinity;
  }

  picture(): Picture {
    const { kernel, rgba } = (this.developer ??= {
      kernel: this.scope.kernel(develop, 'develop'),
      rgba: this.scope.buffer('u8', 4 * this.pixels),
    });
    kernel.bind(rgba, this.sums, u32(this.pixels), Float32Array.of(this.tracer.view.exposure));
    this.scope.run([kernel.over(this.pixels)]);
    return { ...this.resolution, rgba: rgba.read() };
  }

  private launch(samples: number): number {
    const { kernel, scene } = this.tracer;
    const { width, height } = this.resolution;
    const tiles = Math.ceil(width / TILE.TILE_WIDTH) * Math.ceil(height / TILE.TILE_HEIGHT);
    const parts = Math.min(Math.ceil(this.sampleNs / LAUNCH_NS), tiles);
    const items = Math.ceil(tiles / parts) * TILE_PIXELS;
    let ns = 0;
    for (let part = 0; part < parts; part++) {
      const launch = Uint32Array.of(width, height, this.seed, this.samples, samples, part, parts);
      kernel.bind(this.sums, launch, this.camera, ...scene);
      ns += this.scope.run([kernel.over(items, kernel.groupSize(GROUP_SIZE))]);
    }
    return ns;
  }

  private expectExposed(): void {
    for (const [first, count] of sampleWindows(this.pixels, CHECKED_PIXELS)) {
      this.sums.read(4 * first, 4 * count).forEach((value, i) => {
        const isCount = i % 4 === 3;
        if (isCount ? value === this.samples : value >= 0 && value < Infinity) return;
        const held = isCount ? `${value} of ${this.samples} samples` : `a light of ${value}`;
        throw new WrongResult(`Pixel ${first + (i >> 2)} holds ${held}.`);
      });
    }
  }
}

export function describeFilm({ resolution }: Film): string {
  return `${resolution.width} × ${resolution.height} pixels`;
}
