import type { Picture } from '../../../../core/run/events';
import { trackedPlace, type Study } from './heart';

const TRAIL = [255, 196, 0];
const POINT = [0, 224, 255];
const POINT_RADIUS = 2;

/** The last frame, with each point and the path that it took. */
export function pictureOf(study: Study, pixels: Uint8Array, tracks: Int32Array): Picture {
  const { width, height, frames, points } = study;
  const rgba = new Uint8Array(4 * pixels.length).fill(255);
  pixels.forEach((grey, i) => rgba.fill(grey, 4 * i, 4 * i + 3));
  for (let point = 0; point < points; point++) {
    const paint = (frame: number, colour: number[], dx = 0, dy = 0): void => {
      const [x, y] = trackedPlace(study, tracks, point, frame);
      rgba.set(colour, 4 * ((y + dy) * width + x + dx));
    };
    for (let frame = 0; frame < frames; frame++) paint(frame, TRAIL);
    for (let dy = -POINT_RADIUS; dy <= POINT_RADIUS; dy++) {
      for (let dx = -POINT_RADIUS; dx <= POINT_RADIUS; dx++) paint(frames - 1, POINT, dx, dy);
    }
  }
  return { width, height, rgba };
}
