// SmallPT's three scenes of spheres.
import { defineCase, type Benchmark } from '../../common/benchmark';
import type { Scope } from '../../common/scope';
import { suiteInfo } from '../case';
import { pixelsOf, shrunk } from '../render/camera';
import { describeFilm, Film, renderKernel, type Tracer } from '../render/film';
import { pixelShare, progressiveLoop } from '../render/progressive';
import { dot } from '../render/vector';
import { watchPaths } from './check';
import { CLEARANCE, SCENES, SEGMENTS, SURFACES, type SphereScene } from './scenes';
import source from './smallpt.cl';

const RESOLUTION = { width: 1920, height: 1200 };
const SECONDS = 2;
const MOST_SAMPLES = 16;

function sphereTracer(scope: Scope, scene: SphereScene): Tracer {
  const records = scene.spheres.flatMap(({ centre, radius, colour, surface }) => [
    ...centre,
    dot(centre, centre) - radius ** 2,
    ...colour,
    SURFACES[surface],
  ]);
  const spheres = scope.input('f32', records);
  return {
    kernel: renderKernel(scope, source, {
      ...SURFACES,
      SEGMENTS,
      SPHERES: scene.spheres.length,
      CLEARANCE: `${CLEARANCE}f`,
      LIGHT_RADIUS: `${scene.spheres[0].radius.toExponential()}f`,
    }),
    scene: [spheres, spheres],
    view: scene.view,
    mostSamples: MOST_SAMPLES,
    watch: (film, samples) => watchPaths(scene, film, samples),
  };
}

export const smallptBenchmarks: Benchmark[] = Object.entries(SCENES).map(([name, scene]) => {
  const info = suiteInfo(`smallpt.${name}`, {
    about: `Light paths of up to ${SEGMENTS} segments among ${scene.spheres.length} spheres: arithmetic and branches, with hardly any memory traffic.`,
    differs: 'The rate is that of the median launch. How PTS gets its own figure is not known.',
  });
  return defineCase(info, (scope) => {
    const resolution = shrunk(RESOLUTION, pixelShare(scope));
    scope.noteShare(pixelsOf(resolution) / pixelsOf(RESOLUTION));
    const film = new Film(scope, sphereTracer(scope, scene), resolution);
    return progressiveLoop(scope, info.id, film, SECONDS, () => ({ size: describeFilm(film) }));
  });
});
