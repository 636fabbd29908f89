// Each operation of the Elwise family: in OpenCL C, and on the host to check it.
import { erf, gamma, remainder, SPECIAL_ULPS } from './special';

export interface Operation<Value> {
  /** ArrayFire's name for it. */
  name: string;
  /** What it gives, as a phrase. */
  gives: string;
  /** Of the vectors `a` and `b`. */
  expression: string;
  /** `quick.cl` has a stand-in for it, named `quick_` and the same. */
  quick?: true;
  host: (a: Value, b: Value) => Value;
  inputs: 1 | 2;
  /** OpenCL's bound on its error, in units in the last place. Exact where absent. */
  ulps?: number;
  /** Its bound for doubles, where that is tighter. */
  doubleUlps?: number;
  /** The host's own error in a double. */
  hostUlps?: number;
  /** A smaller result has the tolerance of this one. */
  errorFloor?: number;
  /** Its arithmetic takes about as long as its loads and stores. */
  lengthy?: true;
  divides?: true;
  /** Its input is from 1 to 2, and not from 0 to 1. */
  fromOne?: true;
  /** It gives a byte, 0 or 1. */
  tests?: true;
}

export type AnyOperation = Operation<number> | Operation<bigint>;
type RealOperation = Operation<number>;
type Traits = Partial<RealOperation>;

const ROUNDED: Traits = { ulps: 0.5 };
const DIVISION: Traits = { ulps: 2.5, doubleUlps: 0 };

function operation<Value>(
  name: string,
  gives: string,
  expression: string,
  host: Operation<Value>['host'],
  traits: Omit<Traits, 'host'> = {},
): Operation<Value> {
  return { name, gives, expression, host, inputs: host.length === 1 ? 1 : 2, ...traits };
}

/** A full-precision built-in. `Math`'s functions are good to about an ulp. */
function builtIn(
  name: string,
  cl: string,
  ulps: number,
  host: RealOperation['host'],
  traits?: Traits,
): RealOperation {
  const call = `${cl}(${host.length === 1 ? 'a' : 'a, b'})`;
  return operation(name, call, call, host, { ulps, hostUlps: 2, ...traits });
}

/** A true comparison of vectors is -1. */
function test(
  name: string,
  gives: string,
  condition: string,
  host: (a: number) => boolean,
): RealOperation {
  return operation(name, gives, `-(${condition})`, (a) => Number(host(a)), { tests: true });
}

const QUICK: Traits = { quick: true };
const LENGTHY: Traits = { lengthy: true };
const SPECIAL: Traits = { hostUlps: SPECIAL_ULPS };

