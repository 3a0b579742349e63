import { existsSync, readFileSync } from "node:fs";
import { inRepository } from "../../ts-src/tools/output/paths.js";

export const graphOf = (rooms, links) => ({
  rooms: Array.from({ length: rooms }, (_, room) => ({ name: `r${room}` })),
  links: links.map(([from, to]) => ({ from: `r${from}`, to: `r${to}` })),
});

const drawn = (width, height, isFloor) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isFloor(x, y) ? "." : " ")).join(""),
  );

export const SHAPES = [
  {
    name: "ell",
    tiles: drawn(12, 10, (x, y) => x < 5 || y < 4),
    rotate: true,
    mirror: true,
    markers: [{ name: "chest", x: 11, y: 0 }],
  },
  { name: "round", tiles: drawn(13, 13, (x, y) => Math.hypot(x - 6, y - 6) < 6.6) },
  { name: "horseshoe", tiles: drawn(15, 9, (x, y) => x < 3 || x > 11 || y < 3), rotate: true },
  { name: "ring", tiles: drawn(9, 9, (x, y) => Math.max(Math.abs(x - 4), Math.abs(y - 4)) > 1) },
];

/** Each stretch of floor outside the rooms, with the rooms that it touches. Written apart from `checkDungeon`. */
export function waysOf({ tiles, rooms, doors }) {
  const grid = tiles.map((row) => [...row].map((tile) => (".+".includes(tile) ? "way" : undefined)));
  for (const { x, y } of doors) grid[y][x] = "way";
  rooms.forEach((room, index) => {
    for (const { x, y, width, height } of room.floor ?? [room])
      for (let row = y; row < y + height; row++) grid[row].fill(index, x, x + width);
  });
  const ways = [];
  const walk = (first) => {
    const [queue, met] = [[first], new Set()];
    let count = 0;
    for (const [x, y] of queue) {
      if (typeof grid[y][x] === "number") met.add(grid[y][x]);
      if (grid[y][x] !== "way") continue;
      grid[y][x] = undefined;
      count++;
      queue.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
    ways.push({ rooms: [...met], tiles: count });
  };
  grid.forEach((row, y) => row.forEach((_, x) => row[x] === "way" && walk([x, y])));
  return ways;
}

/** A tree in which `parentOf` gives each later room an earlier one. */
export const treeOf = (rooms, parentOf) =>
  graphOf(
    rooms,
    Array.from({ length: rooms - 1 }, (_, index) => [parentOf(index + 1), index + 1]),
  );

/** Edgar's sets of graphs, by name. It skips the test where they are absent. */
export function sharedGraphs(context) {
  const path = inRepository("../shared/graphs/random-graphs.json");
  if (!existsSync(path)) context.skip("../shared/graphs is absent.");
  return JSON.parse(readFileSync(path, "utf8"));
}
