import { combine } from "./hash.js";

const FEISTEL_ROUNDS = 4;

/** Where `index` lands in a shuffle of `count` things: a Feistel network, repeated until it is in range. */
export function shuffled(seed: number, index: number, count: number): number {
  let bits = 1;
  while (1 << (2 * bits) < count) bits++;
  const mask = (1 << bits) - 1;
  let place = index;
  do {
    let left = place >>> bits;
    let right = place & mask;
    for (let round = 0; round < FEISTEL_ROUNDS; round++) {
      const mixed = left ^ (combine(seed, right * FEISTEL_ROUNDS + round) & mask);
      left = right;
      right = mixed;
    }
    place = (left << bits) | right;
  } while (place >= count);
  return place;
}
