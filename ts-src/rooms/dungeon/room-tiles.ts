// What a finished dungeon and its rooms cover.
import type { Dungeon, Room } from "./dungeon.js";
import type { TileRect } from "../recipe/recipe.js";
import type { Tile } from "../shapes/outline.js";
import { holds } from "../recipe/tile-rects.js";

export function tileAt({ tiles }: Dungeon, x: number, y: number): string {
  return y >= 0 && y < tiles.length && x >= 0 && x < tiles[y].length ? tiles[y].charAt(x) : " ";
}

export function isWalkable(dungeon: Dungeon, x: number, y: number): boolean {
  const tile = tileAt(dungeon, x, y);
  return tile === "." || tile === "+";
}

export function floorOf(room: Room): readonly TileRect[] {
  return room.floor ?? [room];
}

export function hasTile(room: Room, x: number, y: number): boolean {
  return holds(room, x, y) && (room.floor?.some((rect) => holds(rect, x, y)) ?? true);
}

/** The step that leads out of a room through a tile of its wall. */
export function stepOut(room: Room, x: number, y: number): Tile {
  const count = (column: number, row: number): number => (hasTile(room, column, row) ? 1 : 0);
  return { x: count(x - 1, y) - count(x + 1, y), y: count(x, y - 1) - count(x, y + 1) };
}

/** The tile of a room's marker, or else that of its floor which is nearest its middle. */
export function spotOf(room: Room, marker: string): Tile {
  const marked = room.markers?.find(({ name }) => name === marker);
  if (marked !== undefined) return { x: marked.x, y: marked.y };
  const middleX = room.x + Math.floor(room.width / 2);
  const middleY = room.y + Math.floor(room.height / 2);
  let best: Tile = room;
  let least = Infinity;
  for (const { x, y, width, height } of floorOf(room)) {
    const tile = {
      x: Math.min(Math.max(middleX, x), x + width - 1),
      y: Math.min(Math.max(middleY, y), y + height - 1),
    };
    const distance = Math.abs(tile.x - middleX) + Math.abs(tile.y - middleY);
    if (distance >= least) continue;
    best = tile;
    least = distance;
  }
  return best;
}
