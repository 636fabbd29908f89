import type { PropertyValue, Report } from '../report/report';
import type { Point, Result } from '../report/result';

/** One device of a report, by its index. */
export interface Side {
  report: Report;
  device: number;
}

export interface SideHeading {
  /** The device. */
  name: string;
  /** The report that it comes from: its name, or else its suite or file, and any scale. */
  origin: string;
  createdAt: string;
}

/** What one side got for a case. */
export interface Figure extends Pick<
  Result,
  'status' | 'value' | 'unit' | 'detail' | 'size' | 'resized' | 'standIn'
> {
  /** Each loop's figure, of which the first `warmUp` are warm-up. */
  loops?: { values: number[]; warmUp: number };
  curve?: Point[];
}

export interface Ratio {
  /** B's speed over A's. Above 1 means that B is faster, for times as for rates. */
  value: number;
  /** The difference is no larger than the figures' own scatter. */
  withinNoise: boolean;
}

export interface Pair extends Pick<Result, 'id' | 'title' | 'variantOf' | 'better'> {
  a?: Figure;
  b?: Figure;
  /** Absent unless both sides have a figure, and for the pairs that `whyNoRatio` names. */
  ratio?: Ratio;
  /** For sorting, largest first: equal for twice and half as fast, and 0 if not like for like. */
  gap: number;
  /** Why the two are not like for like. Such a pair is in no mean. */
  unlike?: string;
}

export interface FamilyComparison {
  title: string;
  /** The geometric mean, and the number of pairs in it. */
  mean?: Ratio & { count: number };
  pairs: Pair[];
}

export interface PropertyDifference {
  name: string;
  a?: PropertyValue;
  b?: PropertyValue;
}

export interface Comparison {
  a: SideHeading;
  b: SideHeading;
  /** Such as "B is 1.8x faster at compute and equal on the link." */
  summary: string;
  families: FamilyComparison[];
  properties: PropertyDifference[];
  /** Both are empty unless both sides list their extensions. */
  extensions: { onlyA: string[]; onlyB: string[] };
}
