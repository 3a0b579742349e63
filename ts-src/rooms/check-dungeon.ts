import { NumberMap, NumberSet } from "#platform";
import { gridKey } from "../core/cells.js";
import type { Door, Dungeon, Room } from "./dungeon.js";
import { RectIndex } from "./tile-rects.js";

function tileAt({ tiles }: Dungeon, x: number, y: number): string {
  return y >= 0 && y < tiles.length && x >= 0 && x < tiles[y].length ? tiles[y].charAt(x) : " ";
}

function isWalkable(dungeon: Dungeon, x: number, y: number): boolean {
  const tile = tileAt(dungeon, x, y);
  return tile === "." || tile === "+";
}

/**
 * Checks a dungeon by its tiles: gaps, one connected floor, closed walls, no cut corners, doors equal to openings,
 * and locks that can be opened and cannot be walked round. Returns a line for each fault.
 * @example
 * ```ts
 * console.log(checkDungeon(generateRooms({ locks: 2 }))); // []
 * ```
 */
export function checkDungeon(dungeon: Dungeon): string[] {
  const problems: string[] = [];
  const doors = new NumberMap<Door>();
  for (const door of dungeon.doors) doors.set(gridKey(door.x, door.y), door);
  const index = new RectIndex<Room>(dungeon.rooms, dungeon.padding);
  let openings = 0;
  dungeon.rooms.forEach((room, number) => {
    const { x, y, width, height } = room;
    if (x !== Math.floor(x) || y !== Math.floor(y)) problems.push(`Room ${number} is off the tile grid.`);
    if (index.findTooNear(x, y, width, height) !== undefined)
      problems.push(`Room ${number} is nearer to another than the padding.`);
    index.add(room);
    openings += checkRoom(dungeon, number, doors, problems);
  });
  if (openings !== dungeon.doors.length)
    problems.push(`There are ${dungeon.doors.length} doors and ${openings} openings.`);
  const floorCount = checkWalls(dungeon, doors, problems);
  if (dungeon.isConnected) checkWalk(dungeon, doors, floorCount, problems);
  return problems;
}

/** Returns how many openings the room has. */
function checkRoom(dungeon: Dungeon, number: number, doors: NumberMap<Door>, problems: string[]): number {
  const room = dungeon.rooms[number];
  let openings = 0;
  for (let y = room.y - 1; y <= room.y + room.height; y++) {
    for (let x = room.x - 1; x <= room.x + room.width; x++) {
      const outX = x < room.x ? -1 : x < room.x + room.width ? 0 : 1;
      const outY = y < room.y ? -1 : y < room.y + room.height ? 0 : 1;
      if (outX === 0 && outY === 0) {
        if (tileAt(dungeon, x, y) !== ".") problems.push(`Room ${number} has no floor at ${x}, ${y}.`);
      } else if (dungeon.isConnected && isWalkable(dungeon, x, y)) {
        openings++;
        const fault =
          outX !== 0 && outY !== 0
            ? "is on a corner"
            : doors.get(gridKey(x, y))?.room !== number || tileAt(dungeon, x, y) !== "+"
              ? "is no listed door"
              : !isWalkable(dungeon, x + outX, y + outY)
                ? "leads nowhere"
                : "";
        if (fault !== "") problems.push(`The opening of room ${number} at ${x}, ${y} ${fault}.`);
      }
    }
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

/** Plays the level: floods from the start, and opens one lock after another. */
function checkWalk(dungeon: Dungeon, doors: NumberMap<Door>, floorCount: number, problems: string[]): void {
  const { rooms, keys } = dungeon;
  const reached = new NumberSet();
  let frontier: [number, number][] = [[rooms[dungeon.start].x, rooms[dungeon.start].y]];
  for (let held = 0; held <= keys.length; held++) {
    const queue = frontier;
    frontier = [];
    for (let tile = queue.pop(); tile !== undefined; tile = queue.pop()) {
      const [x, y] = tile;
      if (!isWalkable(dungeon, x, y) || reached.has(gridKey(x, y))) continue;
      if ((doors.get(gridKey(x, y))?.lock ?? -1) >= held) frontier.push(tile);
      else {
        reached.add(gridKey(x, y));
        queue.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
      }
    }
    if (held === keys.length) break;
    if (!reached.has(gridKey(keys[held].x, keys[held].y)))
      problems.push(`Key ${held} cannot be reached before its lock.`);
    if (reached.has(gridKey(rooms[dungeon.exit].x, rooms[dungeon.exit].y)))
      problems.push(`Lock ${held} can be walked round.`);
  }
  if (reached.size !== floorCount)
    problems.push(`${floorCount - reached.size} tiles of floor cannot be reached from the start.`);
}
