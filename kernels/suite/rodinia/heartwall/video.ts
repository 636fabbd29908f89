// What the original reads from a file. It is drawn once, and waits in host memory for each pass.
import type { DeviceArray } from '../../../common/device-array';
import { u32 } from '../../../common/elements';
import type { Scope } from '../../../common/scope';
import { poseAt, wallOf, type Study } from './heart';
import source from './video.cl';

export interface Recording {
  /** Sends every frame to a new buffer on the device, a byte for each pixel. */
  upload(pass: Scope): DeviceArray<'u8'>;
  lastFrame: Uint8Array;
}

export function record(scope: Scope, study: Study): Recording {
  const { width, height, frames } = study;
  const { inner, outer } = wallOf(study);
  const bytes = frames * width * height;
  const [host, tissueSeed] = [scope.pinned(bytes), scope.seed()];
  const whole = { queue: scope.queue, fromOffset: 0, toOffset: 0, bytes };
  const lastFrame = scope.within((studio) => {
    const defines = { WIDTH: width, HEIGHT: height, INNER: inner, OUTER: outer };
    const [draw, drawn] = [
      studio.kernel(source, 'draw_frame', defines),
      studio.buffer('u8', bytes),
    ];
    for (let frame = 0; frame < frames; frame++) {
      const { centre, size } = poseAt(study, frame);
      const pose = Float32Array.of(...centre, 1 / size, 0);
      draw.bind(drawn, u32(frame), pose, u32(tissueSeed), u32(scope.seed()));
      studio.run([draw.over([width, height], [draw.groupSize(), 1])]);
    }
    studio.run([{ kind: 'read', from: drawn.memory, to: host, ...whole }]);
    return drawn.read(bytes - width * height);
  });
  return {
    lastFrame,
    upload(pass) {
      const video = pass.buffer('u8', bytes);
      pass.run([{ kind: 'write', from: host, to: video.memory, ...whole }]);
      return video;
    },
  };
}
