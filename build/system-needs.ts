// What each job needs of a Linux system, by Debian's package names.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { isOnPath } from './commands';

/** Each package has a test of whether the system has what it provides, from whatever source. */
export type Needs = Record<string, () => boolean>;

const program = (name: string) => (): boolean => isOnPath(name);

const library = (name: string) => (): boolean =>
  String(spawnSync('/sbin/ldconfig', ['-p']).stdout).includes(`\t${name} `);

function registeredDrivers(): string[] {
  const folder = '/etc/OpenCL/vendors';
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.icd')) : [];
}

function hasAnyDriver(): boolean {
  const { OCL_ICD_VENDORS, OCL_ICD_FILENAMES } = process.env;
  return Boolean(OCL_ICD_VENDORS || OCL_ICD_FILENAMES) || registeredDrivers().length > 0;
}

export const COMPILER: Needs = {
  'g++': program('g++'),
  make: program('make'),
  python3: program('python3'),
};

export const OPENCL: Needs = {
  'ocl-icd-libopencl1': library('libOpenCL.so.1'),
  'pocl-opencl-icd': hasAnyDriver,
};

export const ELECTRON_LIBRARIES: Needs = {
  'libgtk-3-0': library('libgtk-3.so.0'),
  libnss3: library('libnss3.so'),
  libasound2: library('libasound.so.2'),
  libgbm1: library('libgbm.so.1'),
  libxss1: library('libXss.so.1'),
  libxtst6: library('libXtst.so.6'),
};

export const TEST_TOOLS: Needs = {
  ...OPENCL,
  'pocl-opencl-icd': () => registeredDrivers().includes('pocl.icd'),
  'opencl-c-headers': () => existsSync('/usr/include/CL/cl.h'),
  clinfo: program('clinfo'),
};

export const OCLGRIND_DRIVER = '/usr/lib/oclgrind/liboclgrind-rt-icd.so';
/** Asked for alone, since Debian 13 lacks it and apt would then install none of the others. */
export const KERNEL_CHECKER: Needs = { oclgrind: () => existsSync(OCLGRIND_DRIVER) };

export const VIRTUAL_DISPLAY: Needs = { xvfb: program('xvfb-run'), xauth: program('xauth') };

/** Debian and Ubuntu give the command different names. */
export const SEVEN_ZIP = ['7zz', '7za'];
export const ARCHIVER: Needs = { '7zip': () => SEVEN_ZIP.some(isOnPath) };

export const DEB_BUILDER: Needs = { dpkg: program('dpkg-deb') };

export const PEERS: Needs = { clpeak: program('clpeak') };
