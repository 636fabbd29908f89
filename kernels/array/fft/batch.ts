// Many short complex transforms in place, as SHOC's FFT test does them.
import type { Launch } from '../../../native/addon';
import { WrongResult, type Trial } from '../../common/benchmark';
import { sampleWindows } from '../../common/check';
import type { DeviceArray } from '../../common/device-array';
import type { Scope } from '../../common/scope';
import { cacheRemark, roomFor, roundDown } from '../../common/sizes';
import source from './batch.cl';
import { fftOperations, groupingOf, launchPass } from './transform';

const LENGTH = 512;
const STATED_LINES = 65_536;
const LINE_VALUES = 2 * LENGTH;
const RADIX = 8;
/** Unused local memory that lets fewer groups run at once. An H100's memory is then 1% faster. */
const BALLAST_SLOTS = 4096;
const CHECKED_LINES = 16;
/** For outputs near 1, and the largest, near 16. */
const TOLERANCE = 2e-5;
/** Rounding makes the energy drift over thousands of calls. */
const ENERGY_TOLERANCE = 0.01;

const ROOTS = Float64Array.from({ length: LINE_VALUES }, (_, i) =>
  (i % 2 ? Math.sin : Math.cos)((2 * Math.PI * (i >> 1)) / LENGTH),
);

const energyOf = (line: Float32Array): number => line.reduce((sum, part) => sum + part ** 2, 0);

/** The transform by its definition, scaled as the kernel's is. */
function directTransform(line: Float32Array): Float64Array {
  const result = new Float64Array(LINE_VALUES);
  for (let k = 0; k < LENGTH; k++) {
    let [real, imaginary] = [0, 0];
    for (let n = 0; n < LENGTH; n++) {
      const at = 2 * ((k * n) % LENGTH);
      const cos = ROOTS[at] ?? NaN;
      const sin = ROOTS[at + 1] ?? NaN;
      const x = line[2 * n] ?? NaN;
      const y = line[2 * n + 1] ?? NaN;
      real += x * cos + y * sin;
      imaginary += y * cos - x * sin;
    }
    result.set([real / Math.sqrt(LENGTH), imaginary / Math.sqrt(LENGTH)], 2 * k);
  }
  return result;
}

/** The timed calls must keep each line's energy, and one more must transform what they left. */
function checkerOf(scope: Scope, data: DeviceArray<'f32'>): (launch: Launch) => void {
  const checked = sampleWindows(data.length / LINE_VALUES, CHECKED_LINES).flatMap(
    ([first, count]) => Array.from({ length: count }, (_, i) => first + i),
  );
  const readLines = (): Float32Array[] =>
    checked.map((line) => data.read(line * LINE_VALUES, LINE_VALUES));
  const energies = readLines().map(energyOf);
  return (launch) => {
    const before = readLines();
    scope.run([launch]);
    const after = readLines();
    before.forEach((line, i) => {
      const kept = Math.abs(energyOf(line) / (energies[i] ?? NaN) - 1) <= ENERGY_TOLERANCE;
      const right = directTransform(line).every(
        (part, k) => Math.abs(part - (after[i]?.[k] ?? NaN)) <= TOLERANCE,
      );
      if (!kept || !right) throw new WrongResult(`Transform ${checked[i]} is wrong.`);
    });
  };
}

/** 65,536 forward transforms of 512 points in single precision, scaled to the plan and device. */
export function batchFftTrials(scope: Scope): Trial[] {
  const { device, plan } = scope;
  const wanted = STATED_LINES * plan.scale * device.workShare;
  const lineCount = roundDown(Math.min(wanted, roomFor(scope, 1) / (4 * LINE_VALUES)), 1);
  scope.noteShare(lineCount / STATED_LINES);
  const data = scope.random('f32', lineCount * LINE_VALUES);
  const expectTransformed = checkerOf(scope, data);
  const grouping = groupingOf(device, 'f32', LENGTH, 1, RADIX);

  return (device.nvidia ? [0, BALLAST_SLOTS] : [0]).map((BALLAST) => {
    const pass = { source, name: 'batch', defines: { BALLAST }, grouping, groups: lineCount };
    const launch = launchPass(scope, pass, data, Float32Array.of(1 / Math.sqrt(LENGTH)));
    return {
      commands: [launch],
      work: { operations: lineCount * fftOperations(LENGTH), bytes: 2 * data.bytes },
      remarks: { size: `${lineCount} × ${LENGTH} points`, ...cacheRemark(scope, data.bytes) },
      verify: () => expectTransformed(launch),
    };
  });
}
