// What a run shows on standard error while it goes.
import { SingleBar } from 'cli-progress';
import { loopsOfBatch } from '../../core/export/content/loops';
import { loopCells } from '../../core/export/terminal/loops';
import { formatDuration } from '../../core/format';
import type { LoopBatch, RunEvent } from '../../core/run/events';
import { tell } from './terminal';

export interface Display {
  show(event: RunEvent): void;
  close(): void;
}

type ProgressEvent = Extract<RunEvent, { kind: 'progress' }>;

function describe({ running, device, secondsLeft }: ProgressEvent): string {
  const left = secondsLeft === undefined ? '' : `, about ${formatDuration(secondsLeft)} left`;
  const cases =
    running.length > 2 ? `${running.at(-1)} and ${running.length - 1} more` : running.join(', ');
  return `${cases} on device ${device}${left}`;
}

function plainLines(): Display {
  return {
    show(event) {
      if (event.kind === 'progress') tell(`[${event.done}/${event.total}] ${describe(event)}`);
    },
    close() {},
  };
}

function bar(): Display {
  const line = new SingleBar({
    format: '{bar} {value}/{total} {doing}',
    barsize: 20,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    // Cuts long lines itself, and so leaves the terminal's settings alone.
    linewrap: true,
    gracefulExit: false,
  });
  line.start(1, 0, { doing: 'Looking for devices' });
  return {
    show(event) {
      if (event.kind !== 'progress') return;
      line.setTotal(event.total);
      line.update(event.done, { doing: describe(event) });
    },
    close: () => line.stop(),
  };
}

const CELL_WIDTH = 14;
const row = (label: string, cells: string[]): string =>
  label.padStart(8) + cells.map((cell) => ` ${cell.padStart(CELL_WIDTH)}`).join('');

/** A line for each loop, once every direction has reported it. */
function liveLoops(): Display {
  let running: string[] = [];
  const waiting = new Map<number, Map<string, string[]>>();
  const linesOf = (batch: LoopBatch): string[] =>
    loopsOfBatch(batch).flatMap((loop) => {
      const cells = waiting.getOrInsert(loop.index, new Map());
      cells.set(batch.id, loopCells(loop, batch.unit));
      if (!running.every((id) => cells.has(id))) return [];
      waiting.delete(loop.index);
      const figures = running.flatMap((id) => cells.get(id) ?? []);
      return row(String(loop.index), figures) + (loop.warmUp ? '  warm-up' : '');
    });
  return {
    show(event) {
      if (event.kind === 'progress') {
        running = event.running;
        waiting.clear();
        const head = running.flatMap((id) => ['Time', id]);
        tell(`Running on device ${event.device}. Ctrl-C stops.\n${row('Loop', head)}`);
      } else if (event.kind === 'loops') {
        const lines = linesOf(event);
        if (lines.length > 0) tell(lines.join('\n'));
      }
    },
    close() {},
  };
}

export function openDisplay(untilStopped: boolean): Display {
  if (untilStopped) return liveLoops();
  return process.stderr.isTTY ? bar() : plainLines();
}
