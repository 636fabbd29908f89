import { describe, expect, test } from 'vitest';
import {
  check,
  DEVICES,
  DRIVER,
  openScope,
  openSession,
  sabotage,
} from '../../../engine/harness/testing';
import { defineCase, WrongResult } from '../../common/benchmark';
import { batchFftTrials } from './batch';
import { fftBenchmarks } from './fft';
import { expectSpectrum } from './probe';
import { realFft } from './real';

const named = (name) => fftBenchmarks.find(({ cases }) => cases[0].title === name);
const batch = defineCase({ id: 'batch', unit: 'GFLOPS' }, batchFftTrials);
const TINY = { scale: 1e-4 };

/** The textbook recursion, on pairs of real and imaginary parts. */
function plainFft(points) {
  if (points.length === 1) return points;
  const [even, odd] = [0, 1].map((parity) => plainFft(points.filter((_, i) => i % 2 === parity)));
  return points.map((_, k) => {
    const [[a, b], [c, d]] = [even[k % even.length], odd[k % odd.length]];
    const angle = (-2 * Math.PI * k) / points.length;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [a + c * cos - d * sin, b + c * sin + d * cos];
  });
}

function plainSpectrum(values, [width, height = 1]) {
  const rows = Array.from({ length: height }, (_, y) =>
    plainFft([...values.subarray(y * width, (y + 1) * width)].map((value) => [value, 0])),
  );
  const columns = rows[0].map((_, x) => plainFft(rows.map((row) => row[x])));
  return rows.flatMap((row, y) => row.flatMap((_, x) => columns[x][y]));
}

function transformed(device, type, shape) {
  const session = openSession(device);
  const scope = openScope(session);
  const count = shape[0] * (shape[1] ?? 1);
  const [signal, spectrum] = [scope.random(type, count), scope.output(type, 2 * count)];
  const launches = realFft(scope, spectrum, signal, shape);
  scope.poisonOutputs();
  scope.run(launches);
  return { scope, signal, spectrum, passes: launches.length };
}

const CRAMPED = { ...DEVICES.small, localBytes: 128 };
const SHAPES = [['a CPU’s radix', DEVICES.cpu, 'f32', [128, 16], 2]];
if (DRIVER !== 'intel')
  SHAPES.push(
    ['a signal whose rows change seats', DEVICES.gpu, 'f32', [2048], 2],
    ['three column passes', CRAMPED, 'f64', [4, 512], 4],
    ['rows of 32 points to an item', DEVICES.small, 'f64', [2048, 2], 2],
  );
if (DRIVER === 'pocl')
  SHAPES.push(
    ['two column passes', CRAMPED, 'f32', [8, 64], 3],
    ['the shortest signal', DEVICES.gpu, 'f64', [16], 2],
    ['a signal in three passes', DEVICES.small, 'f32', [2 ** 17], 3],
  );

test.each(SHAPES)('every output is right, with %s', (_, device, type, shape, passes) => {
  const { signal, spectrum, ...made } = transformed(device, type, shape);
  const wanted = plainSpectrum(signal.read(), shape);
  // The inputs' mean makes some sums as large as their count, and each may be a rounding off.
  const roundings = 32 * Math.sqrt(signal.length) + signal.length;
  const tolerance = roundings * (type === 'f32' ? 2 ** -23 : 2 ** -52);
  const firstWrong = spectrum.read().findIndex((x, i) => !(Math.abs(x - wanted[i]) <= tolerance));
  expect([firstWrong, made.passes]).toEqual([-1, passes]);
});

test('the batch passes its check', () => {
  expect(check(openSession(DEVICES.gpu), batch, TINY)).toBe('ok');
});

if (DRIVER === 'pocl')
  describe('checks', () => {
    test.each(['FFT_1D_f32', 'FFT_2D_f64'])('%s passes', (name) => {
      expect(check(openSession(DEVICES.gpu), named(name), TINY)).toBe('ok');
    });

    test('one output that is a little off is noticed', () => {
      const { scope, signal, spectrum } = transformed(DEVICES.gpu, 'f32', [2048]);
      expectSpectrum(scope, spectrum, signal, 2048);
      spectrum.write(Float32Array.of(spectrum.read(1234, 1)[0] + 0.1), 1234);
      expect(() => expectSpectrum(scope, spectrum, signal, 2048)).toThrow(WrongResult);
    });

    test.each([
      ['a signal without its twiddles', named('FFT_1D_f32'), 'twist(points, seat.item, row', '//'],
      ['a batch that is only scaled', batch, 'transform(points, slots);', ''],
    ])('%s is wrong', (_, benchmark, from, to) => {
      const session = sabotage(openSession(DEVICES.gpu), (source) => source.replace(from, to));
      expect(check(session, benchmark, TINY)).toMatch(/^wrong/);
    });
  });
