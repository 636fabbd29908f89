import { namesOf } from '../devices/traits';
import { propertyNamed } from '../properties/table';
import type { Properties } from '../report/report';
import type { Comparison, PropertyDifference } from './comparison';

const EXTENSIONS = 'CL_DEVICE_EXTENSIONS';

/**
 * Leaves out handles, which change from one process to the next.
 * `complete`: both sides list all that they have, so a missing property is a difference too.
 */
export function propertyDifferences(
  a: Properties,
  b: Properties,
  complete: boolean,
): PropertyDifference[] {
  return Object.keys({ ...a, ...b })
    .filter((name) => !name.startsWith(EXTENSIONS) && propertyNamed(name)?.kind !== 'handle')
    .filter((name) => complete || (Object.hasOwn(a, name) && Object.hasOwn(b, name)))
    .filter((name) => String(a[name]) !== String(b[name]))
    .map((name) => ({ name, a: a[name], b: b[name] }));
}

export function extensionDifferences(a: Properties, b: Properties): Comparison['extensions'] {
  if (!(EXTENSIONS in a && EXTENSIONS in b)) return { onlyA: [], onlyB: [] };
  const [ofA, ofB] = [new Set(namesOf(a, EXTENSIONS)), new Set(namesOf(b, EXTENSIONS))];
  return {
    onlyA: [...ofA.difference(ofB)].sort(),
    onlyB: [...ofB.difference(ofA)].sort(),
  };
}
