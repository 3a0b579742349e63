import { allocate } from "#platform";
import { discTestOf } from "../core/depth.js";
import type { Ground } from "../core/ground.js";
import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../core/ground.js";
import { acosDegrees } from "../core/math.js";
import { regionOf } from "../core/region.js";
import { checkPlaces } from "./check-places.js";
import { checkSpacing, planPosition } from "./check-spacing.js";
import type { Placement } from "./placements/placement-table.js";
import { readScatterRecipe } from "./read-recipe.js";
import type { ScatterRecipe } from "./recipe.js";
import type { Rules } from "./rules/rules.js";
import { castsRays, sinkageOf, isInSpace, isTurned, scalesOf } from "./rules/rules.js";
import type { ScatterResult } from "./scatter-job.js";
import type { RejectionCounts } from "./sites/rejection.js";
import { REJECTIONS } from "./sites/rejection.js";
import { Spot } from "./sites/spot.js";
import { aimNear } from "./sites/stances.js";
import { isStanding } from "./slots/point-slots.js";
import { looseSlot } from "./slots/slots.js";

const SLACK = 0.01;
/** The most radii by which `embed` lowers a thing. */
const STEEPEST_SEAT = 11;

/**
 * Checks a result against its recipe: ids, counts, areas, spacing, places, poses and, given the ground, each point's
 * height, slope and tag. Points that a hand edit touched are exempt. Returns a line for each fault.
 * @example
 * ```ts
 * console.log(checkScatter(recipe, scatter(recipe, ground), ground)); // []
 * ```
 */
export function checkScatter(
  recipe: ScatterRecipe,
  result: Pick<ScatterResult, "placements" | "report">,
  ground?: Ground,
): string[] {
  const { layers, edits } = readScatterRecipe(recipe);
  const edited = new Set(edits.map((edit) => edit.id));
  const scattered = result.placements.filter((placement) => !edited.has(placement.id));
  const problems = checkSpacing(layers, scattered);
  if (new Set(result.placements.map((placement) => placement.id)).size < result.placements.length) {
    problems.push("Two placements share an id.");
  }
  if (edits.length === 0) for (const problem of checkPlaces(layers, scattered)) problems.push(problem);
  layers.forEach((layer, index) => {
    const report = result.report.layers[index];
    const members = scattered.filter((placement) => placement.layer === layer.name);
    let accounted = report.placed;
    // A stored report lacks the rules that came after it.
    const rejected: Partial<RejectionCounts> = report.rejected;
    for (const rule of REJECTIONS) accounted += rejected[rule] ?? 0;
    if (accounted !== report.examined) problems.push(`The report of "${layer.name}" does not add up.`);
    if (edits.length === 0 && members.length !== report.placed) {
      problems.push(`"${layer.name}" has ${members.length} points, but its report says ${report.placed}.`);
    }
    if (report.placed !== (layer.count ?? report.placed) && report.shortfall === undefined) {
      problems.push(`"${layer.name}" misses its count and states no shortfall.`);
    }
    const area = regionOf(layer.area);
    for (const placement of members) {
      if (!isSunk(layer) && !area.contains(...planPosition(placement, layer), liftOf(placement, layer)))
        problems.push(`${placement.id} is outside the area.`);
    }
    for (const problem of checkRules(layer, members, ground)) problems.push(problem);
  });
  return problems;
}

