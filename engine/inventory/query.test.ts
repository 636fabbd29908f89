import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeProperty } from '../../core/properties/describe';
import { parseValue } from '../../core/properties/parse';
import { PROPERTIES, propertyNamed } from '../../core/properties/table';
import { ClError } from '../../native/status';
import { decodeReply } from './decode';
import { queryProperties } from './query';

const uints = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const padded = (text, bytes) => Buffer.from(text.padEnd(bytes, '\0'));

/** A device that refuses whatever is not in `replies`. */
function queryDevice(replies) {
  const byCode = new Map(
    Object.entries(replies).map(([name, reply]) => [propertyNamed(name).code, Buffer.from(reply)]),
  );
  return queryProperties('DEVICE', (code) => {
    if (!byCode.has(code)) throw new ClError('clGetDeviceInfo', -30);
    return byCode.get(code);
  });
}

describe('queryProperties', () => {
  it('spoils only the rows that are refused or unreadable', () => {
    const { properties, refused } = queryDevice({
      CL_DEVICE_NAME: '  Padded  \0junk',
      CL_DEVICE_ADDRESS_BITS: [],
      CL_DEVICE_MAX_COMPUTE_UNITS: uints(28),
    });
    expect(properties).toEqual({ CL_DEVICE_NAME: 'Padded', CL_DEVICE_MAX_COMPUTE_UNITS: 28 });
    expect(refused).toMatchObject({
      CL_DEVICE_VERSION: 'CL_INVALID_VALUE (-30)',
      CL_DEVICE_ADDRESS_BITS: 'unreadable reply of 0 bytes',
    });
  });

  it('asks only what the version and the extensions allow', () => {
    const { refused } = queryDevice({
      CL_DEVICE_VERSION: 'OpenCL 1.0 CUDA',
      CL_DEVICE_EXTENSIONS: 'cl_nv_device_attribute_query',
    });
    expect(refused).toHaveProperty('CL_DEVICE_WARP_SIZE_NV');
    expect(refused).toHaveProperty('CL_DEVICE_QUEUE_PROPERTIES');
    expect(refused).not.toHaveProperty('CL_DEVICE_OPENCL_C_VERSION');
    expect(refused).not.toHaveProperty('CL_DEVICE_BOARD_NAME_AMD');
  });

  it('does not pass off our own error as a refusal', () => {
    expect(() => queryProperties('DEVICE', () => null)).toThrow(TypeError);
  });
});

describe('decodeReply', () => {
  it.each([
    ['GLOBAL_MEM_SIZE', uints(0, 20), 20 * 2 ** 32],
    ['GLOBAL_MEM_SIZE', uints(4096), 4096],
    ['MAX_COMPUTE_UNITS', uints(7, 0, 9, 9), 7],
    ['TYPE', uints(4, 1), ['CL_DEVICE_TYPE_GPU', '0x100000000']],
    ['LOCAL_MEM_TYPE', uints(9), '0x9'],
    ['SEMAPHORE_TYPES_KHR', [1, 0, 0, 0, 5], ['CL_SEMAPHORE_TYPE_BINARY_KHR']],
    ['PCI_BUS_INFO_KHR', uints(1, 0xb3, 6, 2), '0001:b3:06.2'],
    ['TOPOLOGY_AMD', [...uints(1), ...Array(17).fill(0), 0x83, 1, 0], '0000:83:01.0'],
    ['UUID_KHR', [...Array(16).keys()], '00010203-0405-0607-0809-0a0b0c0d0e0f'],
    ['LUID_KHR', [...Array(8).keys()], '0001-020304050607'],
    [
      'INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR',
      uints(0, 1, 0, 0, 0, 0),
      ['unsigned_accelerated'],
    ],
    [
      'QUEUE_FAMILY_PROPERTIES_INTEL',
      [...uints(2, 0, 1 << 26, 0, 4), ...padded('ccs', 68)],
      ['ccs:4:CL_QUEUE_PROFILING_ENABLE:CL_QUEUE_CAPABILITY_KERNEL_INTEL'],
    ],
  ])('reads %s, and its raw text parses back', (name, reply, value) => {
    const row = propertyNamed(`CL_DEVICE_${name}`);
    expect(decodeReply(row, Buffer.from(reply))).toEqual(value);
    expect(parseValue(row, describeProperty(row.name, value).raw)).toEqual(value);
  });

  it('gives a value that can be shown, or none, for any bytes', async () => {
    await fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), (reply) => {
        for (const row of PROPERTIES) {
          const value = decodeReply(row, reply);
          if (value !== undefined) expect(describeProperty(row.name, value).friendly).not.toBe('');
        }
      }),
      { numRuns: 50 },
    );
  });
});
