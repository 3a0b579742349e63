import { numberText } from "#platform";
import { LIMITS } from "../core/limits.js";
import { rounded } from "../core/text.js";
import type { LayerSettings } from "./read-recipe.js";
import type { LayerReport, Shortfall } from "./report.js";
import { listRejections } from "./sites/rejection.js";
import { densestOf } from "./rules/layer-slots.js";

/** Why a finished layer has less than it asked for. `wanted` is the most that it was allowed. */
export function shortfallOf(
  settings: LayerSettings,
  { placed, examined, rejected }: LayerReport,
  hasRunOut: boolean,
  wanted: number,
): Shortfall | undefined {
  const { name, count, density, spacing } = settings;
  const rejections = listRejections(rejected);
  const tally = `Of ${examined} slots, ${rejections === "" ? "none was rejected" : `rejected: ${rejections}`}.`;
  const has = `Layer "${name}" has ${placed}${count === undefined ? "" : ` of ${count}`} points`;
  if (!hasRunOut && placed < wanted)
    return {
      cause: "searchLimit",
      message: `${has}: the search stopped at its limit. ${tally} Narrow the area.`,
    };
  if (count === undefined && placed >= wanted) {
    const message = `${has}: a scatter holds at most ${LIMITS.placements}. Lower the density, or raise the spacing.`;
    return { cause: "searchLimit", message };
  }
  if (settings.faces !== undefined && examined === 0 && wanted > 0 && density !== 0) {
    const fix = "Check the area, rayHeight, rayDepth, the layer mask and the slopes.";
    return { cause: "noSurface", message: `${has}: no face with its slopes was found. ${fix}` };
  }
  if (count !== undefined ? placed < count : placed === 0 && examined > 0) {
    let fix = "Lower the spacing, widen the area or loosen a rule.";
    if (rejected.noGround * 2 > examined)
      fix = "Check that the area lies over the ground, and check the layer mask and the ray height.";
    else if (rejected.children * 2 > examined)
      fix = "Its children do not fit. Lower their least counts or their spacing, or widen their distance.";
    else if (settings.children.length > 0)
      fix = `Its places need a spacing of ${rounded(spacing)} m. Widen the area or loosen a rule.`;
    return { cause: "capacity", message: `${has}: the valid slots ran out. ${tally} ${fix}` };
  }
  if (density === undefined || density <= densestOf(settings)) return undefined;
  const most = numberText(Math.floor(densestOf(settings) * 1e6) / 1e6);
  const limit = `a spacing of ${numberText(spacing)} holds a density of ${most}, not ${numberText(density)}`;
  return { cause: "spacing", message: `${has}: ${limit}. Lower one of them.` };
}
