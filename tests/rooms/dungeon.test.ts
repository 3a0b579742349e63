import Delaunator from "delaunator";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBodies } from "../../ts-src/headless/index.js";
import {
  checkDungeon,
  corridorArea,
  generateRooms,
  InputError,
  roomArea,
  scatter,
  startRooms,
} from "../../ts-src/index.js";
import { delaunayEdges } from "../../ts-src/rooms/dungeon/delaunay.js";
import { scratch, wildseed } from "../support/files.js";
import { IS_FULL } from "../support/mode.js";

const bodies = await createBodies();
const WAYS = ["solver", "physics"];
const HALL = {
  name: "hall",
  width: 9,
  height: 7,
  least: 2,
  most: 3,
  doors: [
    [-1, 3],
    [9, 0],
    [9, 1],
  ],
};
const CELL = { name: "cell", width: 1, height: 2 };
const made = (recipe) => {
  const dungeon = generateRooms({ seed: 1, ...recipe }, bodies);
  expect(checkDungeon(dungeon)).toEqual([]);
  return dungeon;
};

test.each([
  ["solver", IS_FULL ? 10_000 : 300],
  ["physics", IS_FULL ? 500 : 40],
])("the %s way passes the checker on %i seeds", (separation, seeds) => {
  for (let seed = 0; seed < seeds; seed++) {
    expect(made({ seed, separation, locks: 2 }).report).toMatchObject({
      separatedBy: separation,
      warnings: [],
    });
  }
});

test("any settings pass the checker, with any size of step", () => {
  const recipe = fc.record({
    seed: fc.integer(),
    count: fc.integer({ min: 3, max: 45 }),
    size: fc.constantFrom(1, [1, 3], [4, 11], [2, 25]),
    templates: fc.constantFrom(undefined, undefined, [HALL, CELL]),
    rooms: fc.constantFrom(undefined, [{ x: 40, y: -9, width: 5, height: 30, pinned: true }]),
    separation: fc.constantFrom(...WAYS),
    start: fc.constantFrom("disc", "ellipse", "strip", "square"),
    stepLimit: fc.constantFrom(undefined, 0, 12),
    corridorWidth: fc.integer({ min: 1, max: 4 }),
    loops: fc.constantFrom(0, 0.2, 1),
    locks: fc.nat(6),
  });
  fc.assert(
    fc.property(recipe, fc.nat(3), fc.integer({ min: 1, max: 9 }), (settings, extra, budget) => {
      const padded = { ...settings, padding: settings.corridorWidth + 2 + extra };
      const dungeon = made(padded);
      expect(dungeon.keys).toHaveLength(Math.min(settings.locks, dungeon.rooms[dungeon.exit].depth));
      const job = startRooms(padded, bodies);
      while (!job.step(budget)) job.rooms();
      expect(job.result()).toEqual(dungeon);
    }),
    { numRuns: IS_FULL ? 3000 : 150 },
  );
});

test("the triangulation is delaunator's", () => {
  const points = (most) =>
    fc.uniqueArray(fc.record({ x: fc.nat(most), y: fc.nat(most) }), {
      minLength: 3,
      maxLength: 150,
      size: "max",
      selector: ({ x, y }) => `${x},${y}`,
    });
  const theirs = (sites) => {
    const { triangles } = Delaunator.from(
      sites,
      ({ x }) => x,
      ({ y }) => y,
    );
    return new Set(
      [...triangles].map((from, at) => [from, triangles[at % 3 === 2 ? at - 2 : at + 1]].sort().join()),
    );
  };
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) % 4000;
  for (let round = 0; round < 40; round++) {
    const sites = Array.from({ length: 3 + round * 5 }, () => ({ x: random(), y: random() }));
    expect(new Set(delaunayEdges(sites).map((edge) => edge.sort().join()))).toEqual(theirs(sites));
  }
  // Among points on one circle either diagonal is right, but the number of edges is fixed.
  fc.assert(
    fc.property(
      points(12),
      (sites) => delaunayEdges(sites).length === (theirs(sites).size || sites.length - 1),
    ),
  );
});

describe.each(WAYS)("cases, by %s", (separation) => {
  test("rooms with identical centres part the same way every time", () => {
    const recipe = { separation, rooms: Array(8).fill({ x: 0, y: 0, width: 5, height: 5 }) };
    expect(made(recipe)).toEqual(made(recipe));
  });

  test.each([1, 2, 3])("%i in a line make a connected dungeon", (count) => {
    const rooms = Array.from({ length: count }, (_, index) => ({ x: index * 12, y: 0, width: 5, height: 5 }));
    expect(made({ separation, rooms }).doors).toHaveLength(2 * (count - 1));
  });

  test("a pinned room stays, and templates keep their counts and doors", () => {
    const { rooms, origin, doors } = made({
      separation,
      count: 20,
      templates: [HALL, CELL],
      rooms: [{ x: 3, y: -2, template: "hall", pinned: true }],
    });
    expect([rooms[0].x + origin.x, rooms[0].y + origin.y]).toEqual([3, -2]);
    expect([2, 3]).toContain(rooms.filter(({ template }) => template === "hall").length);
    for (const { room, x, y } of doors.filter((door) => rooms[door.room].template === "hall")) {
      expect(HALL.doors).toContainEqual([x - rooms[room].x, y - rooms[room].y]);
    }
  });

  test("separation alone allows no padding at all, and draws the largest size", () => {
    const { rooms, doors } = made({ separation, connect: false, padding: 0, count: 60 });
    expect([
      doors,
      Math.min(...rooms.map(({ width }) => width)),
      Math.max(...rooms.map(({ width }) => width)),
    ]).toEqual([[], 4, 11]);
  });

  test("a strip is long", () => {
    const { tiles } = made({ separation, start: "strip", count: 80 });
    expect(tiles[0].length / tiles.length).toBeGreaterThan(2.2);
  });

  test("the command writes the API's result", async () => {
    const files = scratch();
    const recipe = { version: 1, seed: 7, count: 30, size: [4, 11], padding: 3, separation };
    expect(await wildseed("rooms", files.write("r.json", recipe), "--out", files.path())).toMatchObject({
      code: 0,
    });
    expect(files.json("dungeon.json")).toEqual(made(recipe));
  });
});

