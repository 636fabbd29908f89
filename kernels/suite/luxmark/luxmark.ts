// Stand-ins for LuxMark's three scenes, rendered for a few seconds each.
import { defineCase, type Benchmark } from '../../common/benchmark';
import { suiteInfo } from '../case';
import { pixelsOf, shrunk } from '../render/camera';
import { pixelShare, progressiveLoop } from '../render/progressive';
import { describeRays, describeRender } from '../tracer/describe';
import { expectFurnaceEven } from '../tracer/furnace';
import { expectSphereLit } from '../tracer/integrating-sphere';
import { prepareRender } from '../tracer/tracer';
import { shaderBall } from './ball';
import { hotelLobby } from './hotel';
import { microphones } from './microphone';

/** LuxMark's depth counts the first surface too. */
const DEPTH = 12;
const BOUNCES = DEPTH - 1;
/** Only the ball's size is known to be LuxMark's own. */
const SQUARE = { width: 800, height: 800 };
const WIDE = { width: 1280, height: 720 };

const SCENES = [
  { name: 'luxball', shows: 'shader ball', build: shaderBall, size: SQUARE, seconds: 2 },
  { name: 'microphone', shows: 'pair of microphones', build: microphones, size: WIDE, seconds: 3 },
  { name: 'hotel', shows: 'hotel lobby', build: hotelLobby, size: WIDE, seconds: 6 },
];

export const luxmarkBenchmarks: Benchmark[] = SCENES.map(
  ({ name, shows, build, size, seconds }) => {
    const info = suiteInfo(`luxmark.${name}`, {
      about: `Thousands of light paths a second around a ${shows}: scattered reads and divergent branches.`,
      differs: `Our own path tracer renders a generated ${shows} with the original's triangle count, to depth ${DEPTH}, for seconds rather than two minutes.`,
      standIn: true,
    });
    return defineCase(info, (scope) => {
      expectFurnaceEven(scope);
      expectSphereLit(scope, BOUNCES);
      const resolution = shrunk(size, pixelShare(scope) * Math.sqrt(scope.device.workShare));
      scope.noteShare(pixelsOf(resolution) / pixelsOf(size));
      const render = prepareRender(scope, build(), { ...resolution, bounces: BOUNCES });
      return progressiveLoop(scope, info.id, render.film, seconds, () => ({
        size: describeRender(render),
        detail: describeRays(render),
      }));
    });
  },
);
