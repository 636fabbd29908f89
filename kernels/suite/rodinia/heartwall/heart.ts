// The generated heart: where its wall is, and how it moves.

/** A study's sizes, in pixels where they are lengths. */
export interface Study {
  width: number;
  height: number;
  frames: number;
  points: number;
  /** The sides of two squares, both odd. */
  template: number;
  window: number;
}

export type Place = readonly [x: number, y: number];

/** The radii of the wall at rest, as parts of the frame's height. */
const WALL = { inner: 0.17, outer: 0.27 };
const INNER_POINTS = 20 / 51;
const BEAT_FRAMES = 25;
/** The heart shrinks by this part in each beat. */
const SQUEEZE = 0.06;
/** It also sways, by this part of the frame's height. */
const SWAY = { reach: 0.02, frames: 40 };

export function wallOf({ height }: Study): { inner: number; outer: number } {
  return { inner: Math.round(WALL.inner * height), outer: Math.round(WALL.outer * height) };
}

/** The heart's centre, and its size beside that at rest. */
export function poseAt({ width, height }: Study, frame: number): { centre: Place; size: number } {
  const sway = SWAY.reach * height * Math.sin((2 * Math.PI * frame) / SWAY.frames);
  return {
    centre: [Math.round(0.5 * width) + sway, Math.round(0.55 * height) - sway / 2],
    size: 1 - SQUEEZE * Math.sin((Math.PI * frame) / BEAT_FRAMES) ** 2,
  };
}

/** Where a point truly is. The first ones ring the wall's inner edge, and the rest its outer. */
export function placeOf(study: Study, point: number, frame: number): Place {
  const [wall, inside] = [wallOf(study), Math.round(INNER_POINTS * study.points)];
  const [radius, turn] =
    point < inside
      ? [wall.inner, point / inside]
      : [wall.outer, (point - inside) / (study.points - inside)];
  const { centre, size } = poseAt(study, frame);
  return [
    centre[0] + size * Math.round(radius * Math.cos(2 * Math.PI * turn)),
    centre[1] + size * Math.round(radius * Math.sin(2 * Math.PI * turn)),
  ];
}

/** Where the tracker put a point. */
export function trackedPlace(
  study: Study,
  tracks: Int32Array,
  point: number,
  frame: number,
): Place {
  const pixel = tracks[frame * study.points + point] ?? NaN;
  return [pixel % study.width, Math.floor(pixel / study.width)];
}
