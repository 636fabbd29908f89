import type { ReactNode } from 'react';
import { median } from 'simple-statistics';
import { sentences } from '../../core/diagnosis/words';
import type { Expectation } from '../../core/expected/expectation';
import { joined } from '../../core/export/content/facts';
import { marksOf, resizeText } from '../../core/export/content/figures';
import { formatFigure, formatNumber, formatPercent, formatUnit } from '../../core/format';
import { Bar } from '../ui/Bar';
import type { CaseState } from './case-state';
import styles from './Figure.module.css';
import { Outcome } from './Outcome';

export const EXPECTATION_NOUNS: Record<Expectation['kind'], string> = {
  limit: 'limit',
  published: 'expected',
};

/** Enough that a live figure can be read as it changes. */
const RECENT_LOOPS = 30;

const NO_LIMIT = { cache: 'Fits in cache, so no limit', host: 'Crosses no bus, so no limit' };

function describeContext({ expectation, result, unit }: CaseState, value?: number): string {
  if (expectation) {
    const target = `${formatFigure(expectation.value, unit)} ${EXPECTATION_NOUNS[expectation.kind]}`;
    return value === undefined
      ? target
      : `${formatPercent(value / expectation.value)} of ${target}`;
  }
  if (result?.value === undefined) return '';
  if (result.better === 'lower') return 'Lower is better';
  return result.staysIn ? NO_LIMIT[result.staysIn] : 'No known limit';
}

interface StatProps {
  title: string;
  isTitleHidden?: boolean;
  /** With its number in a `strong`. */
  value: ReactNode;
  about?: string;
  /** What the value is measured against. */
  children: ReactNode;
}

export function Stat({ title, isTitleHidden, value, about, children }: StatProps): ReactNode {
  return (
    <div className={styles.figure} role="group" aria-label={title}>
      {!isTitleHidden && <h3>{title}</h3>}
      <p className={styles.value}>{value}</p>
      <div className={styles.context}>{children}</div>
      {about && <small>{about}</small>}
    </div>
  );
}

interface Props extends Pick<StatProps, 'isTitleHidden'> {
  state: CaseState;
  /** The colour of its line in a chart beside it. */
  series?: number;
}

/** A case's figure against what is expected of it. While it runs, that of its latest loops. */
export function Figure({ state, series, isTitleHidden }: Props): ReactNode {
  const { title, about, unit = '', result, phase, expectation, loops } = state;
  const recent = loops.slice(-RECENT_LOOPS).map((loop) => loop.value);
  const value = result || recent.length === 0 ? result?.value : median(recent);
  const shown =
    value === undefined ? (
      <Outcome result={result} phase={phase} />
    ) : (
      <>
        <strong>{formatNumber(value)}</strong>{' '}
        {joined(', ', [formatUnit(unit), marksOf(result ?? state), !result && 'live'])}
      </>
    );
  return (
    <Stat
      title={title}
      isTitleHidden={isTitleHidden}
      value={shown}
      about={sentences(about, result && resizeText(result))}
    >
      {expectation && (
        <Bar
          share={(value ?? 0) / expectation.value}
          label={`${title} against ${expectation.basis}`}
          series={series}
        />
      )}
      <span title={expectation?.basis}>{describeContext(state, value)}</span>
    </Stat>
  );
}

/** Figures side by side, with their lines level. */
export function Figures({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.figures}>{children}</div>;
}
