import type { Result } from '../report/result';
import { judgedAs } from '../run/pts-suite';
import { MiB } from '../units';

/** Below this, a transfer's fixed cost still shows in its rate. */
const SATURATING_BYTES = 8 * MiB;

const STAYS_IN = { cache: 'fits in a cache', host: 'never leaves host memory' };

/** Every program runs these on the chip, though only our own results say so. */
const ALWAYS_CACHED = /^(?:memory\.local|opencl\.shoc\.texture)\b/;
/** Times of a kernel that does nothing. */
const SIZELESS = new Set(['peak.launch', 'peak.dispatch']);
/** Other tools' variants of the pageable copies map to no case of ours. */
const PAGEABLE = /^(?:link\.pageable\.|clpeak\..*-nonblocking|opencl-benchmark\.pcie-)/;

type Rule = (a: Result, b: Result) => string | false;

const unequalSizes: Rule = (a, b) =>
  (a.better ?? b.better) === 'lower' &&
  !SIZELESS.has(judgedAs(a.id)) &&
  a.size !== b.size &&
  `Times need equal sizes: A's is ${a.size ?? 'unknown'} and B's is ${b.size ?? 'unknown'}.`;

/** A ratio between these would mean nothing. */
const NO_RATIO: Rule[] = [
  (a, b) =>
    !a.standIn !== !b.standIn &&
    `${a.standIn ? 'A' : 'B'} ran a stand-in for the original's input, so the scores do not compare.`,

  (a, b) => a.unit !== b.unit && 'The units differ.',

  // An original that states no size most likely ran the full one.
  (a, b) => Boolean((a.size && b.size) || a.resized || b.resized) && unequalSizes(a, b),
];

const RULES: Rule[] = [
  ...NO_RATIO,

  (a, b) =>
    a.revision !== undefined &&
    b.revision !== undefined &&
    a.revision !== b.revision &&
    `The case changed between revisions ${a.revision} and ${b.revision}.`,

  (a, b) =>
    (a.status === 'imported' || b.status === 'imported') &&
    a.differs !== b.differs &&
    `The work differs from the original's: ${a.differs ?? b.differs}`,

  unequalSizes,

  (a, b) => {
    if (ALWAYS_CACHED.test(a.id)) return false;
    const [side, place] = a.staysIn ? ['A', a.staysIn] : ['B', b.staysIn];
    // These are times for the same job, where a larger cache is a fair advantage.
    if (place === 'cache' && (a.better ?? b.better) === 'lower') return false;
    return !!place && a.staysIn !== b.staysIn && `Only on ${side}, the data ${STAYS_IN[place]}.`;
  },

  ({ id }) =>
    PAGEABLE.test(judgedAs(id)) &&
    'Pageable copies depend on the host and its driver, and only set a lower bound on a link.',

  (a, b) => {
    const [bytesA, bytesB] = [a.work?.bytes ?? Infinity, b.work?.bytes ?? Infinity];
    return (
      a.id.startsWith('link.') &&
      !a.staysIn &&
      !a.curve &&
      bytesA !== bytesB &&
      Math.min(bytesA, bytesB) < SATURATING_BYTES &&
      'The transfers differ in size, and the smaller is too short to fill a link.'
    );
  },
];

function firstReason(rules: Rule[], a: Result, b: Result): string | undefined {
  return rules.map((rule) => rule(a, b)).find((reason) => reason !== false);
}

export function whyNoRatio(a: Result, b: Result): string | undefined {
  return firstReason(NO_RATIO, a, b);
}

/** Why two figures of one case are not like for like, or undefined where they are. */
export function whyUnlike(a: Result, b: Result): string | undefined {
  return firstReason(RULES, a, b);
}
