// A world's animals away from their slots.

import { squareAround } from "../../core/bounds.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import type { Thing } from "../chunks/thing.js";
import { positionAt } from "../plans/footing.js";
import type { PlacementSource } from "../sources/source.js";

/** Metres within which an animal counts as standing where a save has it. */
const SAME_SPOT = 0.25;

/** Visits the chunk of each animal of a source that is within `reach` of a point, loaded or not. */
export function visitAnimalsNear(
  source: PlacementSource,
  { x, z, y }: MapPoint,
  reach: number,
  visit: (this: void, chunk: number, distance: number) => void,
): void {
  const { bodies, changes, layout } = source;
  const { north } = source.frame;
  const look = (chunk: number, position: Vector3): void => {
    const distance = distanceInSpace(
      [x, y ?? 0, z],
      [position[0], y === undefined ? 0 : position[1], position[north]],
    );
    if (distance <= reach && layout.has(chunk)) visit(chunk, distance);
  };
  bodies.forEach(({ chunk, body }) => look(chunk, body.position));
  changes.leftAnimals.visitNear(squareAround(x, z, reach), ({ chunk, key, position }) => {
    if (!bodies.has(key)) look(chunk, position);
  });
}

/** Hands any body of a thing from before a restore to its successor. Returns false if the save has it elsewhere. */
export function takeBody(stale: Thing, thing: Thing): boolean {
  if (!thing.source.layer.isAnimal || stale.source === thing.source) return true;
  const onSlot = positionAt(thing.table, thing.row);
  const now = stale.roamedTo() ?? onSlot;
  const saved = thing.roamedTo(thing.record(), stale.shown) ?? onSlot;
  if (saved.some((part, axis) => Math.abs(part - now[axis]) > SAME_SPOT)) return false;
  const body = stale.source.bodies.get(stale.key)?.body;
  if (body !== undefined) thing.source.bodies.set(thing.key, { chunk: thing.chunk, key: thing.key, body });
  return true;
}
