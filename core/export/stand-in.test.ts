import { expect, test } from 'vitest';
import { importText } from '../import/import';
import { planOf } from '../import/pts/plan';
import { aDevice, aReport, aResult } from '../report/testing';
import { ptsTestOf } from '../run/pts-suite';
import { exportReport } from './export';
import { renderCases } from './terminal/catalogue';
import { PLAIN } from './terminal/layout';
import { renderReport } from './terminal/report';
import { renderSuitePlan } from './terminal/suite-plan';

const results = [aResult('opencl.hotel', { value: 1234, unit: 'Score', standIn: true })];
const report = aReport({ devices: [aDevice({ results })] });

test('a stand-in is named as one beside its figure', () => {
  const texts = [
    renderReport(report, PLAIN),
    exportReport(report, 'html'),
    exportReport(report, 'markdown').replaceAll('\\', ''),
  ];
  for (const text of texts) expect(text).toContain('1,234 Score (stand-in)');
  expect(exportReport(report, 'csv')).toMatch(/,stand_in\r\n.*,true\r\n$/);
});

test('a shrunk stand-in leaves the terminal room for its whole id', () => {
  const id = 'opencl.rodinia.particle-filter';
  const marked = { value: 0.341, unit: 'Seconds', standIn: true, resized: 'shrunk' };
  const devices = [aDevice({ results: [aResult(id, { ...marked, title: 'Test: Particle' })] })];
  const text = renderReport(aReport({ devices }), { ...PLAIN, width: 70 });
  expect(text).toMatch(/opencl\.rodinia\.particle-filter +0\.341 Seconds\n.*\(stand-in, shrunk\)/);
});

test.each(['pts-text', 'pts-xml'])('it is still one when read back from %s', (format) => {
  const context = { id: 'x', createdAt: report.createdAt, catalogue: [] };
  const { devices } = importText(exportReport(report, format), context).report;
  expect(devices[0].results).toMatchObject([{ id: 'opencl.hotel', standIn: true }]);
});

test('a suite’s plan and the list of cases name it before it runs', () => {
  const catalogue = [
    ptsTestOf('opencl.rodinia.lavamd'),
    { ...ptsTestOf('opencl.rodinia.myocyte'), standIn: true },
  ];
  const entries = [{ test: 'pts/rodinia', arguments: '', description: '' }];
  const wide = { ...PLAIN, width: 120 };
  expect(renderSuitePlan(planOf({ title: 'Mine', entries }, catalogue), wide)).toContain(
    'opencl.rodinia.lavamd, opencl.rodinia.myocyte (stand-in)',
  );
  expect(renderCases(catalogue, wide)).toMatch(
    /LavaMD \(Seconds\)\n.*Myocyte \(Seconds, stand-in\)/,
  );
});
