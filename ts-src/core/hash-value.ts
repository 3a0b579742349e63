import { fieldNames, isRecord } from "#platform";
import { combine, hashNumber, hashText } from "./hash.js";

/** A text that is longer is a mask's pixels, of which some will do. */
const LONGEST_TEXT = 4096;

/** Folds settings into a hash that is the same on every host. Fields with a name in `leftOut` count at no depth. */
export function hashValue(seed: number, value: unknown, leftOut: readonly string[] = []): number {
  // An Inspector holds seven digits of a number.
  if (typeof value === "number")
    return hashNumber(seed, Math.floor(Math.max(Math.min(value, 1e11), -1e11) * 1e4 + 0.5));
  if (typeof value === "boolean") return combine(seed, value ? 1 : 0);
  let hash = seed;
  if (typeof value === "string") {
    if (value.length <= LONGEST_TEXT) return hashText(seed, value);
    const stride = Math.ceil(value.length / LONGEST_TEXT);
    for (let at = 0; at < value.length; at += stride) hash = combine(hash, value.charCodeAt(at));
  } else if (isRecord(value)) {
    for (const name of fieldNames(value)) {
      if (value[name] !== undefined && !leftOut.includes(name))
        hash = hashValue(hashText(hash, name), value[name], leftOut);
    }
  } else if (Array.isArray(value))
    for (const item of value as unknown[]) hash = hashValue(combine(hash, 2), item, leftOut);
  return hash;
}
