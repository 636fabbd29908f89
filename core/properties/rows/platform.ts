import {
  MEMORY_HANDLES,
  PLATFORM_COMMAND_BUFFERS,
  SEMAPHORE_HANDLES,
  SEMAPHORE_TYPES,
} from '../options';
import {
  choices,
  flags,
  group,
  has,
  integer,
  integerIn,
  numbered,
  since,
  text,
  version,
  versionedNames,
  words,
} from '../property';

// prettier-ignore
export const PLATFORM_ROWS = [
  ...group('Platform', [
    [0x0902, 'CL_PLATFORM_NAME', 'Platform Name', text],
    [0x0903, 'CL_PLATFORM_VENDOR', 'Platform Vendor', text],
    [0x0901, 'CL_PLATFORM_VERSION', 'Platform Version', text],
    [0x0906, 'CL_PLATFORM_NUMERIC_VERSION', 'Platform Numeric Version', version, numbered],
    [0x0900, 'CL_PLATFORM_PROFILE', 'Platform Profile', text],
    [0x0905, 'CL_PLATFORM_HOST_TIMER_RESOLUTION', 'Platform Host timer resolution', integerIn('ns'), since(2.1)],
    [0x403c, 'CL_PLATFORM_MAX_KEYS_AMD', 'Platform Max metadata object keys (AMD)', integer, has('cl_amd_object_metadata')],
    [0x0908, 'CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR', 'Platform Command buffer capabilities', flags(PLATFORM_COMMAND_BUFFERS), has('cl_khr_command_buffer_multi_device')],
  ]),
  ...group('Interoperation', [
    [0x2044, 'CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR', 'Platform External memory handle types', choices(MEMORY_HANDLES, 4), has('cl_khr_external_memory')],
    [0x2036, 'CL_PLATFORM_SEMAPHORE_TYPES_KHR', 'Platform Semaphore types', choices(SEMAPHORE_TYPES, 4), has('cl_khr_semaphore')],
    [0x2037, 'CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR', 'Platform External semaphore import types', choices(SEMAPHORE_HANDLES, 4), has('cl_khr_external_semaphore')],
    [0x2038, 'CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR', 'Platform External semaphore export types', choices(SEMAPHORE_HANDLES, 4), has('cl_khr_external_semaphore')],
  ]),
  ...group('Extensions', [
    [0x0904, 'CL_PLATFORM_EXTENSIONS', 'Platform Extensions', words],
    [0x0907, 'CL_PLATFORM_EXTENSIONS_WITH_VERSION', 'Platform Extensions with Version', versionedNames, numbered],
    [0x0920, 'CL_PLATFORM_ICD_SUFFIX_KHR', 'Platform Extensions function suffix', text, has('cl_khr_icd')],
  ]),
];
