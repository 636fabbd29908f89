import type { RunEvent } from '../../core/run/events';
import { traceKey, type LiveRun } from './live';
import type { AppState } from './store';

/** A case's picture replaces its last, and goes when the case is about to run again. */
export function applyPicture(
  pictures: AppState['pictures'],
  event: RunEvent,
): AppState['pictures'] {
  if (event.kind === 'picture') {
    return { ...pictures, [traceKey(event.device, event.id)]: event.picture };
  }
  if (event.kind !== 'started') return pictures;
  const due = event.devices.flatMap((device) => event.cases.map((id) => traceKey(device, id)));
  return Object.fromEntries(Object.entries(pictures).filter(([key]) => !due.includes(key)));
}

/** The run's last case with a picture. It may have ended: a photo arrives together with its result. */
export function newestPictured(
  run: LiveRun | undefined,
  { pictures, device }: Pick<AppState, 'pictures' | 'device'>,
): string | undefined {
  if (!run?.devices.includes(device)) return undefined;
  return [...run.cases].findLast((id) => traceKey(device, id) in pictures);
}
