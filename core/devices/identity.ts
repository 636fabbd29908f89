// Which piece of hardware an OpenCL device is.
import { formatPciAddress } from '../properties/notation';
import type { Device, Properties } from '../report/report';
import { kindOf, namesOf, numberOf, openclVersionOf, textOf } from './traits';

type Named = Pick<Device, 'name' | 'properties'>;

const VENDORS = [
  { vendor: 'nvidia', id: 0x10de, prefix: 'cl_nv_', words: /nvidia|geforce|quadro|tesla/i },
  { vendor: 'amd', id: 0x1002, prefix: 'cl_amd_', words: /amd\b|advanced micro|radeon|\bgfx\d/i },
  { vendor: 'intel', id: 0x8086, prefix: 'cl_intel_', words: /intel\b/i },
  { vendor: 'apple', id: 0x106b, prefix: 'cl_APPLE_', words: /\bapple\b/i },
  { vendor: 'arm', id: 0x13b5, prefix: 'cl_arm_', words: /\barm\b|\bmali\b/i },
  { vendor: 'qualcomm', id: 0x5143, prefix: 'cl_qcom_', words: /qualcomm|adreno/i },
] as const;
export type Vendor = (typeof VENDORS)[number]['vendor'];

/** What AMD's driver says of a card that is missing from the system's list of names. */
const NO_BOARD_NAME = /^(unknown\b.*|device [\da-f]{4}|)$/i;
/** Mesa appends its own build to the name: `(navi14, LLVM 15.0.7, DRM 3.52, 6.3.9-arch1-1)`. */
const MESA_BUILD = / \((?=[^()]*\bDRM \d)[^()]*\)$/;

/** The name on the box where the driver knows it: `AMD Radeon HD 7900 Series`, not `Tahiti`. */
export function displayName({ name, properties }: Named): string {
  const board = textOf(properties, 'CL_DEVICE_BOARD_NAME_AMD') ?? '';
  if (!NO_BOARD_NAME.test(board)) return board;
  // An imported PTS result is named after its system, which need not mention the GPU.
  const gpu = properties['Graphics'] ? textOf(properties, 'CL_DEVICE_NAME') : undefined;
  return gpu && !name.includes(gpu) ? `${gpu} (${name})` : name.replace(MESA_BUILD, '');
}

/** The chip's maker. Words come before the ID, because PoCL gives Intel's ID for an AMD processor. */
export function vendorOf(device: Named): Vendor | undefined {
  const namedIn = (text = ''): Vendor | undefined =>
    VENDORS.find(({ words }) => words.test(text))?.vendor;
  return (
    namedIn(textOf(device.properties, 'CL_DEVICE_VENDOR')) ??
    namedIn(displayName(device)) ??
    VENDORS.find(({ id }) => id === device.properties['CL_DEVICE_VENDOR_ID'])?.vendor
  );
}

function nvidiaAddressOf(properties: Properties): string | undefined {
  const bus = numberOf(properties, 'CL_DEVICE_PCI_BUS_ID_NV');
  const slot = numberOf(properties, 'CL_DEVICE_PCI_SLOT_ID_NV');
  if (bus === undefined || slot === undefined) return undefined;
  // The slot is meant to be device * 8 + function, but some drivers give the device alone.
  // A GPU is function 0, which tells the two apart.
  const device = slot % 8 === 0 ? slot / 8 : slot;
  return formatPciAddress(numberOf(properties, 'CL_DEVICE_PCI_DOMAIN_ID_NV'), bus, device);
}

/** Such as `0000:01:00.0`. Where a driver gives no domain, it is taken to be 0. */
export function pciAddressOf(properties: Properties): string | undefined {
  return [
    textOf(properties, 'CL_DEVICE_PCI_BUS_INFO_KHR'),
    textOf(properties, 'CL_DEVICE_TOPOLOGY_AMD'),
    nvidiaAddressOf(properties),
  ].find((address) => address && isPciAddress(address));
}

