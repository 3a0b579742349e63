// Checks the two kinds of layer whose slots do not come from the map: on all surfaces, and at the user's own points.
import { enclose } from "../../core/bounds.js";
import { Fields } from "../../core/fields.js";
import { badValue } from "../../core/input-error.js";
import { regionOf } from "../../core/region.js";
import { boundsOf } from "../../core/shapes.js";
import { SpaceIndex } from "../../core/space-index.js";
import { rounded } from "../../core/text.js";
import type { Vector3 } from "../../core/values.js";
import { unit } from "../../core/vectors.js";
import type { CheckedLayerRules } from "../rules/layer-rules.generated.js";
import { GROUND_OPTIONS_FIELDS, checkGroundOptionsFields } from "../rules/layer-rules.generated.js";
import type { Common, Rules } from "../rules/rules.js";
import { familyOf, isInSpace } from "../rules/rules.js";
import type { FacePattern } from "../slots/face-slots.js";
import { faceRangeOf } from "../slots/face-slots.js";
import type { GivenPoint, PointPattern } from "../slots/point-slots.js";
import { isStanding, mapPlaceOf } from "../slots/point-slots.js";
import type { CheckedArrangement } from "./arrangement.generated.js";

const USUAL = checkGroundOptionsFields(new Fields({}, "", GROUND_OPTIONS_FIELDS));

export function checkSurface(
  layer: CheckedLayerRules & CheckedArrangement,
  field: string,
  { flat }: Common,
): void {
  const { surface, sampler, points, along } = layer;
  const fault = (name: string, value: unknown, fix: string): Error =>
    badValue(`${field}.${name}`, value, fix);
  if (points.length > 0 && along !== undefined) throw fault("points", points, 'Remove them or "along".');
  if (points.length > 0 && sampler !== "blueNoise")
    throw fault("sampler", sampler, 'The points are the slots. Remove it, or "points".');
  if (surface !== "all") return;
  if (flat === "xz")
    throw fault("surface", surface, 'A flat "xz" recipe has no colliders. Remove it, or "flat".');
  if (along !== undefined) throw fault("surface", surface, 'A line lies on the map. Remove it, or "along".');
  if (sampler === "cells" || (sampler === "grid" && flat === "xy"))
    throw fault("sampler", sampler, "It lays out the map, and not these surfaces. Remove it.");
}

export function readFaces(rules: Rules, field: string): FacePattern {
  const { spacing, area, common } = rules;
  const levels = Math.max(
    ...familyOf(rules).map(({ around }) => (around === undefined ? 0 : around.ancestors.length)),
  );
  const range = faceRangeOf(spacing, levels);
  const box = enclose((area ?? []).map((shape) => boundsOf(shape)));
  // The usual ray heights only stand for "any", so they are cut to the range.
  const hasHeights = common.rayHeight !== USUAL.rayHeight || common.rayDepth !== USUAL.rayDepth;
  const heights =
    hasHeights && common.flat === undefined ? [common.rayHeight, common.rayDepth - common.rayHeight] : [];
  const farthest = Math.max(-box.minX, -box.minZ, box.maxX, box.maxZ, ...heights);
  if (farthest <= range) return { isSideView: common.frame.isSideView, range };
  const fault = `On all surfaces it reaches ${range} m from the origin, and the area, rayHeight and rayDepth reach ${rounded(farthest)} m.`;
  throw badValue(`${field}.spacing`, spacing, `${fault} Raise it, or narrow those.`);
}

export function readPoints(
  layer: CheckedLayerRules & CheckedArrangement,
  rules: Rules,
  field: string,
): PointPattern {
  const { frame, flat, level } = rules.common;
  const drop = !rules.isSpatial ? undefined : frame.isSideView ? "inSideView" : "fromAbove";
  const staysOnPlane = rules.isSpatial && flat !== undefined && layer.surface !== "all";
  const list = layer.points.map((point): GivenPoint => {
    if (!isStanding(point) && !staysOnPlane) return point;
    const position: Vector3 = isStanding(point) ? frame.mapped(point.position) : [point[0], level, point[1]];
    const normal =
      isStanding(point) && point.normal !== undefined ? unit(frame.mapped(point.normal)) : undefined;
    return { position, normal: normal ?? frame.upAt(position) };
  });
  const area = rules.area === undefined ? undefined : regionOf(rules.area);
  const taken = new SpaceIndex(2 * rules.spacing);
  list.forEach((point, index) => {
    const [x, z] = mapPlaceOf(point);
    const y = isStanding(point) && isInSpace(rules) ? point.position[1] : 0;
    const fault = (fix: string): Error => badValue(`${field}.points[${index}]`, layer.points[index], fix);
    if (area?.contains(x, z) === false)
      throw fault("It lies outside the layer's area. Move it, or widen that.");
    if (rules.children.length === 0) return;
    const near = taken.findWithin(x, z, rules.spacing, undefined, y);
    if (near !== undefined)
      throw fault(
        `Its children need ${rounded(rules.spacing)} m from points[${near}]. Move it, or bring the children nearer.`,
      );
    taken.add(x, z, 0, y);
  });
  return { list, drop };
}
