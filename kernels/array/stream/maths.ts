// What a program needs to use `maths.cl`.
import type { Defines } from '../../common/session';
import type { Real } from '../types';

export { default as mathsSource } from './maths.cl';

/** `BITS` is the signed integer of the type's size, and `DIGITS` are those of its significand. */
export const MATHS_DEFINES: Record<Real, Defines> = {
  f32: { BITS: 'int', DIGITS: 24, LN_2: 'M_LN2_F', SMALLEST_NORMAL: 'FLT_MIN' },
  f64: { BITS: 'long', DIGITS: 53, LN_2: 'M_LN2', SMALLEST_NORMAL: 'DBL_MIN' },
};
