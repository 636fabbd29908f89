type Words = [number, number, number, number];

/** As in the original's generator. */
export const ROUNDS = 10;
const MULTIPLIERS = [0xd2511f53, 0xcd9e8d57] as const;
const KEY_STEPS = [0x9e3779b9, 0xbb67ae85] as const;

/** The upper word of a product, by halves that a double holds exactly. */
function productHigh(a: number, b: number): number {
  return Math.floor((a * (b >>> 16) + Math.floor((a * (b & 0xffff)) / 2 ** 16)) / 2 ** 16);
}

/** Philox 4x32-10 of the counter `(counter, 0, 0, 0)` under the key `(seed, 0)`. */
export function philox(counter: number, seed: number): Words {
  let [x, y, z, w] = [counter, 0, 0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    [x, y, z, w] = [
      (productHigh(MULTIPLIERS[1], z) ^ y ^ (seed + round * KEY_STEPS[0])) >>> 0,
      Math.imul(MULTIPLIERS[1], z) >>> 0,
      (productHigh(MULTIPLIERS[0], x) ^ w ^ (round * KEY_STEPS[1])) >>> 0,
      Math.imul(MULTIPLIERS[0], x) >>> 0,
    ];
  }
  return [x, y, z, w];
}
