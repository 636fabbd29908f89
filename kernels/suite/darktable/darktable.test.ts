import { describe, expect, test } from 'vitest';
import { KiB } from '../../../core/units';
import {
  check,
  DEVICES,
  DRIVER,
  measure,
  openScope,
  openSession,
  sabotage,
} from '../../../engine/harness/testing';
import { darktableBenchmarks } from './darktable';
import { BOAT } from './photos';
import { launchesIn, Pipeline } from './pipeline';
import { previewOf } from './preview';
import { expose } from './scenes/expose';

const [boat, ...others] = darktableBenchmarks.slice(0, 4);
const named = (name) => darktableBenchmarks.find(({ cases }) => cases[0].id.endsWith(name));
/** The boat is then 76 × 50, so that every pixel of every module is checked. */
const TINY = { scale: 2e-4 };

if (DRIVER === 'oclgrind') {
  test('every module matches its reference', () => {
    expect(check(openSession(DEVICES.small), boat, { scale: 3e-6 })).toBe('ok');
  });
} else {
  test.each(DRIVER === 'pocl' ? ['cpu', 'small'] : ['gpu'])(
    'every module matches its reference on a %s device',
    (name) => expect(check(openSession(DEVICES[name]), boat, TINY)).toBe('ok'),
  );
}

describe.runIf(DRIVER === 'pocl')('the pipeline', () => {
  const session = openSession(DEVICES.cpu);

  function develop(modules, shot, frame, tileRows = frame.height) {
    const scope = openScope(session);
    const raw = expose(scope, shot, frame);
    const pipeline = new Pipeline(scope, modules, { frame, tileRows }, raw);
    const steps = pipeline.tiles.flat();
    scope.run(launchesIn(steps));
    const made = steps.at(-1).output.array.read();
    scope.release();
    return made;
  }

  test('gives the same photo in tiles as in one piece', () => {
    const frame = { width: 36, height: 1302 };
    const [whole, tiled] = [1302, 437].map((rows) => develop(BOAT.modules, BOAT.shot, frame, rows));
    expect(new Set(whole).size).toBeGreaterThan(100);
    expect(Buffer.compare(tiled, whole)).toBe(0);
  });

  test('removes the noise and the lens flaws that the camera adds', () => {
    const frame = { width: 452, height: 300 };
    const errorWith = (titles, flaws) => {
      const modules = BOAT.modules.filter(({ title }, i) => i < 4 || titles.includes(title));
      const perfect = { ...BOAT.shot, electrons: 1e9, flawedLens: false };
      const wanted = develop(
        modules.filter(({ halo }, i) => i < 4 || !halo),
        perfect,
        frame,
      );
      const made = develop(modules, { ...perfect, ...flaws }, frame);
      const sky = made.subarray(0, made.length / 2);
      return sky.reduce((sum, value, i) => sum + Math.abs(value - wanted[i]), 0);
    };
    const lens = { flawedLens: true };
    expect(errorWith(['Lens correction'], lens)).toBeLessThan(errorWith([], lens) / 3);
    const [noise, toLab] = [{ electrons: BOAT.shot.electrons }, ['Base curve', 'Input profile']];
    expect(errorWith([...toLab, 'Non-local means'], noise)).toBeLessThan(
      0.7 * errorWith(toLab, noise),
    );
  });

  test.each(others)('develops $cases.0.id', (benchmark) => {
    expect(check(session, benchmark, { scale: 5e-5 })).toBe('ok');
  });

  test('works in tiles where memory is short, and shows the photo', () => {
    let picture;
    const emit = (event) => (picture = event.picture ?? picture);
    const cramped = openSession({ ...DEVICES.cpu, maxBufferBytes: 128 * KiB });
    const [result] = measure(cramped, named('server-rack'), { scale: 0.0016 }, { emit });
    expect(result).toMatchObject({
      status: 'measured',
      standIn: true,
      size: '160 × 120 pixels',
      detail: 'In 3 tiles, to fit the memory.',
    });
    expect(picture.rgba).toHaveLength(4 * 160 * 120);
  });

  test('shows a large photo at a size that is cheap to send', () => {
    const photo = { width: 6001, height: 7, rgba: new Uint8Array(4 * 6001 * 7) };
    photo.rgba.set([90, 180, 255, 255], 4 * (5 * 6001 + 5999));
    const { width, height, rgba } = previewOf(photo);
    expect([width, height, rgba.length]).toEqual([2000, 2, 4 * 2000 * 2]);
    expect([...rgba.subarray(-8)]).toEqual([0, 0, 0, 255, 10, 20, 28, 255]);
  });

  test('times a module by itself', () => {
    expect(check(session, named('module.demosaic'), TINY)).toBe('ok');
  });

  test.each([
    ['Non-local means', 'dx <= SEARCH', 'dx < SEARCH'],
    ['Wavelet equalizer', 'x + dx * stride', 'x + dx'],
  ])('names %s when it does less than it should', (title, from, to) => {
    const broken = sabotage(openSession(DEVICES.cpu), (source) => source.replace(from, to));
    expect(check(broken, boat, { scale: 5e-4 })).toMatch(`wrong: ${title}`);
  });

  test.each([
    ['Highlight reconstruction', 'ramp(NEARLY_CLIPPED, 1, max(rggb.y, rggb.z))', '0'],
    ['Colour reconstruction', 'mix(pixel.yz, around.yz, blown(pixel))', 'pixel.yz'],
  ])('names %s when it leaves the highlights of a larger photo alone', (title, from, to) => {
    const broken = sabotage(openSession(DEVICES.cpu), (source) => source.replace(from, to));
    expect(check(broken, boat, { scale: 0.01 })).toMatch(`wrong: ${title}`);
  });
});
