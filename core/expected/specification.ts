import { numberOf, textOf } from '../devices/traits';
import type { Device } from '../report/report';
import { GiB } from '../units';
import { APPLE_CHIPS, CARDS } from './cards';
import { type Link, wholeLink } from './pcie';

/** What is published of a card. A figure is 0 or absent where its name does not settle it. */
export interface Specification {
  name: string;
  gflops?: number;
  /** GB/s */
  bandwidth?: number;
  memoryBytes?: number;
  link?: Link;
}

const BRANDING =
  /\([^()]*\)|\[0x\w+\]|\b(nvidia|geforce|amd|ati|radeon|intel|apple|graphics|series|compute engine)\b/g;
const CARDS_BY_MODEL = Map.groupBy(CARDS, ([model]) => model.toLowerCase());
const APPLE_CORE_FLOPS_PER_CLOCK = 256;
const LEAST_WHOLE_MI300_UNITS = 228;

/** All else must match, so `Laptop GPU`, `Max-Q` or a final `M` makes a card unknown. */
function modelOf(name: string): string {
  return name.toLowerCase().replace(BRANDING, ' ').trim().replace(/\s+/g, ' ');
}

function cardSpecification(model: string, device: Device): Specification | undefined {
  const variants = CARDS_BY_MODEL.get(model) ?? [];
  const [first] = variants;
  if (!first) return undefined;
  const [name, , , , generation, width] = first;
  const common = { name, link: wholeLink({ generation, width }) };

  const bytes =
    device.card?.memoryBytes ?? numberOf(device.properties, 'CL_DEVICE_GLOBAL_MEM_SIZE');
  if (!bytes && variants.length > 1) return common;
  const variant = variants.find(
    ([, gibibytes]) => !gibibytes || (bytes ?? 0) <= 1.05 * gibibytes * GiB,
  );
  if (!variant) return common;
  const [, gibibytes, teraflops, bandwidth] = variant;
  return { ...common, gflops: teraflops * 1e3, bandwidth, memoryBytes: gibibytes * GiB };
}

function appleSpecification(model: string, { properties }: Device): Specification | undefined {
  const cores = numberOf(properties, 'CL_DEVICE_MAX_COMPUTE_UNITS');
  if (!cores) return undefined;
  const chip = APPLE_CHIPS.find(([name, most]) => name.toLowerCase() === model && cores <= most);
  if (!chip) return undefined;
  const [name, , mhz, bandwidth] = chip;
  const gflops = (cores * APPLE_CORE_FLOPS_PER_CLOCK * mhz) / 1e3;
  return { name: `${cores}-core ${name}`, gflops, bandwidth };
}

/** A MIG instance, a virtual GPU or an MI300's partition: only a part of the card that it names. */
export function isSlice({ name, properties }: Device): boolean {
  const units = numberOf(properties, 'CL_DEVICE_MAX_COMPUTE_UNITS') ?? Infinity;
  if (name.startsWith('gfx94')) return units < LEAST_WHOLE_MI300_UNITS;
  return /\bMIG\b|\bGRID\b|-\d+[ABCQ]$/.test(name);
}

export function specificationOf(device: Device): Specification | undefined {
  if (isSlice(device)) return undefined;
  // An imported PTS result is named after its system, and has its GPU's name as a property.
  const gpu = device.properties['Graphics'] && textOf(device.properties, 'CL_DEVICE_NAME');
  const model = modelOf(gpu || device.name);
  const board = modelOf(textOf(device.properties, 'CL_DEVICE_BOARD_NAME_AMD') ?? '');
  return (
    cardSpecification(board, device) ??
    cardSpecification(model, device) ??
    appleSpecification(model, device)
  );
}
