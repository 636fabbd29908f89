// Raw property values as people read them.
import { formatBytes } from '../format';
import type { Device, PropertyValue } from '../report/report';
import { KiB } from '../units';
import { formatHex, formatVersion } from './notation';
import type { ValueType } from './property';
import { PROPERTIES, propertyNamed } from './table';

export interface DescribedProperty {
  name: string;
  label: string;
  friendly: string;
  raw: string;
  /** The members of a list of names, each in friendly form. */
  items?: string[];
  /** The driver's error, where it gave no value. */
  refused?: string;
}

export interface PropertyGroup {
  title: string;
  rows: DescribedProperty[];
}

const NOTHING = 'None';
const UNKNOWN_TYPE: ValueType = { kind: 'text' };

/** As `clinfo --raw` prints it, so that `parseValue` reads it back. */
function rawText(type: ValueType, value: PropertyValue): string {
  if (Array.isArray(value)) {
    const named = ['flags', 'switches', 'choices'].includes(type.kind);
    return value.map((item) => rawText(type, item)).join(named ? ' | ' : ' ');
  }
  if (typeof value === 'boolean') return value ? 'CL_TRUE' : 'CL_FALSE';
  return typeof value === 'number' && type.notation ? formatHex(value) : String(value);
}

function friendlyNumber({ unit, notation }: ValueType, value: number): string {
  if (notation) return notation === 'hex' ? formatHex(value) : formatVersion(value);
  if (unit === 'bytes') return formatBytes(value);
  if (unit === 'KiB') return formatBytes(value * KiB);
  return unit ? `${value} ${unit}` : String(value);
}

function labelOf({ options }: ValueType, name: string): string {
  return options?.find((option) => option[1] === name)?.[2] ?? name;
}

function friendlyQueueFamily(type: ValueType, family: string): string {
  const [name, queues, ...fields] = family.split(':');
  if (queues === undefined) return family;
  const abilities = fields.flatMap((field) => field.split(' | ')).filter(Boolean);
  return `${name} × ${queues} (${abilities.map((ability) => labelOf(type, ability)).join(', ')})`;
}

function friendlyItem(type: ValueType, item: string | number | boolean): string {
  if (typeof item === 'boolean') return item ? 'Yes' : 'No';
  if (typeof item === 'number') return friendlyNumber(type, item);
  if (type.kind === 'queueFamilies') return friendlyQueueFamily(type, item);
  if (type.kind === 'handle' && Number(item) === 0) return NOTHING;
  if (type.kind !== 'versionedNames') return labelOf(type, item);
  return item.replace(/:(0x[\da-f]+)$/, (_, packed: string) => ` ${formatVersion(Number(packed))}`);
}

/** An import may hold any value under any name, so this goes by the value before its row. */
function describeValue(
  type: ValueType,
  value: PropertyValue,
): Pick<DescribedProperty, 'friendly' | 'items'> {
  const isTextList = typeof value === 'string' && type.separator !== undefined;
  const list = isTextList ? value.split(type.separator ?? '').filter(Boolean) : value;
  if (!Array.isArray(list)) return { friendly: friendlyItem(type, list) || NOTHING };
  const items = list.map((item) => friendlyItem(type, item));
  if (items.length === 0) return { friendly: NOTHING };
  if (type.kind === 'integers') return { friendly: items.join(type.separator ?? ', ') };
  return { friendly: items.join(', '), items };
}

export function describeProperty(name: string, value: PropertyValue): DescribedProperty {
  const property = propertyNamed(name);
  const type = property ?? UNKNOWN_TYPE;
  const label = property?.label ?? name;
  return { name, label, raw: rawText(type, value), ...describeValue(type, value) };
}

function describeRefusal(name: string, refused: string): DescribedProperty {
  const label = propertyNamed(name)?.label ?? name;
  return { name, label, friendly: 'Not reported', raw: refused, refused };
}

/** A platform's or a device's properties in the table's order, then any that it does not know. */
export function describeProperties({
  properties,
  refused = {},
}: Pick<Device, 'properties' | 'refused'>): PropertyGroup[] {
  const described = [
    ...Object.entries(refused).map(([name, error]) => describeRefusal(name, error)),
    ...Object.entries(properties).map(([name, value]) => describeProperty(name, value)),
  ];
  const rows = new Map(described.map((row) => [row.name, row]));
  const groups = new Map<string, PropertyGroup>();
  for (const name of new Set([...PROPERTIES.map((property) => property.name), ...rows.keys()])) {
    const row = rows.get(name);
    if (!row) continue;
    const title = propertyNamed(name)?.group ?? 'Other';
    groups.getOrInsert(title, { title, rows: [] }).rows.push(row);
  }
  return [...groups.values()];
}
