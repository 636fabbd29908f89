import { mean } from 'simple-statistics';
import { formatNumber } from '../format';
import type { Result } from '../report/result';
import type { Ratio } from './comparison';
import { whyNoRatio } from './likeness';

/** Two runs on one healthy device differ by about this much, however steady each one is. */
const RUN_TO_RUN_NOISE = 0.02;

/** The logarithm of B's speed over A's, and how much of it may be chance. */
export interface Lead {
  log: number;
  noise: number;
}

export function leadOf(a: Result, b: Result): Lead | undefined {
  const better = a.better ?? b.better;
  if (!a.value || !b.value || !better || whyNoRatio(a, b)) return undefined;
  const log = Math.log(better === 'higher' ? b.value / a.value : a.value / b.value);
  const scatter = Math.hypot(a.summary?.spread ?? 0, b.summary?.spread ?? 0);
  const noise = Math.log1p(Math.max(scatter, RUN_TO_RUN_NOISE));
  return Number.isFinite(log) ? { log, noise } : undefined;
}

/** The geometric mean. A run's cases drift together, so their noise does not average out. */
export function ratioOf(leads: Lead[]): Ratio {
  const log = mean(leads.map((lead) => lead.log));
  const noise = mean(leads.map((lead) => lead.noise));
  return { value: Math.exp(log), withinNoise: Math.abs(log) <= noise };
}

/** B against A: `1.8x faster`, `1.04x slower` or `within noise`. */
export function describeRatio({ value, withinNoise }: Ratio): string {
  if (withinNoise) return 'within noise';
  const factor = Math.max(value, 1 / value);
  const text = factor >= 100 ? formatNumber(factor) : factor.toFixed(factor < 1.5 ? 2 : 1);
  return `${text}x ${value > 1 ? 'faster' : 'slower'}`;
}
