// A paced heart cell, solved on the device: one alone as in the original, or enough to fill a GPU.
import { u32 } from '../../../common/elements';
import type { Scope } from '../../../common/scope';
import { suiteInfo } from '../../case';
import { rodiniaCase, type Job } from '../job';
import { slicesOf } from '../work';
import { expectCells, NOTES } from './check';
import { AT_REST, PACING, REVERSALS, SLOW_CONDUCTANCE } from './luo-rudy';
import model from './luo-rudy.cl';
import solver from './myocyte.cl';
import { solve } from './reference';

/** The first beat from rest is longer than the published one, which is of a paced cell. */
const BEATS = { original: 8, least: 2 };
const MANY_CELLS = 2 ** 18;
/** Kinds of cell, by their share of the slow inward current. The weaker beat more briefly. */
const KINDS = [1, 0.75, 0.5];
const LAUNCH = { ms: 100, cellsPerUnit: 512, cellsPerCore: 64 };

const float = (value: number): string => `(${value.toExponential()}f)`;

function myocyteJob({ device, pulse }: Scope, cells: number, beats: number): Job {
  const duration = beats * PACING.beatMs;
  const conductances = KINDS.slice(0, cells).map((share) => share * SLOW_CONDUCTANCE);
  const solutions = conductances.map((conductance) => solve(conductance, beats, pulse));
  const perLaunch = device.computeUnits * (device.cpu ? LAUNCH.cellsPerCore : LAUNCH.cellsPerUnit);
  return {
    size: `${cells === 1 ? 'One cell' : `${cells.toLocaleString('en')} cells`} for ${beats} beats`,
    source: model + solver,
    defines: {
      E_NA: float(REVERSALS.E_NA),
      E_K: float(REVERSALS.E_K),
      E_K1: float(REVERSALS.E_K1),
      AT_REST: AT_REST.map(float).join(),
      STIMULUS: float(PACING.stimulus),
      STIMULUS_MS: float(PACING.stimulusMs),
      BEAT_MS: PACING.beatMs,
      DURATION_MS: duration,
      KINDS: conductances.length,
    },
    run(scope, kernel) {
      const advance = kernel('advance');
      const states = scope.buffer('f32', AT_REST.length * cells);
      // An earlier pass may have left the right answers in this memory.
      const notes = scope.zeros('f32', NOTES * cells);
      const traces = scope.zeros('f32', conductances.length * duration);
      const buffers = [states, notes, traces, scope.input('f32', conductances)];
      for (const [first, count] of slicesOf(cells, perLaunch)) {
        for (const [from, ms] of slicesOf(duration, LAUNCH.ms)) {
          advance.bind(...buffers, ...[first, first + count, from, from + ms].map(u32));
          scope.run([advance.over(count, advance.groupSize(64))]);
        }
      }
      const [voltages, noted] = [traces.read(), notes.read()];
      return { verify: () => expectCells(solutions, voltages, noted) };
    },
  };
}

const ONE_CELL = suiteInfo('rodinia.myocyte', {
  about: 'Building and solving eight beats of one heart cell: the speed of a single work-item.',
  differs:
    'The Luo-Rudy 1991 cell (8 equations) stands in for that of Saucerman and Bers (91), and its solver runs on the device, not the host.',
  standIn: true,
});

export const myocyte = rodiniaCase(ONE_CELL, (scope) => {
  const beats = Math.max(Math.round(BEATS.original * scope.plan.scale), BEATS.least);
  scope.noteShare(beats / BEATS.original);
  return myocyteJob(scope, 1, beats);
});

export const manyMyocytes = rodiniaCase(
  {
    ...ONE_CELL,
    id: `${ONE_CELL.id}-many`,
    title: 'Myocyte, many cells',
    about: 'Building and solving two beats of 262,144 heart cells: exponentials and divisions.',
    suites: [],
  },
  (scope) => {
    // A CPU takes a cell at a time, with its vector lanes idle, so its share counts twice.
    const cells = Math.ceil(MANY_CELLS * scope.plan.scale * scope.device.workShare ** 2);
    scope.noteShare(cells / MANY_CELLS);
    return myocyteJob(scope, cells, BEATS.least);
  },
);
