import { describe, expect, test } from 'vitest';
import { check, DEVICES, DRIVER, openSession, sabotage } from '../../../engine/harness/testing';
import { bytesOf, hostArray } from '../../common/elements';
import { randomElement, randomWord } from '../../common/random';
import { sortBenchmarks, sortCommands } from './sort';

const INTERPRETED = DRIVER === 'oclgrind';
const LENGTH = INTERPRETED ? 2111 : 20_011;
const TINY = { scale: LENGTH / 2 ** 24 };
const caseOf = (name) => sortBenchmarks.find(({ cases }) => cases[0].title === `Sort_${name}`);

/** Those before the sample sort's. */
const BUCKET_LAUNCHES = 4;
const ODD_REALS = [0, -0, Infinity, -Infinity, 1e-42, -1e-310, 3e38, -3e38, 1.7e308, -1.7e308, 1];
const wordAt = (i) => randomWord(i, 7);
const evenAt = (type, i) => randomElement(type, i, 7, 0);

/** Key `i` of each kind of input. */
const INPUTS = {
  even: evenAt,
  'all equal': () => 77,
  'three values': (type, i) => evenAt(type, wordAt(i) % 3),
  rising: (_, i) => i + 5000,
  falling: (_, i) => 3 * (LENGTH - i),
  'a narrow range': (_, i) => 1e6 + (wordAt(i) % 3001),
  'tight clusters': (_, i) => 1e8 * (wordAt(i) % 13) + (wordAt(i) >>> 20),
  skewed: (_, i) => wordAt(i) >>> (i % 32),
  'a few far outliers': (type, i) => (i % 997 === 500 ? evenAt(type, i) : 2 + (wordAt(i) % 5000)),
  'one crowded spot': (_, i) => (i % 50 ? wordAt(i) >>> 1 : 1e9 - 64 * i),
};
const REAL_INPUTS = {
  'both signs': (type, i) => (evenAt(type, i) - 0.7) * 1e6,
  NaNs: (type, i) => (i === 9 ? NaN : evenAt(type, i)),
  'zeros and infinities': (_, i) => ODD_REALS[wordAt(i) % ODD_REALS.length],
  'odd values that no sample meets': (type, i) =>
    i >= 20 && i < 20 + ODD_REALS.length ? ODD_REALS[i - 20] : evenAt(type, i) - 0.5,
};

function expectSorts(session, type, descending, keyAt, { length = LENGTH, launches } = {}) {
  const values = hostArray(
    type,
    Array.from({ length }, (_, i) => keyAt(type, i)),
  );
  const expected = descending ? values.toSorted().toReversed() : values.toSorted();
  const firstDifference = (array, wanted) =>
    array.read().findIndex((key, i) => !Object.is(key, wanted[i]));
  const prepare = (scope) => {
    const [keys, sorted] = [scope.buffer(type, length), scope.output(type, length)];
    keys.write(values);
    return {
      commands: sortCommands(scope, { keys, sorted, descending }).slice(0, launches),
      verify() {
        expect(firstDifference(sorted, expected)).toBe(-1);
        expect(firstDifference(keys, values)).toBe(-1);
      },
    };
  };
  expect(check(session, { ...caseOf(`${type}_ACENDING`), prepare }, {})).toBe('ok');
}

// Each width and kind of key is a build of its own, so the devices share them out.
const TYPES_BY_DEVICE = {
  pocl: {
    cpu: ['u8', 's16', 'f64'],
    gpu: ['s64', 'u64'],
    small: ['u16', 's32', 'u32'],
  },
  intel: { cpu: ['u8', 's16', 'f32'] },
  // The interpreter takes half a minute over the 65,536 runs of a 16-bit sort.
  oclgrind: { small: ['u8', 'f32', 'u64'] },
}[DRIVER];

describe.each(Object.entries(TYPES_BY_DEVICE))('on a %s device', (name, types) => {
  const session = openSession(DEVICES[name]);
  // With samples as large as this device's, no input may need the slow sort of a large bucket.
  if (name === 'gpu')
    sabotage(session, (source) => source.replace(/sort_large_bucket\(sorted.*/, ';'));

  describe.each(types)('%s', (type) => {
    test('passes its check', () => {
      expect(check(session, caseOf(`${type}_DECENDING`), TINY)).toBe('ok');
    });

    // The interpreter takes uneven keys of the narrower kinds only, with the same kernels.
    if (INTERPRETED && bytesOf(type) === 8) return;

    const inputs = Object.entries({ ...INPUTS, ...(type.startsWith('f') && REAL_INPUTS) });
    test.each(INTERPRETED ? inputs.filter(([kind]) => /equal|clusters/.test(kind)) : inputs)(
      'sorts keys: %s',
      (_, keyAt) => {
        expectSorts(session, type, false, keyAt);
        if (!INTERPRETED) expectSorts(session, type, true, keyAt);
      },
    );
    if (INTERPRETED) return;

    test.each([1, 2, 17, 1024, 4097])('sorts %i keys', (length) => {
      expectSorts(session, type, false, evenAt, { length });
    });

    if (bytesOf(type) < 4) return;
    const spread = inputs.filter(([kind]) => /even|ing$|narrow|both signs|no sample/.test(kind));
    test.each(spread)('needs no sample sort for keys: %s', (_, keyAt) => {
      expectSorts(session, type, true, keyAt, { launches: BUCKET_LAUNCHES });
    });
  });
});

if (DRIVER === 'pocl') {
  test('keys are dealt more ways than a group has items', () => {
    const session = openSession({ ...DEVICES.small, maxGroupSize: 32 });
    expectSorts(session, 'u32', false, evenAt, { length: 500_009, launches: BUCKET_LAUNCHES });
  });

  test('many uneven keys are split twice, by teams of groups', () => {
    const session = openSession({ ...DEVICES.small, computeUnits: 40 });
    expectSorts(session, 'u32', false, INPUTS.skewed, { length: 200_003 });
  });

  test('keys that mislead the sample are sorted in one large bucket', () => {
    // Where splitters.cl looks: once in each of 1,024 stretches, here of 16 keys.
    const sampled = (i) => i % 16 === randomWord(i >> 4, 0) >>> 28;
    const keyAt = (type, i) => (sampled(i) ? i : 2 ** 31 + INPUTS.skewed(type, i) / 2);
    expectSorts(openSession(DEVICES.small), 'u32', true, keyAt, { length: 1024 * 16 });
  });

  test.each([
    ['out of order', 'firstRank, flip);', 'firstRank, flip ^ 1);'],
    ['not the keys', '= (firstRank + run) ^ flip', '= max(firstRank + run, 1u) ^ flip'],
  ])('a result that is %s is wrong', (fault, from, to) => {
    const session = sabotage(openSession(), (source) => source.replace(from, to));
    expect(check(session, caseOf('u8_ACENDING'), TINY)).toMatch(new RegExp(`^wrong.*${fault}`));
  });
}
