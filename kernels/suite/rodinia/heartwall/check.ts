// The points must follow the heart's known motion, and the last frame's scores match the host's.
import { WrongResult } from '../../../common/benchmark';
import { expectValues } from '../../../common/check';
import type { DeviceArray } from '../../../common/device-array';
import { placeOf, trackedPlace, type Study } from './heart';

/** Places are whole pixels, and a template that is squeezed matches a little off its centre. */
const MOST_PIXELS_OFF = 2.5;
/** The products that the host sums, which in a small study is all of them. */
const CHECKED_PRODUCTS = 1e6;
const SCORE_TOLERANCE = 1e-3;

/** The side of a point's square of scores, and the lengths of rows as the kernels store them. */
export interface Layout {
  SCORES: number;
  SCORE_PITCH: number;
  TEMPLATE_PITCH: number;
  WINDOW_PITCH: number;
}

interface LastFrame {
  tracks: Int32Array;
  pixels: Uint8Array;
  templates: Float32Array;
  scores: DeviceArray<'f32'>;
}

export function expectWallFollowed(study: Study, tracks: Int32Array): void {
  for (let frame = 0; frame < study.frames; frame++) {
    for (let point = 0; point < study.points; point++) {
      const [x, y] = trackedPlace(study, tracks, point, frame);
      const [trueX, trueY] = placeOf(study, point, frame);
      const off = Math.hypot(x - trueX, y - trueY);
      if (!(off <= MOST_PIXELS_OFF))
        throw new WrongResult(`Point ${point} is ${off.toFixed(1)} pixels off in frame ${frame}.`);
    }
  }
}

type Square = (x: number, y: number) => number;

function correlation(side: number, first: Square, second: Square): number {
  let [a, b, aa, ab, bb] = [0, 0, 0, 0, 0];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const [p, q] = [first(x, y), second(x, y)];
      a += p;
      b += q;
      aa += p * p;
      ab += p * q;
      bb += q * q;
    }
  }
  const n = side * side;
  return (ab - (a * b) / n) / Math.sqrt(Math.max((aa - (a * a) / n) * (bb - (b * b) / n), 1));
}

export function expectScores(study: Study, layout: Layout, last: LastFrame): void {
  const { width, template, window } = study;
  const { SCORES, SCORE_PITCH, TEMPLATE_PITCH } = layout;
  const scoreAt = (index: number): number | undefined => {
    const [column, row] = [index % SCORE_PITCH, Math.floor(index / SCORE_PITCH)];
    if (column >= SCORES) return undefined;
    const point = Math.floor(row / SCORES);
    const [centreX, centreY] = trackedPlace(study, last.tracks, point, study.frames - 2);
    const corner = (centreY - (window >> 1)) * width + centreX - (window >> 1);
    const inWindow: Square = (x, y) =>
      Math.min(x, y) >= 0 && Math.max(x, y) < window
        ? (last.pixels[corner + y * width + x] ?? NaN)
        : 0;
    const [left, top] = [column - template + 1, (row % SCORES) - template + 1];
    return correlation(
      template,
      (x, y) => last.templates[(point * template + y) * TEMPLATE_PITCH + x] ?? NaN,
      (x, y) => inWindow(left + x, top + y),
    );
  };
  expectValues(last.scores, scoreAt, CHECKED_PRODUCTS / template ** 2, () => SCORE_TOLERANCE);
}
