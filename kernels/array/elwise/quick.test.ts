import { describe, expect, test } from 'vitest';
import { DEVICES, DRIVER, openScope, openSession, sabotage } from '../../../engine/harness/testing';
import { u32 } from '../../common/elements';
import { randomWord } from '../../common/random';
import { vectorWidth } from '../stream/vector';
import { REAL_TYPES, ulpOf } from '../types';
import { REAL_OPERATIONS } from './operations';
import { kernelOf } from './program';

/** A whole vector goes to the built-in if any lane does, so neighbours are alike. */
const LANES = 4;
const PER_RANGE = 64;
const SPECIAL = [0, 1, 2, 8, 1 - 2 ** -53, 1 + 2 ** -52, 2 ** -1074, 2 ** -140, Infinity, NaN];
const RANGES = [
  (u) => 2 * u,
  (u) => 10 * u,
  (u) => 1 + 2 ** (-52 * u),
  (u) => 1 - 2 ** (-52 * u),
  (u) => 2 ** (200 * u - 70),
  (u) => 2 ** (2097 * u - 1074),
];
const fractions = Array.from(
  { length: PER_RANGE },
  (_, i) => (i + randomWord(i, 1) / 2 ** 32) / PER_RANGE,
);
const magnitudes = [
  ...SPECIAL.flatMap((value) => Array(LANES).fill(value)),
  ...RANGES.flatMap((range) => fractions.map(range)),
];
const firsts = [...magnitudes, ...magnitudes.map((value) => -value)];
const seconds = firsts.map((_, i) => randomWord(i, 2) / 2 ** 30 - 2);

function resultsOf(session, type, name) {
  const scope = openScope(session);
  const out = scope.output(type, firsts.length);
  const vectors = out.length / vectorWidth(scope, type);
  const kernel = kernelOf(scope, type, type, name);
  kernel.bind(out, scope.input(type, firsts), scope.input(type, seconds), u32(vectors));
  scope.run([kernel.over(vectors)]);
  const results = [...out.read()];
  scope.release();
  return results;
}

// Oclgrind's built-ins are those of the C library, and good to an ulp or two.
describe.runIf(DRIVER === 'oclgrind').each(REAL_TYPES)('NVIDIA’s stand-in in %s', (type) => {
  const open = (nvidia) => openSession({ ...DEVICES.gpu, nvidia });
  const builtIns = open(0);
  const standIns = sabotage(open(90), (source) => source.replaceAll(/#if NVIDIA$/gm, '#if 0'));

  test.each(REAL_OPERATIONS.filter(({ quick }) => quick))(
    'for $name keeps to its bound over the whole domain',
    ({ name, ulps }) => {
      const [found, wanted] = [standIns, builtIns].map((one) => resultsOf(one, type, name));
      const isNear = (a, b) => b !== 0 && Math.abs(a - b) <= ulps * ulpOf(type, b);
      const isRight = (i) => Object.is(found[i], wanted[i]) || isNear(found[i], wanted[i]);
      expect(firsts.filter((_, i) => !isRight(i))).toEqual([]);
    },
  );
});
