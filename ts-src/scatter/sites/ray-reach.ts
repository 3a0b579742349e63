// How far from a slot its rays can fall. A chunk waits for all the ground within that reach.
import type { Rules } from "../rules/rules.js";
import { scalesOf } from "../rules/rules.js";
import type { CheckedWeight } from "../weights/weight.generated.js";

function reachOfWeights(weights: readonly CheckedWeight[]): number {
  return Math.max(0, ...weights.map((weight) => (weight.by === "curvature" ? weight.radius : 0)));
}

/** For one thing of the layer, without its children. */
export function ownRayReachOf(rules: Rules): number {
  const weights = [...rules.weights, ...rules.scaleBy];
  const biomes = weights.some(({ by }) => by === "biome") ? rules.common.biomes : [];
  return Math.max(
    rules.maxUnevenness === undefined ? 0 : rules.radius,
    rules.embed ? rules.radius * scalesOf(rules)[1] : 0,
    reachOfWeights(weights),
    ...biomes.map((biome) => reachOfWeights(biome.weights)),
  );
}

/** For a slot and all that stands around it. */
export function rayReachOf(rules: Rules): number {
  return Math.max(
    ownRayReachOf(rules),
    ...rules.children.map((child) => child.around.allowed[1] + rayReachOf(child)),
  );
}
