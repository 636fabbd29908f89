/// <reference types="node" />
// Drives the built command line, each test with a data folder and a working folder of its own.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const CLI = join(import.meta.dirname, '../../dist/cli.js');

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export class Cli {
  readonly folder = mkdtempSync(join(tmpdir(), 'gpu-checkup-'));
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    GPU_CHECKUP_HOME: this.path('home'),
    // However busy the machine, a driver that works must not miss a deadline.
    GPU_CHECKUP_PATIENCE: '10',
  };

  constructor() {
    onTestFinished(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, content: unknown): string {
    writeFileSync(this.path(name), typeof content === 'string' ? content : JSON.stringify(content));
    return name;
  }

  /** `line` is split at its spaces, and `more` is passed as it is. */
  start(line: string, ...more: string[]): ChildProcessWithoutNullStreams {
    const args = [CLI, ...line.split(' '), ...more];
    const child = spawn(process.execPath, args, { cwd: this.folder, env: this.env });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  }

  run(line: string, ...more: string[]): Promise<Outcome> {
    return outcomeOf(this.start(line, ...more));
  }

  async json(line: string): Promise<ReturnType<typeof JSON.parse>> {
    const { stdout, stderr } = await this.run(line);
    if (!stdout) throw new Error(`"${line}" printed nothing: ${stderr}`);
    return JSON.parse(stdout) as unknown;
  }
}

export async function outcomeOf(child: ChildProcessWithoutNullStreams): Promise<Outcome> {
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += String(chunk)));
  const [stdout] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr };
}

/** Resolves once the child has said something that matches on standard error. */
export function heard(child: ChildProcessWithoutNullStreams, pattern: RegExp): Promise<void> {
  let said = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      if (pattern.test((said += String(chunk)))) resolve();
    });
    child.on('close', () => reject(new Error(`It ended without saying ${pattern}: ${said}`)));
  });
}
