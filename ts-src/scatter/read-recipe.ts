import type { Frame } from "../core/frame.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Bounds } from "../core/bounds.js";
import type { Shape } from "../core/shapes.js";
import { enclose, extentOfBox } from "../core/bounds.js";
import { boundsOf, readArea, sizeOf } from "../core/shapes.js";
import { rounded } from "../core/text.js";
import type { Edit } from "./placements/edits.js";
import { checkEditIds } from "./placements/edits.js";
import { arrangedRulesOf, checkNesting } from "./places/read-arrangement.js";
import { checkScatterRecipe } from "./recipe.generated.js";
import type { Common, Rules } from "./rules/rules.js";
import { familyOf, frameOf, thingsInPlace } from "./rules/rules.js";
import { densestOf } from "./rules/layer-slots.js";
import type { MaskLoader } from "./weights/read-landscape.js";
import { readLandscape } from "./weights/read-landscape.js";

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
  /** Each is followed by its children. */
  readonly layers: readonly LayerSettings[];
  readonly edits: readonly Edit[];
}

export function areaBounds(area: readonly Shape[]): Bounds {
  return enclose(area.map((shape) => boundsOf(shape)));
}

/** Checks a recipe from any source. `defaultArea` stands in where it has none, and is given the frame if a layer is on all surfaces. */
export function readScatterRecipe(
  recipe: unknown,
  defaultArea?: (this: void, frameOfFaces: Frame | undefined) => Shape,
  loadMask?: MaskLoader,
): ScatterSettings {
  checkNesting(recipe);
  const { area: ownArea, layers: checked, edits, ...shared } = checkScatterRecipe(recipe, "");
  const common = { ...shared, ...readLandscape(shared, loadMask), frame: frameOf(shared) };
  const frameOfFaces = checked.some(({ surface }) => surface === "all") ? common.frame : undefined;
  const area =
    ownArea ?? (defaultArea === undefined ? readArea(undefined, "area") : [defaultArea(frameOfFaces)]);
  const layers: LayerSettings[] = [];
  let total = 0;
  checked.forEach((each, index) => {
    const field = `layers[${index}]`;
    const scope = { common, area: each.area ?? area, earlier: layers };
    const layer = {
      ...arrangedRulesOf(each, field, scope),
      count: each.count,
      density: each.density,
      area: scope.area,
    };
    checkLayer(layer, field);
    total += (layer.count ?? expectedCount(layer)) * thingsInPlace(layer);
    if (total > LIMITS.placements) {
      const fix = `A scatter holds at most ${LIMITS.placements}. Lower the count or density, or raise the spacing.`;
      throw badValue(`The number of placements up to ${field}`, Math.ceil(total), fix);
    }
    layers.push(layer);
    for (const child of familyOf(layer).slice(1)) layers.push({ ...child, area: scope.area });
  });
  checkEditIds(edits, "edits");
  return { common, area, layers, edits };
}

function checkLayer(
  { count, density, area, spacing, along, given: points }: LayerSettings,
  field: string,
): void {
  if (count !== undefined && density !== undefined)
    throw badValue(`${field}.density`, density, "Remove it or the count.");
  if (along !== undefined && density !== undefined)
    throw badValue(`${field}.density`, density, "Along a line, the interval sets it. Remove it.");
  if (points !== undefined && density !== undefined)
    throw badValue(`${field}.density`, density, "The points are the slots. Remove it.");
  const across = extentOfBox(areaBounds(area));
  if ((along ?? points) === undefined && across > spacing * LIMITS.spacingsAcross) {
    const least = rounded(across / LIMITS.spacingsAcross + 0.005);
    const fix = `An area ${rounded(across)} m across needs ${least} or more. Raise it, or split the area.`;
    throw badValue(`${field}.spacing`, spacing, fix);
  }
}

/** About how many slots a layer with no count examines. */
function expectedCount(layer: LayerSettings): number {
  if (layer.along !== undefined) return layer.along.slots;
  if (layer.given !== undefined) return layer.given.list.length;
  // Only the ground can tell how much surface there is.
  if (layer.faces !== undefined) return 0;
  const bounds = areaBounds(layer.area);
  let size = 0;
  for (const shape of layer.area) size += sizeOf(shape);
  size = Math.min(size, (bounds.maxX - bounds.minX) * (bounds.maxZ - bounds.minZ));
  return size * Math.min(layer.density ?? Infinity, densestOf(layer));
}
