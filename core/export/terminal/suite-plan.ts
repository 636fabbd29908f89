import type { SuitePlan } from '../../import/pts/plan';
import { casesText } from '../content/suite-plan';
import { blocks, inert, paragraph, section, table, type Screen } from './layout';

type Entry = SuitePlan['entries'][number];

const cellsOf = (entry: Entry): string[] => [entry.test, entry.description || entry.arguments];

/** Nothing where every test has a case. */
export function renderUnmapped(suite: SuitePlan, screen: Screen): string {
  const rows = inert(suite.entries.filter(({ cases }) => cases.length === 0)).map(cellsOf);
  return section(screen, 'Could not be mapped to a case, and will not run', table(screen, rows));
}

export function renderSuitePlan(suite: SuitePlan, screen: Screen): string {
  const { title, entries } = inert(suite);
  const rows = entries
    .filter(({ cases }) => cases.length > 0)
    .map((entry) => [...cellsOf(entry), casesText(entry.cases, suite)]);
  const count = `${rows.length} of its ${entries.length} tests map to cases of GPU Checkup.`;
  return blocks(
    paragraph(screen, `${screen.paint('bold', title)}\n${count}`),
    section(screen, 'Will run', table(screen, rows)),
    renderUnmapped(suite, screen),
  );
}
