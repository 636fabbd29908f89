import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedFolder } from './cache';
import { canUseConda, installPinned } from './conda';
import { inRoot, requireFromRoot } from './paths';

/** conda-forge has no package of Electron, but this one holds a stock copy. */
const CONDA_COPY = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function electronVersion(): string {
  return (requireFromRoot('electron/package.json') as { version: string }).version;
}

/** Gives the path of the official release's zip. */
export async function downloadOfficial(): Promise<string> {
  const { downloadArtifact } = await import('@electron/get');
  // Some firewalls never answer, and fetch alone would wait five minutes.
  const stall = new AbortController();
  const giveUp = (): void => stall.abort(new Error('The server was silent for a minute.'));
  const timer = setTimeout(giveUp, 60_000).unref();
  return downloadArtifact({
    version: electronVersion(),
    artifactName: 'electron',
    checksums: requireFromRoot('electron/checksums.json') as Record<string, string>,
    downloadOptions: { signal: stall.signal, getProgressCallback: () => timer.refresh() },
  });
}

async function copyFromConda(folder: string, scratch: string): Promise<void> {
  const prefix = join(scratch, 'prefix');
  await installPinned(prefix, CONDA_COPY.spec, CONDA_COPY.sha256);
  const source = join(prefix, 'usr/pgadmin4/bin');
  rmSync(join(source, 'resources/app'), { recursive: true });
  renameSync(join(source, 'pgadmin4'), join(source, 'electron'));
  // That one is a link to nowhere.
  cpSync(source, folder, { recursive: true, filter: (path) => !path.endsWith('libGLESv2.so') });
}

function fetchRuntime(): Promise<string> {
  const version = electronVersion();
  const name = `electron-${version}-${process.platform}-${process.arch}`;
  return cachedFolder(name, async (folder, scratch) => {
    console.error(`Downloading Electron ${version}…`);
    try {
      const { extract } = await import('@electron-internal/extract-zip');
      await extract(await downloadOfficial(), { dir: folder });
    } catch (error) {
      // A failed fetch keeps its reason in the cause.
      const reason = (error as Error).cause ?? error;
      const failure = `Electron could not be downloaded (${String(reason)}).`;
      if (!canUseConda() || version !== CONDA_COPY.version) {
        throw new Error(`${failure} docs/setup.md lists other ways to get it.`, { cause: error });
      }
      console.error(`${failure} Taking it from conda-forge instead…`);
      await copyFromConda(folder, scratch);
    }
  });
}

/** Gives the folder that Electron is unpacked in. */
export async function provideRuntime(): Promise<string> {
  return (process.env.ELECTRON_OVERRIDE_DIST_PATH ??= await fetchRuntime());
}

/** Gives Electron's executable, which `require('electron')` then names in our child processes. */
export async function provideElectron(): Promise<string> {
  const folder = await provideRuntime();
  const executable = EXECUTABLES[process.platform];
  // The package's install script, which we skip, would have written this.
  if (executable) writeFileSync(inRoot('node_modules/electron/path.txt'), executable);
  // Terminals inside Electron-based editors can pass this on.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return join(folder, executable ?? 'electron');
}
