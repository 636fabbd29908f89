// The modules that set a pixel against its surroundings, as a bilateral grid gives them.
import { mix } from '../../modelling/shapes';
import type { Resolution } from '../../render/camera';
import { along, grey, times, type Vector } from '../../render/vector';
import { LANES, PIXEL_BYTES, type Image, type Module } from '../module';
import source from './bilateral.cl';
import { clamp, lazily, luminance, ramp, tent } from './maths';

const CELL = LANES;
/** A cell then has one float for each lane. */
const LEVELS = LANES / 4;
const GROUP_ROWS = 2;
const GUIDES = { BY_LUMINANCE: 0, BY_LIGHTNESS: 1, BY_UNBLOWN_LIGHTNESS: 2 };
type Guide = keyof typeof GUIDES;

const SETTINGS = {
  MIDDLE_GREY: 0.18,
  NEARLY_BLOWN: 0.92,
  OWN_WEIGHT: 64,
  COMPRESSION: 0.15,
  DARKEST: 0.01,
  SHADOWS: 0.2,
  HIGHLIGHTS: 0.04,
  CLARITY: 0.25,
};
const program = { source, integers: { LEVELS, GROUP_ROWS, ...GUIDES }, floats: SETTINGS };

const cellsIn = (pixels: number): number => Math.ceil(pixels / CELL);
const blown = ([lightness]: Vector): number => ramp(SETTINGS.NEARLY_BLOWN, 1, lightness);

export function gridFloats({ width, height }: Resolution): number {
  return 4 * LEVELS * cellsIn(width) * cellsIn(height);
}

function levelOf(pixel: Vector, guide: Guide): number {
  const light = luminance(pixel);
  const brightness = guide === 'BY_LUMINANCE' ? light / (light + SETTINGS.MIDDLE_GREY) : pixel[0];
  return (LEVELS - 1) * clamp(brightness, 0, 1);
}

function splat(input: Image, guide: Guide, cellX: number, cellY: number): [Vector, number][] {
  const entries = Array.from({ length: LEVELS }, (): [Vector, number] => [grey(0), 0]);
  for (let i = 0; i < CELL * CELL; i++) {
    const pixel = input(cellX * CELL + (i % CELL), cellY * CELL + Math.floor(i / CELL));
    const trust = guide === 'BY_UNBLOWN_LIGHTNESS' ? 1 - blown(pixel) : 1;
    const place = levelOf(pixel, guide);
    entries.forEach((entry, level) => {
      const weight = trust * tent(place - level);
      if (weight > 0) [entry[0], entry[1]] = [along(entry[0], pixel, weight), entry[1] + weight];
    });
  }
  return entries;
}

/** Along one axis, the entries that reach a place through the blur and the interpolation. */
function tapsAt(place: number, count: number): [index: number, weight: number][] {
  return [Math.floor(place), Math.floor(place) + 1].flatMap((nearest) =>
    [-1, 0, 1].map((step): [number, number] => [
      clamp(clamp(nearest, 0, count - 1) + step, 0, count - 1),
      tent(place - nearest) * (2 - Math.abs(step)),
    ]),
  );
}

function surroundings(input: Image, frame: Resolution, guide: Guide): Image {
  const cells = { width: cellsIn(frame.width), height: cellsIn(frame.height) };
  const grid = lazily(cells, (x, y) => splat(input, guide, x, y));
  return (x, y) => {
    let [sum, total] = [times(input(x, y), SETTINGS.OWN_WEIGHT), SETTINGS.OWN_WEIGHT];
    const columns = tapsAt((x + 0.5) / CELL - 0.5, cells.width);
    const levels = tapsAt(levelOf(input(x, y), guide), LEVELS);
    for (const [cellY, down] of tapsAt((y + 0.5) / CELL - 0.5, cells.height)) {
      for (const [cellX, across] of columns) {
        for (const [level, up] of levels) {
          const [pixels, weight] = grid(cellX, cellY)[level] ?? [grey(NaN), NaN];
          sum = along(sum, pixels, down * across * up);
          total += weight * down * across * up;
        }
      }
    }
    return times(sum, 1 / total);
  };
}

function bilateralModule(
  title: string,
  kernel: string,
  guide: Guide,
  change: (pixel: Vector, around: Vector) => Vector,
): Module {
  const settings = [Int32Array.of(GUIDES[guide])];
  return {
    title,
    program,
    // Rows that do not start at a cell's edge touch one cell more.
    passes: [
      {
        kernel: 'splat',
        buffers: ['grid', 'input'],
        settings,
        margin: 1.5 * CELL,
        items: (width, rows) => [width, cellsIn(rows) + 1],
        groupRows: GROUP_ROWS,
      },
      {
        kernel: 'blur',
        buffers: ['blurredGrid', 'grid'],
        margin: CELL / 2,
        items: (width, rows) => [cellsIn(width) * LEVELS, cellsIn(rows) + 1],
      },
      { kernel, buffers: ['output', 'input', 'blurredGrid'], settings },
    ],
    halo: () => 2.5 * CELL,
    // The input is read to make the grid, and again to apply it.
    floor: { bytes: 3 * PIXEL_BYTES },
    reference(input, frame) {
      const around = surroundings(input, frame, guide);
      return (x, y) => change(input(x, y), around(x, y));
    },
  };
}

export const toneMapping = bilateralModule(
  'Tone mapping',
  'tone_mapping',
  'BY_LUMINANCE',
  (rgb, around) => {
    const { DARKEST, MIDDLE_GREY, COMPRESSION } = SETTINGS;
    return times(rgb, ((luminance(around) + DARKEST) / MIDDLE_GREY) ** -COMPRESSION);
  },
);

export const colourReconstruction: Module = {
  onlyHighlights: true,
  ...bilateralModule(
    'Colour reconstruction',
    'colour_reconstruction',
    'BY_UNBLOWN_LIGHTNESS',
    (lab, [, a, b]) => [lab[0], mix(lab[1], a, blown(lab)), mix(lab[2], b, blown(lab))],
  ),
};

export const shadowsAndHighlights = bilateralModule(
  'Shadows and highlights',
  'shadows_and_highlights',
  'BY_LIGHTNESS',
  (lab, [around]) => {
    const lift = SETTINGS.SHADOWS * ramp(0.5, 0, around) ** 2;
    return times(lab, 1 + lift - SETTINGS.HIGHLIGHTS * ramp(0.5, 1, around) ** 2);
  },
);

export const localContrast = bilateralModule(
  'Local contrast',
  'local_contrast',
  'BY_LIGHTNESS',
  ([lightness, a, b], [around]) => [lightness + SETTINGS.CLARITY * (lightness - around), a, b],
);
