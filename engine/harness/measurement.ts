import type { Result, Samples, Work } from '../../core/report/result';
import { blankResult, type CaseInfo } from '../../core/run/case';
import { summarise } from '../../core/statistics';
import type { Remarks } from '../../kernels/common/benchmark';
import type { Scope } from '../../kernels/common/scope';

/** Times that have passed their check. */
export interface Measurement {
  work: Work;
  samples: Samples;
  remarks: Remarks;
}

export function resultOf(
  info: CaseInfo,
  { work, samples, remarks }: Measurement,
  { resized }: Scope,
): Result {
  // Finer than any clock, and half the size in a file.
  const kept = { ...samples, ns: samples.ns.map((ns) => Number(ns.toPrecision(7))) };
  return {
    ...blankResult(info, 'measured'),
    clock: 'host',
    ...remarks,
    resized,
    ...summarise(info.unit, work, kept),
    work,
    samples: kept,
  };
}
