// A particle filter in f64. As in the original, nearly all its work is resampling by linear search.
import { skipUnless } from '../../../common/benchmark';
import { u32 } from '../../../common/elements';
import { randomWord } from '../../../common/random';
import type { Scope } from '../../../common/scope';
import { suiteInfo } from '../../case';
import { rodiniaCase, type Job } from '../job';
import { shareOf, slicesOf } from '../work';
import { expectDiscFollowed, expectLastStep, type Generation } from './check';
import { filmDisc, FRAMES, MODEL, uniform } from './model';
import source from './particle-filter.cl';

/** Fewer than the least may lose the disc by chance. */
const PARTICLES = { original: 400_000, least: 131 };
const MOST_RUNS = 256;
/** Entries of the distribution that one item searches. */
const PIECE = 2048;
/** Some 40 ms of a launch, where a compute unit makes two f64 comparisons a nanosecond. */
const COMPARISONS_PER_UNIT = 8e7;

function particleFilterJob({ device }: Scope, count: number): Job {
  const width = device.cpu ? 16 : 8;
  const piecesPerLaunch = Math.ceil((device.computeUnits * COMPARISONS_PER_UNIT) / (count * PIECE));
  return {
    size: `${count.toLocaleString('en')} particles`,
    source,
    defines: { ...MODEL, MOST_RUNS, PIECE, PARTICLES: count, WIDTH: width, PTX: device.nvidia > 0 },
    run(scope, kernel) {
      const move = kernel('move_and_weigh');
      const [accumulate, search] = [kernel('accumulate'), kernel('search')];
      const video = filmDisc(scope.seed());
      const frames = scope.buffer('u8', video.length);
      frames.write(video);
      const generation = (): Generation => ({
        places: scope.buffer('f64', 2 * count),
        parents: scope.buffer('u32', count),
      });
      const [weights, cumulative] = [scope.buffer('f64', count), scope.buffer('f64', count)];
      const [states, estimates] = [scope.buffer('u32', count), scope.buffer('f64', 2 * FRAMES)];
      const [seed, runs] = [scope.seed(), accumulate.groupSize(MOST_RUNS)];

      let [old, young, offset] = [generation(), generation(), 0];
      for (let frame = 1; frame < FRAMES; frame++) {
        [old, young, offset] = [young, old, uniform(randomWord(count + frame, seed))];
        const outputs = [young.places, weights, young.parents, states];
        move.bind(...outputs, old.places, old.parents, frames, u32(frame), u32(seed));
        accumulate.bind(cumulative, estimates, weights, young.places, u32(frame));
        scope.run([move.over(count), accumulate.over(runs, runs)]);
        for (const [first, pieces] of slicesOf(Math.ceil(count / PIECE), piecesPerLaunch)) {
          search.bind(young.parents, cumulative, Float64Array.of(offset), u32(first));
          scope.run([search.over([count / width, pieces], [search.groupSize(64), 1])]);
        }
      }
      const track = estimates.read();
      return {
        verify() {
          expectDiscFollowed(track);
          expectLastStep({ video, seed, old, young, weights, cumulative, offset });
        },
      };
    },
  };
}

export const particleFilter = rodiniaCase(
  suiteInfo('rodinia.particle-filter', {
    about: 'Building and running a tracker of 400,000 particles: mostly comparisons in f64.',
    differs: 'A work-group sums the weights, where the original has one work-item do it.',
  }),
  (scope) => {
    skipUnless(scope.device.fp64, 'The device has no f64 arithmetic.');
    // The search grows with the square of the count.
    const wanted = Math.round(PARTICLES.original * Math.sqrt(shareOf(scope)));
    const count = Math.max(wanted, PARTICLES.least);
    scope.noteShare((count / PARTICLES.original) ** 2);
    return particleFilterJob(scope, count);
  },
);
