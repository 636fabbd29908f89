// Forces between particles in neighbouring boxes.
import { WrongResult } from '../../../common/benchmark';
import { sampleWindows } from '../../../common/check';
import { u32 } from '../../../common/elements';
import type { Scope } from '../../../common/scope';
import { roomFor } from '../../../common/sizes';
import { suiteInfo } from '../../case';
import { rodiniaCase, type Job } from '../job';
import { shareOf, slicesOf } from '../work';
import source from './lavamd.cl';
import { DRAWS, fieldAt, type Cube } from './reference';

const ORIGINAL: Cube = { side: 48, perBox: 100 };
const FIELD_BYTES = 16;
const ITEMS_PER_UNIT = 1024;
/** The pairs that the host sums, which in a small cube is all of them. */
const CHECKED_PAIRS = 1e6;
/** As a part of the potential, since a force is a difference of sums of that size. */
const TOLERANCE = 2e-4;

function expectDirectSums(cube: Cube, seed: number, fields: Float32Array): void {
  const checked = CHECKED_PAIRS / (27 * cube.perBox);
  for (const [first, count] of sampleWindows(fields.length / 4, checked)) {
    for (let i = first; i < first + count; i++) {
      const [wanted, got] = [fieldAt(cube, seed, i), fields.subarray(4 * i, 4 * i + 4)];
      const error = Math.hypot(...wanted.map((value, part) => value - (got[part] ?? NaN)));
      if (!(error <= TOLERANCE * wanted[3]))
        throw new WrongResult(`The force or potential of particle ${i} is off by ${error}.`);
    }
  }
}

export function lavaMdJob({ device }: Scope, cube: Cube): Job {
  const { side, perBox } = cube;
  const [boxes, count] = [side ** 3, side ** 3 * perBox];
  const width = device.cpu ? 16 : 4;
  const itemsPerBox = Math.ceil(perBox / width);
  const boxesPerLaunch = Math.ceil((device.computeUnits * ITEMS_PER_UNIT) / itemsPerBox);
  return {
    size: `${side} × ${side} × ${side} boxes of ${perBox} particles`,
    source,
    defines: { DRAWS, SIDE: side, PER_BOX: perBox, WIDTH: width, ITEMS_PER_BOX: itemsPerBox },
    run(scope, kernel) {
      const [make, interact] = [kernel('make_particles'), kernel('interact')];
      const [particles, fields] = [scope.buffer('f32', 4 * count), scope.buffer('f32', 4 * count)];
      const [charges, seed] = [scope.buffer('f32', count), scope.seed()];
      scope.run([make.bind(particles, charges, u32(count), u32(seed)).over(count)]);
      for (const [first, taken] of slicesOf(boxes, boxesPerLaunch)) {
        interact.bind(fields, particles, charges, u32(first), u32(first + taken));
        scope.run([interact.over(taken * itemsPerBox, interact.groupSize(64))]);
      }
      const results = fields.read();
      return { verify: () => expectDirectSums(cube, seed, results) };
    },
  };
}

export const lavaMd = rodiniaCase(
  suiteInfo('rodinia.lavamd', {
    about: 'Building and running a sum of forces over 29 billion pairs of particles.',
    differs: 'The particles are made on the device, so only the results cross the link.',
  }),
  (scope) => {
    const wanted = Math.round(ORIGINAL.side * Math.cbrt(shareOf(scope)));
    const most = Math.floor(Math.cbrt(roomFor(scope, 3) / (FIELD_BYTES * ORIGINAL.perBox)));
    const side = Math.max(1, Math.min(wanted, most));
    scope.noteShare((side / ORIGINAL.side) ** 3);
    return lavaMdJob(scope, { ...ORIGINAL, side });
  },
);
