// The array suite against another library's times, the memory floor, and itself at other scales.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { geometricMean } from 'simple-statistics';
import { parseReport } from '../../core/report/parse';
import type { Result } from '../../core/report/result';
import { runSuite } from './programs';
import { printTable, times, type Cell } from './table';

/** Families that only move memory, and so should take about as long as a copy of their bytes. */
const STREAMING = /^(Elwise|Data|Sum|Accumulate|Bandwidth|Transpose|Shrink|Expand|Image_Resize)/;
const FLOOR = { margin: 1.15, launchUs: 3 };
const WORST = 10;
const MOST_DRIFT = 0.25;

interface Reference {
  case: string;
  reference_us: number | null;
  library: string;
}

interface Pair {
  result: Result;
  theirs: number;
  ratio: number;
  /** CuPy's own overhead, not the GPU, sets the reference. */
  overheadBound: boolean;
}

function pairsOf(results: readonly Result[], file: string): Pair[] {
  const options = { header: true, dynamicTyping: true, skipEmptyLines: true };
  const rows = Papa.parse<Reference>(readFileSync(file, 'utf8'), options).data;
  return rows.flatMap(({ case: name, reference_us: theirs, library }) => {
    const result = results.find(({ title }) => title === name);
    if (!theirs || !result?.value) return [];
    const overheadBound =
      /Erode|Rotate/.test(name) || (library === 'cupy' && /Elwise|Shrink|Expand/.test(name));
    return [{ result, theirs, ratio: theirs / result.value, overheadBound }];
  });
}

function meanRow(name: string, pairs: readonly Pair[]): Cell[] {
  const ratios = pairs.map(({ ratio }) => ratio);
  return [
    name,
    `${pairs.length}`,
    ...[geometricMean(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
      times(ratio),
    ),
  ];
}

function printRatios(pairs: readonly Pair[]): void {
  const families = [...new Set(pairs.map(({ result }) => result.family ?? ''))].sort();
  printTable(
    'The reference’s time over ours',
    ['Family', 'Cases', 'Geometric mean', 'Least', 'Most'],
    [
      meanRow('All', pairs),
      meanRow(
        'Without those that CuPy’s overhead rules',
        pairs.filter(({ overheadBound }) => !overheadBound),
      ),
      ...families.map((family) =>
        meanRow(
          family,
          pairs.filter(({ result }) => result.family === family),
        ),
      ),
    ],
  );
  const worst = pairs.toSorted((a, b) => a.ratio - b.ratio).slice(0, WORST);
  printTable(
    `The ${WORST} worst`,
    ['Case', 'Ours, µs', 'Reference, µs', 'Ratio'],
    worst.map(({ result, theirs, ratio }) => [result.title, result.value, theirs, times(ratio)]),
  );
}

function printFloorMisses(results: readonly Result[], copyRate: number): void {
  const held = results.filter(({ title }) => STREAMING.test(title));
  const misses = held.flatMap(({ title, value = NaN, work, size }) => {
    // A scan of one long row may read its input twice.
    const scanned = /^Accumulate_1D_\D(\d+)/.exec(title)?.[1] ?? 0;
    const bytes = (work?.bytes ?? NaN) + (scanned ? (Number(size) * Number(scanned)) / 8 : 0);
    const allowed = (FLOOR.margin * bytes) / copyRate / 1000 + FLOOR.launchUs;
    return value <= allowed ? [] : [[title, value, allowed]];
  });
  printTable(
    `${misses.length} of ${held.length} above the memory floor’s margin`,
    ['Case', 'Ours, µs', 'Allowed, µs'],
    misses,
  );
}

function rateOf({ work, value = NaN }: Result): number {
  return (work?.operations ?? work?.bytes ?? NaN) / value;
}

/** Lists the cases whose rate changes with their size, unless a cache may be why. */
function printDrifts(results: readonly Result[], file: string): void {
  const drifts = readResults(file).flatMap((scaled) => {
    const usual = results.find(({ id }) => id === scaled.id);
    if (!usual) return [];
    const ratio = rateOf(scaled) / rateOf(usual);
    return Math.abs(ratio - 1) <= MOST_DRIFT ? [] : [{ usual, scaled, ratio }];
  });
  const uncached = drifts.filter(({ usual, scaled }) => !usual.staysIn && !scaled.staysIn);
  printTable(
    `${file}: ${drifts.length} rates drift, ${uncached.length} of them outside the caches`,
    ['Case', 'Usual, µs', 'Scaled, µs', 'Rate over the usual'],
    uncached.map(({ usual, scaled, ratio }) => [
      usual.title,
      usual.value,
      scaled.value,
      times(ratio),
    ]),
  );
}

function readResults(file: string): Result[] {
  const { devices } = parseReport(JSON.parse(readFileSync(file, 'utf8')));
  return devices.flatMap(({ results }) => results);
}

export interface ArrayOptions {
  device?: string;
  reference?: string;
  report?: string;
  scaled?: string[];
}

async function resultsOf({ device, report }: ArrayOptions): Promise<Result[]> {
  if (report) return readResults(report);
  const copy = await runSuite('peak', device, ['--case', 'memory.copy']);
  const suite = await runSuite('array', device);
  console.log(`\n${suite.device.name}: ${suite.seconds.toFixed(1)} s with a cold kernel cache`);
  return [...copy.device.results, ...suite.device.results];
}

export async function benchArray(options: ArrayOptions): Promise<void> {
  const results = await resultsOf(options);
  const cases = results.filter(({ id }) => id.startsWith('array.'));
  const measured = cases.filter(({ status }) => status === 'measured');
  console.log(`\n${measured.length} of ${cases.length} cases measured`);
  if (options.reference) printRatios(pairsOf(measured, options.reference));
  const copyRate = results.find(({ id }) => id === 'memory.copy')?.value;
  if (!copyRate) throw new Error('The run has no figure for memory.copy, which sets the floor.');
  printFloorMisses(measured, copyRate);
  for (const file of options.scaled ?? []) printDrifts(measured, file);
}
