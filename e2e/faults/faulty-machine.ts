// The built command line, on a machine whose drivers, bus and sensors are a test's to choose.
import { execFileSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Finding } from '../../core/report/finding';
import { parseReport } from '../../core/report/parse';
import type { Report } from '../../core/report/report';
import type { Result, Status } from '../../core/report/result';
import { Cli, outcomeOf } from '../cli/cli';
import { fakeNvml, type NvmlAnswers } from './fake-nvml';
import { fakeSysfs, geforce, slot, type Link } from './fake-sysfs';
import { Vendors } from './faulty-icd';

/** In the order that they run in. Only the second has `IN_COPY` in its program. */
export const THREE_CASES = ['link.h2d', 'memory.copy', 'peak.launch'];
export const IN_COPY = 'stream_copy';
export const WAIT = { timeout: 120_000, interval: 20 };

export interface Checkup {
  status: number | null;
  stderr: string;
  report: Report;
  results: Result[];
  statuses: Status[];
  findings: Finding[];
  /** The ids of the warnings and faults. */
  alarms: string[];
  evidence: (id: string) => string | undefined;
}

export class FaultyMachine extends Cli {
  readonly vendors = new Vendors(this.path('vendors'), this.env);
  readonly sysfs = fakeSysfs(this.folder);

  constructor() {
    super();
    Object.assign(this.env, this.sysfs.env);
  }

  /** For tests that wait out a hang, with the deadlines that users have. */
  impatient(): this {
    delete this.env['GPU_CHECKUP_PATIENCE'];
    return this;
  }

  /** Makes every figure far higher than the machine's true speed. */
  slowTheClock(): void {
    const source = join(import.meta.dirname, 'slow-clock.c');
    this.env['LD_PRELOAD'] = this.path('slow-clock.so');
    execFileSync('cc', ['-shared', '-fPIC', '-o', this.env['LD_PRELOAD'], source]);
  }

  /** Puts the card that `gpu()` poses as into a slot, on this link. */
  plug(link: Link, sensors: NvmlAnswers = {}, slotLink: Link = [4, 16]): void {
    this.sysfs.plug(slot(link, slotLink), geforce(link));
    const [linkGeneration, linkWidth] = link;
    Object.assign(this.env, fakeNvml(this.folder, { linkGeneration, linkWidth, ...sensors }));
  }

  begin(cases = THREE_CASES, ...more: string[]): ChildProcessWithoutNullStreams {
    const chosen = cases.flatMap((id) => ['--case', id]);
    return this.start('run --json --no-redact --scale 0.002', ...chosen, ...more);
  }

  checkup(cases = THREE_CASES, ...more: string[]): Promise<Checkup> {
    return this.outcome(this.begin(cases, ...more));
  }

  /** Also checks what must hold whatever the drivers did. */
  async outcome(child: ChildProcessWithoutNullStreams): Promise<Checkup> {
    const { status, stdout, stderr } = await outcomeOf(child);
    expect(stdout, stderr).toMatch(/^\{/);
    const report = parseReport(JSON.parse(stdout));
    const results = report.devices.flatMap((device) => device.results);
    const findings = [report, ...report.devices].flatMap((each) => each.findings);
    for (const result of results) {
      expect(result.value !== undefined, result.id).toBe(result.status === 'measured');
    }
    expect(status).toBe(findings.some(({ severity }) => severity === 'fault') ? 1 : 0);
    expect(this.vendors.processes('shared')).toEqual([]);
    await expect.poll(() => this.vendors.survivors(), WAIT).toEqual([]);
    return {
      status,
      stderr,
      report,
      results,
      statuses: results.map((result) => result.status),
      findings,
      alarms: findings.filter(({ severity }) => /warning|fault/.test(severity)).map(({ id }) => id),
      evidence: (id) => findings.find((finding) => finding.id === id)?.evidence,
    };
  }

  /** Resolves once a driver's fault has begun. */
  async struck(): Promise<void> {
    await expect.poll(() => this.vendors.processes('struck').length, WAIT).toBeGreaterThan(0);
  }
}
