// What each npm script does.
import { pathToFileURL } from 'node:url';
import { buildAddon } from './addon';
import { bundle, type Part } from './bundles';
import { runNode, scriptOf } from './commands';
import { mendGlobalGitInstall } from './git-install';
import { makePackages } from './package/packages';
import { inRoot } from './paths';
import { makeIfStale } from './stale';
import {
  ELECTRON_LIBRARIES,
  KERNEL_CHECKER,
  OPENCL,
  PEERS,
  TEST_TOOLS,
  VIRTUAL_DISPLAY,
} from './system-needs';
import { provide } from './system-packages';
import { hasDisplay, openWindow, runWithWindow, testWindow } from './window';
import { testWindows } from './windows/test';

async function build(...parts: Part[]): Promise<void> {
  await buildAddon();
  for (const part of ['engine' as const, ...parts]) await bundle(part);
}

/** Runs a bundle in this very process, which gives it our input, signals and exit status. */
async function become(file: string, args: string[]): Promise<void> {
  // npm starts a script in the checkout, and notes the caller's folder here.
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv = [process.execPath, inRoot(file), ...args];
  await import(pathToFileURL(inRoot(file)).href);
}

async function cli(args: string[]): Promise<void> {
  // Offered once only, since most commands need no driver.
  const offer = { sources: [], outputs: [], stamp: '.cache/opencl.stamp' };
  await makeIfStale(offer, () => provide(OPENCL));
  await build();
  await become('dist/cli.js', args);
}

async function start(args: string[]): Promise<void> {
  if (!hasDisplay()) {
    console.error('There is no display, so the quick checkup runs here.');
    await provide(OPENCL);
    await build();
    return become('dist/cli.js', ['run', '--suite', 'quick', ...args]);
  }
  await provide({ ...OPENCL, ...ELECTRON_LIBRARIES });
  await build('window');
  await openWindow(args);
}

async function bench(args: string[]): Promise<void> {
  if (args[0] === 'app') {
    await prepareTests();
    await bundle('bench');
    return runWithWindow([inRoot('dist/bench.js'), ...args]);
  }
  await provide({ ...OPENCL, ...PEERS });
  await build('bench');
  await become('dist/bench.js', args);
}

/** npm runs this before it packs the command line, or installs it from git. */
async function prepare(): Promise<void> {
  await build();
  mendGlobalGitInstall();
}

async function dist(args: string[]): Promise<void> {
  await build('window');
  await makePackages(args);
}

async function prepareTests(): Promise<void> {
  await provide({ ...TEST_TOOLS, ...ELECTRON_LIBRARIES, ...(hasDisplay() ? {} : VIRTUAL_DISPLAY) });
  await build('window');
}

function prettier(mode: '--check' | '--write'): Promise<void> {
  return runNode([scriptOf('prettier'), mode, '--log-level=warn', '.']);
}

function lint(args: string[]): Promise<void> {
  return runNode([scriptOf('oxlint'), ...args]);
}

async function typecheck(): Promise<void> {
  for (const project of ['core', '.', 'renderer']) {
    await runNode([scriptOf('typescript', 'tsc'), '--project', project]);
  }
}

async function e2e(args: string[]): Promise<void> {
  await prepareTests();
  await testWindow(args);
}

async function test(): Promise<void> {
  await prepareTests();
  await provide(KERNEL_CHECKER);
  await prettier('--check');
  await lint([]);
  await typecheck();
  // Its config is bundled, so the imports there need no extensions.
  process.env.VITE_CONFIG_NATIVE_IGNORE_WARNING = 'true';
  await runNode([scriptOf('vitest'), 'run']);
  await testWindow([]);
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  start,
  cli,
  test,
  'test:windows': testWindows,
  e2e,
  bench,
  dist,
  build: () => build('window'),
  prepare,
  format: () => prettier('--write'),
  lint,
  typecheck,
};

const [name = '', ...args] = process.argv.slice(2);
try {
  const task = TASKS[name];
  if (!task) throw new Error(`The tasks are: ${Object.keys(TASKS).join(', ')}.`);
  await task(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  // Not 1, which from the command line means that a GPU has a fault.
  process.exitCode = 2;
}
