import { ChartSpline } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { counted } from '../../core/diagnosis/words';
import { arrayTypeOf, throughputOf } from '../../core/expected/throughput';
import { resultOf } from '../../core/expected/under-load';
import { marksOf, outcomeOf } from '../../core/export/content/figures';
import { formatFigure, formatNumber, formatPercent, formatUnit } from '../../core/format';
import type { Device } from '../../core/report/report';
import type { Result } from '../../core/report/result';
import { RatioMark } from '../compare/RatioMark';
import { phaseOf } from '../results/case-state';
import { EXPECTATION_NOUNS } from '../results/Figure';
import { Outcome } from '../results/Outcome';
import { RunButton } from '../shell/RunButton';
import { currentDevice, currentRun, useApp } from '../state/store';
import { Bar } from '../ui/Bar';
import { againstBaseline, baselineOf } from './baseline';
import styles from './Benchmarks.module.css';
import { casesIn, runnableIn, type CaseNode } from './catalogue-tree';
import { useChoice } from './choice';
import { expectedOf, largestLike } from './scales';

function describeShare({ id, value, better, staysIn }: Result, device: Device): string {
  const expectation = expectedOf(device, id);
  if (expectation && value !== undefined) {
    return `${formatPercent(value / expectation.value)} of ${EXPECTATION_NOUNS[expectation.kind]}`;
  }
  if (staysIn) return staysIn === 'cache' ? 'in cache' : 'no bus';
  return better === 'lower' ? 'lower is better' : '';
}

/** Selecting a plain value keeps a row from redrawing until its own figures change. */
function useResult<T>(id: string, select: (result: Result, device: Device) => T): T | undefined {
  return useApp((state) => {
    const device = currentDevice(state);
    const result = device && resultOf(device, id);
    return result && select(result, device);
  });
}

/** Beside an array case's time: its rate and its share of the peak, or the baseline's time. */
function ArrayContext({ result }: { result: Result }): ReactNode {
  const against = useChoice((choice) => choice.against);
  const [rate, share, whole, isCached] = useApp(
    useShallow((state) => {
      const device = currentDevice(state);
      const { value, unit, peak, mayBeCached } = (device && throughputOf(result, device)) ?? {};
      return [
        value && formatFigure(value, unit),
        peak && formatPercent(peak.share),
        peak?.kind,
        mayBeCached && peak && peak.share > 1,
      ];
    }),
  );
  const baseline = baselineOf(result.id);
  return (
    <small className={styles.context} data-against={against}>
      <span>{against === 'peak' ? rate : baseline && outcomeOf(baseline)}</span>
      {against === 'peak' ? (
        <span>
          {isCached ? 'in cache' : share}
          {share && !isCached && <span> of {whole}</span>}
        </span>
      ) : (
        <RatioMark {...againstBaseline(result)} />
      )}
    </small>
  );
}

function Measurement({ node }: { node: CaseNode }): ReactNode {
  const result = useResult(node.id, (own) => own);
  const largest = useResult(node.id, largestLike) ?? 1;
  const share = useResult(node.id, describeShare);
  const phase = useApp((state) => phaseOf(currentRun(state), state.device, node.id));
  if (result?.value === undefined) {
    return (
      <small className={styles.outcome}>
        <Outcome result={result} phase={phase} />
      </small>
    );
  }
  return (
    <>
      {result.curve ? (
        <small className={styles.curve}>
          <ChartSpline aria-hidden /> Curve
        </small>
      ) : (
        <Bar share={result.value / largest} label={node.label} isFaint={node.kind === 'variant'} />
      )}
      <span className={styles.value}>{formatNumber(result.value)}</span>
      <small>{result.unit && formatUnit(result.unit)}</small>
      {arrayTypeOf(result.id) ? (
        <ArrayContext result={result} />
      ) : (
        <small className={styles.share}>{share}</small>
      )}
    </>
  );
}

export function CaseRow({ node }: { node: CaseNode }): ReactNode {
  const catalogue = useApp((state) => state.catalogue);
  const cases = runnableIn([node], catalogue);
  const marks = useResult(node.id, marksOf);
  const unit = useResult(node.id, (result) => result.unit);
  return (
    <div
      className={styles.row}
      data-kind={node.kind}
      data-array={arrayTypeOf(node.id)}
      data-unit={unit}
    >
      <span className={styles.label} title={node.label}>
        {node.label}
        {node.kind === 'group' && <small>{counted(casesIn(node).length, 'case')}</small>}
        {marks && <small>{marks}</small>}
      </span>
      {node.kind !== 'group' && <Measurement node={node} />}
      {cases.length > 0 && (
        <RunButton variant="quiet" aria-label={`Run ${node.label}`} request={{ cases }} />
      )}
    </div>
  );
}
