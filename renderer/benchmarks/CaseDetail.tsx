import type { ReactNode } from 'react';
import { describeRatio } from '../../core/compare/ratio';
import { throughputOf } from '../../core/expected/throughput';
import { knownSpread, outcomeOf } from '../../core/export/content/figures';
import { describeSize, formatFigure, formatNumber, formatPercent } from '../../core/format';
import type { Device, Report } from '../../core/report/report';
import { useCases, type CaseState } from '../results/case-state';
import { CurveChart, LoopChart } from '../results/CaseCharts';
import { joinFacts } from '../results/device-words';
import { Figure } from '../results/Figure';
import { Failures } from '../results/Outcome';
import { RunButton } from '../shell/RunButton';
import { currentDevice, currentReport, useApp } from '../state/store';
import { formatMoment } from '../state/wording';
import { Card } from '../ui/Card';
import { Facts } from '../ui/Facts';
import { againstBaseline, BASELINE_NAME, baselineOf } from './baseline';
import { CasePicture } from './CasePicture';
import { runnableIn, type CaseNode } from './catalogue-tree';

const CLOCKS = { host: 'The host’s clock', device: 'The device’s clock' };

function factsOf(
  { result, expectation }: CaseState,
  report: Report,
): Record<string, string | undefined> {
  const { samples, unit, size, clock, spanMs, differs, value, detail } = result ?? {};
  const summary = result && knownSpread(result) !== undefined ? result.summary : undefined;
  return {
    Note: value === undefined ? undefined : detail,
    Range: summary && `${formatNumber(summary.min)} to ${formatFigure(summary.max, unit)}`,
    Spread: summary && `${formatPercent(summary.spread)} (interquartile)`,
    Samples: samples && `${samples.ns.length - samples.warmUp}, after ${samples.warmUp} of warm-up`,
    Size: describeSize(size),
    Basis: expectation?.basis,
    Differs: differs,
    'Timed by': clock && CLOCKS[clock],
    Measured: spanMs && formatMoment(report, spanMs[0]),
  };
}

function arrayFacts({ id, result }: CaseState, device: Device): Record<string, string | undefined> {
  const throughput = result && throughputOf(result, device);
  const { peak, unit } = throughput ?? {};
  const baseline = baselineOf(id);
  const { ratio, unlike } = result ? againstBaseline(result) : {};
  return {
    Rate: throughput && formatFigure(throughput.value, unit),
    Peak: peak
      ? `${formatPercent(peak.share)} of ${formatFigure(peak.value, unit)} (${peak.title})`
      : throughput && 'Run a checkup to measure it',
    Cache: throughput?.mayBeCached ? 'The data may fit in one, and so beat the memory' : undefined,
    [BASELINE_NAME]:
      baseline &&
      joinFacts(outcomeOf(baseline), baseline.size !== result?.size && describeSize(baseline.size)),
    'Against it': unlike ? 'Not like for like' : ratio && describeRatio(ratio),
  };
}

export function CaseDetail({ node }: { node: CaseNode }): ReactNode {
  const report = useApp(currentReport);
  const device = useApp(currentDevice);
  const catalogue = useApp((state) => state.catalogue);
  const cases = useCases([node.id]);
  const runnable = runnableIn([node], catalogue);
  const [state] = cases;
  if (!state || !report || !device) return null;
  return (
    <Card
      title={state.title}
      about={state.id}
      actions={runnable.length > 0 && <RunButton request={{ cases: runnable }}>Run</RunButton>}
    >
      <CasePicture state={state} />
      <Figure state={state} isTitleHidden />
      <Failures cases={cases} />
      {state.curve.length > 0 ? (
        <CurveChart title="By size" subject={state.title} size="small" cases={cases} />
      ) : (
        state.loops.length > 0 && (
          <LoopChart title="Samples" subject={state.title} size="small" cases={cases} />
        )
      )}
      <Facts facts={{ ...arrayFacts(state, device), ...factsOf(state, report) }} />
    </Card>
  );
}