export const REAL_OPERATIONS: readonly RealOperation[] = [
  operation('ADD', 'a + b', 'a + b', (a, b) => a + b, ROUNDED),
  operation('SUBTRACT', 'a - b', 'a - b', (a, b) => a - b, ROUNDED),
  operation('MULTIPLY', 'a * b', 'a * b', (a, b) => a * b, ROUNDED),
  operation('DIVIDE', 'a / b', 'a / b', (a, b) => a / b, { ...DIVISION, divides: true }),
  operation('ADD_CONSTANT', 'a + 1', 'a + 1', (a) => a + 1, ROUNDED),
  operation('SUBTRACT_CONSTANT', 'a - 1', 'a - 1', (a) => a - 1, ROUNDED),
  operation('MULTIPY_CONSTANT', '2 * a', '2 * a', (a) => 2 * a),
  operation('DIVIDE_CONSTANT', 'a / 2', 'a / 2', (a) => a / 2, DIVISION),
  builtIn('MIN', 'fmin', 0, Math.min),
  builtIn('MAX', 'fmax', 0, Math.max),
  builtIn('MODULO', 'fmod', 0, (a, b) => a % b, { ...LENGTHY, divides: true }),
  builtIn('REMAINDER', 'remainder', 0, remainder, { ...LENGTHY, divides: true }),
  builtIn('SQRT', 'sqrt', 3, Math.sqrt, { doubleUlps: 0 }),
  builtIn('CBRT', 'cbrt', 2, Math.cbrt),
  builtIn('HYPOT', 'hypot', 4, Math.hypot),
  builtIn('POW', 'pow', 16, Math.pow, { ...QUICK, ...LENGTHY }),
  builtIn('EXP', 'exp', 3, Math.exp),
  builtIn('EXP_M1', 'expm1', 3, Math.expm1),
  builtIn('LOG_E', 'log', 3, Math.log),
  builtIn('LOG10', 'log10', 3, Math.log10),
  builtIn('LOG_1P', 'log1p', 2, Math.log1p, QUICK),
  builtIn('SIN', 'sin', 4, Math.sin),
  builtIn('COS', 'cos', 4, Math.cos),
  builtIn('TAN', 'tan', 5, Math.tan, LENGTHY),
  builtIn('ARC_SIN', 'asin', 4, Math.asin),
  builtIn('ARC_COS', 'acos', 4, Math.acos, LENGTHY),
  builtIn('ARC_TAN', 'atan', 5, Math.atan),
  builtIn('ATAN2', 'atan2', 6, Math.atan2),
  builtIn('HYP_SIN', 'sinh', 4, Math.sinh),
  builtIn('HYP_COS', 'cosh', 4, Math.cosh),
  builtIn('HYP_TAN', 'tanh', 5, Math.tanh, LENGTHY),
  builtIn('HYP_ARC_SIN', 'asinh', 4, Math.asinh, { ...QUICK, ...LENGTHY }),
  builtIn('HYP_ARC_COS', 'acosh', 4, Math.acosh, { ...QUICK, fromOne: true }),
  builtIn('HYP_ARC_TAN', 'atanh', 5, Math.atanh, QUICK),
  builtIn('ERF', 'erf', 16, erf, SPECIAL),
  builtIn('ERFC', 'erfc', 16, (a) => 1 - erf(a), { ...SPECIAL, ...QUICK }),
  builtIn('TGAMMA', 'tgamma', 16, gamma, { ...SPECIAL, ...LENGTHY }),
  // OpenCL sets no bound. This is tgamma's, which the logarithm turns into an absolute one.
  builtIn('LGAMMA', 'lgamma', 16, (a) => Math.log(gamma(a)), {
    ...SPECIAL,
    ...QUICK,
    ...LENGTHY,
    errorFloor: 1,
  }),
  test('IS_ZERO', 'a == 0', 'isequal(a, (V)0)', (a) => a === 0),
  test('IS_INF', 'isinf(a)', 'isinf(a)', (a) => Math.abs(a) === Infinity),
  test('IS_NAN', 'isnan(a)', 'isnan(a)', Number.isNaN),
];

export const INTEGER_OPERATIONS: readonly Operation<bigint>[] = [
  operation('ADD', 'a + b', 'WRAPPING(a, +, b)', (a, b) => a + b),
  operation('SUBTRACT', 'a - b', 'WRAPPING(a, -, b)', (a, b) => a - b),
  operation('MULTIPLY', 'a * b', 'WRAPPING(a, *, b)', (a, b) => a * b),
  operation('DIVIDE', 'a / b', 'quotient(a, b)', (a, b) => a / b, { divides: true }),
  operation('MIN', 'min(a, b)', 'min(a, b)', (a, b) => (a < b ? a : b)),
  operation('MAX', 'max(a, b)', 'max(a, b)', (a, b) => (a > b ? a : b)),
  operation('MODULO', 'a % b', 'REST(a, b)', (a, b) => a % b, { divides: true }),
  operation('REMAINDER', 'a % b', 'REST(a, b)', (a, b) => a % b, { divides: true }),
  operation('ADD_CONSTANT', 'a + 1', 'WRAPPING(a, +, 1)', (a) => a + 1n),
  operation('SUBTRACT_CONSTANT', 'a - 1', 'WRAPPING(a, -, 1)', (a) => a - 1n),
  operation('MULTIPY_CONSTANT', '2 * a', 'WRAPPING(2, *, a)', (a) => 2n * a),
  operation('DIVIDE_CONSTANT', 'a / 2', 'a / 2', (a) => a / 2n),
];
