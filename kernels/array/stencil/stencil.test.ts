import { describe, expect, test } from 'vitest';
import {
  check,
  DEVICES,
  DRIVER,
  openScope,
  openSession,
  sabotage,
} from '../../../engine/harness/testing';
import { pitchOf } from '../frame/raster';
import { expectFiltered } from './check';
import { convolution } from './convolve';
import { erosion } from './erode';
import { median } from './median';
import { mergeWires, sortWires } from './networks';
import { stencilBenchmarks } from './stencil';
import { launchFilter } from './window';

const caseOf = (name) => stencilBenchmarks.find(({ cases }) => cases[0].title === name);
/** 139x139 pixels, which is several tiles each way and checked whole, or 37x37. */
const SMALL = { scale: DRIVER === 'oclgrind' ? 0.00033 : 0.00461 };
const sessions = Object.fromEntries(
  Object.entries(DEVICES).map(([name, device]) => [name, openSession(device)]),
);

/** Filters rows of pixels, holds the result against the reference, and gives it as rows. */
function filtered(session, filter, rows) {
  const scope = openScope(session);
  const [width, height] = [rows[0].length, rows.length];
  const pitch = pitchOf(filter.outType, width);
  const padded = rows.flatMap((row) => [...row, ...Array(pitch - width).fill(77)]);
  const image = { pixels: scope.input(filter.outType, padded), width, height, pitch };
  const out = scope.buffer(filter.outType, padded.length);
  scope.run([launchFilter(scope, filter, image, out)]);
  expectFiltered(filter, image, out);
  const result = rows.map((_, y) => [...out.read(y * pitch, width)]);
  scope.release();
  return result;
}

const tapsWith = (at, tap) => Array.from({ length: 25 }, (_, i) => (i === at ? tap : 0));

const RUNS = [
  ['cpu', 'Convolve_u8_5x5'],
  ['cpu', 'Convolve_s64_5x5'],
  ['cpu', 'Erode_u8_11x11'],
  ['cpu', 'Erode_f64_3x3'],
  ['cpu', 'MedianFilter_f64_5x5_PAD_ZERO'],
  ['cpu', 'BilateralFilter_s32'],
  ['gpu', 'Convolve_f64_5x5'],
  ['gpu', 'Image_Convolve_11x11'],
  ['gpu', 'Image_Erode_9x9'],
  ['gpu', 'Erode_s16_5x5'],
  ['gpu', 'MedianFilter_f32_5x5_PAD_SYM'],
  ['gpu', 'BilateralFilter_u8'],
  ['small', 'Convolve_s16_9x9'],
  ['small', 'Convolve_s32_5x5'],
  ['small', 'Erode_f64_11x11'],
  ['small', 'Erode_s32_3x3'],
  ['small', 'MedianFilter_f64_5x5_PAD_SYM'],
  ['small', 'BilateralFilter_f64'],
  ['small', 'Image_Bilateral_5x5'],
];

// Intel's runtime is slow to build, and only ever meets the CPU's tiles.
test.each(RUNS.filter(([device]) => DRIVER !== 'intel' || device === 'cpu'))(
  'on a %s device, every pixel of %s is right',
  (device, name) => {
    const frameShare = name.startsWith('Image') ? 0.7 : 1;
    expect(check(sessions[device], caseOf(name), { scale: SMALL.scale * frameShare })).toBe('ok');
  },
);

test('a convolution flips its filter, rounds, saturates and has a zero border', () => {
  const rightOfCentre = convolution('u8', tapsWith(13, 1.3));
  expect(filtered(sessions.cpu, rightOfCentre, [[6, 250, 10, 9]])).toEqual([[0, 8, 255, 13]]);
});

if (DRIVER !== 'intel') {
  test('an erosion ignores what lies outside the image', () => {
    const filter = erosion('s32', 3, sessions.small.device);
    expect(filtered(sessions.small, filter, [[90, 80, 99, 98, 97]])).toEqual([
      [80, 80, 80, 97, 97],
    ]);
  });

  test('a median mirrors the image without repeating its edge', () => {
    expect(filtered(sessions.gpu, median('f32', 'mirrored'), [[1, 2, 9, 4]])).toEqual([
      [2, 2, 4, 4],
    ]);
  });

  test.each([1, 2, 3, 63, 64, 65, 66])(
    'a mirrored image may be %i pixels wide and high',
    (side) => {
      const line = Array.from({ length: side }, (_, i) => (i * 37) % 101);
      for (const rows of [[line, line.toReversed()], line.map((pixel) => [pixel, 100 - pixel])]) {
        expect(() => filtered(sessions.gpu, median('f32', 'mirrored'), rows)).not.toThrow();
      }
    },
  );
}

if (DRIVER === 'pocl') {
  test.each([
    ['Convolve_f32_5x5', 'taps.at[SIDE - 1 - y]', 'taps.at[y]'],
    ['Erode_u8_11x11', 'int x = 1', 'int x = 2'],
    ['MedianFilter_f32_5x5_PAD_SYM', 'if (MIRRORED_BORDER)', 'if (0)'],
    ['BilateralFilter_s32', '(WORK)RANGE_FALLOFF', '1.1f * RANGE_FALLOFF'],
  ])('the sampled check of a large %s notices a wrong kernel', (name, from, to) => {
    const session = sabotage(openSession(DEVICES.cpu), (source) => source.replace(from, to));
    expect(check(session, caseOf(name), { scale: 0.05 })).toMatch(/^wrong/);
  });
}

// A network that orders every list of zeros and ones orders every list.
describe('networks', () => {
  const ascending = (list) => list.toSorted((a, b) => a - b);

  test('sort five', () => {
    for (let bits = 0; bits < 32; bits++) {
      const list = [0, 1, 2, 3, 4].map((i) => (bits >> i) & 1);
      expect(sortWires(list, ascending)).toEqual(ascending(list));
    }
  });

  test.each([5, 10])('merge two lists of %i', (length) => {
    const lists = Array.from({ length: length + 1 }, (_, zeros) =>
      Array(length).fill(0).fill(1, zeros),
    );
    for (const a of lists) {
      for (const b of lists) expect(mergeWires(a, b, ascending)).toEqual(ascending([...a, ...b]));
    }
  });
});
