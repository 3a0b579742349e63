// Reads a layer at the top of a recipe: where its slots lie, and what stands around each.
import { fieldNames, isRecord } from "#platform";
import { badValue, InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { lengthOf } from "../../core/polyline.js";
import type { Cells } from "../../core/shapes.js";
import { gridOf, isCells } from "../../core/shapes.js";
import { looseName } from "../../core/text.js";
import type { Pair, Range } from "../../core/values.js";
import type { CheckedLayerRules } from "../rules/layer-rules.generated.js";
import type { Scope } from "../rules/read-rules.js";
import { rulesOf } from "../rules/read-rules.js";
import type { ChildRules, Lines, Rules } from "../rules/rules.js";
import { familyOf, placeRadiusOf, thingsInPlace } from "../rules/rules.js";
import { pitchOf } from "../slots/cell-lattice.js";
import { BEND } from "../slots/child-slots.js";
import { guideLineOf } from "../slots/guide-lines.js";
import { isStanding } from "../slots/point-slots.js";
import type {
  CheckedAlong,
  CheckedArrangement,
  CheckedChildLayer,
  CheckedLeafLayer,
} from "./arrangement.generated.js";
import { checkSurface, readFaces, readPoints } from "./read-surfaces.js";

/** By a place's levels of children, the least spacing at which its ids have room for them anywhere on the map. */
const LEAST_PLACE_SPACING = [0, 0.2, 2];

export function arrangedRulesOf(
  layer: CheckedLayerRules & CheckedArrangement,
  field: string,
  outer: Omit<Scope, "kin" | "remember" | "isSpatial">,
): Rules {
  const isSpatial = layer.surface === "all" || layer.points.some((point) => isStanding(point));
  const scope = { ...outer, remember: layer.remember, isSpatial };
  checkSurface(layer, field, scope.common);
  const along = layer.along === undefined ? undefined : readAlong(layer.along, layer, field);
  const cells = layer.sampler === "cells" ? cellsIn(scope, field) : undefined;
  const spacing = Math.min(layer.spacing, along?.interval ?? Infinity, widestOnCells(layer.spacing, cells));
  const own = rulesOf({ ...layer, spacing }, field, { ...scope, kin: [] }, along !== undefined);
  const children = readChildren(layer, field, scope, [layer.name], [own]);
  const rules = { ...own, along, cells, children };
  const layers = scope.earlier.length + familyOf(rules).length;
  if (layers > LIMITS.layers)
    throw badValue(
      `The number of layers up to ${field}`,
      layers,
      `Use at most ${LIMITS.layers}, children included.`,
    );
  if (thingsInPlace(rules) > LIMITS.thingsInPlace) {
    const fix = `A place holds at most ${LIMITS.thingsInPlace}. Lower its children's counts.`;
    throw badValue(`The most things in a place of ${field}`, thingsInPlace(rules), fix);
  }
  if (children.length > 0) checkStaysPut(layer, field);
  const placed =
    children.length === 0 ? rules : { ...rules, spacing: Math.max(spacing, widthOfPlace(rules)) };
  if (layer.points.length > 0) return { ...placed, given: readPoints(layer, placed, field) };
  return isSpatial ? { ...placed, faces: readFaces(placed, field) } : placed;
}

function readAlong(along: CheckedAlong, layer: CheckedLayerRules, field: string): Lines {
  if (layer.sampler !== "blueNoise")
    throw badValue(`${field}.sampler`, layer.sampler, 'The slots lie on the line. Remove it, or "along".');
  const interval = along.interval ?? layer.spacing;
  const lines: (readonly Pair[])[] = [];
  let slots = 0;
  along.line.forEach((shape, index) => {
    const shapeField = `${field}.along.line[${index}]`;
    if (isCells(shape))
      throw new InputError(
        shapeField,
        `${shapeField} is a grid of cells, which has no one line. Use a path.`,
      );
    for (const offset of along.offset.length > 0 ? along.offset : [0]) {
      lines.push(guideLineOf(shape, offset));
      slots += lengthOf(lines[lines.length - 1]) / interval;
    }
  });
  if (slots <= LIMITS.slotsAlong) return { lines, interval, slots };
  const fix = `That makes ${Math.floor(slots)} points, and the limit is ${LIMITS.slotsAlong}. Raise it, or split the layer.`;
  throw badValue(`${field}.along.interval`, interval, fix);
}

function cellsIn({ area }: Pick<Scope, "area">, field: string): Cells {
  for (const shape of area ?? []) if (isCells(shape)) return shape;
  throw badValue(
    `${field}.sampler`,
    "cells",
    "The layer's area has no grid of cells. Add one, or use another sampler.",
  );
}

/** A spacing within a cell's size stands for every cell, though their centres may be nearer than that. */
function widestOnCells(spacing: number, cells: Cells | undefined): number {
  if (cells === undefined) return Infinity;
  const grid = gridOf(cells);
  // A hair less, so that rounding cannot make two layers' neighbouring cells too near.
  return spacing <= Math.max(grid.width, grid.length) ? pitchOf(grid) - 1e-6 : Infinity;
}

/** `kin` gains each child that is read. */
function readChildren(
  parent: {
    readonly surface: Rules["surface"];
    readonly children?: readonly (CheckedChildLayer | CheckedLeafLayer)[];
  },
  parentField: string,
  scope: Omit<Scope, "kin">,
  ancestors: readonly string[],
  kin: Rules[],
): ChildRules[] {
  return (parent.children ?? []).map((child, index): ChildRules => {
    const field = `${parentField}.children[${index}]`;
    const { count, distance, ...own } = child;
    const layer = scope.isSpatial ? { ...own, surface: parent.surface } : own;
    if (layer.sampler !== "blueNoise")
      throw badValue(`${field}.sampler`, layer.sampler, "Children stand around their parent. Remove it.");
    if (layer.surface === "all" && !scope.isSpatial)
      throw badValue(
        `${field}.surface`,
        "all",
        "Children stand on their parent's face. Set it on the top layer.",
      );
    checkStaysPut(layer, field);
    const rules = rulesOf(layer, field, { ...scope, kin }, true);
    kin.push(rules);
    const children =
      "children" in child
        ? readChildren({ ...child, surface: layer.surface }, field, scope, [...ancestors, layer.name], kin)
        : [];
    const [near, far] = distance;
    const allowed: Range = scope.isSpatial
      ? [Math.min(near, (1 - BEND) * far), Math.max(far, (1 + BEND) * near)]
      : distance;
    return { ...rules, around: { ancestors, count, distance, allowed }, children };
  });
}

function checkStaysPut({ respawnIn }: CheckedLayerRules, field: string): void {
  if (respawnIn === "chunk")
    throw badValue(`${field}.respawnIn`, respawnIn, 'A place stays together. Use "place".');
}

/** So far apart, no part of one place is too near a part of another. Then no place depends on another. */
function widthOfPlace(rules: Rules): number {
  const family = familyOf(rules);
  let gap = 0;
  let levels = 0;
  for (const { spacing, radius, avoid, around } of family.slice(1)) {
    gap = Math.max(gap, spacing, 2 * radius);
    for (const { layer, distance } of avoid)
      if (family.some(({ name }) => name === layer)) gap = Math.max(gap, distance);
    levels = Math.max(levels, around === undefined ? 0 : around.ancestors.length);
  }
  return Math.max(2 * placeRadiusOf(rules) + gap, LEAST_PLACE_SPACING[levels]);
}

/** Refuses children below the last level, which the field readers would only call an unknown field. */
export function checkNesting(owner: unknown, list = "layers", prefix = "", level = 0): void {
  if (!isRecord(owner)) return;
  const key = fieldNames(owner).find((name) => looseName(name) === list);
  const given = key === undefined ? undefined : (owner[key] ?? undefined);
  if (given === undefined) return;
  const field = prefix + list;
  if (level > LIMITS.childLevels) {
    const fault = `${field} is nested too deep: a layer has at most ${LIMITS.childLevels} levels of children.`;
    throw new InputError(field, `${fault} Move these up a level.`);
  }
  const layers = (Array.isArray(given) ? given : [given]) as unknown[];
  layers.forEach((layer, index) => checkNesting(layer, "children", `${field}[${index}].`, level + 1));
}
