import type { TileRect } from "../recipe/recipe.js";
import type { Outline } from "../shapes/outline.js";
import type { Template } from "../shapes/read-template.js";
import { movedBy } from "../recipe/tile-rects.js";

export interface PlacedRoom extends TileRect {
  readonly template?: Template;
  readonly outline: Outline;
}

/** Where a doorway could be. */
export interface DoorSite {
  readonly room: number;
  /** Its tiles in the room's wall. */
  readonly opening: TileRect;
  /** The least corner of the square of corridor just outside it. */
  readonly x: number;
  readonly y: number;
  /** Whether one walks through it along x. */
  readonly isAlongX: boolean;
  /** How far it is from the best place in its wall. */
  readonly offCentre: number;
}

/** Named doors are left out, since only a graph's link can ask for one. */
export function doorSitesOf(room: PlacedRoom, index: number): DoorSite[] {
  return room.outline
    .openings()
    .filter(({ name }) => name === "")
    .map(({ tiles, x, y, way, offCentre }) => ({
      room: index,
      opening: movedBy(tiles, room.x, room.y),
      x: room.x + x,
      y: room.y + y,
      isAlongX: way < 2,
      offCentre,
    }));
}
