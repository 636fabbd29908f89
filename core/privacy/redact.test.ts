import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BASELINES } from '../baselines/baselines';
import { groupByGpu } from '../devices/identity';
import { reportSchema } from '../report/report';
import { redact, redactText, redactTogether } from './redact';

const UUID_A = '3f2a9c1e-77b0-4d5e-9a41-0c6d2e8b1f35';
const UUID_B = '3f2a9c1e-77b0-4d5e-9a41-0c6d2e8b1f36';

const device = (properties = {}, rest = {}) => ({
  name: 'NVIDIA H100',
  properties: { CL_DEVICE_NAME: 'NVIDIA H100', CL_DEVICE_MAX_COMPUTE_UNITS: 132, ...properties },
  results: [],
  findings: [],
  ...rest,
});

const report = (rest = {}) =>
  reportSchema.parse({
    formatVersion: 1,
    id: 'a1',
    createdAt: '2027-01-02T10:00:00Z',
    state: 'complete',
    source: { kind: 'inventory', appVersion: '1.0.0' },
    machine: { userName: 'ann', hostName: 'ann-pc.example.org' },
    platforms: [],
    devices: [device()],
    findings: [],
    ...rest,
  });

test('identifiers go from every part of a report', () => {
  const path = '/home/ann/lib/libcl.so';
  const original = report({
    name: 'Ann on ANN-PC',
    note: `GPU-${UUID_A.toUpperCase()} has the sticker 1324521098765`,
    machine: { userName: 'ann', hostName: 'ann-pc', environment: { OCL_ICD_FILENAMES: path } },
    source: { kind: 'import', format: 'clinfo', fileName: 'ann_clinfo.txt' },
    opencl: { drivers: [{ library: path, registeredIn: '/scratch/ann/x.icd' }] },
    devices: [
      device(
        { CL_DEVICE_UUID_KHR: UUID_A, CL_DEVICE_LUID_KHR: [7, 9, 201], Serial: 1324521098765 },
        { results: [{ id: 'peak.f32', title: 'FP32', status: 'error', detail: `${path}: gone` }] },
      ),
    ],
    findings: [{ id: 'driver.x', severity: 'fault', title: 'No driver', evidence: path }],
  });
  const before = structuredClone(original);
  const redacted = reportSchema.parse(redact(original));
  expect(JSON.stringify(redacted)).not.toMatch(/ann|3f2a9c1e|1324521098765|201/i);
  expect(redacted.name).toBe('redacted-user-1 on redacted-host-1');
  expect(redacted.note).toBe('GPU-redacted-uuid-1 has the sticker redacted-serial-1');
  expect(redacted.findings[0].evidence).toBe('/home/redacted-user-1/lib/libcl.so');
  expect(original).toEqual(before);
});

test('equal UUIDs stay equal, distinct ones distinct, and zeros zeros', () => {
  const zeros = '00000000-0000-0000-0000-000000000000';
  const uuids = [UUID_A, UUID_B, UUID_A.replaceAll('-', '').toUpperCase(), zeros];
  const devices = uuids.map((uuid) => device({ CL_DEVICE_UUID_KHR: uuid }));
  expect(
    redact(report({ devices })).devices.map(({ properties }) => properties.CL_DEVICE_UUID_KHR),
  ).toEqual(['redacted-uuid-1', 'redacted-uuid-2', 'redacted-uuid-1', zeros]);
});

test('two cards under two drivers still group by card', () => {
  const devices = [UUID_A, UUID_B, UUID_B, UUID_A].map((uuid, at) =>
    device({ CL_DEVICE_UUID_KHR: uuid }, { platform: Math.floor(at / 2) }),
  );
  expect(groupByGpu(redact(report({ devices })).devices)).toEqual([
    [0, 3],
    [1, 2],
  ]);
});

test('two reports that leave together share placeholders, beside those that one has already', () => {
  const [a, b] = [UUID_A, UUID_B].map((uuid) =>
    report({ devices: [device({ CL_DEVICE_UUID_KHR: uuid })] }),
  );
  const { reports } = redactTogether([b, redact(a), b], '');
  expect(reports.map(({ devices }) => devices[0].properties.CL_DEVICE_UUID_KHR)).toEqual([
    'redacted-uuid-2',
    'redacted-uuid-1',
    'redacted-uuid-2',
  ]);
});

test('an imported system named after this machine loses the name', () => {
  const imported = report({
    machine: undefined,
    devices: [{ ...device(), name: 'orion 2024-02-09' }],
  });
  expect(redact(imported, { hostName: 'orion' }).devices[0].name).toBe(
    'redacted-host-1 2024-02-09',
  );
});

