// Where a floor of any shape can have a doorway.
import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import { sortBy } from "../../core/sort.js";
import type { Gravity, NamedTile, TileRect } from "../recipe/recipe.js";

/** The four ways out of a room: west, east, south and north. The opposite of a way is `way ^ 1`. */
export const WAY_X = [-1, 1, 0, 0];
export const WAY_Y = [0, 0, -1, 1];
export const SIDES = ["west", "east", "south", "north"] as const;

export interface DoorRules {
  readonly corridorWidth: number;
  readonly wideDoors: boolean;
  readonly gravity?: Gravity;
}

interface Floor {
  readonly isRectangle: boolean;
  readonly isDoorAnywhere: boolean;
  readonly rects: readonly TileRect[];
  readonly doors: readonly NamedTile[];
  hasFloor(x: number, y: number): boolean;
}

/** Where a doorway could be. */
export interface Opening {
  /** Its tiles in the wall. */
  readonly tiles: TileRect;
  /** The least corner of the square of corridor just outside it. */
  readonly x: number;
  readonly y: number;
  readonly way: number;
  /** How far it is from the best place in its wall: the middle or, in an upright wall under gravity, the foot. */
  readonly offCentre: number;
  readonly wallLength: number;
  /** Empty for an ordinary door. */
  readonly name: string;
}

/** A straight stretch of wall, from its least tile. */
interface Wall {
  readonly x: number;
  readonly y: number;
  readonly way: number;
  readonly length: number;
}

function isWall(floor: Floor, x: number, y: number, way: number): boolean {
  return !floor.hasFloor(x, y) && floor.hasFloor(x - WAY_X[way], y - WAY_Y[way]);
}

function wallThrough(floor: Floor, x: number, y: number, way: number): Wall {
  const stepX = way < 2 ? 0 : 1;
  const stepY = 1 - stepX;
  let before = 0;
  let length = 1;
  while (isWall(floor, x - (before + 1) * stepX, y - (before + 1) * stepY, way)) before++;
  while (isWall(floor, x + length * stepX, y + length * stepY, way)) length++;
  return { x: x - before * stepX, y: y - before * stepY, way, length: before + length };
}

function wallsOf(floor: Floor): Wall[] {
  const walls: Wall[] = [];
  for (let way = 0; way < 4; way++) {
    const stepX = way < 2 ? 0 : 1;
    const stepY = 1 - stepX;
    for (const rect of floor.rects) {
      let x = rect.x + (way === 0 ? -1 : way === 1 ? rect.width : 0);
      let y = rect.y + (way === 2 ? -1 : way === 3 ? rect.height : 0);
      for (let left = way < 2 ? rect.height : rect.width; left > 0; left--) {
        if (isWall(floor, x, y, way) && !isWall(floor, x - stepX, y - stepY, way))
          walls.push(wallThrough(floor, x, y, way));
        x += stepX;
        y += stepY;
      }
    }
  }
  return walls;
}

function openingAt(wall: Wall, offset: number, span: number, rules: DoorRules, name: string): Opening {
  const { corridorWidth: width, gravity } = rules;
  const { way, length } = wall;
  const isAlongX = way < 2;
  const x = isAlongX ? wall.x : wall.x + offset;
  const y = isAlongX ? wall.y + offset : wall.y;
  const out = (way & 1) === 1 ? 1 : -width;
  const isUpright = isAlongX && gravity !== undefined;
  // Under gravity, a doorway that is lower than its corridor shares the corridor's floor.
  const beside = isUpright ? 0 : -Math.floor((width - span) / 2);
  return {
    tiles: { x, y, width: isAlongX ? 1 : span, height: isAlongX ? span : 1 },
    x: x + (isAlongX ? out : beside),
    y: y + (isAlongX ? beside : out),
    way,
    offCentre: isUpright ? 2 * offset : Math.abs(offset - (length - span) / 2),
    wallLength: length,
    name,
  };
}

/** In a bay or a courtyard, the corridor must clear the room's other walls. */
function isClear(floor: Floor, { x, y }: Opening, width: number): boolean {
  for (let row = y - 1; row <= y + width; row++) {
    for (let column = x - 1; column <= x + width; column++) if (floor.hasFloor(column, row)) return false;
  }
  return true;
}

/** A template's own doors, or every place along the walls that is clear of the corners. */
export function openingsOf(floor: Floor, rules: DoorRules): Opening[] {
  const { corridorWidth, wideDoors } = rules;
  const openings: Opening[] = [];
  const names = new NumberMap<string>();
  for (const { name, x, y } of floor.doors) names.set(gridKey(x, y), name);
  const nameAt = ({ x, y, way }: Wall, offset: number): string | undefined =>
    names.get(way < 2 ? gridKey(x, y + offset) : gridKey(x + offset, y));

  for (const { name, x, y } of floor.doors) {
    for (let way = 0; way < 4; way++) {
      if (!isWall(floor, x, y, way)) continue;
      const wall = wallThrough(floor, x, y, way);
      const offset = x - wall.x + y - wall.y;
      let first = offset;
      let end = offset + 1;
      while (wideDoors && first > 0 && nameAt(wall, first - 1) === name) first--;
      while (wideDoors && end < wall.length && nameAt(wall, end) === name) end++;
      const span = Math.min(corridorWidth, end - first);
      if (offset + span <= end) openings.push(openingAt(wall, offset, span, rules, name));
    }
  }
  for (const wall of floor.isDoorAnywhere ? wallsOf(floor) : []) {
    const span = Math.min(corridorWidth, wall.length);
    for (let offset = 0; offset + span <= wall.length; offset++) {
      let isFree = true;
      for (let tile = 0; tile < span && names.size > 0; tile++)
        isFree &&= nameAt(wall, offset + tile) === undefined;
      if (isFree) openings.push(openingAt(wall, offset, span, rules, ""));
    }
  }
  return floor.isRectangle ? openings : openings.filter((opening) => isClear(floor, opening, corridorWidth));
}

/** How many of these can have a corridor of their own at once, counting no further than `enough`. */
export function capacityOf(openings: readonly Opening[], width: number, enough: number): number {
  const taken: Opening[] = [];
  for (const opening of sortBy(openings, ({ way, x, y }) => way * 4096 + x + y)) {
    if (taken.length >= enough) break;
    if (taken.every(({ x, y }) => Math.max(Math.abs(x - opening.x), Math.abs(y - opening.y)) > width))
      taken.push(opening);
  }
  return taken.length;
}
