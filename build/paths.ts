import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The same relative path holds from this file and from its compiled copy in .cache/.
export const ROOT = dirname(import.meta.dirname);

export function inRoot(...parts: string[]): string {
  return join(ROOT, ...parts);
}

export const requireFromRoot = createRequire(inRoot('package.json'));

export function readManifest(): { version: string; description: string } {
  return requireFromRoot('./package.json') as ReturnType<typeof readManifest>;
}
