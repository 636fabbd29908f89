import { InputError } from '../core/errors';
import type { Answer } from '../core/ipc';
import type { Report } from '../core/report/report';
import type { RunEvent } from '../core/run/events';
import type { RunPlan } from '../core/run/plan';
import type { RunSaver } from '../engine/history/run-saver';
import type { ProgramJob } from '../engine/programs/pick';
import type { Supervisor } from '../engine/supervisor/supervisor';

const BATCH_MS = 100;

interface Listing {
  listed: Promise<Report>;
  complete: Promise<Report>;
}

/** The supervisor as the window uses it: a listing that is kept, and one run at a time. */
export class Engine {
  listing: Listing;
  #run?: { controller: AbortController; ended: Promise<Report> };

  constructor(
    private readonly supervisor: Supervisor,
    private readonly saver: RunSaver,
  ) {
    this.listing = this.#list();
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  refresh(): void {
    this.listing = this.#list();
  }

  async run(
    plan: RunPlan,
    onBatch: (events: RunEvent[]) => void,
    program?: ProgramJob,
  ): Promise<Answer<'run:start'>> {
    if (this.#run) throw new InputError('Another run is under way.');
    const waiting: RunEvent[] = [];
    const timer = setInterval(() => waiting.length > 0 && onBatch(waiting.splice(0)), BATCH_MS);
    const controller = new AbortController();
    const ended = this.supervisor.run(
      plan,
      (event) => waiting.push(event),
      controller.signal,
      program,
    );
    this.#run = { controller, ended };
    try {
      const report = await ended;
      // The report holds all else that the events still waiting would have told.
      onBatch(waiting.filter(({ kind }) => kind === 'picture'));
      return { report, saveProblem: this.saver.problem };
    } finally {
      clearInterval(timer);
      this.#run = undefined;
    }
  }

  /** Settles once the run has ended and been saved. */
  async cancel(): Promise<void> {
    this.#run?.controller.abort();
    await Promise.allSettled([this.#run?.ended]);
  }

  #list(): Listing {
    const early = Promise.withResolvers<Report>();
    const complete = this.supervisor.readInventory(early.resolve);
    return { listed: Promise.race([early.promise, complete]), complete };
  }
}
