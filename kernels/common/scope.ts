import type { Result } from '../../core/report/result';
import type { BufferFlags, RunPlan } from '../../core/run/plan';
import {
  addon,
  type Command,
  type DeviceMemory,
  type HostBlock,
  type Mapping,
  type Queue,
  type Releasable,
} from '../../native/addon';
import {
  CHANNEL_ORDERS,
  CHANNEL_TYPES,
  kernelGroupLimit,
  kernelLocalBytes,
  kernelRequiredGroup,
  MAP_FLAGS,
  MEMORY_FLAGS,
} from '../../native/opencl';
import { ClError, INVALID_BUFFER_SIZE } from '../../native/status';
import { skipUnless } from './benchmark';
import type { Capabilities } from './capabilities';
import { DeviceArray } from './device-array';
import { DeviceKernel } from './device-kernel';
import {
  bytesOf,
  ELEMENTS,
  hostArray,
  u32,
  type ElementType,
  type HostArray,
  type ValueOf,
} from './elements';
import fill from './fill.cl';
import { randomElement } from './random';
import type { Defines, Session } from './session';

const ON_DEVICE: BufferFlags = { access: 'READ_WRITE', placement: 'DEVICE' };
/** Not a number as f16, f32 or f64, and an unlikely integer. */
const POISON = 0xfffbfdad;

const FILLS = { CONSTANT: 0, WORDS: 1, F32: 2, F64: 3 };
/** NVIDIA counts a few bytes of its own among a kernel's local memory. */
const LOCAL_SLACK = 64;

export interface RandomArray<Type extends ElementType = ElementType> extends DeviceArray<Type> {
  seed: number;
  /** Worked out on the host, with no transfer. */
  at: (index: number) => ValueOf<Type>;
}

