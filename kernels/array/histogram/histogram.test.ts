import { describe, expect, test } from 'vitest';
import {
  check,
  DEVICES,
  DRIVER,
  openScope,
  openSession,
  sabotage,
} from '../../../engine/harness/testing';
import { histogram, histogramBenchmarks } from './histogram';

const TINY = { scale: DRIVER === 'oclgrind' ? 1.4e-4 : 0.0037 };
const cases = histogramBenchmarks.map((benchmark) => [benchmark.cases[0].id, benchmark]);

describe.each(DRIVER === 'oclgrind' ? ['gpu', 'small'] : ['cpu'])('on a %s device', (name) => {
  const session = openSession(DEVICES[name]);

  test.each(cases)('%s passes its check', (_, benchmark) => {
    expect(check(session, benchmark, TINY)).toBe('ok');
  });

  test('each value lands in its bin, and one out of range in the nearer end', () => {
    const scope = openScope(session);
    const values = [0, 0.99, 1, 127, 128, 254, 254.5, 255, 1e30, Infinity, -3];
    const { commands, bins } = histogram(scope, scope.input('f32', values), 255);
    scope.run(commands);
    const filled = [...bins.read().entries()].filter(([, count]) => count > 0);
    expect(Object.fromEntries(filled)).toEqual({ 0: 3, 1: 1, 127: 1, 128: 1, 254: 1, 255: 4 });
  });
});

if (DRIVER === 'pocl') {
  test('without 64-bit atomics, a launch clears the bins first', () => {
    const session = openSession({ ...DEVICES.small, extensions: new Set() });
    expect(check(session, histogramBenchmarks[0], TINY)).toBe('ok');
  });

  test('a histogram that misses some values is wrong', () => {
    const session = sabotage(openSession(), (source) => source.replace('lane = 0', 'lane = 1'));
    expect(check(session, histogramBenchmarks[0], TINY)).toMatch(/^wrong/);
  });
}
