// Runs benchmarks in the test's own process, on whichever driver the test's project names.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from 'vitest';
import { kindOf } from '../../core/devices/traits';
import type { Result } from '../../core/report/result';
import type { RunRequest } from '../../core/run/plan';
import { parsePlan } from '../../core/run/select';
import { KiB, MiB } from '../../core/units';
import type { Benchmark } from '../../kernels/common/benchmark';
import { capabilitiesOf, type Capabilities } from '../../kernels/common/capabilities';
import { Scope } from '../../kernels/common/scope';
import { Session } from '../../kernels/common/session';
import { readInventory } from '../inventory/read';
import { failureOf, runBenchmark } from './harness';
import type { Observer } from './measure';

/** Kernel tests run once for each. Oclgrind is an interpreter, and takes only tiny sizes. */
export const DRIVER = (process.env['TEST_DRIVER'] ?? 'pocl') as 'pocl' | 'oclgrind' | 'intel';

/** Makes the CPU driver take each of the paths that real devices do. */
export const DEVICES = {
  cpu: { workShare: 1 },
  gpu: { cpu: false, workShare: 1, maxGroupSize: 1024, localBytes: 32 * KiB },
  small: {
    cpu: false,
    workShare: 1,
    maxGroupSize: 64,
    localBytes: 16 * KiB,
    maxBufferBytes: 128 * MiB,
  },
} satisfies Record<string, Partial<Capabilities>>;

const OCLGRIND_LOG = join(tmpdir(), `gpu-checkup-oclgrind-${process.pid}.log`);
let reportedChars = 0;

/** A stray access or a race is only logged, and would otherwise pass. Each is reported once. */
function expectOclgrindSilent(): void {
  const log = existsSync(OCLGRIND_LOG) ? readFileSync(OCLGRIND_LOG, 'utf8') : '';
  const faults = log.slice(reportedChars).trim();
  reportedChars = log.length;
  if (faults) throw new Error(`Oclgrind found a fault:\n${faults.slice(0, 2000)}`);
}

if (DRIVER === 'oclgrind') {
  // For tests that launch kernels themselves.
  afterEach(expectOclgrindSilent);
  process.once('exit', () => rmSync(OCLGRIND_LOG, { force: true }));
}

export function openSession(overrides: Partial<Capabilities> = {}, kind = 'cpu'): Session {
  process.env['OCLGRIND_LOG'] = OCLGRIND_LOG;
  // A new context empties the log.
  expectOclgrindSilent();
  reportedChars = 0;
  const { devices, handles } = readInventory();
  const index = devices.findIndex(({ properties }) => kindOf(properties) === kind);
  const [device, ids] = [devices[index], handles[index]];
  if (!device || !ids) throw new Error(`The tests need an OpenCL ${kind} device.`);
  return new Session(ids.platform, ids.device, {
    ...capabilitiesOf(device.properties),
    ...overrides,
  });
}

export function openScope(session: Session, request: RunRequest = {}): Scope {
  return new Scope(session, session.device, parsePlan(request), () => {});
}

export function measure(
  session: Session,
  benchmark: Benchmark,
  request: RunRequest = {},
  { pulse = () => {}, ...observer }: Partial<Observer> & { pulse?: () => void } = {},
): Result[] {
  const job = { benchmark, cases: benchmark.cases, plan: parsePlan(request), pulse };
  const results = runBenchmark(session, job, {
    now: () => performance.now(),
    emit() {},
    checkpoint() {},
    ...observer,
  });
  expectOclgrindSilent();
  return results;
}

function tryOnce(scope: Scope, prepared: ReturnType<Benchmark['prepare']>): void {
  if ('sizes' in prepared)
    return prepared.sizes.forEach((bytes) => tryOnce(scope, prepared.at(bytes)));
  if ('pass' in prepared) return [1, 2].forEach(() => prepared.pass());
  for (const trial of [prepared].flat()) {
    // Twice, since a call must not depend on what the one before it left.
    scope.run(trial.commands);
    scope.poisonOutputs();
    scope.run(trial.commands);
    trial.verify();
  }
}

/** Runs and checks each of a benchmark's trials, untimed. Gives `ok`, or the status and why. */
export function check(session: Session, benchmark: Benchmark, request: RunRequest): string {
  const scope = openScope(session, request);
  try {
    tryOnce(scope, benchmark.prepare(scope));
    return 'ok';
  } catch (error) {
    const { status, detail } = failureOf(benchmark.cases[0], error);
    return `${status}: ${detail}`;
  } finally {
    scope.release();
    expectOclgrindSilent();
  }
}

/** Edits every program that the session builds from now on, to show that a check notices. */
export function sabotage(session: Session, edit: (source: string) => string): Session {
  const build = session.program.bind(session);
  session.program = (source, ...rest) => build(edit(source), ...rest);
  return session;
}
