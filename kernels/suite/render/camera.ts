import { cross, normalize, subtract, times, type Vector } from './vector';

export interface View {
  eye: Vector;
  /** In the middle of the picture, and in focus. */
  target: Vector;
  /** The height of the image plane at distance 1. */
  planeHeight: number;
  /** A pinhole where absent. */
  lensRadius?: number;
  /** Multiplies the light before it is tone-mapped. */
  exposure: number;
}

export interface Resolution {
  width: number;
  height: number;
}

/** `right` and `down` are one pixel long on the plane at distance 1. */
export function axesOf(view: View, height: number): Record<'forward' | 'right' | 'down', Vector> {
  const forward = normalize(subtract(view.target, view.eye));
  const right = times(normalize(cross(forward, [0, 1, 0])), view.planeHeight / height);
  return { forward, right, down: cross(forward, right) };
}

/** The same shape with `share` of the pixels, and never more than all. */
export function shrunk({ width, height }: Resolution, share: number): Resolution {
  const side = (pixels: number): number => Math.ceil(pixels * Math.sqrt(Math.min(share, 1)));
  return { width: side(width), height: side(height) };
}

export function pixelsOf({ width, height }: Resolution): number {
  return width * height;
}
