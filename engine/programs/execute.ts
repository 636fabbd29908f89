// Running another program to its end, with no shell, and keeping a bounded part of what it prints.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Invocation } from './program';

const MOST_LINES = 2000;
const LAST_LINES = 3;
const LONGEST_LINE = 300;
const HAS_GROUPS = process.platform !== 'win32';
const TASKKILL = `${process.env['SystemRoot']}\\System32\\taskkill.exe`;

interface Ending {
  /** The lines that were asked for. */
  told: string;
  /** Its last words, where a failure is usually explained. */
  last: string;
  /** The exit status, or the signal that ended it. */
  status: number | string;
}

/** Ends its whole group, since what the user picked may be a script that starts the program. */
function end(child: ChildProcess): void {
  if (!child.pid) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
    // Once it has ended, Windows soon gives its id to another process.
    else if (child.exitCode === null) {
      execFileSync(TASKKILL, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
    }
  } catch {
    // Usually it has just ended by itself.
    child.kill();
  }
}

/** `censor` sees each line whole, before a cut can split what it looks for. */
export async function execute(
  path: string,
  { args, env, cwd }: Invocation,
  telling: RegExp,
  censor: (line: string) => string,
  signal?: AbortSignal,
): Promise<Ending> {
  const child = spawn(path, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: HAS_GROUPS,
    windowsHide: true,
  });
  const told: string[] = [];
  const last: string[] = [];
  const keep = (whole: string): void => {
    const line = censor(whole).slice(0, LONGEST_LINE).trim();
    if (telling.test(line) && told.push(line) > MOST_LINES) told.shift();
    if (line && last.push(line) > LAST_LINES) last.shift();
  };
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', keep);

  const stop = (): void => end(child);
  // What it leaves running would hold its output open for ever.
  child.once('exit', stop);
  signal?.addEventListener('abort', stop);
  if (signal?.aborted) stop();
  try {
    const [code, killer] = (await once(child, 'close')) as [number | null, string];
    return { told: told.join('\n'), last: last.join(' / '), status: code ?? killer };
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}
