import type { Capabilities } from '../../common/capabilities';
import type { ElementType } from '../../common/elements';
import source from './bilateral.cl';
import { roundingOfMean } from './check';
import type { Filter } from './window';

const SPACE_SIGMA = 2.5;
const RANGE_SIGMA = 50;

export function bilateral(type: ElementType, side: number, device: Capabilities): Filter {
  const workType = type === 'f64' ? 'f64' : 'f32';
  const falloffOf = (sigma: number): string =>
    `${-Math.LOG2E / (2 * sigma ** 2)}${workType === 'f32' ? 'f' : ''}`;
  const radius = (side - 1) / 2;
  return {
    source,
    kernel: 'bilateral',
    side,
    border: 'clamped',
    workType,
    outType: workType,
    tiling: { lanes: type === 'f64' ? 2 : 4, rows: 2, columns: 32, strips: 8 },
    defines: {
      SPACE_FALLOFF: falloffOf(SPACE_SIGMA),
      RANGE_FALLOFF: falloffOf(RANGE_SIGMA),
      NVIDIA_FLOAT: workType === 'f32' && device.nvidia > 0,
    },
    expected(window) {
      const centre = window[(window.length - 1) / 2] ?? NaN;
      let [sum, weights] = [0, 0];
      window.forEach((pixel, i) => {
        const [dx, dy] = [(i % side) - radius, Math.floor(i / side) - radius];
        const space = (dx * dx + dy * dy) / SPACE_SIGMA ** 2;
        const range = ((pixel - centre) / RANGE_SIGMA) ** 2;
        const weight = Math.exp(-(space + range) / 2);
        sum += weight * pixel;
        weights += weight;
      });
      return sum / weights;
    },
    tolerance: (window) => roundingOfMean(window, workType),
  };
}
