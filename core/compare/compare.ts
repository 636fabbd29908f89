import { textOf } from '../devices/traits';
import { InputError } from '../errors';
import { namedDevices } from '../export/content/devices';
import { joined, scaleText } from '../export/content/facts';
import { withVariantsInPlace } from '../export/content/figures';
import { loopsOfResult } from '../export/content/loops';
import { MEASURED_BY } from '../import/merge';
import { subjectOf } from '../report/history-entry';
import type { Device } from '../report/report';
import type { Result } from '../report/result';
import { isUnit, UNITS } from '../units';
import type { Comparison, FamilyComparison, Figure, Pair, Side, SideHeading } from './comparison';
import { extensionDifferences, propertyDifferences } from './differences';
import { whyUnlike } from './likeness';
import { leadOf, ratioOf, type Lead } from './ratio';
import { summariseLeads, type Counted } from './summary';

interface Match {
  pair: Pair;
  family: string;
  /** Present where the pair may count toward a mean. */
  lead?: Lead;
}

export function compare(a: Side, b: Side): Comparison {
  const [deviceA, deviceB] = [deviceOf(a), deviceOf(b)];
  const matches = matchResults(deviceA.results, deviceB.results);
  const counted = countOnce(matches);
  const complete = [a, b].every(({ report }) => report.source.kind !== 'import');
  return {
    a: headingOf(a),
    b: headingOf(b),
    summary:
      counted.length > 0
        ? summariseLeads(counted, programOf(a) === programOf(b))
        : whyNoSummary(matches),
    families: familiesOf(matches, counted),
    properties: propertyDifferences(deviceA.properties, deviceB.properties, complete),
    extensions: extensionDifferences(deviceA.properties, deviceB.properties),
  };
}

/** The largest gap first, within each family and among the families. */
export function sortedByGap(comparison: Comparison): Comparison {
  const families = comparison.families
    .map((family) => ({ ...family, pairs: family.pairs.toSorted((x, y) => y.gap - x.gap) }))
    .sort((x, y) => (y.pairs[0]?.gap ?? 0) - (x.pairs[0]?.gap ?? 0));
  return { ...comparison, families };
}

/** The families without the cases that only one side has. */
export function sharedFamilies({ families }: Comparison): FamilyComparison[] {
  return families
    .map((family) => ({ ...family, pairs: family.pairs.filter(({ a, b }) => a && b) }))
    .filter(({ pairs }) => pairs.length > 0);
}

export function countPairs(families: readonly FamilyComparison[]): number {
  return families.reduce((sum, { pairs }) => sum + pairs.length, 0);
}

function deviceOf({ report, device }: Side): Device {
  const found = report.devices[device];
  if (!found) throw new InputError(`The report has no device ${device} to compare.`);
  return found;
}

function headingOf(side: Side): SideHeading {
  const { name, createdAt } = side.report;
  const device = namedDevices(side.report)[side.device] ?? deviceOf(side);
  const origin = joined(', ', [name ?? subjectOf(side.report), scaleText(side.report)]);
  return { name: device.name, origin, createdAt };
}

/** An import's format begins with the name of its tool. */
function programOf(side: Side): string | undefined {
  const { source } = side.report;
  if (source.kind !== 'import') return undefined;
  const format = textOf(deviceOf(side).properties, MEASURED_BY) ?? source.format;
  return format.toLowerCase().split(/\W/)[0];
}

function matchResults(resultsA: Result[], resultsB: Result[]): Match[] {
  const [ofA, ofB] = [byId(resultsA), byId(resultsB)];
  return withVariantsInPlace([...new Map([...ofA, ...ofB]).values()]).map((result) => {
    const [a, b] = [ofA.get(result.id), ofB.get(result.id)];
    // Our own title and family say more than an import's.
    const { id, title, variantOf, better, family } = a && b?.status === 'imported' ? a : result;
    const both = a?.value !== undefined && b?.value !== undefined;
    const lead = both ? leadOf(a, b) : undefined;
    const unlike = both ? whyUnlike(a, b) : undefined;
    const pair: Pair = {
      id,
      title,
      variantOf,
      better,
      a: a && figureFrom(a),
      b: b && figureFrom(b),
      ratio: lead && ratioOf([lead]),
      gap: lead && !unlike ? Math.abs(lead.log) : 0,
      unlike,
    };
    return { pair, family: family ?? 'Other', lead: unlike ? undefined : lead };
  });
}

function byId(results: Result[]): Map<string, Result> {
  return new Map(
    results.map((result) => {
      const better = result.better ?? (isUnit(result.unit) ? UNITS[result.unit].better : undefined);
      return [result.id, { ...result, better }];
    }),
  );
}

function figureFrom(result: Result): Figure {
  const { status, value, unit, detail, size, resized, standIn, curve, samples } = result;
  const figure = { status, value, unit, detail, size, resized, standIn };
  if (value === undefined) return figure;
  const values = loopsOfResult(result).map((loop) => loop.value);
  const loops = samples && values.length > 0 ? { values, warmUp: samples.warmUp } : undefined;
  return { ...figure, curve, loops };
}

/** A case's figure is the best of its variants, which therefore count only in its absence. */
function countOnce(matches: Match[]): Counted[] {
  const comparable = new Set(matches.filter(({ lead }) => lead).map(({ pair }) => pair.id));
  return matches.flatMap(({ pair: { id, variantOf = '' }, family, lead }) =>
    lead && !comparable.has(variantOf) ? [{ id, family, lead }] : [],
  );
}

function familiesOf(matches: Match[], counted: Counted[]): FamilyComparison[] {
  const families = new Map<string, { pairs: Pair[]; leads: Lead[] }>();
  for (const { family, pair } of matches) {
    families.getOrInsert(family, { pairs: [], leads: [] }).pairs.push(pair);
  }
  for (const { family, lead } of counted) families.get(family)?.leads.push(lead);
  return [...families].map(([title, { pairs, leads }]) => ({
    title,
    mean: leads.length > 0 ? { ...ratioOf(leads), count: leads.length } : undefined,
    pairs,
  }));
}

function whyNoSummary(matches: Match[]): string {
  return matches.some(({ pair }) => pair.unlike)
    ? 'None of the results that A and B share is like for like.'
    : 'A and B have no figure in common.';
}
