// What a step of the raw pipeline consists of.
import type { Defines } from '../../common/session';
import type { Resolution } from '../render/camera';
import type { Vector } from '../render/vector';

/** Gives the nearest pixel for a place beyond the edge. A mosaic's one value is given thrice. */
export type Image = (x: number, y: number) => Vector;

/** Besides a module's input and output, two spare tiles and two bilateral grids. */
export type BufferName = 'input' | 'output' | 'spare0' | 'spare1' | 'grid' | 'blurredGrid';

export interface Program {
  /** Builds on tile.cl. */
  source: string;
  integers?: Defines;
  /** Become macros of one float or three. A matrix's rows are `NAME_0` to `NAME_2`. */
  floats?: Record<string, number | Vector | readonly Vector[]>;
}

/** A kernel that takes `Rows`, then its buffers, then its settings. */
export interface Pass {
  kernel: string;
  /** The output and the input, where absent. */
  buffers?: readonly BufferName[];
  settings?: readonly NodeJS.TypedArray[];
  /** How many rows above and below the module's own it makes, for the passes after it. */
  margin?: number;
  /** The work-items across and down for so many pixels. One for each, where absent. */
  items?: (width: number, rows: number) => [number, number];
  /** The height of a work-group, where the tallest would take too much local memory. */
  groupRows?: number;
}

export interface Module {
  title: string;
  program: Program;
  passes: readonly Pass[];
  /** One value for each pixel, or the finished photo. Four floats for each, where absent. */
  makes?: 'mosaic' | 'photo';
  /** How many rows above and below a pixel it depends on. None, where absent. */
  halo?: (frame: Resolution) => number;
  /** It changes only the brightest pixels, which a check at random would miss. */
  onlyHighlights?: boolean;
  /**
   * The least that a pixel costs: memory traffic, and arithmetic where that can take longer.
   * Every instruction counts as two operations, like the multiply-add whose place it takes.
   */
  floor: { bytes: number; operations?: number };
  /** The same function, written plainly for the host. */
  reference(input: Image, frame: Resolution): Image;
}

/** Work-groups are this wide, and at most this tall. */
export const LANES = 32;
export const TALLEST_GROUP = 8;
export const PIXEL_BYTES = 16;
export const ONE_READ_AND_WRITE = { bytes: 2 * PIXEL_BYTES };
