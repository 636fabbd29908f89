import { describe, expect, test } from 'vitest';
import { check, DEVICES, DRIVER, openSession, sabotage } from '../../../engine/harness/testing';
import { cornerScore } from './corner-check';
import { featureBenchmarks } from './features';
import { pyramidOf } from './orb-model';

const [fast, orb] = featureBenchmarks;
/** Small enough that the check covers every pixel. The larger is more than one tile wide. */
const SMALL = { scale: DRIVER === 'oclgrind' ? 0.001 : 0.0075 };

const BY_ROOM = { ample: DEVICES.gpu, little: DEVICES.small };
const ROOMS = { pocl: ['ample', 'little'], oclgrind: ['ample'], intel: ['little'] };

describe.each(ROOMS[DRIVER])('with %s local memory', (room) => {
  const session = openSession(BY_ROOM[room]);
  test('FAST finds the corners that the host does', () => {
    expect(check(session, fast, SMALL)).toBe('ok');
  });
  test('ORB finds and describes the features that the host does', () => {
    expect(check(session, orb, SMALL)).toBe('ok');
  });
});

if (DRIVER === 'pocl') {
  test('on the host, a square’s corner is a corner, and its side is not', () => {
    const square = (x, y) => (x >= 0 && y >= 0 ? 100 : 50);
    expect([cornerScore(square, 0, 0), cornerScore(square, 0, 9)]).toEqual([11 * 30, 0]);
  });

  test('the levels of a 4K frame share out 500 features', () => {
    const { levels } = pyramidOf({ width: 2160, height: 3840, pitch: 2160 });
    expect(levels.map(({ width }) => width)).toEqual([2160, 1800, 1500, 1250, 1041, 867, 722, 601]);
    expect(levels.reduce((sum, { quota }) => sum + quota, 0)).toBe(500);
  });

  test('a frame too large to check whole, where ORB must choose, passes too', () => {
    const session = openSession(DEVICES.small);
    expect(featureBenchmarks.map((each) => check(session, each, { scale: 0.05 }))).toEqual([
      'ok',
      'ok',
    ]);
  });

  test('FAST counts its corners without 64-bit atomics too', () => {
    const session = openSession({ ...DEVICES.small, extensions: new Set() });
    expect(check(session, fast, SMALL)).toBe('ok');
  });

  test('NVIDIA’s single launch over all of ORB’s levels is right, less its PTX', () => {
    const session = sabotage(openSession({ ...DEVICES.gpu, nvidia: 70 }), (source) =>
      source
        .replace('#if PTX', '#if 0')
        // With no branch: PoCL 3.1 drops this one, and every item would count the tile.
        .replace(/if \((.*)\) RELEASE\((.*)\);/, 'atomic_add($2, $1);')
        .replace(/(?<=#define ACQUIRE\(to, at\)).*/, ' to = atomic_add(at, 0)'),
    );
    expect(check(session, orb, SMALL)).toBe('ok');
  });

  test.each([
    ['an arc of 8', fast, 'return bits & bits >> 1;', 'return bits;', /corner at/],
    ['no suppression', orb, '&& outscores_neighbours(scores + place)', '', /corner at/],
    ['the weakest first', orb, 'a.z > b.z', 'a.z < b.z', /feature/],
    ['descriptors that do not turn', orb, 'cos(angle), sin(angle)', '1, 0', /descriptor/],
  ])('%s is wrong', (_, benchmark, from, to, complaint) => {
    const session = sabotage(openSession(DEVICES.small), (source) => source.replace(from, to));
    const outcome = check(session, benchmark, SMALL);
    expect(outcome).toMatch(/^wrong/);
    expect(outcome).toMatch(complaint);
  });
}
