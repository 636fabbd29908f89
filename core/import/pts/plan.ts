import type { CaseInfo } from '../../run/case';
import { PTS_TESTS } from '../../run/pts-suite';
import { knownTestOf } from './tests';

/** One `Execute` of a suite definition. It is only ever shown, never run. */
export interface SuiteEntry {
  /** Such as `pts/clpeak-1.0.1`. */
  test: string;
  arguments: string;
  description: string;
}

export interface Suite {
  title: string;
  entries: SuiteEntry[];
}

export interface SuitePlan {
  title: string;
  /** Each with the ids of our cases that do its work. One with none could not be mapped. */
  entries: (SuiteEntry & { cases: string[] })[];
  /** The cases of all entries, each once: what a run of this plan selects. */
  cases: string[];
  /** Those of them whose input is generated in place of the original's. */
  standIns: string[];
}

function wantedBy({ test, arguments: options, description }: SuiteEntry): string[] {
  // PTS puts the screen's size there, so the suite asks for none in particular, and ours will do.
  const known = knownTestOf(
    test,
    description.replace('$VIDEO_WIDTH x $VIDEO_HEIGHT', '1920 x 1200'),
  );
  if (known) return [known.id];
  if (options || description) return [];
  // An entry that chooses nothing runs every option of its test.
  const name = test.replace(/^\w+\/|-\d[\d.x]{0,20}$/g, '');
  return PTS_TESTS.filter(({ profile }) => profile === name).map(({ id }) => id);
}

export function planOf({ title, entries }: Suite, catalogue: readonly CaseInfo[]): SuitePlan {
  const built = new Set(catalogue.map(({ id }) => id));
  const mapped = entries.map((entry) => ({
    ...entry,
    cases: wantedBy(entry).filter((id) => built.has(id)),
  }));
  const cases = new Set(mapped.flatMap((entry) => entry.cases));
  return {
    title: title || 'Untitled suite',
    entries: mapped,
    cases: [...cases],
    standIns: catalogue.filter(({ id, standIn }) => standIn && cases.has(id)).map(({ id }) => id),
  };
}
