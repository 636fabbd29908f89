import type { CaseInfo } from '../../core/run/case';
import { ptsTestOf } from '../../core/run/pts-suite';

type Notes = Pick<CaseInfo, 'about' | 'differs' | 'standIn'> & { revision?: number };

/** One of the 33, by its id after `opencl.`, under the title and unit that PTS gives it. */
export function suiteInfo(name: string, notes: Notes): CaseInfo {
  const test = ptsTestOf(`opencl.${name}`);
  if (!test) throw new Error(`The suite has no test ${name}`);
  const { id, family, title, unit } = test;
  return { id, family, title, unit, revision: 1, suites: ['opencl'], ...notes };
}
