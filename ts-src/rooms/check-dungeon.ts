import { floorMod } from "../core/math.js";
import { NumberMap } from "#platform";
import { gridKey } from "../core/cells.js";
import { checkLinks, checkWalk } from "./check-ways.js";
import type { Door, Dungeon } from "./dungeon/dungeon.js";
import { checkJumps } from "./gravity/check-jumps.js";
import type { TileRect } from "./recipe/recipe.js";
import { floorOf, hasTile, isWalkable, stepOut, tileAt } from "./dungeon/room-tiles.js";
import { openTiles } from "./secrets.js";
import { RectIndex } from "./recipe/tile-rects.js";

/**
 * Checks a dungeon by its tiles: gaps, shapes, one connected floor, closed walls, no cut corners, doors equal to
 * openings, and locks that can be opened. With a graph, each corridor must join its two rooms and nothing else, and
 * secrets must be walls with nothing needed behind them. Under gravity, it walks, jumps, climbs and falls to each key
 * and to the exit, and looks for pits that cannot be left. Returns a line for each fault.
 * @example
 * ```ts
 * console.log(checkDungeon(generateRooms({ locks: 2 }))); // []
 * ```
 */
export function checkDungeon(dungeon: Dungeon): string[] {
  const problems: string[] = [];
  const doors = new NumberMap<Door>();
  for (const door of dungeon.doors) {
    const { x, y, secret } = door;
    doors.set(gridKey(x, y), door);
    if (secret !== undefined && tileAt(dungeon, x, y) !== "#")
      problems.push(`The secret door at ${x}, ${y} is no wall.`);
  }
  const open = { ...dungeon, tiles: openTiles(dungeon) };

  const index = new RectIndex<TileRect>(dungeon.rooms, dungeon.padding);
  let openings = 0;
  dungeon.rooms.forEach((room, number) => {
    if (room.x !== Math.floor(room.x) || room.y !== Math.floor(room.y))
      problems.push(`Room ${number} is off the tile grid.`);
    if (floorOf(room).some(({ x, y, width, height }) => index.findTooNear(x, y, width, height) !== undefined))
      problems.push(`Room ${number} is nearer to another than the padding.`);
    for (const rect of floorOf(room)) index.add(rect);
    openings += checkRoom(open, number, doors, problems);
  });
  if (openings !== dungeon.doors.length)
    problems.push(`There are ${dungeon.doors.length} doors and ${openings} openings.`);

  const floorCount = checkWalls(open, doors, problems);
  if (dungeon.isConnected) checkWalk(open, doors, floorCount, problems);
  if (dungeon.hasGraph === true) checkLinks(open, doors, problems);
  // The player is kept on the map by its walls, so those must be sound first.
  if (dungeon.gravity !== undefined && dungeon.isConnected && problems.length === 0)
    checkJumps(open, dungeon.gravity.jump, doors, problems);
  return problems;
}

/** Returns how many openings the room has. */
function checkRoom(dungeon: Dungeon, number: number, doors: NumberMap<Door>, problems: string[]): number {
  const room = dungeon.rooms[number];
  const isFloor = (x: number, y: number): number => (hasTile(room, x, y) ? 1 : 0);
  let openings = 0;
  for (let y = room.y - 1; y <= room.y + room.height; y++) {
    for (let x = room.x - 1; x <= room.x + room.width; x++) {
      if (hasTile(room, x, y)) {
        if (tileAt(dungeon, x, y) !== ".") problems.push(`Room ${number} has no floor at ${x}, ${y}.`);
        continue;
      }
      if (!dungeon.isConnected || !isWalkable(dungeon, x, y)) continue;
      let around = 0;
      for (let near = 0; near < 9; near++)
        around += isFloor(x - 1 + floorMod(near, 3), y - 1 + Math.floor(near / 3));
      if (around === 0) continue;
      const owner = doors.get(gridKey(x, y))?.room ?? number;
      const { x: outX, y: outY } = stepOut(room, x, y);
      const isShared = owner !== number && hasTile(dungeon.rooms[owner], x + outX, y + outY);
      if (!isShared) openings++;
      const fault =
        Math.abs(outX) + Math.abs(outY) !== 1
          ? "is on a corner"
          : !(isShared || doors.get(gridKey(x, y))?.room === number) || tileAt(dungeon, x, y) !== "+"
            ? "is no listed door"
            : !isWalkable(dungeon, x + outX, y + outY)
              ? "leads nowhere"
              : "";
      if (fault !== "") problems.push(`The opening of room ${number} at ${x}, ${y} ${fault}.`);
    }
  }
  for (const { name, x, y } of room.markers ?? []) {
    if (!hasTile(room, x, y)) problems.push(`The marker "${name}" is off the floor of room ${number}.`);
  }
  return openings;
}

/** Returns how many tiles can be walked on. */
function checkWalls(dungeon: Dungeon, doors: NumberMap<Door>, problems: string[]): number {
  let count = 0;
  dungeon.tiles.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!isWalkable(dungeon, x, y)) continue;
      count++;
      if (row.charAt(x) === "+" && !doors.has(gridKey(x, y)))
        problems.push(`The door at ${x}, ${y} is not listed.`);
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++)
          if (tileAt(dungeon, x + dx, y + dy) === " ")
            problems.push(`The floor at ${x}, ${y} has no wall beside it.`);
      }
      for (let dx = -1; dx <= 1 && dungeon.isConnected; dx += 2) {
        const isPinch =
          isWalkable(dungeon, x + dx, y + 1) &&
          !isWalkable(dungeon, x + dx, y) &&
          !isWalkable(dungeon, x, y + 1);
        if (isPinch) problems.push(`The floor at ${x}, ${y} cuts a corner.`);
      }
    }
  });
  return count;
}
