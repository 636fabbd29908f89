// Stand-ins for two Cycles frames. Each is rendered whole, once, and timed with its preparation.
import { formatDuration } from '../../../core/format';
import { defineCase, type Benchmark, type Loop } from '../../common/benchmark';
import type { Scope } from '../../common/scope';
import { suiteInfo } from '../case';
import { pixelsOf, shrunk } from '../render/camera';
import { describeRays, describeRender } from '../tracer/describe';
import { expectFurnaceEven } from '../tracer/furnace';
import { expectSphereLit } from '../tracer/integrating-sphere';
import type { Scene } from '../tracer/scene';
import { prepareRender, type Shot } from '../tracer/tracer';
import { barbershop } from './barbershop';
import { showroom } from './showroom';

/** A device that would take longer gets a half, a quarter or less of the samples. */
const LONGEST_FRAME_NS = 60e9;
const MOST_SLICES = 32;

interface Frame extends Shot {
  name: string;
  shows: string;
  build: () => Scene;
  samples: number;
}

// prettier-ignore
const FRAMES: Frame[] = [
  { name: 'bmw27', shows: 'two cars', build: showroom,
    width: 960, height: 540, samples: 1225, bounces: 32 },
  { name: 'barbershop', shows: 'a barbershop', build: barbershop,
    width: 2048, height: 858, samples: 800, bounces: 2 },
];

/** A pass renders a slice of the samples, and gives the whole frame's time at that pace. */
function frameLoop(scope: Scope, id: string, frame: Frame): Loop {
  // This also builds the kernel, which is no part of the figure.
  expectFurnaceEven(scope);
  expectSphereLit(scope, frame.bounces);
  const { workShare } = scope.device;
  const { scale } = scope.plan;
  const started = performance.now();
  const render = prepareRender(scope, frame.build(), {
    ...frame,
    ...shrunk(frame, scale * workShare),
  });
  const preparationNs = 1e6 * (performance.now() - started);

  const { film } = render;
  let samples = Math.ceil(frame.samples * workShare * Math.max(scale, 1));
  // The first samples set the size of a launch.
  while (film.samples < 2) film.expose(1);
  while (samples > 1 && samples * film.sampleNs > LONGEST_FRAME_NS * Math.max(scale, 1))
    samples = Math.ceil(samples / 2);
  film.clear();
  scope.noteShare((film.pixels * samples) / (pixelsOf(frame) * frame.samples));

  const slices = Math.min(MOST_SLICES, samples);
  let slice = 0;
  return {
    work: { [id]: {} },
    warmUp: 0,
    until: { passes: slices },
    pass() {
      const [first, end] = [film.samples, Math.round((++slice * samples) / slices)];
      const ns = film.exposeUpTo(end);
      return { [id]: preparationNs + (ns * samples) / (end - first) };
    },
    picture: () => film.picture(),
    remarks: () => ({
      size: `${describeRender(render)}, ${samples} samples, ${frame.bounces} bounces`,
      detail: `Preparing the scene took ${formatDuration(preparationNs / 1e9)}. ${describeRays(render)}`,
    }),
  };
}

export const blenderBenchmarks: Benchmark[] = FRAMES.map((frame) => {
  const info = suiteInfo(`blender.${frame.name}`, {
    about: `The time to prepare and path-trace one frame of ${frame.shows}.`,
    differs: `Our own path tracer renders a generated scene of ${frame.shows} with the original's triangle count and bounces, and on a fast GPU its pixels and samples. The time is the scene's preparation on the host plus all samples at their median pace, without the kernel's build.`,
    standIn: true,
  });
  return defineCase(info, (scope) => frameLoop(scope, info.id, frame));
});
