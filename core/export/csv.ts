import Papa from 'papaparse';
import type { Comparison } from '../compare/comparison';
import { hasResults } from '../devices/traits';
import { oneLine } from '../privacy/control-codes';
import type { Report } from '../report/report';
import type { Result } from '../report/result';
import { namedDevices } from './content/devices';
import { knownSpread } from './content/figures';

type Cell = string | number | boolean | undefined;

function toCsv<Row>(rows: Row[], columns: Record<string, (row: Row) => Cell>): string {
  const cells = rows.map((row) =>
    Object.values(columns)
      .map((read) => read(row))
      .map((cell) => (typeof cell === 'string' ? oneLine(cell) : cell)),
  );
  // Quoted, or a spreadsheet that splits at semicolons would find a formula after one.
  const quotes = (cell: Cell): boolean => typeof cell === 'string' && cell.includes(';');
  return `${Papa.unparse([Object.keys(columns), ...cells], { escapeFormulae: true, quotes })}\r\n`;
}

/** A row for each result. A device that has none still gets a row. */
export function reportCsv(report: Report): string {
  const rows = namedDevices(report).flatMap(({ device, index }) => {
    const results: Partial<Result>[] = hasResults(device) ? device.results : [{}];
    return results.map((result) => ({ ...result, device: device.name, index }));
  });
  return toCsv(rows, {
    device: (row) => row.device,
    device_index: (row) => row.index,
    id: (row) => row.id,
    title: (row) => row.title,
    family: (row) => row.family,
    status: (row) => row.status,
    value: (row) => row.value,
    unit: (row) => row.unit,
    better: (row) => row.better,
    min: (row) => row.summary?.min,
    max: (row) => row.summary?.max,
    spread: knownSpread,
    size: (row) => row.size,
    detail: (row) => row.detail,
    differs: (row) => row.differs,
    resized: (row) => row.resized,
    stand_in: (row) => row.standIn,
  });
}

export function comparisonCsv({ a, b, families }: Comparison): string {
  const rows = families.flatMap(({ title, pairs }) =>
    pairs.map((pair) => ({ ...pair, family: title })),
  );
  return toCsv(rows, {
    device_a: () => a.name,
    device_b: () => b.name,
    id: (row) => row.id,
    title: (row) => row.title,
    family: (row) => row.family,
    status_a: (row) => row.a?.status,
    value_a: (row) => row.a?.value,
    unit_a: (row) => row.a?.unit,
    status_b: (row) => row.b?.status,
    value_b: (row) => row.b?.value,
    unit_b: (row) => row.b?.unit,
    better: (row) => row.better,
    speed_b_over_a: (row) => row.ratio?.value,
    within_noise: (row) => row.ratio?.withinNoise,
    not_like_for_like: (row) => row.unlike,
    resized_a: (row) => row.a?.resized,
    resized_b: (row) => row.b?.resized,
    stand_in_a: (row) => row.a?.standIn,
    stand_in_b: (row) => row.b?.standIn,
  });
}
