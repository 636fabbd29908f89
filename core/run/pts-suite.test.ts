import { describe, expect, test } from 'vitest';
import { compare } from '../compare/compare';
import { diagnose } from '../diagnosis/diagnose';
import { expectationOf } from '../expected/expected';
import { exportReport } from '../export/export';
import { importText } from '../import/import';
import { CONTEXT, reportFrom } from '../import/testing';
import { anH100, anH100Run, aResult } from '../report/testing';
import { UNITS } from '../units';
import { PTS_TESTS, ptsTestOf } from './pts-suite';

const chartOf = ({ program, title, unit }, value = 12.5) => {
  const direction = UNITS[unit].better === 'higher' ? '> Higher' : '< Lower';
  return `${program} 1.0\n${title}\n${unit} ${direction} Is Better\ncard . ${value} |=====\n\n`;
};
const originals = PTS_TESTS.map((each) => chartOf(each)).join('');
const namesOf = (results) =>
  results.map(({ id, title, unit, family }) => [id, title, unit, family]);
const ours = PTS_TESTS.map(({ id, title, unit, family }) =>
  aResult(id, { title, unit, family, value: 25, better: UNITS[unit].better }),
);
const runOf = (results) => anH100Run({ devices: [anH100({ results })] });

const planFrom = (retype) => {
  const entries = PTS_TESTS.map(
    ({ profile, title }) => `pts/${profile}-1.0.1\n--option\n${retype(title)}\n`,
  );
  const text = `Mine Suite\n1.0.0\nSystem\nTest suite extracted from mine.\n${entries.join('')}`;
  return importText(text, { ...CONTEXT, catalogue: PTS_TESTS }).suite;
};

test.each([
  [' - ', ' - '],
  [' - ', ' – '],
  [' - ', ' — '],
  [' x ', ' × '],
  ['1920 x 1200', '$VIDEO_WIDTH x $VIDEO_HEIGHT'],
])('a suite definition of the 33 plans them all, with "%s" as "%s"', (from, to) => {
  const { cases } = planFrom((title) => title.replaceAll(from, to));
  expect(cases).toEqual(PTS_TESTS.map(({ id }) => id));
  expect(cases).toHaveLength(33);
});

test('SmallPT at another stated resolution is not ours', () => {
  const { cases } = planFrom((title) => title.replace('1920 x 1200', '800 x 600'));
  expect(cases).toEqual(PTS_TESTS.filter(({ family }) => family !== 'SmallPT').map(({ id }) => id));
});

test('the originals’ results pair with ours, and a stand-in gets no ratio', () => {
  const imported = reportFrom(originals);
  expect(namesOf(imported.devices[0].results)).toEqual(namesOf(PTS_TESTS));
  const results = ours.map((result) => ({ ...result, standIn: result.family === 'Blender' }));
  const { families } = compare(
    { report: imported, device: 0 },
    { report: runOf(results), device: 0 },
  );
  const pairs = families.flatMap((family) => family.pairs);
  expect(pairs.filter(({ a, b }) => a && b)).toHaveLength(33);
  expect(pairs.filter(({ ratio }) => !ratio).map(({ id }) => id)).toEqual([
    'opencl.blender.bmw27',
    'opencl.blender.barbershop',
  ]);
});

test('SHOC’s texture figure is a cache figure, like ours', () => {
  const [result] = reportFrom(chartOf(ptsTestOf('opencl.shoc.texture'))).devices[0].results;
  expect(result.staysIn).toBe('cache');
});

describe.each(['pts-text', 'pts-xml'])('a %s export', (format) => {
  const results = ours.map((result) => ({ ...result, differs: `Not as in ${result.family}.` }));
  const text = exportReport(runOf(results), format);

  test('names each program and line, and marks a changed method', () => {
    for (const { program, title, family } of PTS_TESTS) {
      expect(text).toContain(`${program} via GPU Checkup`);
      expect(text).toContain(`${title} - Family: ${family} - Changed Method: Not as in ${family}.`);
    }
  });

  test('reads back', () => {
    expect(reportFrom(text).devices[0].results).toMatchObject(
      results.map(({ id, title, unit, value, differs }) => ({ id, title, unit, value, differs })),
    );
  });
});

describe('diagnosis', () => {
  const findingsOf = (id, value) => {
    const system = 'card: \n\n\tProcessor: Any, Graphics: NVIDIA GeForce RTX 3090 24GB\n\n';
    const [device] = diagnose(reportFrom(system + chartOf(ptsTestOf(id), value))).devices;
    expect(device.results.map((result) => result.id)).toEqual([id]);
    return device.findings.map((finding) => finding.id);
  };

  test.each([
    ['opencl.shoc.download', 25, 'link.ok'],
    ['opencl.shoc.readback', 0.8, 'link.slow'],
    ['opencl.clpeak.write', 0.8, 'link.unjudged'],
    ['opencl.cl-mem.read', 60, 'memory.slow'],
    ['opencl.shoc.max-flops', 33_000, 'compute.ok'],
  ])('an imported %s of %d gives %s', (id, value, finding) => {
    expect(findingsOf(id, value)).toEqual([finding]);
  });

  test('a figure has the expectation of the case that it equals', () => {
    const expected = expectationOf(anH100(), 'peak.f32');
    expect(expected.value).toBeGreaterThan(0);
    expect(expectationOf(anH100(), 'opencl.clpeak.f32').value).toBe(expected.value);
  });
});

test('kernel latency has no size, so it is like for like with the original’s', () => {
  const latency = ptsTestOf('opencl.clpeak.latency');
  const results = [aResult(latency.id, { value: 25, unit: 'us', size: '1 item' })];
  const { families } = compare(
    { report: reportFrom(chartOf(latency)), device: 0 },
    { report: runOf(results), device: 0 },
  );
  expect(families[0].pairs).toMatchObject([{ ratio: { value: 0.5 }, unlike: undefined }]);
});
