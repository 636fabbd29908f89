import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { BASELINES } from '../../baselines/baselines';
import { compare } from '../../compare/compare';
import { diagnose } from '../../diagnosis/diagnose';
import { aDevice, anH100Run, aReport, aResult, aSampledResult } from '../../report/testing';
import { renderComparison } from './comparison';
import { PLAIN } from './layout';
import { renderReport } from './report';

const reportOf = (fields) => aReport({ devices: [aDevice(fields)] });

test('the verdict comes first, then figures as shares of their limits', () => {
  const text = renderReport(diagnose(anH100Run()), PLAIN);
  expect(text).toMatch(/^HEALTHY/);
  expect(text).toMatch(/link\.h2d +54\.6 GB\/s +█{9}░ +87% of the 63\.0 GB\/s limit/);
  expect(text).not.toContain('warm-up');
});

test('a link run has its loops, and averages without the warm-up', () => {
  const result = aSampledResult('link.h2d', 'GB/s', [8, 8]);
  result.samples = { ns: [2 ** 30, ...result.samples.ns], warmUp: 1 };
  const text = renderReport(reportOf({ results: [result] }), PLAIN);
  expect(text).toMatch(/0 +1,074 ms +1\.00 GB\/s +warm-up\n +1 +134 ms +8\.00 GB\/s\n/);
  expect(text).toMatch(/Average +8\.00 GB\/s/);
});

test('a result that failed its check shows its reason and no figure', () => {
  const result = aResult('peak.f32', {
    status: 'invalid',
    rejectedValue: 777,
    detail: 'Too fast.',
  });
  const text = renderReport(reportOf({ results: [result] }), PLAIN);
  expect(text).toMatch(/\[1\].*Invalid\n +\[1\] Too fast/);
  expect(text).not.toContain('777');
});

test.each([60, 80])('long, wide and hostile text stays inert within %i columns', (width) => {
  const name = `\x1b]0;title\x07\x1b[2J\nFORGED ${'显卡'.repeat(40)} ${'long '.repeat(40)}`;
  const results = [aResult('x', { title: name, family: name, value: 1, detail: name })];
  const report = reportOf({ name, results, properties: { [name]: name } });
  const screen = { ...PLAIN, width };
  const comparison = compare({ report, device: 0 }, { report: anH100Run(), device: 0 });
  const text =
    renderReport(report, screen, true) + '\n' + renderComparison(comparison, screen, true);
  expect(text).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(Math.max(...text.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
});

test('the long names of a full run stay in one piece', async () => {
  const report = await BASELINES.find(({ name }) => name === 'h100').load();
  const words = new Set(renderReport(report, PLAIN).split(/\s+/));
  const names = report.devices[0].results
    .filter(({ id }) => /^(array|opencl\.(shoc|rodinia))\./.test(id))
    .map(({ id }) => id.replace('array.', ''));
  expect(names.length).toBeGreaterThan(305);
  expect(names.filter((name) => !words.has(name))).toEqual([]);
});

test('stops at 100 devices, and says how many more there are', () => {
  const report = aReport({ devices: Array.from({ length: 103 }, () => aDevice()) });
  const text = renderReport(report, PLAIN);
  expect(text.match(/^Device \d+:/gm)).toHaveLength(100);
  expect(text).toContain('Devices not shown: 3.');
  expect(renderReport(report, PLAIN, true).match(/^Device \d+:/gm)).toHaveLength(103);
});

test("stops at 2,000 of a device's results, and says how many more there are", () => {
  const report = reportOf({ results: Array.from({ length: 2003 }, (_, at) => aResult(`x${at}`)) });
  expect(renderReport(report, PLAIN)).toContain('Results not shown: 3.');
  expect(renderReport(report, PLAIN)).not.toContain('x2002');
  expect(renderReport(report, PLAIN, true)).toContain('x2002');
});
