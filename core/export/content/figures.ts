// What every format says about results.
import type { Expectation } from '../../expected/expectation';
import { expectationOf } from '../../expected/expected';
import { describeThroughput, throughputOf } from '../../expected/throughput';
import { describeSize, formatFigure, formatPercent } from '../../format';
import type { Device } from '../../report/report';
import type { Result, Status } from '../../report/result';
import { clipped, joined } from './facts';

export type Scored = Result & { value: number };

export const isScored = (result: Result): result is Scored => result.value !== undefined;

export const STATUS_WORDS: Record<Status, string> = {
  measured: 'Measured',
  imported: 'Imported',
  invalid: 'Invalid',
  skipped: 'Skipped',
  wrong: 'Wrong result',
  error: 'Error',
  crashed: 'Crashed',
  timedOut: 'Timed out',
};

type Marked = Pick<Result, 'standIn' | 'resized'>;

/** The words that a figure never goes without, such as `stand-in, shrunk`. */
export function marksOf({ standIn, resized }: Marked): string {
  return joined(', ', [standIn && 'stand-in', resized]);
}

/** The figure, or why there is none. */
export function outcomeOf(result: Marked & Pick<Result, 'status' | 'value' | 'unit'>): string {
  const { status, value, unit } = result;
  if (value === undefined) return STATUS_WORDS[status];
  const marks = marksOf(result);
  return joined(' ', [formatFigure(value, unit), marks && `(${marks})`]);
}

/** The rate behind a time, where its case states its work. */
export function rateText(result: Result, device: Device): string {
  const throughput = throughputOf(result, device);
  return throughput ? describeThroughput(throughput) : '';
}

/** Nothing for one sample, whose spread of zero would pass for a steady figure. */
export function knownSpread({ summary, samples }: Partial<Result>): number | undefined {
  return samples && samples.ns.length - samples.warmUp < 2 ? undefined : summary?.spread;
}

export function spreadText(result: Result): string {
  if (!result.summary || !isScored(result)) return '';
  const spread = knownSpread(result);
  return spread === undefined ? '1 sample' : formatPercent(spread);
}

export const RESIZED_WORDS = { shrunk: 'Shrunk', enlarged: 'Enlarged' };

/** Nothing at the case's stated size. */
export function resizeText({ resized, size }: Result): string | undefined {
  return resized && size && `${RESIZED_WORDS[resized]} to ${describeSize(size)}.`;
}

/** What a reader must know beside the outcome. */
export function remarksOf(result: Result): string {
  const { detail, differs } = result;
  return joined(' ', [
    resizeText(result),
    detail && clipped(detail),
    differs && `Changed method: ${differs}`,
  ]);
}

export const HEADLINE_CASES = [
  'link.h2d',
  'link.d2h',
  'memory.read',
  'memory.write',
  'memory.copy',
  'peak.f32',
  'peak.f64',
  'peak.f16',
  'peak.i32',
  'peak.tensor-f16',
];

export interface Headline {
  result: Scored;
  expected?: Expectation & {
    /** The figure as a fraction of the expected one. */
    share: number;
    /** Such as `87% of the 63.0 GB/s limit`. */
    text: string;
  };
}

export function headlinesOf(device: Device): Headline[] {
  const scored = device.results.filter(isScored);
  return HEADLINE_CASES.flatMap((id) => {
    const result = scored.find((candidate) => candidate.id === id);
    if (!result) return [];
    const expectation = expectationOf(device, id);
    if (!expectation) return [{ result }];
    const share = result.value / expectation.value;
    const figure = formatFigure(expectation.value, result.unit);
    const against = expectation.kind === 'limit' ? `${figure} limit` : `published ${figure}`;
    const text = `${formatPercent(share)} of the ${against}`;
    return [{ result, expected: { ...expectation, share, text } }];
  });
}

export interface Family {
  title: string;
  results: Result[];
}

export function withVariantsInPlace(results: Result[]): Result[] {
  const places = new Map(results.map(({ id }, at) => [id, at]));
  const placeOf = ({ variantOf = '' }: Result, at: number): number => {
    const parent = places.get(variantOf);
    return parent === undefined ? at : parent + 0.5;
  };
  return results
    .map((result, at) => ({ result, place: placeOf(result, at) }))
    .sort((a, b) => a.place - b.place)
    .map(({ result }) => result);
}

/** In the order in which they first appear, with each case's variants straight after it. */
export function familiesOf(results: Result[]): Family[] {
  const families = Map.groupBy(withVariantsInPlace(results), ({ family = 'Other' }) => family);
  return Array.from(families, ([title, members]) => ({ title, results: members }));
}
