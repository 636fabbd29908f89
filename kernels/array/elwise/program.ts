// Builds the Elwise kernels, and says how to launch them.
import type { DeviceKernel } from '../../common/device-kernel';
import { bytesOf, ELEMENTS } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { MATHS_DEFINES, mathsSource } from '../stream/maths';
import { vectorKernel, vectorWidth } from '../stream/vector';
import { isReal, widened, wrappingName, type UsualType } from '../types';
import elwise from './elwise.cl';
import { INTEGER_OPERATIONS, REAL_OPERATIONS, type AnyOperation } from './operations';
import standIns from './quick.cl';

/** The compute capability on which `SHRINK_CACHE` and the smaller group were found to gain. */
const HOPPER = 90;

export function outputOf(type: UsualType, { tests, inputs }: AnyOperation): UsualType {
  if (tests) return 'u8';
  return inputs === 1 ? widened(type) : type;
}

/** A group keeps its place until its last item ends, so lengthy work does better in small ones. */
export function groupOf({ device }: Scope, { lengthy }: AnyOperation): number {
  return device.nvidia === HOPPER && lengthy ? 128 : 256;
}

/** A build's cost is mostly fixed, so all operations between the same types share a program. */
export function kernelOf(
  scope: Scope,
  type: UsualType,
  out: UsualType,
  name: string,
): DeviceKernel {
  const { nvidia } = scope.device;
  const work = isReal(type) ? type : out;
  const hasStandIns = isReal(out) && nvidia > 0;
  // Vectors of narrow lanes are loaded in parts, which need the cache.
  const mayShrinkCache = nvidia === HOPPER && Math.min(bytesOf(type), bytesOf(out)) >= 4;
  const operations: readonly AnyOperation[] = isReal(type) ? REAL_OPERATIONS : INTEGER_OPERATIONS;
  const kernels = operations
    .filter((operation) => outputOf(type, operation) === out)
    .map(({ name, expression, quick, lengthy }) => {
      const prefix = hasStandIns && quick ? 'quick_' : '';
      const preamble = mayShrinkCache && !lengthy ? 'SHRINK_CACHE' : '';
      return `OPERATION(${name}, ${prefix}${expression}, ${preamble})\n`;
    });
  const source = [elwise, ...(hasStandIns ? [mathsSource, standIns] : []), ...kernels].join('');
  return vectorKernel(scope, source, name, type, vectorWidth(scope, type, out), {
    WORK: ELEMENTS[work].cl,
    OUT: ELEMENTS[out].cl,
    UNSIGNED: wrappingName(work),
    REAL: isReal(type),
    NARROW: bytesOf(work) < 4,
    ...(hasStandIns && MATHS_DEFINES[out]),
  });
}
