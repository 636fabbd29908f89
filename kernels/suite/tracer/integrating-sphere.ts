// The furnace is blind to colours, shadows and the number of bounces. Inside a sphere, every spot
// sees each patch of the wall in proportion to its area, so all three have an exact effect.
import { WrongResult } from '../../common/benchmark';
import type { Scope } from '../../common/scope';
import { diffuse, lamp, part, textured } from '../modelling/model';
import { mix, polar, surface } from '../modelling/shapes';
import { grey, type Vector } from '../render/vector';
import type { Mesh, Scene } from './scene';
import { prepareRender } from './tracer';

const SIDE = 32;
/** Nearer to a border than this, a pixel takes in some of the next quarter. */
const MARGIN = 2;
const SAMPLES = 64;
const TOLERANCE = 0.05;

/** A lamp caps each pole. Shares of the height are also shares of the area. */
const LAMP = { share: 0.2, light: 3 };
/** The wall's colours above and below the equator, and its texture's shades left and right. */
const COLOURS: readonly Vector[] = [
  [1, 0.6, 0.3],
  [0.9, 0.4, 0.8],
];
const SHADES = [1, 0.64] as const;

function zone(low: number, high: number): Mesh {
  return surface(48, 8, (u, v) => {
    const latitude = mix(Math.asin(low), Math.asin(high), v);
    return polar(Math.cos(latitude), u, Math.sin(latitude));
  });
}

/** From the centre, each quarter of the picture is one colour in one shade. */
function integratingSphere(): Scene {
  const rim = 1 - LAMP.share;
  // It repeats from 0, so its second half lies to the left.
  const pattern = (u: number): Vector => grey(SHADES[u < 0.5 ? 1 : 0]);
  const light = lamp(grey(LAMP.light));
  return {
    parts: COLOURS.flatMap((colour, below) => {
      const up = below ? -1 : 1;
      const wall = textured(diffuse(colour), pattern, 2.1);
      return [part(zone(0, up * rim), wall), part(zone(up * rim, up), light)];
    }),
    view: { eye: [0, 0, 0], target: [0, 0, -1], planeHeight: 1, exposure: 1 },
    // Only a shadow ray that passed through the wall would bring this in.
    sky: () => grey(LAMP.light),
    skyShare: 0.2,
  };
}

/** What falls on the wall: the lamps' light, and then what is left after each bounce. */
function lightOnWall(channel: number, bounces: number): number {
  const colour = (COLOURS[0]![channel]! + COLOURS[1]![channel]!) / 2;
  const kept = ((1 - LAMP.share) * colour * (SHADES[0] + SHADES[1])) / 2;
  return (LAMP.share * LAMP.light * (1 - kept ** (bounces + 1))) / (1 - kept);
}

function meanOfQuarter(sums: Float32Array, right: number, below: number, channel: number): number {
  const side = SIDE / 2 - MARGIN;
  const [left, top] = [right * (SIDE - side), below * (SIDE - side)];
  let sum = 0;
  for (let y = top; y < top + side; y++)
    for (let x = left; x < left + side; x++) sum += sums[4 * (y * SIDE + x) + channel]!;
  return sum / (side * side * SAMPLES);
}

export function expectSphereLit(scope: Scope, bounces: number): void {
  const shot = { width: SIDE, height: SIDE, bounces };
  const { film } = prepareRender(scope, integratingSphere(), shot);
  film.exposeUpTo(SAMPLES);
  const sums = film.sums.read();
  for (const [below, colour] of COLOURS.entries())
    for (const [right, shade] of SHADES.entries())
      for (const [channel, level] of colour.entries()) {
        const wanted = level * shade * lightOnWall(channel, bounces);
        const light = meanOfQuarter(sums, right, below, channel);
        if (!(Math.abs(light / wanted - 1) <= TOLERANCE))
          throw new WrongResult(
            `A coloured wall came out at ${light.toFixed(3)} where it should be ${wanted.toFixed(3)}.`,
          );
      }
}
