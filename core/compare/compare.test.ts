import { expect, test } from 'vitest';
import { titanX } from '../baselines/titan-x';
import { propertyRows } from '../export/content/comparison';
import { parseReport } from '../report/parse';
import { aDevice, aReport, aResult } from '../report/testing';
import { compare } from './compare';

const result = (id, value, more = {}) => aResult(id, { value, unit: 'GB/s', ...more });
const side = (results, properties = {}) => ({
  report: aReport({ devices: [aDevice({ results, properties })] }),
  device: 0,
});
const familyOf = (a, b) => compare(side(a), side(b)).families[0];
const time = { unit: 'us', better: 'lower' };

test('sums up B against A by topic', () => {
  const results = (f32, link, read) => [
    result('link.h2d', link, { family: 'Link' }),
    result('memory.read', read, { family: 'Memory' }),
    result('peak.f32', f32, { family: 'Floating point' }),
  ];
  expect(compare(side(results(100, 25, 600)), side(results(180, 25.2, 500))).summary).toBe(
    'B is 1.8x faster at compute, 1.20x slower on memory and equal on the link.',
  );
  expect(compare(side(results(100, 25, 600)), side(results(100, 25, 300))).summary).toBe(
    'B is 2.0x slower on memory, equal at compute and on the link.',
  );
});

test('half the time is twice the speed, and as large a gap as half the rate', () => {
  const { pairs, mean } = familyOf(
    [result('time', 10, time), result('rate', 10)],
    [result('time', 5, time), result('rate', 5)],
  );
  expect(pairs.map(({ ratio }) => ratio.value)).toEqual([2, 0.5]);
  expect(pairs[0].gap).toBeCloseTo(pairs[1].gap);
  expect(mean).toEqual({ value: 1, withinNoise: true, count: 2 });
});

test('variants count only where their case does not', () => {
  const variant = (value) => result('f32.x4', value, { variantOf: 'f32' });
  const a = [result('f32', 1), variant(1), result('f64', 1)];
  expect(familyOf(a, [result('f32', 2), variant(100), result('f64', 8)]).mean.value).toBeCloseTo(4);
  expect(familyOf(a, [variant(3)]).mean.value).toBeCloseTo(3);
});

test('a scattered figure needs a wider gap to be more than noise', () => {
  const ratio = (spread) =>
    familyOf([result('x', 100, { summary: { spread } })], [result('x', 110)]).pairs[0].ratio;
  expect(ratio(0.01).withinNoise).toBe(false);
  expect(ratio(0.2).withinNoise).toBe(true);
  const noisy = side([result('x', 100, { summary: { spread: 0.5 } })]);
  expect(compare(noisy, side([result('x', 130)])).summary).toMatch(/^B is within noise/);
});

test.each([
  ['x', { revision: 1 }, { revision: 2 }, /revisions 1 and 2/],
  ['x', { differs: 'Sorts descending.' }, { status: 'imported' }, /Sorts descending/],
  ['x', { ...time, size: '64' }, { ...time, size: '32' }, /equal sizes/],
  ['x', { ...time, size: '64' }, time, /unknown/],
  ['x', {}, { staysIn: 'cache' }, /Only on B.*cache/],
  ['x', {}, { unit: 'FPS' }, /units/],
  ['link.pageable.h2d', {}, {}, /lower bound/],
  ['link.h2d', { work: { bytes: 1024 } }, { work: { bytes: 2 ** 28 } }, /too short/],
])('%s: %j against %j is marked and kept out of the mean', (id, a, b, reason) => {
  const { pairs, mean } = familyOf([result(id, 1, a)], [result(id, 2, b)]);
  expect(pairs).toMatchObject([{ unlike: expect.stringMatching(reason), gap: 0 }]);
  expect(mean).toBeUndefined();
});

test.each([
  [{ size: '64 MiB' }, { size: '1 GiB' }],
  [{ differs: 'Same change.' }, { differs: 'Same change.' }],
  [{ staysIn: 'host' }, { staysIn: 'host' }],
])('%j against %j is like for like', (a, b) => {
  expect(familyOf([result('x', 1, a)], [result('x', 2, b)]).mean.value).toBe(2);
});

test('times at equal sizes count, though only one side’s data fits in a cache', () => {
  const job = { ...time, size: '2048x2048' };
  const { mean } = familyOf([result('x', 2, job)], [result('x', 1, { ...job, staysIn: 'cache' })]);
  expect(mean.value).toBe(2);
});

test('a failed or missing case is shown with no ratio', () => {
  const failed = result('x', undefined, { status: 'invalid', rejectedValue: 9 });
  const { summary, families } = compare(side([result('x', 1)]), side([failed, result('y', 1)]));
  expect(families[0].pairs).toMatchObject([
    { id: 'x', b: { status: 'invalid' }, ratio: undefined },
    { id: 'y', a: undefined, ratio: undefined },
  ]);
  expect(summary).toMatch(/no figure in common/);
});

