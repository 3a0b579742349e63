import { codePoints, multiply32 } from "#platform";
import type { Range } from "./values.js";

/** 2³², the number of values that a hash can take. */
export const HASH_RANGE = 4294967296;

// The golden ratio's fraction. Adding it keeps an all-zero input from hashing to zero.
const OFFSET = 0x9e3779b9;

/** Folds one whole number into a 32-bit hash. All of Wildseed's randomness is built from this. */
export function combine(hash: number, value: number): number {
  let bits = ((hash ^ value) + OFFSET) >>> 0;
  bits = multiply32(bits ^ (bits >>> 16), 0x7feb352d);
  bits = multiply32(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Hashes a cell of a grid. */
export function hashCell(seed: number, x: number, z: number): number {
  return combine(combine(seed, x), z);
}

/** Folds a text into a hash. */
export function hashText(seed: number, text: string): number {
  let hash = combine(seed, 0);
  for (const point of codePoints(text)) hash = combine(hash, point);
  return hash;
}

/** A hash as eight hexadecimal digits. */
export function hashDigits(hash: number): string {
  let digits = "";
  for (let shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef".charAt((hash >>> shift) & 15);
  return digits;
}

/** Folds any finite number into a hash, to within 2⁻³². */
export function hashNumber(seed: number, value: number): number {
  const high = Math.floor(value / HASH_RANGE);
  const whole = Math.floor(value);
  return combine(hashCell(seed, high, whole - high * HASH_RANGE), Math.floor((value - whole) * HASH_RANGE));
}

/** The number that a hash picks in a range. */
export function drawBetween(hash: number, [least, most]: Range): number {
  return least + ((most - least) * hash) / HASH_RANGE;
}

/** The whole number that a hash picks in an inclusive range. */
export function drawWhole(hash: number, least: number, most: number): number {
  return least + Math.floor((hash / HASH_RANGE) * (most - least + 1));
}
