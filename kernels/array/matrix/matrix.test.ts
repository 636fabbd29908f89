import { describe, expect, test } from 'vitest';
import { KiB } from '../../../core/units';
import { check, DEVICES, DRIVER, openSession, sabotage } from '../../../engine/harness/testing';
import { matrixBenchmarks } from './matrix';

// Up to a side of 200, the checks multiply out every element.
function outcome(session, name, side) {
  const benchmark = matrixBenchmarks.find(({ cases }) => cases[0].title === name);
  return check(session, benchmark, { scale: (side / 2048) ** 3 });
}

const SINGLE = ['MatrixMultiply_f32', 'LU_f32', 'Cholesky_f32'];
const DOUBLE = ['MatrixMultiply_f64', 'LU_f64', 'Cholesky_f64'];
const RUNS = {
  pocl: [
    ['cpu', 171, SINGLE],
    ['gpu', 171, ['MatrixMultiply_f64']],
    ['small', 171, SINGLE],
    // Enough for both shapes of panel, with many rows to an item.
    ['small', 651, ['LU_f64']],
  ],
  intel: [['cpu', 171, DOUBLE]],
  // Less than a tile.
  oclgrind: [
    ['small', 35, SINGLE],
    ['gpu', 37, ['LU_f64']],
  ],
};

describe.each(RUNS[DRIVER])('on a %s device, at a side of %i', (device, side, names) => {
  const session = openSession(DEVICES[device]);
  test.each(names)('%s is right', (name) => {
    expect(outcome(session, name, side)).toBe('ok');
  });
});

if (DRIVER === 'pocl') {
  // As on NVIDIA, a group that has begun on a CPU goes on.
  test.each(['LU_f64', 'Cholesky_f64'])('%s is right as a relay, less its PTX', (name) => {
    const volta = { ...DEVICES.gpu, nvidia: 70, computeUnits: 8, localBytes: 48 * KiB };
    const sources = [];
    const session = sabotage(openSession(volta), (source) => {
      sources.push(source);
      return source.replace('#if QUICK_RSQRT', '#if 0');
    });
    expect(outcome(session, name, 171)).toBe('ok');
    expect(sources.join()).toContain('take_ticket');
  });

  test.each([121, 171])('NVIDIA’s tiling for a side of %i is right, less its PTX', (side) => {
    const session = sabotage(
      openSession({ ...DEVICES.gpu, nvidia: 90, computeUnits: 2 }),
      (source) => source.replace('#if ASYNC_COPIES', '#if 0'),
    );
    expect(outcome(session, 'MatrixMultiply_f32', side)).toBe('ok');
  });

  test.each([
    ['MatrixMultiply_f32', 'drops terms', 'b + AT(0, column), depth', '$& - 8', /factors give/],
    ['Cholesky_f32', 'leaves the lower triangle', 'if (c > ITEM) x[c] = 0;', ';', /not zero/],
    ['LU_f32', 'takes a lesser pivot', 'fabs(best));', 'min(fabs(best), 0.5f));', /lower factor/],
  ])('%s is wrong when it %s', (name, _, from, to, fault) => {
    const session = sabotage(openSession(DEVICES.small), (source) => source.replace(from, to));
    expect(outcome(session, name, 171)).toMatch(fault);
  });
}
