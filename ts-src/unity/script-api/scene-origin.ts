// What a script says of the whole scene: where its origin is, and who is looking.
import { fieldNames, isRecord } from "#platform";
import { readPoint } from "../../core/values.js";
import type * as cs from "../settings/csharp-types.js";
import type { Point, Vector3 } from "../../core/values.js";
import { commands } from "../commands/commands.generated.js";
import * as values from "../settings/unity-values.js";
import type { UnityObject } from "../settings/unity-types.js";
import type { WorldPoint } from "./handle-types.js";
import { readVector } from "./scene-values.js";
import { readTransforms } from "./world-setup.js";

export function shiftOrigin(newOrigin: Point): void {
  commands.shiftOrigin(readVector(newOrigin, "newOrigin"));
}

export function originOffset(): Vector3 {
  return [commands.originOffset(0), commands.originOffset(1), commands.originOffset(2)];
}

export function positionOf(item: UnityObject): Vector3 {
  return values.positionOf(commands.positionOf(item));
}

export function absolutePositionOf(item: UnityObject): Vector3 {
  return values.positionOf(commands.absolutePositionOf(item));
}

/**
 * False for one of Unity's own objects, which only C# can tell from a `Vector3`. It reads no field of those, since OneJS
 * treats a missing field as a fault. A wrong kind of value counts as a point, so that the reader of points names it.
 */
export function isScriptPoint(value: unknown): value is Point {
  if (isRecord(value)) return fieldNames(value).includes("x");
  return (
    Array.isArray(value) ||
    value === null ||
    ["undefined", "number", "string", "boolean"].includes(typeof value)
  );
}

/** A point of the scene, or where a GameObject or component is. */
export function sceneVectorOf(point: WorldPoint, field: string): cs.Vector3 {
  return isScriptPoint(point) ? readVector(point, field) : commands.positionOf(point);
}

/** A point that a script gives to a world. A list is in the world's coordinates already, and is left for the world to check. */
export function worldPointOf(point: WorldPoint, field = "point"): Vector3 {
  if (!isScriptPoint(point)) return absolutePositionOf(point);
  if (!isRecord(point)) return point;
  const [[x, y, z], offset] = [readPoint(point, field), originOffset()];
  return [x + offset[0], y + offset[1], z + offset[2]];
}

export function setWanderViewers(viewers: readonly UnityObject[]): void {
  commands.setWanderViewers(readTransforms(viewers, "viewers"));
}

export function setWanderPlayers(players: readonly UnityObject[]): void {
  commands.setWanderPlayers(readTransforms(players, "players"));
}
