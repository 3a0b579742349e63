// Links that do not bend, down to those that have no corridor at all.
import { movedBy } from "../recipe/tile-rects.js";
import type { Opening } from "../shapes/openings.js";
import { WAY_X, WAY_Y } from "../shapes/openings.js";
import type { Tile } from "../shapes/outline.js";
import type { FloodStart, Square } from "./flood.js";
import { crosses } from "./flood.js";
import type { LinkRule } from "./link-rules.js";
import { TOUCHING } from "./link-rules.js";
import type { OccupancyGrid } from "./occupancy-grid.js";
import type { Route } from "./route.js";

/** The square outside the far doorway. If the link is shorter than a square and two doorways, it lies behind `start`. */
export function farSquareOf({ x, y, way, parity }: Square, length: number, width: number, ray: Tile): Square {
  const steps = length - width - 2;
  const farX = x + steps * WAY_X[way];
  return { x: farX, y: y + steps * WAY_Y[way], way, parity: parity ^ crosses(ray, x, farX, y) };
}

/** The longest link that can run straight out of a doorway, up to `most`. */
export function reachOf(grid: OccupancyGrid, { x, y, way }: Square, most: number): number {
  let length = grid.corridorWidth + 2;
  for (let step = 1; length < most && grid.isFree(x + step * WAY_X[way], y + step * WAY_Y[way]); step++)
    length++;
  return Math.min(length, most);
}

/** The length of a straight link from a doorway to the square outside another, or 0 if its rule allows none. */
export function lengthBetween(
  grid: OccupancyGrid,
  start: Square,
  end: Omit<Square, "parity">,
  rule: LinkRule,
): number {
  const { way } = start;
  if (end.way !== (way ^ 1) || (way < 2 ? start.y !== end.y : start.x !== end.x)) return 0;
  const length = (end.x - start.x) * WAY_X[way] + (end.y - start.y) * WAY_Y[way] + grid.corridorWidth + 2;
  return length < rule.least || length > rule.most || reachOf(grid, start, length) < length ? 0 : length;
}

/** Where two doorways meet, the narrower decides how wide both are. */
function narrowed(opening: Opening, other: Opening): Opening {
  const { tiles, way } = opening;
  if (tiles.width * tiles.height <= other.tiles.width * other.tiles.height) return opening;
  const x = way < 2 ? tiles.x : opening.x + other.tiles.x - other.x;
  const y = way < 2 ? opening.y + other.tiles.y - other.y : tiles.y;
  return { ...opening, tiles: { ...other.tiles, x, y } };
}

/** The route from a doorway of `rooms[0]` straight to one of `rooms[1]`. */
export function straightRoute(
  rooms: Route["rooms"],
  start: FloodStart,
  end: Opening,
  length: number,
  width: number,
): Route {
  const { opening, way } = start;
  const door = movedBy(opening.tiles, start.x - opening.x, start.y - opening.y);
  if (length <= TOUCHING) {
    const openings = [narrowed(opening, end), narrowed(end, opening)] as const;
    return { rooms, openings, corners: [door, door], legs: [], length };
  }
  const inner = length - 2;
  const offset = (way & 1) === 1 ? 1 : -inner;
  const leg =
    way < 2
      ? { x: door.x + offset, y: start.y, width: inner, height: width }
      : { x: start.x, y: door.y + offset, width, height: inner };
  const far = movedBy(door, (length - 1) * WAY_X[way], (length - 1) * WAY_Y[way]);
  return { rooms, openings: [opening, end], corners: [door, far], legs: [leg], length };
}
