import { checkVersion, Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Bounds, Shape } from "../core/shapes.js";
import { boundsOf, enclose, readArea, sizeOf } from "../core/shapes.js";
import { rounded } from "../core/text.js";
import * as read from "../core/values.js";
import type { Edit } from "./edits.js";
import { readEdits } from "./edits.js";
import type { Common, Rules } from "./rules/read-rules.js";
import { COMMON_FIELDS, readCommon, readRules, RULE_FIELDS } from "./rules/read-rules.js";
import { slotsPerSquareMetre } from "./slots/lattice.js";

/** `ScatterLayer`, checked and with defaults filled in. */
export interface LayerSettings extends Rules {
  readonly count?: number;
  readonly density?: number;
  readonly area: readonly Shape[];
}

/** `ScatterRecipe`, checked and with defaults filled in. */
export interface ScatterSettings {
  readonly common: Common;
  readonly area: readonly Shape[];
  readonly layers: readonly LayerSettings[];
  readonly edits: readonly Edit[];
}

export function areaBounds(area: readonly Shape[]): Bounds {
  return enclose(area.map((shape) => boundsOf(shape)));
}

/** Checks a recipe from any source. `defaultArea` stands in where it has none. */
export function readScatterRecipe(recipe: unknown, defaultArea?: Shape): ScatterSettings {
  checkVersion(recipe, 1);
  const fields = new Fields(recipe, "", ["area", ...COMMON_FIELDS, "edits"]);
  const common = readCommon(fields);
  const area =
    defaultArea === undefined || fields.has("area") ? fields.required("area", readArea) : [defaultArea];
  const layers: LayerSettings[] = [];
  let total = 0;
  const addLayer = (value: unknown, field: string): LayerSettings => {
    const layer = readLayer(value, field, common, area, layers);
    total += layer.count ?? expectedCount(layer);
    if (total > LIMITS.placements) {
      const fix = `A scatter holds at most ${LIMITS.placements}. Lower the count or density, or raise the spacing.`;
      throw badValue(`The number of placements up to ${field}`, Math.ceil(total), fix);
    }
    layers.push(layer);
    return layer;
  };
  fields.required("layers", read.listOf(addLayer, 1, LIMITS.layers));
  return { common, area, layers, edits: fields.optional("edits", readEdits) ?? [] };
}

function readLayer(
  value: unknown,
  field: string,
  common: Common,
  recipeArea: readonly Shape[],
  earlier: readonly Rules[],
): LayerSettings {
  const fields = new Fields(value, field, ["count", "density", ...RULE_FIELDS, "area"]);
  const rules = readRules(fields, common, earlier);
  const count = fields.optional("count", read.wholeNumberFrom(0, LIMITS.placements));
  const density = fields.optional("density", read.numberFrom(0, 1e6));
  if (count !== undefined && density !== undefined)
    throw fields.conflict("density", "Remove it or the count.");
  const area = fields.optional("area", readArea) ?? recipeArea;
  const bounds = areaBounds(area);
  const across = Math.max(bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ);
  if (across > rules.spacing * LIMITS.spacingsAcross) {
    const least = rounded(across / LIMITS.spacingsAcross + 0.005);
    const fix = `An area ${rounded(across)} m across needs ${least} or more. Raise it, or split the area.`;
    throw badValue(fields.pathOf("spacing"), rules.spacing, fix);
  }
  return { ...rules, count, density, area };
}

/** About how many slots a layer with no count examines. */
function expectedCount(layer: LayerSettings): number {
  const bounds = areaBounds(layer.area);
  let size = 0;
  for (const shape of layer.area) size += sizeOf(shape);
  size = Math.min(size, (bounds.maxX - bounds.minX) * (bounds.maxZ - bounds.minZ));
  return size * Math.min(layer.density ?? Infinity, slotsPerSquareMetre(layer));
}
