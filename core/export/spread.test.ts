import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { aDevice, aReport, aSampledResult } from '../report/testing';
import { exportReport } from './export';
import { PLAIN } from './terminal/layout';
import { renderReport } from './terminal/report';

test.each([
  [[5], '1 sample', ''],
  [[5, 5], '0.0%', '0'],
])('the samples %j have the spread "%s"', (figures, text, cell) => {
  const results = [aSampledResult('job', 'Seconds', figures)];
  const report = aReport({ devices: [aDevice({ results })] });
  expect(renderReport(report, PLAIN)).toMatch(new RegExp(`5.00 Seconds +${text}$`, 'm'));
  expect(exportReport(report, 'html')).toContain(`<small>${text}</small>`);
  expect(Papa.parse(exportReport(report, 'csv'), { header: true }).data[0].spread).toBe(cell);
});
