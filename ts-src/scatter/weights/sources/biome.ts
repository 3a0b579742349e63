import { alternatives } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";
import { checkName, percent } from "../common/source.js";

/** A weight by a biome's share of the spot, from 0 to 1. */
export interface BiomeWeight {
  /** What is measured. */
  readonly by: "biome";
  /**
   * The name of one of the recipe's biomes. The shares of several add up.
   * @items 1 to LIMITS.biomes @names biome
   */
  readonly biome: string | readonly string[];
  /** From the share to a weight. @default [[0, 0], [1, 1]] (the value is the weight) */
  readonly curve?: Curve;
}

export const biome: Source<{ readonly biome: readonly string[] }> = {
  check(weight, field, { biomes }) {
    for (const name of weight.biome)
      checkName(name, `${field}.biome`, biomes, "The recipe has no such biome.", "Add it to biomes.");
  },
  gaugeOf: (weight, context) => ({
    ...context.biomeGauge(weight.biome),
    describe: (value) => `the biome is ${percent(value)} ${alternatives(weight.biome)}`,
  }),
};
