// Finds the settings that have no effect as a recipe stands, so that none is ignored in silence.

import { Fields } from "../../core/fields.js";
import {
  checkGroundOptionsFields,
  checkLayerRulesFields,
  GROUND_OPTIONS_FIELDS,
  LAYER_RULES_FIELDS,
} from "./layer-rules.generated.js";
import type { Common, Rules } from "./rules.js";
import { castsRays, isTurned } from "./rules.js";

const PLAIN_LAYER = checkLayerRulesFields(new Fields({ name: "plain" }, "", LAYER_RULES_FIELDS));
const PLAIN_GROUND = checkGroundOptionsFields(new Fields({}, "", GROUND_OPTIONS_FIELDS));
/** What a flat plane has no use for. */
const NEED_RAYS = [
  "layerMask",
  "surface",
  "blockingMask",
  "minSlope",
  "maxSlope",
  "maxUnevenness",
  "tilt",
  "embed",
] as const;
const WEIGHTS_THAT_NEED_RAYS = ["slope", "facing", "curvature", "paint"];

/** `owner` is such as `Layer "oak"`. */
export function idleWarning(owner: string, names: readonly string[], cause: string): string[] {
  if (names.length === 0) return [];
  return [
    `${owner} sets ${names.join(", ")}, with no effect: ${cause}. Remove ${names.length > 1 ? "them" : "it"}.`,
  ];
}

function flatWeights(weights: Rules["weights"], { flat }: Common): string[] {
  const idle = weights.filter(
    ({ by }) => WEIGHTS_THAT_NEED_RAYS.includes(by) || (by === "height" && flat === "xz"),
  );
  return flat === undefined ? [] : [...new Set(idle.map(({ by }) => `a weight by ${by}`))];
}

function idleOnFlat(rules: Rules): string[] {
  const { common } = rules;
  if (castsRays(rules)) return [];
  // A point that stands as it is given has a normal to tilt toward.
  const plain = isTurned(rules) ? { ...PLAIN_LAYER, tilt: rules.tilt } : { ...PLAIN_LAYER, maxSlope: 90 };
  const heights = common.flat === "xz" ? (["minHeight", "maxHeight"] as const) : [];
  return [
    ...[...NEED_RAYS, ...heights].filter((name) => rules[name] !== plain[name]),
    ...(["tags", "terrainLayers"] as const).filter((name) => rules[name].length > 0),
    ...flatWeights([...rules.weights, ...rules.scaleBy], common),
  ];
}

function idleInLayer(rules: Rules): string[] {
  const owner = `Layer "${rules.name}"`;
  const warnIf = (isIdle: boolean, name: string, cause: string): string[] =>
    idleWarning(owner, isIdle ? [name] : [], cause);
  const hasPaintLimit = rules.minTerrainWeight !== PLAIN_LAYER.minTerrainWeight;
  return [
    ...idleWarning(owner, idleOnFlat(rules), "a flat recipe has no ground to measure"),
    ...warnIf(
      hasPaintLimit && rules.terrainLayers.length === 0,
      "minTerrainWeight",
      "it has no terrainLayers",
    ),
    ...warnIf(
      rules.respawnOffset !== 0 && rules.respawnPeriod === undefined,
      "respawnOffset",
      "it has no respawnPeriod",
    ),
    ...warnIf(rules.keepInside && rules.area === undefined, "keepInside", "its map has no bounds"),
    ...warnIf(rules.embed && rules.radius === 0, "embed", "its radius is 0"),
  ];
}

/** A warning for each such setting of a recipe. `layers` are all of its layers, children included. */
export function idleSettingsIn(layers: readonly Rules[]): string[] {
  if (layers.length === 0) return [];
  const { common } = layers[0];
  const isFlat = common.flat !== undefined;
  const changed = (names: readonly ("level" | "rayHeight" | "rayDepth")[]): string[] =>
    names.filter((name) => common[name] !== PLAIN_GROUND[name]);
  return [
    ...idleWarning(
      "The recipe",
      changed(isFlat ? ["rayHeight", "rayDepth"] : ["level"]),
      isFlat ? "a flat recipe casts no rays" : "it is not flat",
    ),
    ...idleWarning(
      "The recipe",
      common.up !== undefined && !layers.some((rules) => isTurned(rules)) ? ["up"] : [],
      "no layer of this flat recipe is on all surfaces",
    ),
    ...common.biomes.flatMap(({ name, weights }) =>
      idleWarning(`Biome "${name}"`, flatWeights(weights, common), "a flat recipe has no ground to measure"),
    ),
    ...layers.filter(({ isHome }) => isHome !== true).flatMap((rules) => idleInLayer(rules)),
  ];
}
