import { spawnSync } from 'node:child_process';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { parseValue } from '../../core/properties/parse';
import { propertyNamed } from '../../core/properties/table';
import { addon } from '../../native/addon';
import { ClError } from '../../native/status';
import { probeKernel } from './kernel-probe';
import { readInventory } from './read';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function failing(call, error) {
  vi.spyOn(addon(), call).mockImplementation(() => {
    throw error;
  });
}

function probe({ platform, device }) {
  const context = addon().createContext(platform, device);
  try {
    return probeKernel(context, device);
  } finally {
    addon().release(context);
  }
}

/** The names and texts that `clinfo --raw` prints for a platform and one of its devices. */
function clinfoRows(platform, device) {
  const { stdout } = spawnSync('clinfo', ['--raw', '-d', `${platform}:${device}`], {
    encoding: 'utf8',
  });
  const lines = stdout.matchAll(/^(?:\[.*?\])? *(CL_(?!ICDL)\w+) *(.*)$/gm);
  return [...lines].map(([, name, text]) => [name, text]);
}

describe('readInventory', () => {
  // This comes first, since the loader is opened only once.
  it("gives the system's reason where there is no loader", () => {
    failing('loadOpenCL', new Error('libOpenCL.so.1: cannot open shared object file'));
    expect(readInventory()).toEqual({
      platforms: [],
      platformIds: [],
      devices: [],
      handles: [],
      loaderError: 'libOpenCL.so.1: cannot open shared object file',
    });
  });

  it('agrees with clinfo --raw on PoCL', () => {
    // Otherwise PoCL derives its memory size from what the machine has at that moment.
    vi.stubEnv('POCL_MEMORY_LIMIT', '1');
    const { platforms, devices, handles } = readInventory();
    const platform = platforms.findIndex(({ name }) => name === 'Portable Computing Language');
    const device = devices.findIndex((candidate) => candidate.platform === platform);
    const ours = {
      ...platforms[platform].properties,
      ...devices[device].properties,
      ...probe(handles[device]).properties,
    };
    // clinfo prints this bit for single precision alone, though PoCL sets it for the others too.
    for (const name of ['CL_DEVICE_HALF_FP_CONFIG', 'CL_DEVICE_DOUBLE_FP_CONFIG']) {
      ours[name] &&= ours[name].filter((flag) => flag !== 'CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT');
    }
    const theirs = clinfoRows(platform, 0);

    expect(theirs.length).toBeGreaterThan(100);
    expect(theirs.map(([name]) => name).filter((name) => !propertyNamed(name))).toEqual([]);
    // The clock is the processor's current one, where the system states no maximum.
    const steady = theirs
      .filter(([name]) => name !== 'CL_DEVICE_MAX_CLOCK_FREQUENCY')
      // clinfo 3.0.25 runs these flags' names together, and calls the local ones global.
      .filter(([, text]) => !text.includes('_EXTCL_UNKNOWN_FP_ATOMIC'));
    expect(steady.map(([name]) => [name, ours[name]])).toEqual(
      steady.map(([name, text]) => [name, parseValue(propertyNamed(name), text)]),
    );
  });

  it('gives empty lists where there is no platform', () => {
    failing('platforms', new ClError('clGetPlatformIDs', -1001));
    expect(readInventory()).toEqual({ platforms: [], platformIds: [], devices: [], handles: [] });
  });

  it('keeps a platform that has no device', () => {
    failing('devices', new ClError('clGetDeviceIDs', -1));
    const { platforms, devices } = readInventory();
    expect(devices).toEqual([]);
    expect(platforms[0].properties.CL_PLATFORM_VERSION).toMatch(/^OpenCL/);
    expect(platforms[0]).not.toHaveProperty('error');
  });

  it("says why a platform's devices could not be listed", () => {
    failing('devices', new ClError('clGetDeviceIDs', -6));
    expect(readInventory().platforms[0].error).toContain('CL_OUT_OF_HOST_MEMORY');
  });

  it('keeps a device that refuses every query', () => {
    failing('deviceInfo', new ClError('clGetDeviceInfo', -33));
    expect(readInventory().devices[0]).toMatchObject({
      name: 'Unnamed device',
      refused: { CL_DEVICE_NAME: 'CL_INVALID_DEVICE (-33)' },
    });
  });
});

describe('probeKernel', () => {
  it('records a failed build as a refusal', () => {
    failing('buildProgram', new ClError('clBuildProgram', -3));
    expect(probe(readInventory().handles[0])).toEqual({
      properties: {},
      refused: { CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: 'CL_COMPILER_NOT_AVAILABLE (-3)' },
    });
  });
});
