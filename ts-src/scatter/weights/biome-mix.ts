import { allocate } from "#platform";
import { softAreaOf } from "../../core/depth.js";
import { hashText } from "../../core/hash.js";
import type { CheckedBiome } from "./landscape.generated.js";
import { measureNearEdges } from "./common/near-edges.js";
import type { Gauge, GaugeContext } from "./common/source.js";
import { Weigher } from "./weigher.js";

/** Measures how strong one or more biomes are, from 0 to 1. */
export type Strength = Omit<Gauge, "describe">;

/** A biome's own strength, before later ones cover it. */
export function strengthOf({ name, area, blend, weights }: CheckedBiome, context: GaugeContext): Strength {
  const owner = `biome "${name}"`;
  // Every layer must see the same biomes, whether it is on all surfaces or not.
  const weigher = new Weigher(weights, {
    ...context,
    owner,
    seed: hashText(context.recipeSeed, owner),
    isInSpace: false,
  });
  const band = { outerReach: blend / 2, outside: 0, innerReach: blend / 2, inside: 1 };
  const measureArea =
    area === undefined ? undefined : measureNearEdges(area, { ...band, valueAt: softAreaOf(area, blend) });
  return {
    needsGround: weigher.needsGround,
    measure(sites, values) {
      if (measureArea !== undefined) measureArea(sites, values);
      else for (let at = 0, { count } = sites; at < count; at++) values[at] = 1;
      weigher.multiply(sites, values);
    },
  };
}

/** The sum of the named biomes' shares. Each biome is laid over those before it, like paint of its strength. */
export function biomeGaugeOf(
  biomes: readonly CheckedBiome[],
  names: readonly string[],
  context: GaugeContext,
): Strength {
  const stack = biomes.slice(biomes.findIndex(({ name }) => names.includes(name)));
  const gauges = stack.map((biome) => strengthOf(biome, context));
  const strengths = allocate(context.capacity);
  return {
    needsGround: gauges.some(({ needsGround }) => needsGround),
    measure(sites, values) {
      const { count } = sites;
      gauges[0].measure(sites, values);
      for (let level = 1; level < stack.length; level++) {
        const colour = names.includes(stack[level].name) ? 1 : 0;
        gauges[level].measure(sites, strengths);
        for (let at = 0; at < count; at++) values[at] += (colour - values[at]) * strengths[at];
      }
    },
  };
}
