// ORB's parameters, its pyramid's layout and its sampling pattern, for the kernels and their check.
import type { DeviceArray } from '../../common/device-array';
import { randomWord } from '../../common/random';
import { roundUp } from '../../common/sizes';
import { extentOf, type Extent } from './corners';

const MOST_LEVELS = 8;
export const MOST_FEATURES = 500;
/** pyramid.cl is written for this ratio. */
export const LEVEL_RATIO = 6 / 5;
export const PATCH_RADIUS = 15;
export const HARRIS = { block: 7, k: 0.04 };
export const DESCRIPTOR_BYTES = 32;
export const FEATURE_FLOATS = 5;
/** Four to each power of two of the response. */
export const BINS = 1024;
/** Two counts, then the bins. */
export const TALLY_WORDS = 2 + BINS;

export interface Level extends Extent {
  /** Its start in the pyramid's buffer, which lacks the first level, and in the corner lists. */
  firstPixel: number;
  firstCorner: number;
  /** Its part of the features. */
  quota: number;
}

export interface Pyramid {
  levels: Level[];
  pixels: number;
  corners: number;
}

export interface OrbArrays {
  frame: DeviceArray<'f32'>;
  pyramid: DeviceArray<'f32'>;
  corners: DeviceArray<'f32'>;
  /** How many corners each level has. */
  found: DeviceArray<'u32'>;
  features: DeviceArray<'f32'>;
  descriptors: DeviceArray<'u8'>;
}

/** Each level's quota goes with its side. */
export function pyramidOf(frame: Extent): Pyramid {
  const featuresFrom = (index: number): number =>
    Math.round(
      (MOST_FEATURES * (LEVEL_RATIO ** (MOST_LEVELS - index) - 1)) /
        (LEVEL_RATIO ** MOST_LEVELS - 1),
    );
  const smaller = (side: number): number => Math.floor((5 * side) / 6);
  const levels: Level[] = [];
  let [extent, pixels, corners] = [frame, 0, 0];
  for (let index = 0; index < MOST_LEVELS; index++) {
    const quota = featuresFrom(index) - featuresFrom(index + 1);
    // At a whole number of its own rows, as the host reads it.
    pixels = roundUp(pixels, extent.pitch);
    levels.push({ ...extent, firstPixel: pixels, firstCorner: corners, quota });
    if (index > 0) pixels += extent.pitch * extent.height;
    // Corners that touch suppress one another.
    corners += Math.ceil((extent.width * extent.height) / 4);
    extent = extentOf(smaller(extent.width), smaller(extent.height));
  }
  return { levels, pixels, corners };
}

/** Each test's two points as x, y, x, y: Gaussian about the patch's centre, as BRIEF's are. */
export function samplingPattern(): number[] {
  const sigma = (2 * PATCH_RADIUS + 1) / 5;
  const coordinates: number[] = [];
  for (let draw = 0; coordinates.length < 4 * 8 * DESCRIPTOR_BYTES; draw += 2) {
    const radius = sigma * Math.sqrt(-2 * Math.log(1 - randomWord(draw, 1) / 2 ** 32));
    const angle = (2 * Math.PI * randomWord(draw, 2)) / 2 ** 32;
    const point = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(radius * part));
    if (Math.hypot(...point) <= PATCH_RADIUS) coordinates.push(...point);
  }
  return coordinates;
}
