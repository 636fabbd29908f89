// Rodinia's programs are timed whole. So each pass builds, makes its data, runs, and reads back.
import { sentences } from '../../../core/diagnosis/words';
import type { CaseInfo } from '../../../core/run/case';
import { defineCase, type Benchmark, type Loop } from '../../common/benchmark';
import type { DeviceKernel } from '../../common/device-kernel';
import type { Scope } from '../../common/scope';
import type { Defines } from '../../common/session';

const PASSES = 3;
const SHARED_DIFFERS =
  'Starting a process and a context is left out, and no build comes from the driver’s cache.';

export interface Job {
  size: string;
  source: string;
  defines: Defines;
  /** All that is timed. The first kernel that it asks for builds the program. */
  run(scope: Scope, kernel: (name: string) => DeviceKernel): Outcome;
}

export interface Outcome extends Pick<Loop, 'picture'> {
  /** Throws `WrongResult` unless the outputs are right. */
  verify(): void;
}

/**
 * Some drivers keep built programs on disk, which would make the time depend on earlier runs.
 * They key them by the preprocessed source or by intermediate code, so the kernels get new names.
 */
function neverBuiltBefore(scope: Scope, job: Job): (name: string) => DeviceKernel {
  const suffix = `_${Math.random().toString(36).slice(2)}`;
  const source = job.source.replace(/\bkernel void \w+/g, `$&${suffix}`);
  return (name) => scope.kernel(source, name + suffix, job.defines);
}

function timeWhole(scope: Scope, id: string, job: Job): Loop {
  const loop: Loop = {
    work: { [id]: {} },
    remarks: () => ({ size: job.size }),
    warmUp: 0,
    until: { passes: Math.ceil(PASSES * Math.min(scope.plan.scale, 1)) },
    pass: () =>
      scope.within((inner) => {
        const kernel = neverBuiltBefore(inner, job);
        const startedMs = performance.now();
        const outcome = job.run(inner, kernel);
        const ns = 1e6 * (performance.now() - startedMs);
        outcome.verify();
        loop.picture = outcome.picture;
        return { [id]: ns };
      }),
  };
  return loop;
}

export function rodiniaCase(info: CaseInfo, jobFor: (scope: Scope) => Job): Benchmark {
  const differs = sentences(info.differs, SHARED_DIFFERS);
  return defineCase({ ...info, differs }, (scope) => timeWhole(scope, info.id, jobFor(scope)));
}
