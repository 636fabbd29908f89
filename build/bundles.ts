import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { noticesFor } from './notices';
import { inRoot, ROOT } from './paths';
import { makeIfStale } from './stale';

const FOR_NODE: BuildOptions = {
  platform: 'node',
  // Electron's Node, which runs these bundles too.
  target: 'node24',
  format: 'esm',
  external: ['electron', 'playwright'],
  loader: { '.cl': 'text' },
  // Names stay, for the stack traces in a support bundle.
  minifyWhitespace: true,
  lineLimit: 200,
  // Its default entry hides its own files from a bundler.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // CommonJS libraries need `require` for Node's own modules.
  banner: {
    js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
  },
};

// A sandboxed preload cannot be an ES module.
const FOR_PRELOAD: BuildOptions = {
  format: 'cjs',
  external: ['electron'],
  outExtension: { '.js': '.cjs' },
};

const FOR_PAGE: BuildOptions = {
  format: 'esm',
  minify: true,
  splitting: true,
  jsx: 'automatic',
  loader: { '.html': 'copy', '.woff2': 'file', '.svg': 'file', '.png': 'file' },
};

type Bundle = [output: string, entry: string, options: BuildOptions];

const PARTS = {
  engine: [
    ['dist/cli.js', 'engine/cli/main.ts', FOR_NODE],
    ['dist/child.js', 'engine/child/main.ts', FOR_NODE],
    ['dist/worker.js', 'engine/child/worker.ts', FOR_NODE],
  ],
  window: [
    ['dist/main.js', 'electron/main.ts', FOR_NODE],
    ['dist/background.js', 'electron/background/main.ts', FOR_NODE],
    ['dist/preload.cjs', 'electron/preload.ts', FOR_PRELOAD],
    ['dist/renderer/main.js', 'renderer/main.tsx', FOR_PAGE],
    ['dist/renderer/index.html', 'renderer/index.html', FOR_PAGE],
  ],
  bench: [['dist/bench.js', 'e2e/bench/main.ts', FOR_NODE]],
} satisfies Record<string, Bundle[]>;

export type Part = keyof typeof PARTS;

const ENGINE_SOURCES = ['core', 'native', 'kernels', 'engine', 'build'];
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];

/** Atomic, because a run in progress may start a child from these files. */
function replaceFile(path: string, contents: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, contents);
  renameSync(`${path}.part`, path);
}

/** Gives the paths of the files that went into it. */
async function writeBundle([output, entry, options]: Bundle): Promise<string[]> {
  // Loaded here, so that a start with nothing stale does not pay for it.
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: ROOT,
    entryPoints: { [parse(output).name]: entry },
    outdir: dirname(output),
    bundle: true,
    write: false,
    metafile: true,
  });
  for (const { path, contents } of outputFiles) replaceFile(path, contents);
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

export function bundle(part: Part): Promise<void> {
  const bundles: Bundle[] = PARTS[part];
  const entryFolders = bundles.map(([, entry]) => entry.slice(0, entry.indexOf('/')));
  const target = {
    sources: [...new Set([...SETTINGS, ...ENGINE_SOURCES, ...entryFolders])],
    outputs: bundles.map(([output]) => output),
    stamp: `dist/.${part}.stamp`,
  };
  return makeIfStale(target, async () => {
    // The page's chunks are named by their content, so old ones would pile up.
    if (part === 'window') rmSync(inRoot('dist/renderer'), { recursive: true, force: true });
    const inputs = (await Promise.all(bundles.map(writeBundle))).flat();
    if (part === 'engine') inputs.push('node_modules/node-addon-api/napi.h');
    replaceFile(inRoot(`dist/licenses/${part}.txt`), noticesFor(inputs));
  });
}
