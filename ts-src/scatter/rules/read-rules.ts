import { badValue } from "../../core/input-error.js";
import type { Shape } from "../../core/shapes.js";
import { alternatives } from "../../core/text.js";
import { numberFrom } from "../../core/values.js";
import { checkWeights, namesIn } from "../weights/read-landscape.js";
import type { CheckedLayerRules } from "./layer-rules.generated.js";
import type { Common, Rules } from "./rules.js";
import { answersTo, castsRays, isInSpace, isTurned } from "./rules.js";

export const LEAST_SCALE = 0.0001;
export const GREATEST_SCALE = 10_000;
export const readScale = numberFrom(LEAST_SCALE, GREATEST_SCALE);

/** What a layer is read against. */
export interface Scope {
  readonly common: Common;
  readonly remember: boolean;
  readonly isSpatial: boolean;
  /** Missing for a map without bounds. */
  readonly area?: readonly Shape[];
  /** The layers before it, outside its own place. */
  readonly earlier: readonly Rules[];
  /** Those before it in its own place. */
  readonly kin: readonly Rules[];
}

/** Checks a layer's fields against each other, and against the layers before it. */
export function rulesOf(layer: CheckedLayerRules, field: string, scope: Scope, hasHeading: boolean): Rules {
  const { name, spacing, sampler, stages } = layer;
  const { common, area, isSpatial } = scope;
  const before = scope.earlier.concat(scope.kin);
  const earlier = before.map((other) => other.name);
  const conflict = (key: keyof CheckedLayerRules, fix: string): Error =>
    badValue(`${field}.${key}`, layer[key], fix);
  const jitter = layer.jitter ?? (sampler === "grid" ? spacing / 4 : 0);
  const variants = layer.variants ?? [{ name, weight: 1 }];

  if (earlier.includes(name)) throw conflict("name", "Give each layer its own name.");
  for (const other of before) {
    const fix = `"${other.name}" has or had that name too. A name belongs to one layer for good.`;
    if (answersTo(other, name)) throw conflict("name", fix);
    if (layer.formerly.some((former) => answersTo(other, former))) throw conflict("formerly", fix);
  }
  if (jitter > 0 && sampler !== "grid") throw conflict("jitter", 'Remove it, or set sampler to "grid".');
  if (!variants.some((variant) => variant.weight > 0))
    throw badValue(`${field}.variants[0].weight`, 0, "Give at least one variant a weight above 0.");
  layer.avoid.forEach((other, index) =>
    checkIsEarlier(other.layer, `${field}.avoid[${index}].layer`, earlier),
  );
  if (layer.minSlope > layer.maxSlope) throw conflict("minSlope", "Keep it at or below maxSlope.");
  // A ray from above meets nothing steeper than a wall.
  const steepest = isTurned(scope) ? 180 : 90;
  if (layer.minSlope > steepest)
    throw conflict(
      "minSlope",
      'Only a layer on all surfaces finds overhangs. Set surface to "all", or use at most 90.',
    );
  if ((layer.minHeight ?? -Infinity) > (layer.maxHeight ?? Infinity))
    throw conflict("minHeight", "Keep it at or below maxHeight.");
  if (layer.layerMask === 0 && castsRays({ common, surface: layer.surface }))
    throw conflict("layerMask", "No ground can be hit. Include the ground's physics layer.");
  for (let index = 1; index < stages.length; index++) {
    if (stages[index].from > stages[index - 1].from) continue;
    throw badValue(
      `${field}.stages[${index}].from`,
      stages[index].from,
      "Make it later than the stage before.",
    );
  }
  const names = namesIn(common, earlier.slice(0, scope.earlier.length));
  checkWeights(layer.weights, `${field}.weights`, names, 1);
  checkWeights(layer.scaleBy, `${field}.scaleBy`, names, GREATEST_SCALE);

  // A sprite stays upright unless it is told to turn.
  const { isSideView } = common.frame;
  const yaw = layer.yaw ?? [0, isSideView || hasHeading ? 0 : 360];
  const isHeaded = hasHeading && (!isSideView || layer.yaw !== undefined);
  const radius = layer.radius ?? spacing / 2;
  return {
    ...layer,
    common,
    area,
    jitter,
    variants,
    radius,
    yaw,
    isHeaded,
    isSpatial,
    looksInSpace: isInSpace(scope) || scope.earlier.some((other) => isInSpace(other)),
    maxSlope: Math.min(layer.maxSlope, steepest),
    along: undefined,
    children: [],
    remember: scope.remember,
  };
}

function checkIsEarlier(name: string, field: string, names: readonly string[]): void {
  if (names.includes(name)) return;
  const fix = names.length === 0 ? "Move this layer below the one it avoids." : `Use ${alternatives(names)}.`;
  throw badValue(field, name, `A layer can only avoid one that is listed before it. ${fix}`);
}
