// Puts a scene of triangles on the device, with the kernel that renders it.
import type { DeviceArray } from '../../common/device-array';
import type { DeviceKernel } from '../../common/device-kernel';
import type { ElementType, HostArray } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { pixelsOf, type Resolution } from '../render/camera';
import { Film, renderKernel } from '../render/film';
import { buildGeometry } from './geometry';
import { buildLights, SKY_SIZE } from './lights';
import lightsSource from './lights.cl';
import { packMaterials, TEXTURE_SIDE } from './materials';
import pathsSource from './paths.cl';
import { RayLog } from './ray-log';
import { REFERENCES } from './records';
import { MATERIAL_KINDS, type Scene } from './scene';
import surfaceSource from './surface.cl';
import traverseSource from './traverse.cl';

const STACK_SIZE = 128;
/** A CPU's items do not run in step, so each finishes its ray at once. */
const SCHEDULES = {
  gpu: { ROUNDS: 8, NODES_PER_ROUND: 3 },
  cpu: { ROUNDS: 'UINT_MAX', NODES_PER_ROUND: 1 },
};
/** Fewer registers leave room for more warps, and division is shorter without denormals. */
const NVIDIA_OPTIONS = '-cl-nv-maxrregcount=80 -cl-denorms-are-zero';
const MOST_SAMPLES = 64;
const CHECKED_RAYS = 32;
const CLEARANCE_CELLS = 0.25;
/** After exposure, and far into white. */
const BRIGHTEST = 12;
/** Enough for any record, since a buffer cannot be empty. */
const LEAST_LENGTH = 16;

export interface Shot extends Resolution {
  /** After a path's first surface. Crossing glass is not one. */
  bounces: number;
}

export interface Render {
  film: Film;
  triangles: number;
  /** Those stored, where an instance's count once. */
  uniqueTriangles: number;
  /** Shadow rays included, in the last pass that was checked. */
  raysPerPath: () => number;
}

function upload<Type extends ElementType>(
  scope: Scope,
  type: Type,
  values: HostArray<Type>,
): DeviceArray<Type> {
  const array = scope.buffer(type, Math.max(values.length, LEAST_LENGTH));
  if (values.length > 0) array.write(values);
  return array;
}

function pathsKernel(scope: Scope): DeviceKernel {
  const { cpu, nvidia } = scope.device;
  const source = traverseSource + surfaceSource + lightsSource + pathsSource;
  return renderKernel(
    scope,
    source,
    {
      ...REFERENCES,
      ...MATERIAL_KINDS,
      ...SKY_SIZE,
      ...SCHEDULES[cpu ? 'cpu' : 'gpu'],
      TEXTURE_SIDE,
      STACK_SIZE,
      NVIDIA: nvidia > 0,
    },
    nvidia ? NVIDIA_OPTIONS : '',
  );
}

export function prepareRender(
  scope: Scope,
  scene: Scene,
  shot: Shot,
  checkedRays = CHECKED_RAYS,
): Render {
  const kernel = pathsKernel(scope);
  const materials = [...new Set(scene.parts.map(({ material }) => material))];
  const { records, triangles, stackSize, cellSize } = buildGeometry(
    scene.parts,
    materials,
    scope.pulse,
  );
  if (stackSize > STACK_SIZE) throw new Error("The scene's hierarchy is too deep.");
  scope.pulse();
  const lights = buildLights(scene);
  const { table, texels } = packMaterials(materials, lights.densityOf, scope.pulse);

  const { width, height, bounces } = shot;
  const log = new RayLog(scope, scene.parts, pixelsOf(shot), checkedRays, cellSize);
  const rayCount = scope.buffer('u32', 1);
  const settings = Uint32Array.of(lights.lampCount, bounces, log.stride, 0, 0);
  const limits = [CLEARANCE_CELLS * cellSize, BRIGHTEST / scene.view.exposure];
  new Float32Array(settings.buffer).set(limits, settings.length - limits.length);
  const buffers = [
    upload(scope, 'u32', records.written.words),
    upload(scope, 'u8', records.written.materials),
    upload(scope, 'f32', table),
    upload(scope, 'u8', texels),
    upload(scope, 'u32', lights.choices),
    upload(scope, 'f32', lights.lamps),
    upload(scope, 'f32', lights.sky),
  ];

  let raysPerPath = 0;
  const watch = ({ pixels }: Film, samples: number): (() => void) => {
    log.clear();
    rayCount.write(Uint32Array.of(0));
    return () => {
      log.expectAgreement();
      raysPerPath = rayCount.read()[0]! / (pixels * samples);
    };
  };
  const film = new Film(
    scope,
    {
      kernel,
      scene: [settings, ...buffers, log.entries, rayCount],
      view: scene.view,
      mostSamples: MOST_SAMPLES,
      watch,
    },
    { width, height },
  );
  return { film, triangles, uniqueTriangles: records.triangles, raysPerPath: () => raysPerPath };
}
