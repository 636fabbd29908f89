import { formatUnit } from '../../format';
import type { CaseInfo } from '../../run/case';
import { SUITES } from '../../run/plan';
import { joined } from '../content/facts';
import { marksOf } from '../content/figures';
import { blocks, section, table, type Row, type Screen } from './layout';

/** The cases by family, each with its variants and what it counts. */
export function renderCases(cases: readonly CaseInfo[], screen: Screen): string {
  const ids = new Set(cases.map(({ id }) => id));
  const leading = cases.filter(({ variantOf = '' }) => !ids.has(variantOf));
  const rowsOf = (
    { id, title, unit, about, standIn }: CaseInfo,
    index: number,
    all: CaseInfo[],
  ): Row[] => {
    const variants = cases.filter(({ variantOf }) => variantOf === id).map((variant) => variant.id);
    // The two directions of a transfer share one description.
    const remark = joined(' ', [
      about !== all[index + 1]?.about && about,
      variants.length > 0 && `Variants: ${variants.join(', ')}`,
    ]);
    return [
      [id, `${title} (${joined(', ', [formatUnit(unit), marksOf({ standIn })])})`],
      ...(remark ? [screen.paint('dim', remark)] : []),
    ];
  };
  const families = [...new Set(leading.map(({ family }) => family))];
  return blocks(
    ...families.map((title) => {
      const rows = leading.filter(({ family }) => family === title).flatMap(rowsOf);
      return section(screen, title, table(screen, rows));
    }),
  );
}

export function renderSuites(screen: Screen): string {
  return section(screen, 'Suites', table(screen, Object.entries(SUITES)));
}
