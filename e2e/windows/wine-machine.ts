// The command line in Windows' Node. Wine's OpenCL.dll hands its calls to this system's drivers.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { MINGW } from '../../build/windows/cross-compile';
import { Cli, type Outcome } from '../cli/cli';
import { Vendors } from '../faults/faulty-icd';

const KHRONOS = 'HKLM\\SOFTWARE\\Khronos\\OpenCL\\Vendors';
const { WINDOWS_NODE = '', WINDOWS_CLI = '' } = process.env;

const onDriveZ = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;
const reg = (...args: string[]): Buffer => execFileSync('wine', ['reg', ...args, '/f']);

export class WineMachine {
  readonly files = new Cli();
  readonly env = { ...this.files.env, GPU_CHECKUP_HOME: onDriveZ(this.files.path('Zoé home')) };
  readonly vendors = new Vendors(this.files.path('vendors'), this.env);

  start(...args: string[]): ChildProcess {
    // Node under Wine cannot write to the sockets that Node here uses as pipes.
    const outputs = ['stdout', 'stderr'].map((name) => openSync(this.files.path(name), 'w'));
    const child = spawn('wine', [WINDOWS_NODE, onDriveZ(WINDOWS_CLI), ...args], {
      cwd: this.files.folder,
      env: this.env,
      stdio: ['ignore', ...outputs],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  }

  async outcome(child: ChildProcess): Promise<Outcome> {
    await once(child, 'exit');
    return { status: child.exitCode, stdout: this.read('stdout'), stderr: this.read('stderr') };
  }

  run(...args: string[]): Promise<Outcome> {
    return this.outcome(this.start(...args));
  }

  read(name: string): string {
    return readFileSync(this.files.path(name), 'utf8');
  }

  /** Enters `NAME.dll` in the registry until the test ends, and gives its Windows path. */
  register(name: string): string {
    const library = onDriveZ(this.files.path(`${name}.dll`));
    reg('add', KHRONOS, '/v', library, '/t', 'REG_DWORD', '/d', '0');
    onTestFinished(() => void reg('delete', KHRONOS, '/v', library));
    return library;
  }

  addDriver(name: string, ...flags: string[]): string {
    const source = join(import.meta.dirname, 'listed-driver.c');
    const options = ['-shared', '-idirafter', '/usr/include', '-o', this.files.path(`${name}.dll`)];
    execFileSync(`${MINGW}-gcc-posix`, [...options, ...flags, source]);
    return this.register(name);
  }
}
