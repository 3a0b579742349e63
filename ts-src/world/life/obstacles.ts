import type { NumberBuffer } from "#platform";
import { allocate } from "#platform";
import type { Ground } from "../../core/ground.js";
import { ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { Thing } from "../chunks/thing.js";

const LEAST_CLEARANCE = 0.05;

/** Gives 1 for each thing that would stand in a collider on these physics layers, and otherwise 0. */
export function findObstacles(
  ground: Ground | undefined,
  layerMask: number,
  things: readonly Thing[],
): NumberBuffer {
  const cubes = allocate(things.length * 4);
  const found = allocate(things.length);
  things.forEach(({ table, row, source }, index) => {
    const { radius, sink, common } = source.layer.rules;
    const half = Math.max(radius, LEAST_CLEARANCE);
    for (let axis = 0; axis < 3; axis++)
      cubes[index * 4 + axis] = table.rows[row * ROW_LENGTH + ROW.position + axis];
    // The cube stands on the ground. In an upright world y is no height, and the cube lies around the thing.
    if (common.flat !== "xy") cubes[index * 4 + 1] += sink + half;
    cubes[index * 4 + 3] = half;
  });
  if (things.length > 0) ground?.findObstacles?.(layerMask, cubes, things.length, found);
  return found;
}
