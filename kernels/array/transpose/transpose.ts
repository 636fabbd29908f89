// Transposing a square matrix, out of place.
import { expectValues } from '../../common/check';
import { bytesOf, u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { arrayCase, fitShape, SQUARE, type ArrayTrial } from '../case';
import { padded, vectorWidth, vectorKernel } from '../stream/vector';
import { USUAL_TYPES, type UsualType } from '../types';
import source from './transpose.cl';

/** A larger block does not fit an item's registers. */
const WIDEST_BLOCK = 8;
const GPU_PATCH = [8, 8];
/** The widest blocks write many rows each, and are quicker with longer runs in those rows. */
const TALL_PATCH = [4, 16];
const CPU_PATCH = [2, 8];
/** Only bits are moved, so these share a program. */
const SAME_SIZE: Partial<Record<UsualType, UsualType>> = { f32: 's32', f64: 's64' };

function trialOf(scope: Scope, type: UsualType): ArrayTrial {
  const shape = fitShape(scope, SQUARE, { bytesPerElement: bytesOf(type), buffers: 2 });
  const pitch = padded(shape[0]);
  const [from, to] = [scope.random(type, pitch ** 2), scope.output(type, pitch ** 2)];
  const width = Math.min(vectorWidth(scope, type), WIDEST_BLOCK);
  const side = pitch / width;
  const kernel = vectorKernel(scope, source, 'transpose', SAME_SIZE[type] ?? type, width);
  const gpuPatch = width === WIDEST_BLOCK ? TALL_PATCH : GPU_PATCH;
  const patch = scope.device.cpu ? CPU_PATCH : gpuPatch;
  return {
    commands: [kernel.bind(to, from, u32(side)).over([side, side], patch)],
    work: { bytes: 2 * shape[0] ** 2 * bytesOf(type) },
    shape,
    verify: () => expectValues(to, (i) => from.at((i % pitch) * pitch + Math.floor(i / pitch))),
  };
}

export const transpose = USUAL_TYPES.map((type) =>
  arrayCase(
    {
      name: `Transpose_${type}`,
      family: 'Transpose',
      type,
      about: 'Swaps the rows and columns of a matrix.',
    },
    (scope) => trialOf(scope, type),
  ),
);
