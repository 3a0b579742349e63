import type { TileRect } from "../recipe.js";
import type { Template } from "../read-recipe.js";

export interface PlacedRoom extends TileRect {
  readonly template?: Template;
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
  /** Tiles from the middle of its wall. */
  readonly offCentre: number;
}

/** A template's own doors, or every place along the walls that is clear of the corners. */
export function doorSitesOf(room: PlacedRoom, index: number, corridorWidth: number): DoorSite[] {
  const sites: DoorSite[] = [];
  const add = (isAlongX: boolean, isFarSide: boolean, offset: number, span: number): void => {
    const depth = isAlongX ? room.width : room.height;
    const wall = (isAlongX ? room.x : room.y) + (isFarSide ? depth : -1);
    const outside = isFarSide ? wall + 1 : wall - corridorWidth;
    const along = (isAlongX ? room.y : room.x) + offset;
    const beside = along - Math.floor((corridorWidth - span) / 2);
    sites.push({
      room: index,
      opening: isAlongX
        ? { x: wall, y: along, width: 1, height: span }
        : { x: along, y: wall, width: span, height: 1 },
      x: isAlongX ? outside : beside,
      y: isAlongX ? beside : outside,
      isAlongX,
      offCentre: Math.abs(offset - ((isAlongX ? room.height : room.width) - span) / 2),
    });
  };
  const doors = room.template?.doors ?? [];
  for (const [x, y] of doors) {
    const isAlongX = x === -1 || x === room.width;
    add(isAlongX, (isAlongX ? x : y) > -1, isAlongX ? y : x, 1);
  }
  for (let side = 0; side < 4 && doors.length === 0; side++) {
    const length = side < 2 ? room.height : room.width;
    const span = Math.min(corridorWidth, length);
    for (let offset = 0; offset + span <= length; offset++) add(side < 2, (side & 1) === 1, offset, span);
  }
  return sites;
}
