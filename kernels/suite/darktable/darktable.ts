// darktable's four raw exports.
import { defineCase, WrongResult, type Benchmark, type Trial } from '../../common/benchmark';
import type { Scope } from '../../common/scope';
import { suiteInfo } from '../case';
import { pixelsOf } from '../render/camera';
import { moduleCase } from './module-case';
import { BOAT, PHOTOS, type Photo } from './photos';
import { launchesIn, pipelineFor, type Pipeline } from './pipeline';
import { previewOf } from './preview';
import { verifyStep } from './verify';

/** From the raw frame in host memory to the photo there, as darktable times its pixel pipe. */
function exportTrial(scope: Scope, { frame, raw, photo, tiles }: Pipeline): Trial {
  const move = { queue: scope.queue, fromOffset: 0, toOffset: 0 };
  const [hostRaw, hostPhoto] = [scope.pinned(raw.bytes), scope.pinned(photo.bytes)];
  scope.run([{ kind: 'read', ...move, from: raw.memory, to: hostRaw, bytes: raw.bytes }]);
  return {
    commands: [
      { kind: 'write', ...move, from: hostRaw, to: raw.memory, bytes: raw.bytes },
      ...launchesIn(tiles.flat()),
      { kind: 'read', ...move, from: photo.memory, to: hostPhoto, bytes: photo.bytes },
    ],
    work: {},
    remarks: {
      size: `${frame.width} × ${frame.height} pixels`,
      ...(tiles.length > 1 && { detail: `In ${tiles.length} tiles, to fit the memory.` }),
    },
    // Modules overwrite each other's output, so the photo is made again, with a check after each.
    verify() {
      scope.run([
        { kind: 'write', ...move, from: hostPhoto, to: photo.memory, bytes: photo.bytes },
      ]);
      const timed = photo.read();
      for (const step of tiles.flat()) {
        scope.run(step.launches);
        verifyStep(step, frame, scope.seed());
      }
      if (Buffer.compare(timed, photo.read()) !== 0)
        throw new WrongResult('The same raw frame gave two different photos.');
    },
    picture: () => previewOf({ ...frame, rgba: photo.read() }),
  };
}

function exportCase(photo: Photo): Benchmark {
  const { name, resolution, modules } = photo;
  const megapixels = Math.round(pixelsOf(resolution) / 1e6);
  const info = suiteInfo(`darktable.${name}`, {
    about: `Develops a raw photo of ${megapixels} megapixels through ${modules.length} modules, with its upload and download.`,
    differs: 'Our own modules develop a generated raw frame, all of them on the device.',
    standIn: true,
  });
  return defineCase(info, (scope) => exportTrial(scope, pipelineFor(scope, photo)));
}

export const darktableBenchmarks: Benchmark[] = [
  ...PHOTOS.map(exportCase),
  ...BOAT.modules.map(moduleCase),
];
