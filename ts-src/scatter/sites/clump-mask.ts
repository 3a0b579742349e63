import { hashText } from "../../core/hash.js";
import { clamp } from "../../core/math.js";
import { Noise } from "../../core/noise.js";
import type { Rules } from "../rules/rules.js";
import { layerSeed } from "../rules/rules.js";

/** The chance, from 0 to 1, that a slot at a point belongs to a clump. */
export type ClumpMask = (this: void, x: number, z: number, y?: number) => number;

export function clumpMaskOf(rules: Rules): ClumpMask | undefined {
  if (rules.clumps === undefined) return undefined;
  const { size, coverage, shape, softness, pattern } = rules.clumps;
  const seed = pattern === undefined ? layerSeed(rules) : hashText(rules.common.seed, pattern);
  const noise = new Noise(hashText(seed, "clumps"));
  // The noise peaks about once in 1.5 units. A fade that is centred on the edge leaves the coverage as it is.
  const frequency = 1.5 / size;
  const fade = 2 * softness * Math.min(coverage, 1 - coverage);
  return (x, z, y) => {
    const value = noise.at(x * frequency, z * frequency, y === undefined ? y : y * frequency);
    const depth = coverage - (shape === "veins" ? Math.abs(2 * value - 1) : value);
    if (fade === 0) return depth >= 0 && coverage > 0 ? 1 : 0;
    return clamp(0.5 + depth / fade, 0, 1);
  };
}
