import { counted } from '../../core/diagnosis/words';
import type { Report } from '../../core/report/report';
import { SUITE_NAMES, SUITES, type RunRequest, type Suite } from '../../core/run/plan';
import type { Message } from './store';

const moment = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const SUITE_TITLES: Record<Suite, string> = {
  quick: 'Checkup',
  link: 'Link test',
  peak: 'Peaks',
  vram: 'Memory test',
  stress: 'Sustained load',
  array: 'Array suite',
  opencl: 'OpenCL suite',
  full: 'Full suite',
};

export function suiteTitle(suite: Suite): string {
  return SUITE_TITLES[suite];
}

export const SUITE_CHOICES = SUITE_NAMES.map((id) => ({
  id,
  label: suiteTitle(id),
  about: SUITES[id],
}));

export function runTitle({ suite, cases = [], program }: RunRequest): string {
  if (program) return program.name;
  return suite || cases.length === 0 ? suiteTitle(suite ?? 'quick') : 'Benchmarks';
}

/** Sensors are good to a whole degree, watt or megahertz. */
export function formatReading(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

/** `2 Jan 2027, 13:05`, for a time on the report's clock. */
export function formatMoment({ createdAt }: Pick<Report, 'createdAt'>, atMs = 0): string {
  const time = Date.parse(createdAt) + atMs;
  return Number.isNaN(time) ? createdAt : moment.format(time);
}

/** Where a report came from, in a line. */
export function describeOrigin(report: Report): string {
  const { source, name } = report;
  if (source.kind === 'inventory') return `Device list · ${formatMoment(report)}`;
  const title = source.kind === 'run' ? runTitle(source.plan) : (source.fileName ?? source.format);
  return `${name ?? title} · ${formatMoment(report)}`;
}

/** What to say of a run that did not reach its end. */
export function describeEnding(report: Report): Message | undefined {
  if (report.state === 'complete' || report.state === 'running') return undefined;
  const finished = report.devices
    .flatMap(({ results }) => results)
    .filter(({ status }) => status !== 'skipped').length;
  const kept = finished > 0 ? `${counted(finished, 'result')} kept.` : 'No case had finished.';
  if (report.state === 'cancelled') return { tone: 'note', title: 'Run cancelled', text: kept };
  return {
    tone: 'warning',
    title: 'Run interrupted',
    text: `The app or the computer stopped before it ended. ${kept}`,
  };
}

const SAME_FOR_ALL = /^(OpenCL Device|Resolution|Target|Compute|Acceleration): /;

/** A case's name in a narrow row under its family's. PTS lines differ only in one field. */
export function shortTitle(id: string, title: string, family?: string): string {
  if (id.startsWith('array.')) return id.replace('array.', '').replace(`${family}_`, '');
  if (!id.startsWith('opencl.')) return title;
  const fields = title.split(' - ').filter((field) => !SAME_FOR_ALL.test(field));
  return (
    fields
      .map((field) => field.replace(/^[\w ]+: (OpenCL |Transfer Bandwidth )?/, ''))
      .join(', ') || title
  );
}
