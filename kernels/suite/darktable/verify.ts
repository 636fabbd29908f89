// Holds what a module made on the device against its host reference, given the same input.
import { readPixels } from '../../array/frame/pixels';
import { WrongResult } from '../../common/benchmark';
import { randomWord } from '../../common/random';
import type { Resolution } from '../render/camera';
import { grey, length, subtract } from '../render/vector';
import type { Span } from './launch';
import type { Image } from './module';
import { lazily } from './modules/maths';
import type { Plane, Step } from './pipeline';

/** Up to this many pixels, all are checked. */
const FEW_PIXELS = 4096;
/** Beyond that, runs of pixels are: fewer where each needs a wide area to be worked out. */
const RUNS = { pixels: 8, narrow: 8, wide: 2, wideHalo: 16 };
const ROWS_SEARCHED = 128;
const TOLERANCE = 1e-4;
/** Each of three channels is rounded to a whole number. */
const PHOTO_TOLERANCE = 0.9;

function imageOf({ array, origin, channels }: Plane, frame: Resolution): Image {
  const read = readPixels(array, channels * frame.width);
  return lazily(frame, (x, y) => {
    const channel = (index: number): number => read(channels * x + index, y - origin);
    return channels === 1 ? grey(channel(0)) : [channel(0), channel(1), channel(2)];
  });
}

/** The first pixels of the runs to check, of which the last ends the span. */
function runStarts({ first, end }: Span, width: number, runs: number, seed: number): number[] {
  const pixels = (end - first) * width;
  const anywhere = (i: number): number => randomWord(i, seed) % (pixels - RUNS.pixels);
  const starts =
    pixels <= FEW_PIXELS
      ? Array.from({ length: Math.ceil(pixels / RUNS.pixels) - 1 }, (_, i) => i * RUNS.pixels)
      : Array.from({ length: runs - 1 }, (_, i) => anywhere(i));
  return [...starts, pixels - RUNS.pixels].map((start) => first * width + Math.max(0, start));
}

/** The first pixel of the run that is brightest in its first channel, among rows spread evenly. */
function brightestRun(
  { array, origin, channels }: Plane,
  { first, end }: Span,
  width: number,
): number {
  let brightest = { start: first * width, light: -Infinity };
  for (let y = first; y < end; y += Math.ceil((end - first) / ROWS_SEARCHED)) {
    const row = array.read(channels * width * (y - origin), channels * width);
    for (let x = 0; x + RUNS.pixels <= width; x += RUNS.pixels) {
      let light = 0;
      for (let i = x; i < x + RUNS.pixels; i++) light += Number(row[channels * i]);
      if (light > brightest.light) brightest = { start: y * width + x, light };
    }
  }
  return brightest.start;
}

export function verifyStep(
  { module, input, output, makes }: Step,
  frame: Resolution,
  seed: number,
): void {
  const reference = module.reference(imageOf(input, frame), frame);
  const made = imageOf(output, frame);
  const runs = (module.halo?.(frame) ?? 0) > RUNS.wideHalo ? RUNS.wide : RUNS.narrow;
  const starts = runStarts(makes, frame.width, runs, seed);
  if (module.onlyHighlights) starts.push(brightestRun(input, makes, frame.width));
  for (const start of starts) {
    for (let i = start; i < start + RUNS.pixels; i++) {
      const [x, y] = [i % frame.width, Math.floor(i / frame.width)];
      const [actual, wanted] = [made(x, y), reference(x, y)];
      const allowed = module.makes === 'photo' ? PHOTO_TOLERANCE : TOLERANCE * (1 + length(wanted));
      if (length(subtract(actual, wanted)) <= allowed) continue;
      const [is, should] = [actual, wanted].map((pixel) =>
        pixel.map((value) => value.toFixed(4)).join(' '),
      );
      throw new WrongResult(
        `${module.title}: pixel ${x}, ${y} is ${is} where it should be ${should}.`,
      );
    }
  }
}
