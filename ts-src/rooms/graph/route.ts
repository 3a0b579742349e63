// The shape of one link, once it is laid out.
import type { TileRect } from "../recipe/recipe.js";
import { gapBetween, movedBy } from "../recipe/tile-rects.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline, Tile } from "../shapes/outline.js";
import type { Assignment } from "./assign-rooms.js";

export interface Spacing {
  readonly padding: number;
  readonly corridorWidth: number;
}

export interface Placement extends Tile {
  readonly outline: Outline;
}

/** A corridor, from the doorway of `rooms[0]` to that of `rooms[1]`. */
export interface Route {
  readonly rooms: readonly [number, number];
  readonly openings: readonly [Opening, Opening];
  /** The least corners of its squares at each end and at each bend. */
  readonly corners: readonly Tile[];
  /** The floor of its straight stretches, which overlap at the bends. Rooms that meet door to door have none. */
  readonly legs: readonly TileRect[];
  /** The steps through it, both doorways included. */
  readonly length: number;
}

/** A level that is laid out, by the numbers of its rooms and links. */
export interface Layout {
  readonly rooms: readonly Placement[];
  readonly assignments: readonly Assignment[];
  readonly routes: readonly Route[];
  /** The recipe's 0, 0. */
  readonly middle: Tile;
}

/** A corridor along some corners, each of which is in line with the last. */
export function shapeOf(corners: readonly Tile[], width: number): Pick<Route, "corners" | "legs" | "length"> {
  let length = width + 2;
  const legs = corners.slice(1).map(({ x, y }, index) => {
    const across = Math.abs(x - corners[index].x);
    const along = Math.abs(y - corners[index].y);
    length += across + along;
    return {
      x: Math.min(x, corners[index].x),
      y: Math.min(y, corners[index].y),
      width: across + width,
      height: along + width,
    };
  });
  return { corners, legs, length };
}

export function boundsOf({ x, y, outline }: Placement): TileRect {
  return { x, y, width: outline.width, height: outline.height };
}

/** Whether some corridor would run through a room or its wall. */
export function runsInto({ x, y, outline }: Placement, legs: readonly TileRect[]): boolean {
  return legs.some((leg) => {
    const moved = movedBy(leg, -x, -y);
    return outline.rects.some((rect) => gapBetween(rect, moved) < 1);
  });
}
