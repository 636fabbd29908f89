import type { Benchmark } from '../../common/benchmark';
import { expectValues } from '../../common/check';
import type { DeviceArray } from '../../common/device-array';
import { bytesOf, ELEMENTS, hostArray, u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { arrayCase, fitShape, SQUARE, type ArrayTrial } from '../case';
import { drawFrame, FRAME_DIFFERS, FRAME_SHAPE } from '../frame/frame';
import { totalsOf } from '../totals/totals';
import { REAL_TYPES, type Real } from '../types';
import source from './histogram.cl';

const BINS = 256;
/** Few groups, since they queue to add to the same bins. */
const ITEMS_PER_UNIT = 1024;

/** Equal bins from 0 to `top`. The end bins also take what lies beyond them. */
export function histogram(
  scope: Scope,
  values: DeviceArray<Real>,
  top: number,
): Omit<ArrayTrial, 'shape'> & { bins: DeviceArray<'u32'> } {
  const { type, length } = values;
  const width = 16 / bytesOf(type);
  const group = Math.min(ITEMS_PER_UNIT, scope.device.maxGroupSize);
  const defines = { T: ELEMENTS[type].cl, WIDTH: width, BINS, GROUP: group };
  const round = type === 'f32' ? Math.fround : Number;
  const scale = round(BINS / top);
  const { source: adding, totals: bins, running, clearing } = totalsOf(scope, BINS);
  const count = scope
    .kernel(adding + source, 'histogram', defines)
    .bind(bins, running, values, u32(length), hostArray(type, [scale]));
  const items = Math.min(length / width, scope.device.computeUnits * ITEMS_PER_UNIT);

  return {
    bins,
    commands: [...clearing, count.over(items, group)],
    work: { bytes: values.bytes + bins.bytes },
    verify() {
      const expected = new Uint32Array(BINS);
      const read = values.read();
      for (let i = 0; i < length; i++) {
        const bin = Math.min(Math.max(round((read[i] ?? 0) * scale), 0), BINS - 1) | 0;
        expected[bin] = (expected[bin] ?? 0) + 1;
      }
      expectValues(bins, (bin) => expected[bin] ?? NaN);
    },
  };
}

const uniform = REAL_TYPES.map((type) =>
  arrayCase(
    {
      name: `Histogram_${type}`,
      family: 'Histogram',
      type,
      about: `Counts uniform values into ${BINS} bins.`,
      differs: 'One pass. The original also rescales its input in each call, into the last bin.',
    },
    (scope) => {
      const shape = fitShape(scope, SQUARE, { bytesPerElement: bytesOf(type), buffers: 1 });
      return { shape, ...histogram(scope, scope.random(type, shape[0] * shape[1]), 1) };
    },
  ),
);

const ofFrame = arrayCase(
  {
    name: 'Image_Histogram',
    family: 'Image',
    type: 'f32',
    about: `Counts the greys of a 4K frame into ${BINS} bins.`,
    differs: FRAME_DIFFERS,
  },
  (scope) => {
    const shape = fitShape(scope, FRAME_SHAPE, { bytesPerElement: 4, buffers: 1 });
    return { shape, ...histogram(scope, drawFrame(scope, ...shape), 255) };
  },
);

export const histogramBenchmarks: Benchmark[] = [...uniform, ofFrame];
