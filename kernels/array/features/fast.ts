// FAST-9 corners with their scores, without suppression.
import { u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import type { ArrayTrial } from '../case';
import { drawFrame } from '../frame/frame';
import { readPixels } from '../frame/pixels';
import { totalsOf } from '../totals/totals';
import { checkedRows, cornerScore, expectCorners, readCorners, RING_RADIUS } from './corner-check';
import { TileProgram, type Extent } from './corners';
import source from './fast.cl';

/** Of the pixels, at most this part is kept. */
const MOST_KEPT = 0.05;
const SAMPLED_ROWS = 6;

export function fastTrial(scope: Scope, extent: Extent): ArrayTrial {
  const { width, height, pitch } = extent;
  const frame = drawFrame(scope, pitch, height);
  const room = Math.ceil(MOST_KEPT * width * height);
  const corners = scope.output('f32', 3 * room);
  const { source: adding, totals: found, running, clearing } = totalsOf(scope, 1);
  const program = new TileProgram(scope, adding + source, 0);
  const [across, down] = program.tilesOf(extent);
  const finder = program
    .kernel('find_corners')
    .bind(corners, found, running, u32(room), frame, Int32Array.of(width, height, pitch, 0))
    .over([across * program.group, down], [program.group, 1]);
  return {
    commands: [...clearing, finder],
    work: { bytes: 4 * width * height },
    shape: [width, height],
    verify() {
      const [count = 0] = found.read();
      const pixelAt = readPixels(frame, pitch);
      const list = readCorners(corners, 0, Math.min(count, room));
      expectCorners(list, extent, checkedRows(extent, RING_RADIUS, SAMPLED_ROWS), {
        margin: RING_RADIUS,
        full: count > room,
        strengthAt(x, y) {
          const value = cornerScore(pixelAt, x, y);
          return value > 0 ? { value, tolerance: 0 } : undefined;
        },
      });
    },
  };
}
