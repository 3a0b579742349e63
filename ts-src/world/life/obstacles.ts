import type { NumberBuffer } from "#platform";
import { allocate } from "#platform";
import type { Ground } from "../../core/ground.js";
import type { Vector3 } from "../../core/values.js";
import { moved } from "../../core/vectors.js";
import type { Rules } from "../../scatter/rules/rules.js";
import type { Thing } from "../chunks/thing.js";
import { positionAt } from "../plans/footing.js";

const LEAST_CLEARANCE = 0.05;

/** Gives 1 for each thing that would stand in a collider on these physics layers, and otherwise 0. */
export function findObstacles(
  ground: Ground | undefined,
  layerMask: number,
  things: readonly Thing[],
): NumberBuffer {
  const spots = things.map(({ table, row, source }) => ({
    position: positionAt(table, row),
    rules: source.layer.rules,
  }));
  return findObstaclesAt(ground, layerMask, spots);
}

/** The same for things that do not stand yet. */
export function findObstaclesAt(
  ground: Ground | undefined,
  layerMask: number,
  things: readonly { readonly position: Vector3; readonly rules: Rules }[],
): NumberBuffer {
  const cubes = allocate(things.length * 4);
  const found = allocate(things.length);
  things.forEach(({ position, rules }, index) => {
    const { radius, sink, common } = rules;
    const half = Math.max(radius, LEAST_CLEARANCE);
    // The cube stands on the ground. In a side view it lies around the thing.
    const centre = common.frame.isSideView
      ? position
      : moved(position, common.frame.upAt(position), sink + half);
    for (let axis = 0; axis < 3; axis++) cubes[index * 4 + axis] = centre[axis];
    cubes[index * 4 + 3] = half;
  });
  if (things.length > 0) ground?.findObstacles?.(layerMask, cubes, things.length, found);
  return found;
}
