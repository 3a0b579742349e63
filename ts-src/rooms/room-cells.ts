import { floorMod } from "../core/math.js";
import { NumberMap, NumberSet } from "#platform";
import { gridKey } from "../core/cells.js";
import type { Dungeon, Room } from "./dungeon/dungeon.js";
import { hasTile, spotOf } from "./dungeon/room-tiles.js";
import { gapBetween } from "./recipe/tile-rects.js";
import { WAY_X, WAY_Y } from "./shapes/openings.js";
import type { Tile } from "./shapes/outline.js";

/** The tiles around some spots, and those of a shortest way from each to the room's middle. */
function waysOf(room: Room, doors: readonly Tile[], spots: readonly Tile[]): NumberSet {
  const queue = [spotOf(room, "")];
  const toward = new NumberMap<Tile>();
  toward.set(gridKey(queue[0].x, queue[0].y), queue[0]);
  for (let index = 0; index < queue.length; index++) {
    for (let way = 0; way < 4; way++) {
      const x = queue[index].x + WAY_X[way];
      const y = queue[index].y + WAY_Y[way];
      if (toward.has(gridKey(x, y)) || !hasTile(room, x, y)) continue;
      toward.set(gridKey(x, y), queue[index]);
      queue.push({ x, y });
    }
  }
  const clear = new NumberSet();
  const insides = doors.flatMap(({ x, y }) => WAY_X.map((east, way) => ({ x: x + east, y: y + WAY_Y[way] })));
  for (const from of [...insides, ...spots].filter(({ x, y }) => hasTile(room, x, y))) {
    for (
      let tile = from;
      !clear.has(gridKey(tile.x, tile.y));
      tile = toward.get(gridKey(tile.x, tile.y)) as Tile
    )
      clear.add(gridKey(tile.x, tile.y));
  }
  for (const { x, y } of insides.filter((tile) => hasTile(room, tile.x, tile.y))) {
    for (let near = 0; near < 9; near++)
      clear.add(gridKey(x - 1 + floorMod(near, 3), y - 1 + Math.floor(near / 3)));
  }
  return clear;
}

/** A room's floor as the rows of a `Cells`. */
export function roomCells(dungeon: Dungeon, index: number, keepClear: boolean): string[] {
  const room = dungeon.rooms[index];
  const spots: Tile[] = dungeon.keys.filter((key) => key.room === index);
  if (index === dungeon.start) spots.push(spotOf(room, "start"));
  if (index === dungeon.exit) spots.push(spotOf(room, "exit"));
  const clear = keepClear
    ? waysOf(
        room,
        // A door in a shared wall is listed for only one of its rooms.
        dungeon.doors.filter(({ x, y }) => gapBetween(room, { x, y, width: 1, height: 1 }) <= 0),
        spots,
      )
    : new NumberSet();
  const rows: string[] = [];
  for (let y = room.y; y < room.y + room.height; y++) {
    const letters: string[] = [];
    for (let x = room.x; x < room.x + room.width; x++)
      letters.push(hasTile(room, x, y) && !clear.has(gridKey(x, y)) ? "#" : ".");
    rows.push(letters.join(""));
  }
  return rows;
}
