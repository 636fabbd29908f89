// What clpeak's four layouts share: its device header, and how its tests map to our cases.
import type { Device } from '../../report/report';
import type { Result } from '../../report/result';
import { ourUnit, plainUnit, rejectIfNothingMoved, withFigure, withOurFigure } from '../figure';
import type { Listing } from '../format';
import { remembering } from '../remembering';
import { numberOrText, parseNumber, slug } from '../text';

interface Test {
  /** As in XML, JSON and CSV. */
  tag: string;
  /** As in text. */
  title: string;
  family: string;
  /** The case that the best of its rows gives. */
  best?: string;
  /** The widths that the case has as variants. */
  widths?: string[];
}

const WIDTHS = ['1', '2', '4', '8', '16'];
const floats = { family: 'Floating point', widths: WIDTHS };
const integers = { family: 'Integer', widths: WIDTHS };

// prettier-ignore
export const TESTS: readonly Test[] = [
  { tag: 'single_precision_compute', title: 'Single-precision compute', best: 'peak.f32', ...floats },
  { tag: 'half_precision_compute', title: 'Half-precision compute', best: 'peak.f16', ...floats },
  { tag: 'double_precision_compute', title: 'Double-precision compute', best: 'peak.f64', ...floats },
  { tag: 'mixed_precision_compute', title: 'Mixed-precision compute fp16xfp16+fp32', best: 'peak.mixed-f16', family: 'Floating point' },
  { tag: 'integer_compute', title: 'Integer compute', best: 'peak.i32', ...integers },
  { tag: 'integer_compute_fast', title: 'Integer compute Fast 24bit', best: 'peak.i24', ...integers },
  { tag: 'integer_compute_char', title: 'Integer char (8bit) compute', best: 'peak.i8', ...integers },
  { tag: 'integer_compute_short', title: 'Integer short (16bit) compute', best: 'peak.i16', ...integers },
  { tag: 'integer_compute_int8_dp', title: 'INT8 dot-product compute', best: 'peak.dot-i8', family: 'Integer' },
  { tag: 'global_memory_bandwidth', title: 'Global memory bandwidth', best: 'memory.read', family: 'Memory', widths: WIDTHS },
  { tag: 'local_memory_bandwidth', title: 'Local memory bandwidth', best: 'memory.local', family: 'Memory', widths: WIDTHS.slice(0, -1) },
  { tag: 'image_memory_bandwidth', title: 'Image memory bandwidth', best: 'memory.image', family: 'Memory' },
  { tag: 'transfer_bandwidth', title: 'Transfer bandwidth', family: 'Link modes' },
  { tag: 'kernel_launch_latency', title: 'Kernel launch latency', family: 'Latency' },
];
const TESTS_BY_NAME = new Map(
  TESTS.flatMap((test) => [test.tag, test.title].map((name) => [name.toLowerCase(), test])),
);

/** Its copies are from pageable memory. Version 1 has one latency, which later became `dispatch`. */
const ROW_CASES = new Map([
  ['transfer-bandwidth.enqueuewritebuffer', 'link.pageable.h2d'],
  ['transfer-bandwidth.enqueuereadbuffer', 'link.pageable.d2h'],
  ['kernel-launch-latency', 'peak.dispatch'],
  ['kernel-launch-latency.dispatch', 'peak.dispatch'],
  ['kernel-launch-latency.roundtrip', 'peak.launch'],
]);

const UNIT_NAMES = new Map([
  ['gbps', 'GB/s'],
  ['us', 'us'],
  ['ns', 'ns'],
]);

export interface Header {
  backend?: string;
  platform?: string;
  device?: string;
  driver?: string;
}

export interface Row {
  /** The test's tag or title. */
  test: string;
  title?: string;
  /** Empty where the row stands for the whole test. */
  metric: string;
  unit: string;
  printed: string;
  better?: Result['better'];
  /** It may be prose, so it is kept but gives no case its figure. */
  isDoubtful?: boolean;
}

export function addDevice(listing: Listing, header: Header): Device {
  const { backend, platform, device: name = '', driver } = header;
  const device = listing.addDevice(name, listing.platformNamed(platform || backend));
  if (name) device.properties['CL_DEVICE_NAME'] = name;
  if (backend) device.properties['Backend'] = backend;
  if (backend === 'CPU') device.properties['CL_DEVICE_TYPE'] = ['CL_DEVICE_TYPE_CPU'];
  if (driver) addProperty(device, 'Driver version', driver);
  return device;
}

