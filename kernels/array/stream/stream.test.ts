import { describe, expect, test } from 'vitest';
import { check, DEVICES, DRIVER, openSession, sabotage } from '../../../engine/harness/testing';
import { philox } from '../data/philox';
import { erf, gamma, remainder } from '../elwise/special';
import { streamBenchmarks } from './stream';

const byName = new Map(streamBenchmarks.map((one) => [one.cases[0].title, one]));
const named = (pattern) => [...byName.keys()].filter((name) => pattern.test(name));

/** Odd sizes that span several groups, yet are small enough for every element to be checked. */
function scaleOf(name) {
  if (/^(Elwise|Data)/.test(name)) return (DRIVER === 'oclgrind' ? 99 : 4001) / 2 ** 25;
  if (name.includes('1D')) return 8101 / 2 ** 24;
  if (name.startsWith('Pinned')) return 1001 / 2 ** 22;
  return name.startsWith('GFOR') ? (7 / 256) ** 2 : (53 / 2048) ** 2;
}
const run = (session, name, scale = scaleOf(name)) => check(session, byName.get(name), { scale });

// Oclgrind builds in no time and takes every case. A compiling driver takes each type and path.
const SELECTIONS = {
  oclgrind: { gpu: [/./] },
  pocl: {
    cpu: [
      /f32_(ADD|POW|IS_NAN|RAND.)$|f64_(ERFC|RANDN)|s16_MODULO|u8_DIVIDE|s64_MULTIPLY/,
      /D_(f32|u8)|Transpose_(s16|f64)|Bandwidth/,
    ],
    small: [/f64_IS_INF|f32_RANDN|s32_DIVIDE$|D_s64|Transpose_u8|GFOR/],
  },
  intel: { cpu: [/u8_(ADD|MODULO)$|Data_f32|1D_f64|Transpose_s32/], gpu: [/2D_s16/] },
};

describe.each(Object.entries(SELECTIONS[DRIVER]))('on a %s device', (device, patterns) => {
  const session = openSession(DEVICES[device]);
  test.each(patterns.flatMap(named))('%s is right at every element', (name) => {
    expect(run(session, name)).toBe('ok');
  });
});

if (DRIVER === 'pocl') {
  test('a run of several tiles carries its sum from each to the next', () => {
    const session = openSession({ ...DEVICES.small, computeUnits: 1 });
    expect(run(session, 'Accumulate_1D_s64', 0.0013)).toBe('ok');
  });

  describe('NVIDIA’s algorithms, with their PTX taken out', () => {
    const session = sabotage(openSession({ ...DEVICES.small, nvidia: 90 }), (source) =>
      source.replaceAll(/#if (PTX|NVIDIA)$/gm, '#if 0'),
    );
    test('the one-pass scan is right over more tiles than its window', () => {
      expect(run(session, 'Accumulate_1D_s64', 0.013)).toBe('ok');
    });
  });

  test('Philox gives its published answer for a counter and key of zero', () => {
    expect(philox(0, 0)).toEqual([0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]);
  });

  test('the host’s special functions give their known values', () => {
    expect(erf(0.5)).toBeCloseTo(0.5204998778130465, 15);
    expect(erf(1)).toBeCloseTo(0.8427007929497149, 15);
    expect(gamma(0.5)).toBeCloseTo(Math.sqrt(Math.PI), 14);
    expect(gamma(1)).toBeCloseTo(1, 14);
    expect([4, 5, 7, 7.5].map((a) => remainder(a, 2))).toEqual([0, 1, -1, -0.5]);
  });
}

if (DRIVER === 'oclgrind') {
  test.each([
    ['Elwise_f32_SIN', 'sin(a),', 'sin(a) * (1 + 0x1p-20f),'],
    ['Elwise_f64_EXP', 'exp(a),', 'exp(a) * (1 + 0x1p-48),'],
    ['Elwise_f64_SQRT', 'sqrt(a),', 'nextafter(sqrt(a), (V)2),'],
    ['Elwise_f32_IS_NAN', 'isnan(a)', 'isinf(a)'],
    ['Elwise_u8_DIVIDE', '1 + 0x1p-20f', '1 - 0x1p-20f'],
    ['Data_f32_RANDU', 'round < ROUNDS', 'round < ROUNDS - 1'],
    ['Data_f64_RANDN', '2 * log_of_sum', 'log_of_sum'],
    ['Sum_1D_s32', 'i < length', 'i < length - 1'],
    ['GFOR_SUM', 'i < length', 'i < length - 1'],
    ['Accumulate_1D_f32', 'parts, part,', 'parts, part / 2,'],
    ['Transpose_f32', 'turned = 1', 'turned = 2'],
    ['Bandwidth_u8', 'i >= vectors', 'i >= vectors - 1'],
  ])('%s is wrong when its kernel is', (name, from, to) => {
    const session = sabotage(openSession(DEVICES.gpu), (source) => source.replace(from, to));
    expect(run(session, name)).toMatch(/^wrong/);
  });
}