test.each([
  ['/home/bob/a.so and /home/bob.', '/home/redacted-user-2/a.so and /home/redacted-user-2.'],
  ['/Users/björn/Library', '/Users/redacted-user-2/Library'],
  ['/root/.cache/pocl', '/home/redacted-user-2/.cache/pocl'],
  ['C:\\Users\\Bob van Dijk\\a.dll', 'C:\\Users\\redacted-user-2\\a.dll'],
  ['"c:\\\\users\\\\BOB~1\\\\a"', '"c:\\\\users\\\\redacted-user-2\\\\a"'],
  ['C:\\Users\\bob is full', 'C:\\Users\\redacted-user-2 is full'],
  ['C:\\Users\\Public\\a', 'C:\\Users\\Public\\a'],
  ['bob@orion:~$ clinfo', 'redacted-user-2@redacted-host-2:~$ clinfo'],
  ['ann-pc.example.org, ann-pc, channel', 'redacted-host-1, redacted-host-1, channel'],
  ['Serial Number   : 1324521098765', 'Serial Number   : redacted-serial-1'],
  ['S/N: AB12345', 'S/N: redacted-serial-1'],
  ['Uuid: GPU-5a5a77779999abcd', 'Uuid: GPU-redacted-uuid-1'],
  ['/media/bob/disk, /opt/media/lib', '/media/redacted-user-2/disk, /opt/media/lib'],
  ['Username: bob, so bob', 'Username: redacted-user-2, so redacted-user-2'],
  ['Device LUID   6d69-637300000000', 'Device LUID   redacted-luid-1'],
  ['serial execution of cl_khr_device_uuid', 'serial execution of cl_khr_device_uuid'],
])('in free text, %s', (text, expected) => {
  expect(redactText(text, report())).toBe(expected);
});

describe.each(['root', 'amd', 'test', 'gpu', 'nvidia', 'link', 'h100', 'max', 'user', 'a', '1'])(
  'a user and a host called %s',
  (name) => {
    const machine = { userName: name, hostName: name };

    test('damage no other text', () => {
      const evidence = 'The root port gives a GPU 1 lane at max: test /opt/amd/lib and nvidia.icd.';
      const original = report({
        machine,
        devices: [device({}, { results: [{ id: 'link.h2d', title: 'Up', status: 'imported' }] })],
        findings: [{ id: 'link.narrow', severity: 'warning', title: 'Narrow link', evidence }],
      });
      const hidden = { userName: 'redacted-user-1', hostName: 'redacted-host-1' };
      expect(redact(original)).toEqual({ ...original, machine: hidden });
    });

    test('still go from a home path and a prompt', () => {
      expect(redactText(`${name}@${name}:/home/${name}$ ls`, report({ machine }))).toBe(
        'redacted-user-1@redacted-host-1:/home/redacted-user-1$ ls',
      );
    });
  },
);

test('redacting twice changes nothing more', async () => {
  const names = fc.constantFrom('ann', 'root', 'redacted', 'user', 'uuid', 'a.b', 'x (y', 'Ö', '1');
  const glue = fc.constantFrom(' ', '/home/', '/root', '/', '@', ':~', 'C:\\Users\\', '\\', UUID_A);
  const notes = fc.array(fc.oneof(names, glue)).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(names, names, notes, (userName, hostName, note) => {
      const once = redact(report({ machine: { userName, hostName }, note }));
      expect(redact(once)).toEqual(once);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['[zoe@vega src]$ clinfo', 'zoe@vega ~ % clinfo'])('hides the names in %s', (prompt) => {
  expect(redactText(prompt, report())).toMatch(/^\[?redacted-user-\d@redacted-host-\d /);
});

test.each([
  ['  Serial: 132\n  Compute units: 132', '  Serial: redacted-serial-1\n  Compute units: 132'],
  ['Serial\x00132\0Units\x00132', 'Serial\0redacted-serial-1\0Units\x00132'],
  ['Serial\x00132\0A7', 'Serial\0redacted-serial-1\0redacted-serial-2'],
  ['Host name: pc\nType: pc', 'Host name: redacted-host-2\nType: pc'],
])('a short identifier goes from beside its label, and from nowhere else: %j', (text, expected) => {
  const devices = [device({ Serial: 132 }), device({ Serial: 'A7', 'Host name': 'pc' })];
  expect(redactText(text, report({ devices }))).toBe(expected);
});

test.each(['Xeon CPU@3.40GHz', 'undefined symbol: memcpy@GLIBC_2.14', '/opt/.local/lib'])(
  'no name is seen in %s',
  (text) => expect(redactText(text, report())).toBe(text),
);

test('no name is seen in the id, title or remarks of any case of a full run', async () => {
  const { devices } = await BASELINES.find(({ name }) => name === 'h100').load();
  const lines = devices[0].results.map(({ id, title, size, differs }) => [
    id,
    title,
    size,
    differs,
  ]);
  const text = lines.flat().join('\n');
  expect(redactText(`${text}\nvega.local`, report())).toBe(`${text}\nredacted-host-2`);
});

test('a host named like a word of our ids leaves an import comparable', () => {
  const results = [{ id: 'array.FFT_f32', title: 'FFT', status: 'imported' }];
  const { devices } = redact(report({ devices: [device({}, { results })] }), { hostName: 'array' });
  expect(devices[0].results[0].id).toBe('array.FFT_f32');
});
