// What a script says of the whole scene: where its origin is, and who is looking.
import type { Vector3 } from "../../core/values.js";
import { commands } from "../commands/commands.generated.js";
import * as values from "../settings/unity-values.js";
import type { UnityObject } from "../hosted/events.js";
import type { WorldPoint } from "./api.js";
import { readVector } from "./scene-values.js";
import { readTransforms } from "./world-setup.js";

export function shiftOrigin(newOrigin: Vector3): void {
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

/** A point that a script gives to a world. A list stays as it is, for the world to check. */
export function worldPointOf(point: WorldPoint): Vector3 {
  const given: unknown = point;
  const isObject = given !== undefined && typeof given !== "number" && !Array.isArray(given);
  return isObject ? absolutePositionOf(point) : (point as Vector3);
}

export function setWanderViewers(viewers: readonly UnityObject[]): void {
  commands.setWanderViewers(readTransforms(viewers, "viewers"));
}

export function setWanderPlayers(players: readonly UnityObject[]): void {
  commands.setWanderPlayers(readTransforms(players, "players"));
}