/** Finds each row's device in the layouts that repeat the header on every row. */
export function deviceFinder(listing: Listing): (header: Header) => Device {
  const devices = new Map<string, Device>();
  const plain = remembering((cell: string) => slug(cell.normalize()), String);
  return (header) => {
    const cells = [header.backend, header.platform, header.device, header.driver];
    const key = cells.map((cell = '') => plain(cell)).join();
    return devices.getOrInsertComputed(key, () => addDevice(listing, header));
  };
}

export function addProperty({ properties }: Device, label: string, text: string): void {
  const key = slug(label);
  const count = parseNumber(/^\d+/.exec(text)?.[0] ?? '');
  if (key === 'driver-version') {
    // Version 1 appends the system that it was built for.
    const [version = '', system] = text.split(/ \(((?:Linux|Win|Mac|Android|FreeBSD)[\w ]*)\)$/);
    properties['CL_DRIVER_VERSION'] = version;
    if (system) properties['System'] = system;
  } else if (key === 'compute-units') properties['CL_DEVICE_MAX_COMPUTE_UNITS'] = count ?? text;
  else if (key === 'clock-frequency') properties['CL_DEVICE_MAX_CLOCK_FREQUENCY'] = count ?? text;
  else properties[label] = numberOrText(text);
}

/** The value of a row of XML, JSON or CSV as the text layout prints it. */
export function printedOf(value: string, status?: string, reason?: string): string {
  return !status || status === 'ok' ? value : `[${status}] ${reason ?? ''}`.trim();
}

function unitOf(printed: string): string {
  const unit = plainUnit(printed).toLowerCase();
  return UNIT_NAMES.get(unit) ?? (unit.endsWith('ops') ? unit.toUpperCase() : printed);
}

/** The case of ours that a row is, if any. */
function caseOf(test: Test | undefined, row: string, key: string): string | undefined {
  if (!test?.best) return ROW_CASES.get(key);
  if (!row) return test.best;
  const digits = /^(?:float|half|double|int|char|short)(\d*)$/.exec(row)?.[1];
  const width = digits === '' ? '1' : digits;
  return width && test.widths?.includes(width) ? `${test.best}.x${width}` : undefined;
}

/** All that a row's labels say, which leaves only its figure. */
function meaningOf({ metric, better, ...labels }: Row): (printed: string) => Result {
  const test = TESTS_BY_NAME.get(labels.test.toLowerCase());
  const heading = test?.title ?? (labels.title || labels.test);
  // Version 1's text spells some rows differently from its XML and from later versions.
  const row = slug(metric.replace(/\((?:for read|after write)\)/, '').replace('non-b', 'nonb'));
  const key = slug(test?.tag ?? labels.test) + (row && `.${row}`);
  const unit = unitOf(labels.unit) || undefined;
  const isComparable = !labels.isDoubtful && (!unit || ourUnit(unit) !== undefined);
  const ourId = isComparable ? caseOf(test, row, key) : undefined;
  const variantOf = isComparable && row ? test?.best : undefined;
  const id = ourId ?? `clpeak.${key}`;
  const title = metric ? `${heading}: ${metric}` : heading;
  const family = test?.family ?? heading;
  better ??= /^(?:[mun]?s|ppm)$/.test(unit ?? '') ? 'lower' : 'higher';
  const figured = (ourId ?? variantOf) ? withOurFigure : withFigure;
  const isMap = /^enqueue(?:un)?map/.test(row);
  return (printed) => {
    const result = figured({ id, title, family, variantOf, unit, better }, printed);
    if (isMap) rejectIfNothingMoved(result);
    return result;
  };
}

const rememberedMeaningOf = remembering(meaningOf, (row) =>
  [row.test, row.title, row.metric, row.unit, row.better, row.isDoubtful].join('\n'),
);

export function addRow({ results }: Device, row: Row): void {
  results.push(rememberedMeaningOf(row)(row.printed));
}

/** Puts each case before its variants, with the best of their figures. */
export function addBestOfWidths(listing: Listing): Listing {
  for (const device of listing.devices) {
    const cases = new Map<string, Result>();
    const rows = new Set<string>();
    const results: Result[] = [];
    for (const result of device.results) {
      const id = result.variantOf;
      // A row that comes again is of another run, which has its own best.
      if (id && rows.has(result.id)) {
        cases.clear();
        rows.clear();
      }
      rows.add(result.id);
      const best = id && cases.get(id);
      if (id && !best) {
        const first = {
          ...result,
          id,
          variantOf: undefined,
          title: result.title.replace(/: .*/, ''),
        };
        cases.set(id, first);
        results.push(first);
      } else if (best && result.value !== undefined && result.value > (best.value ?? 0)) {
        Object.assign(best, { status: result.status, value: result.value, unit: result.unit });
        delete best.detail;
        delete best.rejectedValue;
      }
      results.push(result);
    }
    device.results = results;
  }
  return listing;
}
