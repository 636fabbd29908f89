import { expect, test } from 'vitest';
import { PTS_TESTS } from '../../core/run/pts-suite';
import { inSuite } from '../../core/run/select';
import { DRIVER, measure, openSession } from '../../engine/harness/testing';
import { benchmarkOf, CATALOGUE } from '..';

const namesOf = (cases) =>
  Object.fromEntries(cases.map(({ id, family, title, unit }) => [id, { family, title, unit }]));

test('the suite is the 33 tests that imports know, under the same names and units', () => {
  expect(namesOf(CATALOGUE.filter((info) => inSuite(info, 'opencl')))).toEqual(namesOf(PTS_TESTS));
});

if (DRIVER === 'pocl') {
  const session = openSession({ workShare: 1 / 16 });

  test.each([
    ['opencl.clpeak.write', 0.001, 'shrunk'],
    ['opencl.clpeak.latency', 0.001, undefined],
    ['opencl.shoc.fft', 0.001, 'shrunk'],
    ['opencl.shoc.triad', 0.001, 'shrunk'],
    ['opencl.rodinia.lavamd', 0.001, 'shrunk'],
    ['opencl.rodinia.particle-filter', 0.001, 'shrunk'],
    ['opencl.rodinia.heartwall', 0.001, 'shrunk'],
    ['opencl.rodinia.myocyte', 0.99, undefined],
    ['opencl.rodinia.myocyte', 1.1, 'enlarged'],
    ['opencl.smallpt.cornell', 0.001, 'shrunk'],
    ['opencl.smallpt.caustic', 0.1, undefined],
    ['opencl.luxmark.luxball', 0.001, 'shrunk'],
    ['opencl.blender.bmw27', 0.001, 'shrunk'],
    ['opencl.darktable.server-rack', 1, 'shrunk'],
    ['array.Sum_1D_f32', 1, 'shrunk'],
    ['array.Sum_1D_f32', 16, undefined],
  ])('on a small CPU, %s at scale %d is marked %s', (id, scale, resized) => {
    const [result] = measure(session, benchmarkOf(id), { scale });
    expect(result).toMatchObject({ status: 'measured', resized });
  });
}
