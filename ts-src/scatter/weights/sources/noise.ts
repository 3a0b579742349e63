import { hashText } from "../../../core/hash.js";
import { Noise } from "../../../core/noise.js";
import { rounded } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";
import { mapGauge } from "../common/source.js";

/** A weight by smooth noise, whose values are spread evenly from 0 to 1. */
export interface NoiseWeight {
  /** What is measured. */
  readonly by: "noise";
  /**
   * About how far it is from one peak to the next.
   * @unit metres @range LIMITS.leastSpacing to LIMITS.coordinate @start 40
   */
  readonly size: number;
  /** Weights with the same pattern name and size share their noise. @default the layer's own */
  readonly pattern?: string;
  /** From the noise to a weight. @default [[0, 0], [1, 1]] (the value is the weight) */
  readonly curve?: Curve;
}

export const noise: Source<NoiseWeight> = {
  gaugeOf({ size, pattern }, { seed, recipeSeed, isOnPlanet, isInSpace }) {
    const field = new Noise(hashText(pattern === undefined ? seed : hashText(recipeSeed, pattern), "noise"));
    const frequency = 1.5 / size;
    return mapGauge(
      (x, z, y) =>
        field.at(x * frequency, z * frequency, isOnPlanet || isInSpace ? y * frequency : undefined),
      (value) => `the noise is ${rounded(value)}`,
    );
  },
};
