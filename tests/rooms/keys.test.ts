import { expect, test } from "vitest";
import { furnishDungeon, generateRooms } from "../../ts-src/index.js";
import { treeOf, waysOf } from "../support/levels.js";

const goalTiles = (dungeon) =>
  furnishDungeon(dungeon)
    .fittings.filter(({ kind }) => ["key", "startMarker", "exitMarker"].includes(kind))
    .map(({ x, y }) => `${Math.floor(x)} ${Math.floor(y)}`);

/** The rooms that can be walked to while a lock and those after it are shut. */
function roomsBefore({ tiles, doors, rooms, start }, lock) {
  const grid = tiles.map((row) => [...row]);
  for (const door of doors) if (door.lock >= lock) grid[door.y][door.x] = "#";
  const queue = [[rooms[start].x, rooms[start].y]];
  for (const [x, y] of queue) {
    if (!".+".includes(grid[y][x])) continue;
    grid[y][x] = "o";
    queue.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
  }
  return rooms.filter(({ x, y }) => grid[y][x] === "o");
}

test("a key is neither at the start nor beside its lock where there is a choice, and has a tile of its own", () => {
  for (let seed = 0; seed < 60; seed++) {
    const dungeon = generateRooms({ seed, count: 12, locks: 3, separation: "solver" });
    expect(new Set(goalTiles(dungeon)).size).toBe(dungeon.keys.length + 2);
    dungeon.keys.forEach((key, lock) => {
      const isFar = ({ x, y, width, height }) =>
        dungeon.doors.every(
          (door) =>
            door.lock !== lock || Math.abs(x + width / 2 - door.x) + Math.abs(y + height / 2 - door.y) > 11,
        );
      const choices = roomsBefore(dungeon, lock).filter((room) => room !== dungeon.rooms[dungeon.start]);
      if (choices.length > 0) expect(key.room).not.toBe(dungeon.start);
      const nearest = Math.min(
        ...dungeon.doors
          .filter((door) => door.lock === lock)
          .map(({ x, y }) => Math.abs(x - key.x) + Math.abs(y - key.y)),
      );
      const locked = dungeon.doors.filter((door) => door.lock === lock).map(({ room }) => room);
      const nextDoor = waysOf(dungeon)
        .filter(({ rooms }) => rooms.some((room) => locked.includes(room)))
        .flatMap(({ rooms }) => rooms);
      if (choices.some((room) => isFar(room) && !nextDoor.includes(dungeon.rooms.indexOf(room))))
        expect(nextDoor).not.toContain(key.room);
      if (choices.some(isFar)) expect(nearest).toBeGreaterThan(6);
    });
  }
});

test("a graph's key in the start room lies clear of the start, unless a marker says where", () => {
  const graph = treeOf(2, () => 0);
  graph.rooms[0].key = "gold";
  expect(
    goalTiles(generateRooms({ seed: 1, size: 5, graph })).map((tile) => tile.split(" ").map(Number)),
  ).toSatisfy(([key, start]) => Math.max(Math.abs(key[0] - start[0]), Math.abs(key[1] - start[1])) === 2);
  const templates = [{ name: "den", width: 5, height: 5, markers: [{ name: "key", x: 1, y: 2 }] }];
  const { keys, rooms } = generateRooms({ seed: 1, templates, graph });
  expect(keys[0]).toMatchObject({ x: rooms[0].x + 1, y: rooms[0].y + 2 });
});

test("too many locks get advice that can be followed", () => {
  const adviceOf = (recipe) =>
    generateRooms({ seed: 1, separation: "solver", locks: 9, ...recipe }).report.warnings[0];
  expect(adviceOf({ count: 2, loops: 0 })).toMatch(/Add rooms, or lower locks\.$/);
  expect(adviceOf({ count: 8, loops: 1 })).toMatch(/Add rooms, or lower locks or loops\.$/);
});
