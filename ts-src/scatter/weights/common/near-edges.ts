import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocateIndexes } from "#platform";
import { depthInAny } from "../../../core/depth.js";
import type { Shape } from "../../../core/shapes.js";
import { enclose, extentOfBox, widen } from "../../../core/bounds.js";
import { boundsOf } from "../../../core/shapes.js";
import type { Sites } from "./source.js";

const CELLS_ACROSS = 56;
/** Fewer spots than this, as when one is explained, do not pay for the grid. */
const LEAST_BATCH = 8;
const UNKNOWN = 0;
const OUTSIDE = 1;
const INSIDE = 2;
const ON_EDGE = 3;

/** A value that changes only near the edge of some shapes. */
export interface EdgeValue {
  /** Metres outside the shapes from which it is `outside`. */
  readonly outerReach: number;
  readonly outside: number;
  /** Metres inside one of them from which it is `inside`. */
  readonly innerReach: number;
  readonly inside: number;
  readonly valueAt: (this: void, x: number, z: number) => number;
}

/** Most spots are far from every edge. A coarse grid remembers where, so that they cost one look-up. */
export function measureNearEdges(
  shapes: readonly Shape[],
  value: EdgeValue,
): (this: void, sites: Sites, values: NumberBuffer) => void {
  const { outerReach, outside, innerReach, inside, valueAt } = value;
  const box = widen(enclose(shapes.map((shape) => boundsOf(shape))), outerReach + 0.001);
  const { minX, minZ } = box;
  const side = extentOfBox(box) / CELLS_ACROSS;
  const perMetre = 1 / side;
  const toCorner = 0.7072 * side;
  let cells: IndexBuffer | undefined;
  let depthAt: EdgeValue["valueAt"] | undefined;
  const classify = (column: number, row: number): number => {
    depthAt ??= depthInAny(shapes, Math.max(outerReach, innerReach) + 1.01 * toCorner);
    const depth = depthAt(minX + (column + 0.5) * side, minZ + (row + 0.5) * side);
    return depth < -outerReach - toCorner ? OUTSIDE : depth > innerReach + toCorner ? INSIDE : ON_EDGE;
  };
  return ({ count, indexes, xs, zs }, values) => {
    if (count < LEAST_BATCH) {
      for (let at = 0; at < count; at++) values[at] = valueAt(xs[indexes[at]], zs[indexes[at]]);
      return;
    }
    cells ??= allocateIndexes(CELLS_ACROSS * CELLS_ACROSS);
    // Interpreters read locals faster than what a closure holds.
    const known = cells;
    const west = minX;
    const south = minZ;
    const scale = perMetre;
    const across = CELLS_ACROSS;
    for (let at = 0; at < count; at++) {
      const index = indexes[at];
      const east = (xs[index] - west) * scale;
      const north = (zs[index] - south) * scale;
      if (east < 0 || north < 0 || east >= across || north >= across) {
        values[at] = outside;
        continue;
      }
      const cell = Math.floor(north) * across + Math.floor(east);
      let kind = known[cell];
      if (kind === UNKNOWN) {
        kind = classify(Math.floor(east), Math.floor(north));
        known[cell] = kind;
      }
      values[at] = kind === OUTSIDE ? outside : kind === INSIDE ? inside : valueAt(xs[index], zs[index]);
    }
  };
}
