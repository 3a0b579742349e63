// The ground under baked things and players' plants. A thing's footing is the ground's height when it was placed. New
// ground is compared with the footing and not with the thing, which may be sunk or may float.
import { NumberMap } from "#platform";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import type { Vector3 } from "../../core/values.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import { ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { isTurned, scalesOf, sinkageOf } from "../../scatter/rules/rules.js";
import { GroundProbe } from "../../core/ground-probe.js";
import { aimNear } from "../../scatter/sites/stances.js";
import type { ThingRecord } from "../changes/record.js";
import type { FixedSource } from "../sources/fixed-source.js";
import type { Layer } from "../sources/source.js";
import { hasHeights } from "../sources/source.js";

/** Ground that has moved no more than this, in metres, still holds what stands on it. */
export const TOLERANCE = 0.25;
/** A thing with no ground within this many metres stands on something else, and no change of ground removes it. */
const REACH = 1;

export function positionAt({ rows }: PlacementTable, row: number): Vector3 {
  const at = row * ROW_LENGTH + ROW.position;
  return [rows[at], rows[at + 1], rows[at + 2]];
}

/** The height of the first ground from `above` each point to `below` it, by the point's index. */
function groundNear(
  layer: Layer,
  points: readonly Vector3[],
  above: number,
  below: number,
): NumberMap<number> {
  const heights = new NumberMap<number>();
  const { ground, rules } = layer;
  if (ground === undefined || !hasHeights(layer) || points.length === 0) return heights;
  if (isTurned(rules)) {
    // Such a thing has no height to compare. It is held for as long as any face is as near as it may have been placed.
    const reach = TOLERANCE + 2 * sinkageOf(rules);
    points.forEach((point, index) => {
      if (aimNear(rules, ground, rules.common.frame.mapped(point), reach) !== undefined)
        heights.set(index, point[1]);
    });
    return heights;
  }
  const bottom = rules.common.rayHeight - rules.common.rayDepth;
  const probe = new GroundProbe(
    ground,
    { layerMask: rules.layerMask, hitTriggers: false, bottom },
    "top",
    points.length,
  );
  points.forEach(([x, y, z], ray) => probe.aim(ray, x, y + above, z));
  probe.cast(points.length);
  points.forEach((point, ray) => {
    const height = probe.hits[ray * HIT_STRIDE + 1];
    const isNear = height <= point[1] + above && height >= point[1] - below;
    if (probe.hits[ray * HIT_STRIDE] !== NO_SURFACE && isNear) heights.set(ray, height);
  });
  return heights;
}

/**
 * The height of the ground under things at these points, by index. Ground just below a thing is preferred to ground
 * above it.
 */
export function findFootings(layer: Layer, points: readonly Vector3[]): NumberMap<number> {
  const { sink, embed, radius } = layer.rules;
  const depth = Math.abs(sink) + (embed ? 2 * radius * scalesOf(layer.rules)[1] : 0);
  const footings = groundNear(layer, points, depth + TOLERANCE, depth + REACH);
  if (footings.size === points.length || isTurned(layer.rules)) return footings;
  const higher = groundNear(layer, points, depth + REACH, 0);
  points.forEach((_, index) => {
    const height = footings.get(index) ?? higher.get(index);
    if (height !== undefined) footings.set(index, height);
  });
  return footings;
}

/**
 * The ground's present height at each footing, by index. A footing whose ground has moved beyond the tolerance is left
 * out.
 */
export function findHeld(layer: Layer, footings: readonly Vector3[]): NumberMap<number> {
  return groundNear(layer, footings, TOLERANCE, TOLERANCE);
}

/** Of a baked row that no hand has moved. An embedded thing is sunk by an amount that is not stored, so it is too low. */
export function bakedFooting({ fixed, layer }: FixedSource, row: number): number {
  return fixed.rows[row * ROW_LENGTH + ROW.position + 1] + (isTurned(layer.rules) ? 0 : layer.rules.sink);
}

/** The ground's height when a fixed row was placed. Undefined if nothing has told that yet. */
export function knownFooting(
  source: FixedSource,
  row: number,
  record: ThingRecord | undefined,
): number | undefined {
  if (record?.footing !== undefined) return record.footing;
  const { rules } = source.layer;
  if (!source.isPlacedByHand(row) && (!rules.embed || isTurned(rules))) return bakedFooting(source, row);
  return source.footings.get(source.fixed.keyAt(row));
}

/** Finds the ground under those of some fixed rows whose footing is unknown, while it is as they were placed on it. */
export function measureFootings(source: FixedSource, rows: readonly number[]): void {
  const { fixed, layer } = source;
  const unknown = rows.filter((row) => {
    const { chunk, key } = source.locationOf(row);
    return knownFooting(source, row, source.changes.get(chunk, key)) === undefined;
  });
  const footings = findFootings(
    layer,
    unknown.map((row) => positionAt(fixed, row)),
  );
  unknown.forEach((row, index) => {
    const footing = footings.get(index);
    if (footing !== undefined) source.footings.set(fixed.keyAt(row), footing);
  });
}

/** Of a chunk's fixed rows that a record says are lost, the keys of those whose ground is not back. */
export function findStillLost(source: FixedSource, chunk: number): number[] {
  const keys: number[] = [];
  const footed: { readonly key: number; readonly point: Vector3 }[] = [];
  for (const { key, record } of source.changes.lossCount === 0 ? [] : source.changes.entriesIn(chunk)) {
    const row = record.lostAt === undefined ? undefined : source.fixedRowOf(key);
    if (row === undefined) continue;
    const [x, , z] = positionAt(source.fixed, row);
    const footing = knownFooting(source, row, record);
    if (footing === undefined) keys.push(key);
    else footed.push({ key, point: [x, footing, z] });
  }
  const held = findHeld(
    source.layer,
    footed.map(({ point }) => point),
  );
  return keys.concat(footed.filter((_, index) => !held.has(index)).map(({ key }) => key));
}