/** A line for each placement of one layer that breaks an exclusion, a range or a ground rule. */
export function checkRules(rules: Rules, placements: readonly Placement[], ground?: Ground): string[] {
  const problems: string[] = [];
  const excluded = regionOf(rules.common.exclude.concat(rules.exclude));
  const fits =
    rules.keepInside && rules.area !== undefined ? discTestOf(rules.area, rules.radius) : undefined;
  const [leastScale, mostScale] = scalesOf(rules);
  for (const placement of placements) {
    const { id, scale, rotation, variant } = placement;
    const [x, y, z, w] = rotation;
    if (!isSunk(rules) && excluded.contains(...planPosition(placement, rules), liftOf(placement, rules)))
      problems.push(`${id} is in an exclusion.`);
    if (!isSunk(rules) && fits?.(...planPosition(placement, rules)) === false)
      problems.push(`${id} crosses the area's edge.`);
    if (!isAbout(scale, leastScale, mostScale)) problems.push(`${id} has a scale out of range.`);
    if (!isAbout(placement.stretch ?? 1, ...rules.stretch))
      problems.push(`${id} has a stretch out of range.`);
    if (!isAbout(x * x + y * y + z * z + w * w, 1, 1)) problems.push(`${id} has no valid rotation.`);
    if (!rules.variants.some((other) => other.name === variant && other.weight > 0)) {
      problems.push(`${id} has an unknown variant.`);
    }
    const fault =
      ground === undefined || !castsRays(rules)
        ? ""
        : (isTurned(rules) ? faceFault : groundFault)(rules, placement, ground);
    if (fault !== "") problems.push(`${id} ${fault}.`);
  }
  return problems;
}

function liftOf({ position }: Placement, rules: Rules): number | undefined {
  return isInSpace(rules) ? position[1] : undefined;
}

/** Whether a layer's things may be moved across the map from the ground that its rules judged. */
function isSunk(rules: Rules): boolean {
  return isTurned(rules) && sinkageOf(rules) > 0;
}

function faceFault(rules: Rules, { position }: Placement, ground: Ground): string {
  const { frame } = rules.common;
  if (rules.given?.list.some((point) => isStanding(point)) === true) return "";
  const footing = { ...rules, isSpatial: true };
  const spot = new Spot(footing, ground);
  const point = frame.mapped(position);
  const aim = aimNear(footing, ground, point, 2 * sinkageOf(rules) + SLACK);
  if (aim === undefined || !spot.moveTo(looseSlot(point[0], point[2], aim))) return "is not on the ground";
  // The face that is nearest to a sunk thing may be another than its own.
  if (isSunk(rules)) return "";
  const { hits, local } = spot.sites;
  return siteFault(rules, ground, hits[0], local[1], local[3], 0.5);
}

function isAbout(value: number, least: number, most: number): boolean {
  return value >= least - SLACK && value <= most + SLACK;
}

function groundFault(rules: Rules, { position, scale }: Placement, ground: Ground): string {
  const base = position[1] + rules.sink;
  const deepest = rules.embed ? STEEPEST_SEAT * rules.radius * scale : 0;
  const ray = allocate(RAY_STRIDE);
  const hit = allocate(HIT_STRIDE);
  ray[0] = position[0];
  ray[1] = rules.surface === "top" ? rules.common.rayHeight : base + deepest + SLACK;
  ray[2] = position[2];
  ground.castDown({ layerMask: rules.layerMask, hitTriggers: false, bottom: base - 1 }, ray, 1, hit);
  if (hit[0] === NO_SURFACE || !isAbout(hit[1], base, base + deepest)) return "is not on the ground";
  // The ray to an embedded thing under a roof may have found the roof.
  if (rules.embed && rules.surface === "bottom") return "";
  return siteFault(rules, ground, hit[0], rules.embed ? hit[1] : base, hit[3], 0);
}

function siteFault(
  rules: Rules,
  ground: Ground,
  surface: number,
  height: number,
  up: number,
  degrees: number,
): string {
  if (!isAbout(height, rules.minHeight ?? -Infinity, rules.maxHeight ?? Infinity))
    return "is too high or low";
  if (
    !isAbout(acosDegrees(Math.min(up + 1.3e-7, 1)), rules.minSlope - 0.03 - degrees, rules.maxSlope + degrees)
  ) {
    return "is on the wrong slope";
  }
  return rules.tags.length === 0 || rules.tags.includes(ground.tagOf(surface)) ? "" : "is on the wrong tag";
}