/** All zeros is the host bridge, so from a driver it means that it does not know. */
function isPciAddress(text: string): boolean {
  return /^[\da-f]{4,8}:[\da-f]{2}:[\da-f]{2}\.[0-7]$/.test(text) && text !== formatPciAddress();
}

/** Undefined also where the driver answers with zeros. */
export function uuidOf(properties: Properties): string | undefined {
  const uuid = textOf(properties, 'CL_DEVICE_UUID_KHR');
  return uuid && /[^0-]/.test(uuid) ? uuid : undefined;
}

/** One driver's view of a device. */
interface Sighting {
  index: number;
  platform?: number;
  mayBeGpu: boolean;
  address?: string;
  uuid?: string;
  /** Its name without trade marks, unless its driver lists another device of that name. */
  model?: string;
  makerExtensions: number;
  version: number;
}

function modelOf(device: Named): string {
  return displayName(device)
    .toLowerCase()
    .replace(/\((r|tm)\)|\[0x[\da-f]+\]|\b(mesa|nvidia|amd)\b|\s/g, '');
}

function sightingsOf(devices: readonly Device[]): Sighting[] {
  const listedAs = (device: Device): string => `${device.platform} ${modelOf(device)}`;
  const counts = new Map<string, number>();
  for (const key of devices.map(listedAs)) counts.set(key, (counts.get(key) ?? 0) + 1);

  return devices.map((device, index) => {
    const { platform, properties } = device;
    const vendor = vendorOf(device);
    const maker = VENDORS.find((candidate) => candidate.vendor === vendor);
    const extensions = namesOf(properties, 'CL_DEVICE_EXTENSIONS');
    return {
      index,
      platform,
      mayBeGpu: (kindOf(properties) ?? 'gpu') === 'gpu',
      address: pciAddressOf(properties),
      uuid: uuidOf(properties),
      model: counts.get(listedAs(device)) === 1 ? modelOf(device) : undefined,
      makerExtensions: extensions.filter((name) => maker && name.startsWith(maker.prefix)).length,
      version: openclVersionOf(properties) ?? 0,
    };
  });
}

/**
 * One driver never lists a card twice, though it gives the slices of one card the same address.
 * Different UUIDs prove nothing, since each driver makes up its own.
 */
function areDistinct(a: Sighting, b: Sighting): boolean {
  if (a.platform === b.platform || !a.mayBeGpu || !b.mayBeGpu) return true;
  return a.address !== undefined && b.address !== undefined && a.address !== b.address;
}

/** Two sightings that share one of these may be one device. */
function marksOf(sighting: Sighting): string[] {
  return (['address', 'uuid', 'model'] as const).flatMap((key) => sighting[key] || []);
}

/** The maker's own driver is the one with the most of the maker's extensions. */
function byPreference(a: Sighting, b: Sighting): number {
  return b.makerExtensions - a.makerExtensions || b.version - a.version;
}

/**
 * Indices into `devices`, one group for each physical device, with its preferred driver first.
 * In doubt devices stay apart, since testing a card twice is better than never testing it.
 */
export function groupByGpu(devices: readonly Device[]): number[][] {
  const groups: Sighting[][] = [];
  // An imported file can list thousands of devices, so only groups with a shared mark are tried.
  const groupsByMark = new Map<string, Set<Sighting[]>>();
  for (const sighting of sightingsOf(devices)) {
    const marks = sighting.mayBeGpu ? marksOf(sighting) : [];
    const group =
      marks
        .flatMap((mark) => [...(groupsByMark.get(mark) ?? [])])
        .find((members) => !members.some((member) => areDistinct(member, sighting))) ?? [];
    if (group.push(sighting) === 1) groups.push(group);
    for (const mark of marks) groupsByMark.getOrInsert(mark, new Set()).add(group);
  }
  return groups.map((members) => members.sort(byPreference).map(({ index }) => index));
}
