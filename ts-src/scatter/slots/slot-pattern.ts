import type { Cells } from "../../core/shapes.js";
import { gridOf } from "../../core/shapes.js";
import type { Pair } from "../../core/values.js";
import { CellLattice } from "./cell-lattice.js";
import type { FacePattern } from "./face-slots.js";
import { FaceSlots } from "./face-slots.js";
import type { SlotSettings } from "./lattice.js";
import { Lattice } from "./lattice.js";
import { LineSlots } from "./line-slots.js";
import type { PointPattern } from "./point-slots.js";
import { PointSlots } from "./point-slots.js";
import type { Slots } from "./slots.js";

/** All that a set of slots depends on, as plain data. A save keeps it, to find the slots again under other rules. */
export interface SlotPattern extends SlotSettings {
  /** The grid on whose centres they lie. Which cells it has does not matter. */
  readonly cells?: Cells;
  readonly along?: { readonly lines: readonly (readonly Pair[])[]; readonly interval: number };
  readonly points?: PointPattern;
  readonly faces?: FacePattern;
}

/** Slots on faces have no order until a survey has found their ground. */
export type AnySlots = Slots | FaceSlots;

/** Whether its slots have aims. */
export function isAimed({ faces, points }: SlotPattern): boolean {
  return (faces ?? points?.drop) !== undefined;
}

export function slotsIn(pattern: SlotPattern): AnySlots {
  const { along, cells, points, faces, seed, spacing } = pattern;
  if (points !== undefined) return new PointSlots(points, seed);
  if (faces !== undefined) return new FaceSlots(pattern, faces);
  if (along !== undefined) return new LineSlots(along.lines, seed, along.interval, spacing);
  return cells === undefined ? new Lattice(pattern) : new CellLattice(gridOf(cells), seed, spacing);
}