test("ten dungeons with no seed differ, and each returns its seed", () => {
  const dungeons = Array.from({ length: 10 }, () => generateRooms({ separation: "solver" }));
  expect(new Set(dungeons.map(({ tiles }) => tiles.join())).size).toBe(10);
  expect(generateRooms({ separation: "solver", seed: dungeons[3].seed })).toEqual(dungeons[3]);
});

test("the solver finishes at the step limit or with no physics, and the report says so", () => {
  expect(made({ stepLimit: 5 }).report).toMatchObject({
    separatedBy: "both",
    steps: 5,
    warnings: [expect.stringContaining("stepLimit")],
  });
  expect(generateRooms({}).report).toMatchObject({
    separatedBy: "solver",
    warnings: [expect.stringContaining("no private")],
  });
});

test("cancelling frees the bodies", () => {
  const job = startRooms({}, bodies);
  job.step(5);
  expect(() => generateRooms({}, bodies)).toThrow("in use");
  job.cancel();
  made({});
});

test("the exit is the deepest room, and loops shorten the way", () => {
  const [tree, looped] = [0, 1].map((loops) => made({ count: 60, loops }));
  expect(tree.rooms[tree.start].depth).toBe(0);
  expect(tree.rooms[tree.exit].depth).toBe(Math.max(...tree.rooms.map(({ depth }) => depth)));
  expect(looped.rooms[looped.exit].depth).toBeLessThan(tree.rooms[tree.exit].depth);
  expect(tree.rooms.filter((room) => room.isDeadEnd).length).toBeGreaterThan(5);
});

test("rooms and corridors are areas for scatter", () => {
  const dungeon = made({});
  const frame = { tileSize: 2, x: 100 };
  const layers = [
    { name: "chest", count: 3, area: roomArea(dungeon, 4, frame) },
    { name: "trap", count: 9 },
  ];
  const tiles = scatter({ flat: "xz", area: corridorArea(dungeon, frame), layers }).placements.map(
    ({ position: [x, , z] }) =>
      dungeon.tiles[Math.floor(z / 2 - dungeon.origin.y)][Math.floor((x - 100) / 2 - dungeon.origin.x)],
  );
  expect(tiles.join("")).toBe(".".repeat(12));
});

const setTile = (dungeon, x, y, tile) =>
  (dungeon.tiles[y] = dungeon.tiles[y].slice(0, x) + tile + dungeon.tiles[y].slice(x + 1));
test.each([
  ["nearer to another", (dungeon) => dungeon.padding++],
  ["no wall beside it", (dungeon) => setTile(dungeon, dungeon.rooms[0].x - 1, dungeon.rooms[0].y - 1, " ")],
  ["is on a corner", (dungeon) => setTile(dungeon, dungeon.rooms[0].x - 1, dungeon.rooms[0].y - 1, ".")],
  ["is no listed door", (dungeon) => dungeon.doors.pop()],
  [
    "cannot be reached from the start",
    (dungeon) => dungeon.doors.forEach(({ x, y }) => setTile(dungeon, x, y, "#")),
  ],
  ["can be walked round", (dungeon) => dungeon.doors.forEach((door) => delete door.lock)],
  [
    "cannot be reached before its lock",
    (dungeon) => Object.assign(dungeon.keys[0], dungeon.rooms[dungeon.exit]),
  ],
])("the checker notices: %s", (fault, damage) => {
  const dungeon = made({ separation: "solver", locks: 1 });
  damage(dungeon);
  expect(checkDungeon(dungeon).join("\n")).toContain(fault);
});

const PINNED = { x: 0, y: 0, width: 4, height: 4, pinned: true };
test.each([
  [{ padding: 2 }, "padding is 2. A dungeon needs 3"],
  [{ corridorWidth: 3, padding: 4 }, "A dungeon needs 5"],
  [{ count: 1, templates: [HALL] }, "least counts need 2"],
  [{ count: 9, templates: [HALL] }, "allow 3"],
  [{ rooms: [PINNED, { ...PINNED, x: 5 }] }, "pinned rooms[0] and rooms[1] is 1"],
  [{ templates: [{ ...HALL, doors: [[-1, -1]] }] }, "no corner"],
  [{ size: [4.5, 6] }, "whole numbers"],
  [{ count: 5000 }, 'Set separation to "solver"'],
  [{ count: 20000, size: 200, separation: "solver" }, "fewer or smaller"],
])("settings that cannot be met, case %#, are refused by name", (recipe, message) => {
  expect(() => startRooms(recipe)).toThrow(InputError);
  expect(() => startRooms(recipe)).toThrow(message);
});
