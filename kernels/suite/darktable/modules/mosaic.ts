// From the sensor's counts to camera RGB.
import { mix } from '../../modelling/shapes';
import { grey, times } from '../../render/vector';
import { PIXEL_BYTES, type Module, type Pass } from '../module';
import { SENSOR } from '../sensor';
import { eachChannel, pointwise, ramp } from './maths';
import source from './mosaic.cl';

const NEARLY_CLIPPED = 0.95;
const COLOURLESS = 1.6;
const program = { source, floats: { ...SENSOR, NEARLY_CLIPPED, COLOURLESS } };

/** 0 for red, 1 for green and 2 for blue. */
const filterAt = (x: number, y: number): number => (x & 1) + (y & 1);

function inFours(kernel: string): Pick<Module, 'program' | 'passes' | 'makes'> {
  const pass: Pass = { kernel, items: (width, rows) => [width / 4, rows] };
  return { program, passes: [pass], makes: 'mosaic' };
}

export const blackAndWhite: Module = {
  title: 'Black and white point',
  ...inFours('black_and_white'),
  floor: { bytes: 2 + 4 },
  reference: pointwise(([count]) => grey((count - SENSOR.BLACK) / (SENSOR.WHITE - SENSOR.BLACK))),
};

export const whiteBalance: Module = {
  title: 'White balance',
  ...inFours('white_balance'),
  floor: { bytes: 4 + 4 },
  reference: (input) => (x, y) => times(input(x, y), SENSOR.BALANCE[filterAt(x, y)] ?? NaN),
};

export const highlights: Module = {
  title: 'Highlight reconstruction',
  ...inFours('highlights'),
  halo: () => 1,
  onlyHighlights: true,
  floor: { bytes: 4 + 4 },
  reference: (input) => (x, y) => {
    const inQuad = (dx: number, dy: number): number => input((x & ~1) + dx, (y & ~1) + dy)[0];
    const opposed = (inQuad(0, 0) + inQuad(1, 1)) / 2;
    const clipped = ramp(NEARLY_CLIPPED, 1, Math.max(inQuad(1, 0), inQuad(0, 1)));
    const [own] = input(x, y);
    const raised = filterAt(x, y) === 1 ? mix(own, Math.max(own, opposed), clipped) : own;
    return grey(mix(raised, opposed, clipped * ramp(1, COLOURLESS, opposed)));
  },
};

/** The paper's filters in eighths, a quarter of each: rows 0 to 2 of columns 0 to 2. */
const FILTERS = {
  green: [4, 2, -1, 2, 0, 0, -1, 0, 0],
  opposite: [6, 0, -1.5, 0, 2, 0, -1.5, 0, 0],
  beside: [5, 4, -1, 0, -1, 0, 0.5, 0, 0],
  above: [5, 0, 0.5, 4, -1, 0, -1, 0, 0],
  own: [8, 0, 0, 0, 0, 0, 0, 0, 0],
};

export const demosaic: Module = {
  title: 'Demosaic',
  program,
  passes: [{ kernel: 'demosaic' }],
  halo: () => 2,
  floor: { bytes: 4 + PIXEL_BYTES },
  reference: (input, frame) => (x, y) => {
    const mirrored = (i: number, size: number): number => Math.min(Math.abs(i), 2 * size - 2 - i);
    const filterFor = (channel: number): number[] => {
      if (channel === filterAt(x, y)) return FILTERS.own;
      if (channel === 1) return FILTERS.green;
      if (channel === filterAt(x + 1, y)) return FILTERS.beside;
      return channel === filterAt(x, y + 1) ? FILTERS.above : FILTERS.opposite;
    };
    return eachChannel([0, 1, 2], (channel) => {
      let sum = 0;
      for (let dy = -2; dy <= 2; dy++) {
        for (let dx = -2; dx <= 2; dx++) {
          const [site] = input(mirrored(x + dx, frame.width), mirrored(y + dy, frame.height));
          sum += site * (filterFor(channel)[3 * Math.abs(dy) + Math.abs(dx)] ?? NaN);
        }
      }
      return Math.max(0, sum / 8);
    });
  },
};
