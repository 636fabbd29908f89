import { fork, type ForkOptions, type SpawnOptions } from 'node:child_process';
import { join } from 'node:path';

/** A running `dist/child.js`, however it was started. */
export interface ChildPort {
  send(message: object): void;
  onMessage(listener: (message: unknown) => void): void;
  /** Its standard output and error: the drivers' chatter. */
  onOutput(listener: (text: string) => void): void;
  /** `how` completes "The engine ended with …", as in `signal SIGSEGV` or `exit code 3`. */
  onExit(listener: (how: string) => void): void;
  /** By force: a process stuck in a driver ignores anything gentler. */
  kill(): void;
}

export type Spawn = (env: NodeJS.ProcessEnv) => ChildPort;

/** Windows gives a crash's exception as the exit code, and everyone looks those up in hex. */
export function describeExit(code: number): string {
  const unsigned = code >>> 0;
  return `exit code ${unsigned > 0xffff ? `0x${unsigned.toString(16).toUpperCase()}` : code}`;
}

export const spawnNodeChild: Spawn = (env) => {
  const options: ForkOptions & SpawnOptions = {
    env,
    // Ctrl-C reaches a whole process group, and would end a driver's compiler in mid-build.
    detached: process.platform !== 'win32',
    // On Windows a hidden console of its own does the same.
    windowsHide: true,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  };
  const child = fork(join(import.meta.dirname, 'child.js'), options);
  return {
    // A send fails only once the child has gone, which `onExit` reports.
    send: (message) => child.send(message, () => {}),
    onMessage: (listener) => child.on('message', listener),
    onOutput(listener) {
      for (const stream of [child.stdout, child.stderr])
        stream?.setEncoding('utf8').on('data', listener);
    },
    onExit(listener) {
      child.on('error', (error) => listener(error.message));
      child.on('exit', (code, signal) =>
        listener(signal ? `signal ${signal}` : describeExit(code ?? 0)),
      );
    },
    kill() {
      child.kill('SIGKILL');
      // A driver can hold even a killed process for seconds, and the CLI need not wait for that.
      child.unref();
      child.channel?.unref();
      child.stdout?.destroy();
      child.stderr?.destroy();
    },
  };
};
