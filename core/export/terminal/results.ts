import { formatBytes, formatNumber, formatUnit } from '../../format';
import type { Device } from '../../report/report';
import type { Point, Result } from '../../report/result';
import { joined } from '../content/facts';
import {
  familiesOf,
  headlinesOf,
  isScored,
  outcomeOf,
  rateText,
  remarksOf,
  spreadText,
} from '../content/figures';
import { blocks, Footnotes, section, table, type Row, type Screen } from './layout';

const BAR_CELLS = 10;

function bar(share: number): string {
  const filled = Math.round(Math.min(Math.max(share, 0), 1) * BAR_CELLS);
  return '█'.repeat(filled).padEnd(BAR_CELLS, '░');
}

export function renderHeadlines(device: Device, screen: Screen): string {
  const rows = headlinesOf(device).flatMap(({ result, expected }) =>
    expected ? [[result.id, outcomeOf(result), bar(expected.share), expected.text]] : [],
  );
  return section(screen, 'Against expected values', table(screen, rows, { figures: [1] }));
}

function paintOutcome(result: Result, screen: Screen): string {
  const text = outcomeOf(result);
  // Both marks beside a figure would leave too little room for whole ids.
  if (isScored(result)) return result.standIn && result.resized ? text.replace(' (', '\n(') : text;
  return screen.paint(result.status === 'skipped' ? 'dim' : 'red', text);
}

function notesOn(result: Result): string {
  const { memoryTest: test } = result;
  return joined(' ', [
    remarksOf(result),
    test && `Tested ${formatBytes(test.testedBytes)} of ${formatBytes(test.freeBytes)} free.`,
    test && `Wrong words: ${test.errors}.`,
  ]);
}

/** `withIds`: the ids are ours, and so worth knowing for `--case`. */
export function renderResults(device: Device, screen: Screen, withIds: boolean): string {
  // A table each, or one family's long figures would squeeze the names of all the others.
  const tables = familiesOf(device.results).map((family) => {
    const notes = new Footnotes();
    const labels = (first: string, id: string): string[] => (withIds ? [first, id] : [first]);
    const spreadHead = family.results.some(({ summary }) => summary) ? 'Spread' : '';
    const rows: Row[] = [
      [...labels(screen.paint('bold', family.title), ''), '', screen.paint('dim', spreadHead)],
      ...family.results.map((result) => [
        ...labels(
          `  ${result.title}${notes.mark(notesOn(result))}`,
          // An array case's id only repeats its title, so its rate takes that place.
          rateText(result, device) || screen.paint('dim', result.id),
        ),
        paintOutcome(result, screen),
        spreadText(result),
      ]),
      ...notes.rows(screen),
    ];
    return table(screen, rows, { figures: withIds ? [2, 3] : [1, 2], indent: 0 });
  });
  return blocks(...tables);
}

/** A table for each family, with a row for each size and a column for each curve. */
export function renderCurves({ results }: Device, screen: Screen): string {
  const curved = results.filter((result) => isScored(result) && result.curve);
  return blocks(
    ...familiesOf(curved).map((family) => {
      const head = family.results.map(({ id, unit = '' }) => `${id} (${formatUnit(unit)})`);
      const curves = family.results.map(({ curve = [] }) => curve);
      return section(screen, `${family.title} by size`, curveTable(head, curves, screen));
    }),
  );
}

function curveTable(head: string[], curves: Point[][], screen: Screen): string {
  const columns = curves.map((curve) => new Map(curve.map(({ bytes, value }) => [bytes, value])));
  const sizes = [...new Set(curves.flat().map(({ bytes }) => bytes))].sort((a, b) => a - b);
  const rows = sizes.map((bytes) => [
    formatBytes(bytes),
    ...columns.map((column) => (column.has(bytes) ? formatNumber(column.get(bytes) ?? 0) : '')),
  ]);
  return table(screen, rows, { head: ['Size', ...head], figures: 'all' });
}
