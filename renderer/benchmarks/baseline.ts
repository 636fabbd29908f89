import { titanX } from '../../core/baselines/titan-x';
import type { Pair } from '../../core/compare/comparison';
import { whyUnlike } from '../../core/compare/likeness';
import { leadOf, ratioOf } from '../../core/compare/ratio';
import type { Result } from '../../core/report/result';

export const BASELINE_NAME = 'TITAN X';

const RESULTS = new Map(titanX.devices[0]?.results.map((result) => [result.id, result]));

export function baselineOf(caseId: string): Result | undefined {
  return RESULTS.get(caseId);
}

/** A result's speed over the baseline's, or why the two do not compare. */
export function againstBaseline(result: Result): Pick<Pair, 'ratio' | 'unlike'> {
  const baseline = baselineOf(result.id);
  if (!baseline || result.value === undefined) return {};
  const lead = leadOf(baseline, result);
  return { ratio: lead && ratioOf([lead]), unlike: whyUnlike(baseline, result) };
}
