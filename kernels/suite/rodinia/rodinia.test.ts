import { describe, expect, test, vi } from 'vitest';
import { DEVICES, DRIVER, measure, openSession, sabotage } from '../../../engine/harness/testing';
import { heartwall, heartwallJob } from './heartwall/heartwall';
import { rodiniaCase } from './job';
import { lavaMd, lavaMdJob } from './lavamd/lavamd';
import { manyMyocytes, myocyte } from './myocyte/myocyte';
import { particleFilter } from './particle-filter/particle-filter';

const sized = (jobFor) => rodiniaCase(lavaMd.cases[0], jobFor);

/** So small that the checks cover every output. */
const TINY = {
  lavamd: sized((scope) => lavaMdJob(scope, { side: 3, perBox: DRIVER === 'oclgrind' ? 5 : 19 })),
  filter: particleFilter,
  heartwall: sized((scope) =>
    heartwallJob(scope, { width: 67, height: 73, frames: 12, points: 2, template: 13, window: 23 }),
  ),
  myocyte,
};

function outcomeOf(session, benchmark, scale = 1e-6) {
  const [{ status, detail }] = measure(session, benchmark, { scale });
  return detail ? `${status}: ${detail}` : status;
}

const devices = { pocl: ['cpu', 'small'], oclgrind: ['gpu'], intel: ['gpu'] }[DRIVER];
describe.each(devices)('on a %s device', (name) => {
  test.each(Object.keys(TINY))('%s agrees with the host', (program) => {
    expect(outcomeOf(openSession(DEVICES[name]), TINY[program])).toBe('measured');
  });
});

if (DRIVER === 'pocl') {
  test('cells of each kind agree with the host, over several launches', () => {
    const session = openSession({ ...DEVICES.cpu, computeUnits: 1 });
    expect(outcomeOf(session, manyMyocytes, 3e-4)).toBe('measured');
  });

  test('a particle filter agrees with the host where its search has several pieces', () => {
    expect(outcomeOf(openSession(DEVICES.gpu), particleFilter, 2e-4)).toBe('measured');
  });

  test('the particle filter is skipped without f64', () => {
    expect(outcomeOf(openSession({ fp64: false }), particleFilter)).toMatch(/^skipped: .*f64/);
  });

  test('each pass builds a source of its own', () => {
    const session = openSession();
    const program = vi.spyOn(session, 'program');
    const [{ samples }] = measure(session, TINY.lavamd);
    expect(samples.ns).toHaveLength(3);
    expect(new Set(program.mock.calls.map(([source]) => source)).size).toBe(3);
  });

  test('Heartwall follows the wall in frames of full size, and shows the last', () => {
    let picture;
    const emit = (event) => (picture = event.picture ?? picture);
    const [{ status }] = measure(openSession(), heartwall, { scale: 0.2 }, { emit });
    expect(status).toBe('measured');
    expect(picture).toMatchObject({ width: 609, height: 590 });
    expect(new Set(picture.rgba).size).toBeGreaterThan(200);
  });

  test('a Heartwall kernel whose points never move is wrong', () => {
    const session = sabotage(openSession(), (source) => source.replace('place += best', 'best'));
    expect(outcomeOf(session, heartwall)).toMatch(/^wrong: Point 0/);
  });

  test.each([
    ['lavamd', 'misses a row of boxes', 'near < 9', 'near < 8'],
    ['filter', 'weighs by the wrong frame', '(frame * SIDE', '(0 * SIDE'],
    ['filter', 'misses an entry', /i = from;/g, 'i = from + 1;'],
    ['heartwall', 'drops a product', 'weight.w *', '0 *'],
    ['myocyte', 'has a conductance 1% off', '0.282f', '0.285f'],
  ])('a %s kernel that %s is wrong', (program, _, from, to) => {
    const session = sabotage(openSession(), (source) => source.replace(from, to));
    expect(outcomeOf(session, TINY[program])).toMatch(/^wrong/);
  });
}
