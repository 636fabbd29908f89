// Square matrices on the device, laid out as layout.cl describes.
import type { DeviceArray } from '../../common/device-array';
import type { DeviceKernel } from '../../common/device-kernel';
import { bytesOf, ELEMENTS, u32 } from '../../common/elements';
import type { Scope } from '../../common/scope';
import type { Defines } from '../../common/session';
import { roundUp } from '../../common/sizes';
import type { Real } from '../types';
import layout from './layout.cl';
import pad from './pad.cl';

export type Matrix = DeviceArray<Real>;
export type Line = Float32Array | Float64Array;

/** No kernel's tile is larger, so none reaches further past the last row or column. */
const MARGIN = 128;

/** Makes matrices of one type and size, and the kernels that work on them. */
export class Matrices {
  readonly pitch: number;
  /** The elements in a vector. */
  readonly width: number;

  constructor(
    readonly scope: Scope,
    readonly type: Real,
    readonly side: number,
  ) {
    const { cpu, vectorBytes } = scope.device;
    this.width = (cpu ? Math.min(Math.max(vectorBytes, 16), 64) : 16) / bytesOf(type);
    // An odd multiple of 32, since columns a power of two apart crowd the same cache sets.
    this.pitch = roundUp(side, 64) + MARGIN + 32;
  }

  kernel(source: string, name: string, defines: Defines = {}): DeviceKernel {
    return this.scope.kernel(layout + source, name, {
      T: ELEMENTS[this.type].cl,
      BITS_OF: this.type === 'f32' ? 'as_uint' : 'as_ulong',
      WIDTH: this.width,
      PITCH: this.pitch,
      ...defines,
    });
  }

  scratch(): Matrix {
    return this.scope.buffer(this.type, this.pitch ** 2);
  }

  output(): Matrix {
    return this.scope.output(this.type, this.pitch ** 2);
  }

  /** Uniform from 0 to 1. Its rows are worked out on the host, with no transfer. */
  random(): { matrix: Matrix; row: (index: number) => Line } {
    const values = this.scope.random(this.type, this.pitch ** 2);
    return {
      matrix: this.padded(values),
      row: (index) => this.line((column) => values.at(column * this.pitch + index)),
    };
  }

  padded(from: Matrix, { transposed = false, onDiagonal = 0 } = {}): Matrix {
    const to = this.scratch();
    const settings = [this.side, Number(transposed), onDiagonal].map(u32);
    const kernel = this.kernel(pad, 'pad').bind(to, from, ...settings);
    this.scope.run([kernel.over([this.pitch, this.pitch], [kernel.groupSize(), 1])]);
    return to;
  }

  column(matrix: Matrix, index: number): Line {
    return matrix.read(index * this.pitch, this.side);
  }

  line(at: (index: number) => number): Line {
    return new ELEMENTS[this.type].array(this.side).map((_, index) => at(index));
  }
}
