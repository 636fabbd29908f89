// From what a benchmark prepared to its results.
import type { Point, Result } from '../../core/report/result';
import type { CaseInfo } from '../../core/run/case';
import type { BenchmarkEvent } from '../../core/run/events';
import { UNITS } from '../../core/units';
import type { Benchmark, Curve, Loop, Trial } from '../../kernels/common/benchmark';
import type { Scope } from '../../kernels/common/scope';
import { LoopRun } from './loop';
import { resultOf } from './measurement';
import { measureTrial } from './trial';

const BATCH_MS = 100;
const PICTURE_MS = 400;
const CHECKPOINT_MS = 5000;

/** The run was stopped. Thrown from the scope's pulse, through the benchmark. */
export class Stopped extends Error {}

export interface Observer {
  /** The run's clock, in milliseconds. */
  now(): number;
  emit(event: BenchmarkEvent): void;
  /** The results so far of a long loop, to keep in case it never ends well. */
  checkpoint(results: Result[]): void;
}

function sendPicture(source: Trial | Loop, [info]: readonly CaseInfo[], observer: Observer): void {
  if (source.picture && info)
    observer.emit({ kind: 'picture', id: info.id, picture: source.picture() });
}

function watchLoop(
  scope: Scope,
  loop: Loop,
  cases: readonly CaseInfo[],
  observer: Observer,
): Result[] {
  const run = new LoopRun(loop, () => observer.now());
  const results = (): Result[] =>
    cases.map((info) => resultOf(info, run.measurement(info.id), scope));
  let sent = 0;
  const sendLoops = (): void => {
    for (const { id, unit } of sent < run.passes ? cases : []) {
      const batch = { id, unit, work: loop.work[id] ?? {}, first: sent, warmUp: loop.warmUp };
      observer.emit({ kind: 'loops', ...batch, ...run.since(id, sent) });
    }
    sent = run.passes;
  };

  let [nextBatchMs, nextPictureMs, nextCheckpointMs] = [0, 0, 0];
  try {
    for (let finished = false; !finished;) {
      run.pass();
      const now = observer.now();
      if (now >= nextBatchMs) {
        sendLoops();
        nextBatchMs = now + BATCH_MS;
      }
      finished = run.finished;
      if (now >= nextPictureMs || finished) {
        sendPicture(loop, cases, observer);
        nextPictureMs = observer.now() + PICTURE_MS;
      }
      if (run.openEnded && run.warmedUp && now >= nextCheckpointMs) {
        observer.checkpoint(results());
        nextCheckpointMs = now + CHECKPOINT_MS;
      }
    }
  } catch (error) {
    if (!(error instanceof Stopped && run.openEnded && run.warmedUp)) throw error;
  } finally {
    sendLoops();
  }
  return results();
}

function traceCurve(
  scope: Scope,
  curve: Curve,
  cases: readonly CaseInfo[],
  observer: Observer,
): Result[] {
  const quiet: Observer = { now: () => observer.now(), emit() {}, checkpoint() {} };
  const traced = curve.sizes.flatMap((bytes) =>
    measurePrepared(scope, curve.at(bytes), cases, quiet).map((result) => {
      const point: Point = { bytes, value: result.value ?? NaN };
      observer.emit({ kind: 'point', id: result.id, point });
      return { point, result };
    }),
  );
  return cases.map(({ id, unit }) => {
    const own = traced.filter(({ result }) => result.id === id);
    const sign = UNITS[unit].better === 'higher' ? 1 : -1;
    const { result } = own.reduce((chosen, next) =>
      curve.headline === 'largest' || sign * next.point.value > sign * chosen.point.value
        ? next
        : chosen,
    );
    return { ...result, curve: own.map(({ point }) => point) };
  });
}

export function measurePrepared(
  scope: Scope,
  prepared: ReturnType<Benchmark['prepare']>,
  cases: readonly CaseInfo[],
  observer: Observer,
): Result[] {
  if ('sizes' in prepared) return traceCurve(scope, prepared, cases, observer);
  if ('pass' in prepared) return watchLoop(scope, prepared, cases, observer);
  const trials: Trial[] = [prepared].flat();
  const measurement = measureTrial(scope, trials, () => observer.now());
  sendPicture(measurement.trial, cases, observer);
  return cases.map((info) => resultOf(info, measurement, scope));
}
