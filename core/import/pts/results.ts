// What the Phoronix Test Suite's two result layouts share. Each of its systems is one device.
import { textOf } from '../../devices/traits';
import type { Device } from '../../report/report';
import { resultSchema, type Result } from '../../report/result';
import { ourUnit, plainUnit, withFigure, withOurFigure } from '../figure';
import type { Listing } from '../format';
import { parseNumber, slug, splitOnce } from '../text';
import { knownTestOf, type KnownTest } from './tests';

export interface Test {
  /** The program's name and version. */
  title: string;
  description: string;
  unit: string;
  better?: Result['better'];
}

export function systemFinder(listing: Listing): (name: string) => Device {
  const systems = new Map<string, Device>();
  return (name) => systems.getOrInsertComputed(name, () => listing.addDevice(name));
}

/** Takes a line such as `Processor: …, Motherboard: …`. */
export function addComponents({ properties }: Device, line: string): void {
  for (const component of line.split(/, (?=[A-Z][\w -]{1,24}: )/)) {
    const [label, value] = splitOnce(component, ': ');
    if (value) properties[label] = value;
  }
}

/** A system is named as its owner likes, often after its CPU, but its GPU ran the OpenCL tests. */
export function nameGraphics(listing: Listing): Listing {
  for (const { properties, results } of listing.devices) {
    const graphics = textOf(properties, 'Graphics');
    if (!graphics || results.every(({ id }) => id.startsWith('pts.'))) continue;
    properties['CL_DEVICE_NAME'] = graphics.replace(/ \d{1,6}[MG]B\b.*| \([\d/]{1,20}MHz\)$/, '');
  }
  return listing;
}

/** Our own exports describe each case in full, as fields joined by dashes. */
function exportedCaseOf(heading: string): Omit<Result, 'status'> | undefined {
  const [, description = ''] = heading.split(/via GPU Checkup |GPU Checkup Test: /);
  const [title = '', ...rest] = description.split(
    / - (?=(?:Family|Size|Work|Stays In|Input|Changed Method|Variant Of|Revision|Case): )/,
  );
  const fields = new Map(rest.map((field) => splitOnce(field, ': ')));
  const id = fields.get('Case');
  if (!id) return undefined;
  return {
    id,
    title,
    family: fields.get('Family'),
    size: fields.get('Size'),
    resized: resultSchema.shape.resized.safeParse(fields.get('Work')?.toLowerCase()).data,
    staysIn: resultSchema.shape.staysIn.safeParse(fields.get('Stays In')).data,
    standIn: fields.has('Input') || undefined,
    differs: fields.get('Changed Method'),
    variantOf: fields.get('Variant Of'),
    revision: parseNumber(fields.get('Revision') ?? ''),
  };
}

const quantityOf = (unit: string): string => ourUnit(unit) ?? unit.toLowerCase();

/** In the case's own unit, spelt as the case spells it. */
function knownResult(known: KnownTest, printed: string, printedUnit: string): Result {
  const { id, title, family, size, unit } = known;
  const isBinary = family === 'cl-mem';
  const countedIn = isBinary ? 'GiB/s' : ourUnit(printedUnit) ? printedUnit : unit;
  const result = withOurFigure({ id, title, family, size, unit: countedIn }, printed);
  if (isBinary) result.detail ??= `The file says ${printed} ${printedUnit}, which is really GiB/s.`;
  // SHOC's images are as small as ours.
  if (id === 'opencl.shoc.texture') result.staysIn = 'cache';
  return { ...result, unit };
}

/** Gives the function that turns each system's figure in this test into a result. */
export function resultMaker({
  title,
  description,
  better,
  ...test
}: Test): (printed: string) => Result {
  // Where line breaks were lost, the title holds the description too.
  const heading = `${title} ${description}`.trim().replace(/ +/g, ' ');
  const unit = plainUnit(test.unit);
  const scale = { ...(unit && { unit }), ...(better && { better }) };

  const exported = exportedCaseOf(heading);
  if (exported) return (printed) => withFigure({ ...exported, ...scale }, printed);

  const known = knownTestOf(heading, heading);
  if (known && (!unit || quantityOf(unit) === quantityOf(known.unit))) {
    return (printed) => knownResult(known, printed, unit || known.unit);
  }

  const id = `pts.${slug(heading)}${unit && `.${slug(unit)}`}`;
  return (printed) =>
    withFigure({ id, title: description || title, family: title, ...scale }, printed);
}