/** All that one benchmark makes on a device. The harness releases it afterwards. */
export class Scope {
  readonly queue: Queue;
  /** Counts what was asked for, granted or not, so that a retry can ask for less. */
  requestedBytes = 0;
  resized: Result['resized'];
  private readonly outputs: DeviceArray[] = [];
  private readonly cleanUps: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    readonly device: Capabilities,
    readonly plan: RunPlan,
    /** Tells the supervisor that the driver still answers. Throws once the run is stopped. */
    readonly pulse: () => void,
  ) {
    this.queue = session.queue;
  }

  /** The part of its stated work that the case does. Its results are marked unless that is 1. */
  noteShare(share: number): void {
    this.resized = share === 1 ? undefined : share < 1 ? 'shrunk' : 'enlarged';
  }

  seed(): number {
    return this.session.nextSeed();
  }

  /** Runs the commands `repeats` times, waits, and gives the nanoseconds that took. */
  run(commands: readonly Command[], repeats = 1): number {
    this.pulse();
    return addon().run(commands, repeats);
  }

  /** Gives `use` a scope of its own, and releases what it made there as soon as it returns. */
  within<Value>(use: (inner: Scope) => Value): Value {
    const inner = new Scope(this.session, this.device, this.plan, this.pulse);
    try {
      return use(inner);
    } finally {
      this.requestedBytes = Math.max(this.requestedBytes, inner.requestedBytes);
      inner.release();
    }
  }

  /** A queue of its own, whose commands may overlap those of `queue`. */
  extraQueue(flags = 0): Queue {
    return this.own(addon().createQueue(this.session.context, this.session.deviceId, flags));
  }

  kernel(source: string, name: string, defines: Defines = {}, options = ''): DeviceKernel {
    this.pulse();
    const handle = this.own(
      addon().createKernel(this.session.program(source, defines, options), name),
    );
    const localBytes = kernelLocalBytes(handle, this.session.deviceId);
    skipUnless(
      localBytes <= this.device.localBytes + LOCAL_SLACK,
      'The device has too little local memory.',
    );
    // NVIDIA reports 256 for every kernel, yet fits the registers to any size that one requires.
    const required = this.device.nvidia ? kernelRequiredGroup(handle, this.session.deviceId) : 0;
    const limit = required || kernelGroupLimit(handle, this.session.deviceId) || Infinity;
    return new DeviceKernel(handle, this.queue, Math.min(limit, this.device.maxGroupSize));
  }

  /** Holds anything at all until it is written. */
  buffer<Type extends ElementType>(
    type: Type,
    length: number,
    flags = ON_DEVICE,
  ): DeviceArray<Type> {
    const bytes = 4 * Math.ceil((length * bytesOf(type)) / 4);
    this.requestedBytes += bytes;
    if (bytes > this.device.maxBufferBytes)
      throw new ClError('clCreateBuffer', INVALID_BUFFER_SIZE);
    const host = flags.placement === 'USE_HOST_PTR' ? this.pageable(bytes) : undefined;
    const bits = MEMORY_FLAGS[flags.access] | MEMORY_FLAGS[flags.placement];
    const memory = this.own(addon().createBuffer(this.session.context, bits, bytes, host));
    return new DeviceArray(type, length, memory, this.queue);
  }

  input<Type extends ElementType>(
    type: Type,
    values: readonly (number | bigint)[],
  ): DeviceArray<Type> {
    const array = this.buffer(type, values.length);
    array.write(hostArray(type, values));
    return array;
  }

  /** Cleared once and never poisoned, which suits counters that each call leaves at zero again. */
  zeros<Type extends ElementType>(type: Type, length: number): DeviceArray<Type> {
    const array = this.buffer(type, length);
    array.write(new ELEMENTS[type].array(length) as HostArray<Type>);
    return array;
  }

  /** Made on the device: integers over their whole range, floats from `low`, 0 or 1, to `low + 1`. */
  random<Type extends ElementType>(type: Type, length: number, low: 0 | 1 = 0): RandomArray<Type> {
    const [array, seed] = [this.buffer(type, length), this.seed()];
    this.fill(array, type === 'f32' ? 'F32' : type === 'f64' ? 'F64' : 'WORDS', seed, low);
    return Object.assign(array, {
      seed,
      at: (index: number) => randomElement(type, index, seed, low),
    });
  }

  /** Poisoned before it is measured, so that a kernel that does nothing fails its check. */
  output<Type extends ElementType>(type: Type, length: number): DeviceArray<Type> {
    const array = this.buffer(type, length);
    this.outputs.push(array);
    return array;
  }

  floatImage(order: keyof typeof CHANNEL_ORDERS, width: number, height: number): DeviceMemory {
    this.requestedBytes += 4 * order.length * width * height;
    const format = [CHANNEL_ORDERS[order], CHANNEL_TYPES.FLOAT] as const;
    const { context } = this.session;
    return this.own(
      addon().createImage(context, MEMORY_FLAGS.READ_WRITE, ...format, width, height),
    );
  }

  pageable(bytes: number): HostBlock {
    return this.own(addon().allocateHost(bytes));
  }

  /** Host memory that the device can reach directly: a host-side buffer, kept mapped. */
  pinned(bytes: number): Mapping {
    const buffer = this.buffer('u8', bytes, { ...ON_DEVICE, placement: 'ALLOC_HOST_PTR' }).memory;
    const { memory } = addon().map(this.queue, buffer, MAP_FLAGS.READ | MAP_FLAGS.WRITE, bytes);
    this.cleanUps.push(() => addon().unmap(this.queue, buffer, memory));
    return memory;
  }

  poisonOutputs(): void {
    for (const output of this.outputs) this.fill(output, 'CONSTANT', 0, POISON);
  }

  release(): void {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) {
      try {
        cleanUp();
      } catch {
        // After a reset every call fails. The first failure is the one to report.
      }
    }
  }

  private fill(array: DeviceArray, kind: keyof typeof FILLS, seed: number, bits: number): void {
    const words = Math.ceil(array.bytes / 4);
    const kernel = this.kernel(fill, 'fill', FILLS).bind(
      array,
      ...[words, FILLS[kind], seed, bits].map(u32),
    );
    this.run([kernel.over(words)]);
  }

  private own<Handle extends Releasable>(handle: Handle): Handle {
    this.cleanUps.push(() => addon().release(handle));
    return handle;
  }
}
