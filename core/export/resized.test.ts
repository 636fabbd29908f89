import { expect, test } from 'vitest';
import { compare } from '../compare/compare';
import { reportFrom } from '../import/testing';
import { aDevice, aReport, aResult } from '../report/testing';
import { parsePlan } from '../run/select';
import { exportReport } from './export';
import { comparisonMarkdown } from './markdown/comparison';
import { renderComparison } from './terminal/comparison';
import { PLAIN } from './terminal/layout';
import { renderReport } from './terminal/report';

const size = '608 × 380 pixels';
const reportOf = (resized, scale) =>
  aReport({
    source: { kind: 'run', appVersion: '1.0.0', plan: parsePlan({ scale }) },
    devices: [aDevice({ results: [aResult('box', { value: 123, unit: 's', size, resized })] })],
  });
const [shrunk, full] = [reportOf('shrunk', 0.01), reportOf(undefined, 1)];
const plain = (markdown) => markdown.replaceAll('\\', '');
const textsOf = (report) => [renderReport(report, PLAIN), plain(exportReport(report, 'markdown'))];

test('shrunk work is named beside its figure, with its size', () => {
  for (const text of [...textsOf(shrunk), exportReport(shrunk, 'html')]) {
    expect(text).toContain('123 s (shrunk)');
    expect(text).toContain(`Shrunk to ${size}.`);
  }
  expect(exportReport(shrunk, 'csv')).toMatch(/,resized,.*\r\n.*,shrunk,/);
});

test('the full work needs no word on its size', () => {
  for (const text of textsOf(full)) expect(text).not.toMatch(/shrunk|pixels/i);
});

test('a comparison names the shrunk figure and its run’s scale', () => {
  const comparison = compare({ report: shrunk, device: 0 }, { report: full, device: 0 });
  for (const text of [renderComparison(comparison, PLAIN), plain(comparisonMarkdown(comparison))]) {
    expect(text.match(/\(shrunk\)|scale [\d.]+/g)).toEqual(['scale 0.01', '(shrunk)']);
  }
});

test.each(['pts-text', 'pts-xml'])('it is still shrunk when read back from %s', (format) => {
  const text = exportReport(shrunk, format);
  expect(text).toContain(`Size: ${size} - Work: Shrunk`);
  expect(reportFrom(text).devices[0].results).toMatchObject([{ size, resized: 'shrunk' }]);
});