test('gives loops as figures, for overlays', () => {
  const looped = result('x', 4, { work: { bytes: 8 }, samples: { ns: [4, 2], warmUp: 1 } });
  expect(familyOf([looped], []).pairs[0].a.loops).toEqual({ values: [2, 4], warmUp: 1 });
});

test('lists property and extension differences', () => {
  const { properties, extensions } = compare(
    side([], {
      SAME: [1, 2],
      UNITS: 8,
      ONLY_A: true,
      CL_DEVICE_PLATFORM: '0x1',
      CL_DEVICE_EXTENSIONS: 'both a',
    }),
    side([], { SAME: [1, 2], UNITS: 16, CL_DEVICE_EXTENSIONS: 'b both' }),
  );
  expect(properties).toEqual([
    { name: 'UNITS', a: 8, b: 16 },
    { name: 'ONLY_A', a: true },
  ]);
  expect(extensions).toEqual({ onlyA: ['a'], onlyB: ['b'] });
});

test('the TITAN X baseline is a report of 305 cases that compares with a run', () => {
  const report = parseReport(titanX);
  expect(new Set(report.devices[0].results.map(({ id }) => id)).size).toBe(305);
  const ours = result('array.LU_f32', 6101.127, { ...time, size: '2048x2048' });
  expect(compare({ report, device: 0 }, side([ours])).summary).toBe(
    'B is 10.0x faster at array work, as measured by different programs.',
  );
});

test('a stand-in has no ratio to the original, but has one to another stand-in', () => {
  const standIn = (value) => result('scene', value, { standIn: true });
  const original = result('scene', 10, { status: 'imported' });
  const { pairs, mean } = familyOf([original], [standIn(20)]);
  expect(pairs[0]).toMatchObject({ ratio: undefined, b: { standIn: true } });
  expect(pairs[0].unlike).toMatch(/^B ran a stand-in/);
  expect(mean).toBeUndefined();
  expect(familyOf([standIn(10)], [standIn(20)]).mean.value).toBeCloseTo(2);
});

const imported = (format, device) => ({
  report: aReport({ source: { kind: 'import', format }, devices: [aDevice(device)] }),
  device: 0,
});

test('says when different programs measured a gap', () => {
  const reading = (value) => [result('memory.read', value, { family: 'Memory' })];
  const summary = (b) => compare(imported('clpeak text', { results: reading(100) }), b).summary;
  expect(summary(imported('clpeak XML', { results: reading(200) }))).toBe(
    'B is 2.0x faster on memory.',
  );
  expect(summary(side(reading(100)))).toBe('B is equal on memory.');
  expect(summary(side(reading(200)))).toBe(
    'B is 2.0x faster on memory, as measured by different programs.',
  );
});

test('names the GPU of a PTS system', () => {
  const properties = { Graphics: 'Kestrel 700 8GB', CL_DEVICE_NAME: 'Kestrel 700' };
  const system = imported('PTS text result', { name: 'Some CPU', properties });
  expect(compare(system, side([])).a.name).toBe('Kestrel 700 (Some CPU)');
});

test("another tool's local memory and launch times are like ours, though it states less", () => {
  const { pairs } = familyOf(
    [result('memory.local.x4', 1), result('peak.launch', 20, time)],
    [
      result('memory.local.x4', 2, { staysIn: 'cache' }),
      result('peak.launch', 10, { ...time, size: '1 item' }),
    ],
  );
  expect(pairs.map(({ unlike }) => unlike)).toEqual([undefined, undefined]);
});

test('shows raw values where two sizes round alike', () => {
  const sized = (bytes) => side([], { CL_DEVICE_GLOBAL_MEM_SIZE: bytes });
  const [[, a, b]] = propertyRows(compare(sized(2 ** 34), sized(2 ** 34 + 4096)));
  expect([a, b]).toEqual(['17179869184', '17179873280']);
});

test.each([
  ['a shrunk time and the original’s', { size: '4 boxes', resized: 'shrunk' }, undefined],
  ['times at two sizes', { size: '4 boxes' }, '48 boxes'],
])('%s have no ratio, and the sizes are the reason', (_, ours, size) => {
  const original = result('x', 4, { ...time, size, status: 'imported' });
  const { pairs } = familyOf([result('x', 1, { ...time, ...ours, differs: 'Other.' })], [original]);
  expect(pairs).toMatchObject([
    { a: ours, ratio: undefined, unlike: expect.stringContaining("A's is 4 boxes") },
  ]);
});

test('a full-size time has a ratio to the original’s, and a shrunk one to its like', () => {
  const ratio = (a, b) =>
    familyOf([result('x', 2, { ...time, ...a })], [result('x', 1, { ...time, ...b })]).pairs[0]
      .ratio?.value;
  const shrunk = { size: '4 boxes', resized: 'shrunk' };
  expect([ratio({ size: '48 boxes' }, { status: 'imported' }), ratio(shrunk, shrunk)]).toEqual([
    2, 2,
  ]);
});
