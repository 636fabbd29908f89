// ORB on the host, in plain steps. Each is checked from the device's results of the step before,
// since a rounding in one would otherwise reorder all that follows.
import { WrongResult } from '../../common/benchmark';
import { readPixels, type Pixels } from '../frame/pixels';
import {
  checkedRows,
  checkedWhole,
  cornerScore,
  cornersOf,
  expectCorners,
  readCorners,
  type Corner,
} from './corner-check';
import {
  DESCRIPTOR_BYTES,
  FEATURE_FLOATS,
  HARRIS,
  LEVEL_RATIO,
  PATCH_RADIUS,
  samplingPattern,
  type Level,
  type OrbArrays,
} from './orb-model';

const SAMPLED_ROWS = 1;
/** Relative to the size of what was summed: a few dozen roundings in single precision. */
const TOLERANCE = 4e-6;
const WHITE = 255;
/** A turned point this near to halfway between two pixels may round to either. */
const ROUNDING_DOUBT = 1e-4;

function expectNear(
  what: string,
  found: number | undefined,
  wanted: number,
  tolerance: number,
): void {
  if (Math.abs((found ?? NaN) - wanted) <= tolerance) return;
  throw new WrongResult(`${what} is ${found} where it should be ${wanted}.`);
}

function squareOf(radius: number): [number, number][] {
  const side = 2 * radius + 1;
  return Array.from({ length: side ** 2 }, (_, i) => [
    (i % side) - radius,
    Math.floor(i / side) - radius,
  ]);
}

const NEIGHBOURS = squareOf(1).filter(([x, y]) => x !== 0 || y !== 0);
const BLOCK = squareOf((HARRIS.block - 1) / 2);

function expectResampled(level: Level, pixelAt: Pixels, largerAt: Pixels): void {
  const sourceOf = (place: number): number => (place + 0.5) * LEVEL_RATIO - 0.5;
  const blend = (at: number, valueAt: (place: number) => number): number =>
    (1 - (at % 1)) * valueAt(Math.floor(at)) + (at % 1) * valueAt(Math.floor(at) + 1);
  for (const y of checkedRows(level, 0, SAMPLED_ROWS)) {
    for (let x = 0; x < level.width; x++) {
      const wanted = blend(sourceOf(y), (row) =>
        blend(sourceOf(x), (column) => largerAt(column, row)),
      );
      expectNear('A pixel of the pyramid', pixelAt(x, y), wanted, TOLERANCE * WHITE);
    }
  }
}

function responseOf(
  pixelAt: Pixels,
  x: number,
  y: number,
): { value: number; tolerance: number } | undefined {
  const score = cornerScore(pixelAt, x, y);
  if (score === 0 || NEIGHBOURS.some(([dx, dy]) => cornerScore(pixelAt, x + dx, y + dy) >= score)) {
    return undefined;
  }
  let [xx, yy, xy] = [0, 0, 0];
  for (const [dx, dy] of BLOCK) {
    const across = pixelAt(x + dx + 1, y + dy) - pixelAt(x + dx - 1, y + dy);
    const down = pixelAt(x + dx, y + dy + 1) - pixelAt(x + dx, y + dy - 1);
    [xx, yy, xy] = [xx + across ** 2, yy + down ** 2, xy + across * down];
  }
  const traceSquared = (xx + yy) ** 2;
  return {
    value: xx * yy - xy ** 2 - HARRIS.k * traceSquared,
    tolerance: TOLERANCE * traceSquared,
  };
}

function expectAngle(patchAt: Pixels, angle: number): void {
  const disc = squareOf(PATCH_RADIUS).filter(([x, y]) => x * x + y * y <= PATCH_RADIUS ** 2);
  let [momentX, momentY] = [0, 0];
  for (const [x, y] of disc)
    [momentX, momentY] = [momentX + x * patchAt(x, y), momentY + y * patchAt(x, y)];
  const length = Math.hypot(momentX, momentY);
  const miss = Math.hypot(length * Math.cos(angle) - momentX, length * Math.sin(angle) - momentY);
  expectNear(
    'The error of a feature’s direction',
    miss,
    0,
    TOLERANCE * WHITE * PATCH_RADIUS * disc.length,
  );
}

