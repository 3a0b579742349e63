// The checks that walk a dungeon's tiles. They are given one whose secret doors are open.
import { NumberMap, NumberSet } from "#platform";
import { gridKey } from "../core/cells.js";
import { sortBy } from "../core/sort.js";
import type { Door, Dungeon } from "./dungeon/dungeon.js";
import { floorOf, isWalkable, spotOf } from "./dungeon/room-tiles.js";
import { tilesOf } from "./recipe/tile-rects.js";
import type { Tile } from "./shapes/outline.js";

/** Adds to `reached` what can be walked to from some tiles. Returns the tiles that `enters` refused. */
function flood(
  dungeon: Dungeon,
  from: readonly Tile[],
  reached: NumberSet,
  enters: (this: void, tile: Tile) => boolean,
): Tile[] {
  const queue = from.slice();
  const refused: Tile[] = [];
  for (let tile = queue.pop(); tile !== undefined; tile = queue.pop()) {
    const { x, y } = tile;
    if (!isWalkable(dungeon, x, y) || reached.has(gridKey(x, y))) continue;
    if (enters(tile)) {
      reached.add(gridKey(x, y));
      queue.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
    } else refused.push(tile);
  }
  return refused;
}

/** Plays the level: floods from the start, opens one lock after another, and then finds the secrets. */
export function checkWalk(
  dungeon: Dungeon,
  doors: NumberMap<Door>,
  floorCount: number,
  problems: string[],
): void {
  const { rooms, keys } = dungeon;
  const reached = new NumberSet();
  const has = ({ x, y }: Tile): boolean => reached.has(gridKey(x, y));
  const exit = spotOf(rooms[dungeon.exit], "exit");
  let frontier = [spotOf(rooms[dungeon.start], "start")];
  for (let held = 0; held <= keys.length; held++) {
    const opened = held;
    frontier = flood(dungeon, frontier, reached, ({ x, y }) => {
      const door = doors.get(gridKey(x, y));
      return (door?.lock ?? -1) < opened && door?.secret === undefined;
    });
    if (held === keys.length) break;
    if (!has(keys[held])) problems.push(`Key ${held} cannot be reached before its lock.`);
    if (dungeon.hasGraph !== true && has(exit)) problems.push(`Lock ${held} can be walked round.`);
  }
  const wasExitReached = has(exit);
  flood(dungeon, frontier, reached, ({ x, y }) => (doors.get(gridKey(x, y))?.lock ?? -1) < keys.length);
  if (!wasExitReached && has(exit)) problems.push("The exit lies behind a secret.");
  if (reached.size !== floorCount)
    problems.push(`${floorCount - reached.size} tiles of floor cannot be reached from the start.`);
}

/** Follows each corridor from a door, and compares where it leads with the links that the dungeon lists. */
export function checkLinks(dungeon: Dungeon, doors: NumberMap<Door>, problems: string[]): void {
  const textOf = (rooms: readonly number[], lock: number | undefined, isSecret: boolean): string =>
    `rooms ${rooms.join(" and ")}${lock === undefined ? "" : `, locked by key ${lock}`}${isSecret ? ", in secret" : ""}`;
  const listed = dungeon.corridors.map(({ from, to, lock, isSecret }) =>
    textOf([Math.min(from, to), Math.max(from, to)], lock, isSecret === true),
  );
  const roomAt = new NumberMap<number>();
  dungeon.rooms.forEach((room, index) => {
    for (const { x, y } of floorOf(room).flatMap((rect) => tilesOf(rect))) roomAt.set(gridKey(x, y), index);
  });
  const walked = new NumberSet();
  for (const first of dungeon.doors) {
    const met: Door[] = [];
    const floors = flood(dungeon, [first], walked, ({ x, y }) => {
      const door = doors.get(gridKey(x, y));
      if (door !== undefined) met.push(door);
      return !roomAt.has(gridKey(x, y));
    });
    if (met.length === 0) continue;
    const rooms = sortBy(
      [...new Set(floors.map(({ x, y }) => roomAt.get(gridKey(x, y)) ?? 0))],
      (room) => room,
    );
    const locked = met.find(({ lock }) => lock !== undefined);
    // A lock bars the whole of a doorway, and a secret hides both.
    const lock = met.every((door) => door.room !== locked?.room || door.lock === locked.lock)
      ? locked?.lock
      : undefined;
    const found = textOf(
      rooms,
      lock,
      met.every(({ secret }) => secret !== undefined),
    );
    if (listed.includes(found)) listed.splice(listed.indexOf(found), 1);
    else problems.push(`The corridor at ${first.x}, ${first.y} joins ${found}, which is no link.`);
  }
  for (const link of listed) problems.push(`No corridor joins ${link}.`);
}
