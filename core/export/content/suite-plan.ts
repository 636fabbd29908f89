// What the terminal and the window say about an imported suite.
import type { SuitePlan } from '../../import/pts/plan';

/** The cases that do one entry's work. */
export function casesText(cases: string[], { standIns }: SuitePlan): string {
  return cases.map((id) => (standIns.includes(id) ? `${id} (stand-in)` : id)).join(', ');
}
