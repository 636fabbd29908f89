// Plain JavaScript, as it runs before any package is installed. It hands over to build/tasks.ts.
import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { withLock } from './lock.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const tasks = join(root, '.cache/tasks.js');

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function packagesAreStale() {
  const packages = join(root, 'node_modules');
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(packages, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const installedAt = changedAt(join(packages, '.package-lock.json'));
  return changedAt(join(root, 'package-lock.json')) > installedAt;
}

function tasksAreStale() {
  const sources = readdirSync(join(root, 'build'), { recursive: true, encoding: 'utf8' });
  return sources.some((source) => changedAt(join(root, 'build', source)) > changedAt(tasks));
}

function installPackages() {
  console.error('Installing npm packages…');
  // No install script is needed, and Electron's would fail on a closed network.
  // `npm install --global GIT_URL` comes through here, and passes its own options on.
  const options = '--include=dev --ignore-scripts --global=false --no-fund --loglevel=error';
  const { status } = spawnSync(`npm ci ${options}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('"npm ci" failed; its output is above.');
}

// Compiled once, since a TypeScript loader would slow every start of the command line.
async function compileTasks() {
  const { build } = await import('esbuild');
  await build({
    entryPoints: [join(root, 'build/tasks.ts')],
    outfile: `${tasks}.part`,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  renameSync(`${tasks}.part`, tasks);
}

try {
  if (Number.parseInt(process.versions.node) < 26) {
    throw new Error(`GPU Checkup needs Node 26 or later, and this is ${process.version}.`);
  }
  if (packagesAreStale() || tasksAreStale()) {
    await withLock(join(root, '.cache/bootstrap.lock'), async () => {
      if (packagesAreStale()) installPackages();
      if (tasksAreStale()) await compileTasks();
    });
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}
await import(pathToFileURL(tasks).href);
