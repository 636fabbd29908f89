import { expect, test } from 'vitest';
import { DRIVER, openScope, openSession } from '../../../engine/harness/testing';
import { drawFrame } from './frame';
import { readPixels } from './pixels';

const session = openSession();
const scope = openScope(session);

test('a small frame is a corner of a larger one, and a reader gives each of its pixels', () => {
  const [small, large] = [drawFrame(scope, 13, 11).read(), drawFrame(scope, 21, 19)];
  const pixelAt = readPixels(large, 21);
  expect(small.map((_, i) => pixelAt(i % 13, Math.floor(i / 13)))).toEqual(small);
  expect(pixelAt(20, 18)).toBe(large.read().at(-1));
});

if (DRIVER !== 'oclgrind') {
  test('the frame is mostly smooth, with some hard edges, in whole greys up to 255', () => {
    const pixels = drawFrame(scope, 801, 601).read();
    expect(pixels.every((grey) => Number.isInteger(grey) && grey >= 0 && grey <= 255)).toBe(true);
    const steps = pixels.subarray(1).map((grey, i) => Math.abs(grey - pixels[i]));
    expect(steps.filter((step) => step < 5).length / steps.length).toBeGreaterThan(0.5);
    expect(steps.filter((step) => step > 20).length / steps.length).toBeGreaterThan(0.005);
  });
}