function expectDescriptor(
  patchAt: Pixels,
  angle: number,
  pattern: number[],
  bytes: Uint8Array,
): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const pixelOf = (point: number): number | undefined => {
    const [x = NaN, y = NaN] = pattern.slice(2 * point, 2 * point + 2);
    const turned = [x * cos - y * sin, x * sin + y * cos] as const;
    if (turned.some((part) => Math.abs(Math.abs(part % 1) - 0.5) < ROUNDING_DOUBT))
      return undefined;
    return patchAt(Math.round(turned[0]), Math.round(turned[1]));
  };
  for (let bit = 0; bit < 8 * DESCRIPTOR_BYTES; bit++) {
    const [first, second] = [pixelOf(2 * bit), pixelOf(2 * bit + 1)];
    if (first === undefined || second === undefined) continue;
    expectNear(
      `Bit ${bit} of a descriptor`,
      ((bytes[bit >> 3] ?? 0) >> (bit & 7)) & 1,
      Number(first < second),
      0,
    );
  }
}

/** The strongest first. Those weaker than the device's last choice need no sorting. */
function bestOf(list: Float32Array, count: number, weakest = NaN): Corner[] {
  const best = cornersOf(list, (_, response) => response >= weakest);
  expectNear('The number of features', Math.min(best.length, count), count, 0);
  return best.sort((a, b) => b[2] - a[2] || a[1] - b[1] || a[0] - b[0]).slice(0, count);
}

export function expectOrb(levels: readonly Level[], arrays: OrbArrays): void {
  const [counts, features, descriptors] = [
    arrays.found.read(),
    arrays.features.read(),
    arrays.descriptors.read(),
  ];
  const featureAt = (slot: number): Float32Array => features.subarray(slot * FEATURE_FLOATS);
  const pattern = samplingPattern();
  let largerAt: Pixels | undefined;
  let firstSlot = 0;

  for (const [index, level] of levels.entries()) {
    const bufferAt = readPixels(index === 0 ? arrays.frame : arrays.pyramid, level.pitch);
    const firstRow = level.firstPixel / level.pitch;
    const pixelAt: Pixels = (x, y) => bufferAt(x, firstRow + y);
    if (largerAt) expectResampled(level, pixelAt, largerAt);
    largerAt = pixelAt;

    const found = counts[index] ?? NaN;
    expectNear('The number of corners', found, 0, (level.width * level.height) / 4);
    const list = readCorners(arrays.corners, level.firstCorner, found);
    expectCorners(list, level, checkedRows(level, PATCH_RADIUS, SAMPLED_ROWS), {
      margin: PATCH_RADIUS,
      strengthAt: (x, y) => responseOf(pixelAt, x, y),
    });

    const count = Math.min(found, level.quota);
    const scale = LEVEL_RATIO ** index;
    bestOf(list, count, featureAt(firstSlot + count - 1)[2]).forEach(([x, y, response], rank) => {
      const slot = firstSlot + rank;
      const angle = featureAt(slot)[3] ?? NaN;
      [(x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5, response, angle, scale].forEach(
        (wanted, i) =>
          expectNear(
            `Number ${i} of feature ${slot}`,
            featureAt(slot)[i],
            wanted,
            TOLERANCE * Math.abs(wanted),
          ),
      );
      // Of a large level, only the first and last have their patches fetched.
      if (!checkedWhole(level) && rank > 0 && rank < count - 1) return;
      const patchAt: Pixels = (dx, dy) => pixelAt(x + dx, y + dy);
      expectAngle(patchAt, angle);
      expectDescriptor(patchAt, angle, pattern, descriptors.subarray(slot * DESCRIPTOR_BYTES));
    });
    firstSlot += count;
  }
}
