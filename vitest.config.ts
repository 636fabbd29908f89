import { existsSync } from 'node:fs';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { intelOpenClEnv } from './build/intel-opencl';
import { OCLGRIND_DRIVER } from './build/system-needs';

const KERNEL_TESTS = ['kernels/**/*.test.ts'];

const OCLGRIND = {
  OCL_ICD_VENDORS: OCLGRIND_DRIVER,
  OCLGRIND_DATA_RACES: '1',
  OCLGRIND_MAX_ERRORS: '5',
};
// Not every system has it, but CI must.
const withOclgrind = Boolean(process.env.CI) || existsSync(OCLGRIND_DRIVER);
if (!withOclgrind) console.error('Without Oclgrind, the bounds and race checks are left out.');
const intel = await intelOpenClEnv();

/** The kernels' tests again, on another driver. */
const onDriver = (name: string, env: Record<string, string>): TestProjectConfiguration => ({
  extends: true,
  test: { name, include: KERNEL_TESTS, env: { ...env, TEST_DRIVER: name } },
});

export default defineConfig({
  plugins: [
    {
      name: 'opencl-source',
      transform: (source, id) =>
        id.endsWith('.cl') ? `export default ${JSON.stringify(source)};` : undefined,
    },
  ],
  test: {
    // The default spares a core, which on two leaves one worker and nearly doubles the time.
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: 'main', include: ['**/*.test.ts'] } },
      ...(withOclgrind ? [onDriver('oclgrind', OCLGRIND)] : []),
      ...(intel ? [onDriver('intel', intel)] : []),
    ],
  },
});
