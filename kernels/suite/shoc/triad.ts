// c = a + 1.75 b on arrays that live on the host. Blocks take turns on three queues, so that one's
// upload overlaps another's download: the link carries both ways at once.
import { formatBytes } from '../../../core/format';
import { KiB, MiB } from '../../../core/units';
import type { Command, HostMemory, Queue } from '../../../native/addon';
import type { Curve, Trial } from '../../common/benchmark';
import { expectValues } from '../../common/check';
import type { DeviceArray } from '../../common/device-array';
import { u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import { powersOfTwo, roomFor, roundDown } from '../../common/sizes';
import { buslessRemarks } from '../../link/rig';
import source from './triad.cl';

const STATED_BYTES = 16 * MiB;
const FLOAT_BYTES = 4;
const FACTOR = 1.75;
const QUEUES = 3;
const SMALLEST_BLOCK = 64 * KiB;
const TAPER_STEP = MiB;
/** The product and the sum may be rounded once or twice. */
const tolerance = (wanted: number): number => wanted * 2 ** -22;

/** Bytes of a host array, which go to or from the start of a device's array. */
interface Span {
  offset: number;
  bytes: number;
}
type Block = Span & { queue: Queue };

/** Nothing overlaps the last block's download, so the blocks shrink toward the end. */
function spansOf(total: number, blockBytes: number): Span[] {
  const spans = [];
  for (let offset = 0; offset < total;) {
    const left = total - offset;
    const bytes = Math.min(blockBytes, left, roundDown(left / 2, TAPER_STEP));
    spans.push({ offset, bytes });
    offset += bytes;
  }
  return spans;
}

function upload(from: HostMemory, to: DeviceArray, { offset, ...block }: Block): Command {
  return { kind: 'write', from, fromOffset: offset, to: to.memory, toOffset: 0, ...block };
}

function download(from: DeviceArray, to: HostMemory, { offset, ...block }: Block): Command {
  return { kind: 'read', from: from.memory, fromOffset: 0, to, toOffset: offset, ...block };
}

export function streamedTriad(scope: Scope): Curve {
  const bytes = roundDown(
    Math.min(STATED_BYTES * scope.plan.scale, roomFor(scope, 16)),
    FLOAT_BYTES,
  );
  scope.noteShare(bytes / STATED_BYTES);
  const length = bytes / FLOAT_BYTES;
  const whole = { queue: scope.queue, offset: 0, bytes };
  const [a, b] = [scope.random('f32', length), scope.random('f32', length)];
  const host = { a: scope.pinned(bytes), b: scope.pinned(bytes), c: scope.pinned(bytes) };
  scope.run([download(a, host.a, whole), download(b, host.b, whole)]);
  const returned = scope.buffer('f32', length);

  const lanes = Array.from({ length: QUEUES }, () => {
    const lane = {
      a: scope.buffer('f32', length),
      b: scope.buffer('f32', length),
      c: scope.buffer('f32', length),
    };
    const queue = scope.extraQueue();
    const kernel = scope.kernel(source, 'triad', { FACTOR: `${FACTOR}f` });
    kernel.bind(lane.c, lane.a, lane.b, u32(length));
    return (span: Span): Command[] => {
      const block = { ...span, queue };
      return [
        upload(host.a, lane.a, block),
        upload(host.b, lane.b, block),
        { ...kernel.over(block.bytes / FLOAT_BYTES), queue },
        download(lane.c, host.c, block),
      ];
    };
  });

  const inBlocksOf = (blockBytes: number): Trial => {
    // What the last block size left there must not pass for this one's result.
    scope.run([download(a, host.c, whole)]);
    return {
      commands: spansOf(bytes, blockBytes).flatMap(
        (span, turn) => lanes[turn % QUEUES]?.(span) ?? [],
      ),
      // The pipeline's filling and draining count, so one call must not overlap the next.
      callsPerSample: 1,
      work: { bytes: 3 * bytes },
      remarks: {
        size: `3 × ${formatBytes(bytes)}, in blocks of up to ${formatBytes(blockBytes)}`,
        ...buslessRemarks(scope.device),
      },
      verify() {
        scope.run([upload(host.c, returned, whole)]);
        expectValues(returned, (i) => a.at(i) + FACTOR * b.at(i), 16_384, tolerance);
      },
    };
  };
  const smallest = Math.min(SMALLEST_BLOCK, roundDown(bytes / 4, FLOAT_BYTES));
  return {
    sizes: powersOfTwo(smallest, Math.min(bytes, STATED_BYTES)),
    headline: 'best',
    at: inBlocksOf,
  };
}
