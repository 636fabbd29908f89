// Makes a raw frame on the device, as the imagined camera would record a scene.
import type { DeviceArray } from '../../../common/device-array';
import type { Scope } from '../../../common/scope';
import { pixelsOf, type Resolution } from '../../render/camera';
import { launchesOf } from '../launch';
import { CAMERA_FROM_SRGB, LENS, SENSOR } from '../sensor';
import camera from './expose.cl';
import paint from './paint.cl';

/** Roughly, for one pixel of any scene. */
const OPERATIONS = 10_000;

export interface Shot {
  /** Defines `scene`, with what paint.cl offers. */
  scene: string;
  /** In a full pixel. Fewer make more noise. */
  electrons: number;
  flawedLens?: boolean;
  /** Chooses the second view of a scene that has two. */
  closeUp?: boolean;
}

export function expose(scope: Scope, shot: Shot, frame: Resolution): DeviceArray<'u16'> {
  const raw = scope.buffer('u16', pixelsOf(frame));
  const source = paint + shot.scene + camera;
  const program = { source, floats: { ...SENSOR, ...LENS, CAMERA_FROM_SRGB } };
  const whole = { first: 0, end: frame.height };
  const job = { program, frame, origin: 0, reads: whole, makes: whole, operations: OPERATIONS };
  const settings = [
    Float32Array.of(shot.electrons),
    Float32Array.of(shot.flawedLens ? 1 : 0),
    Int32Array.of(shot.closeUp ? 1 : 0),
  ];
  for (const launch of launchesOf(scope, job, { kernel: 'expose', settings }, [raw])) {
    scope.run([launch]);
  }
  return raw;
}
