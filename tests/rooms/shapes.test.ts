import { expect, test } from "vitest";
import {
  checkDungeon,
  findRooms,
  furnishDungeon,
  generateRooms,
  roomArea,
  roomAt,
  scatter,
} from "../../ts-src/index.js";
import { SHAPES } from "../support/levels.js";

const made = (recipe) => {
  const dungeon = generateRooms({ separation: "solver", ...recipe });
  expect(checkDungeon(dungeon)).toEqual([]);
  return dungeon;
};
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test("shaped rooms work without a graph, and turn their markers with them", () => {
  const turns = new Set();
  for (const seed of seeds(15)) {
    const dungeon = made({ seed, count: 14, templates: SHAPES, corridorWidth: 1 + (seed % 3), locks: 1 });
    for (const room of findRooms(dungeon, { template: "ell" }).map((index) => dungeon.rooms[index])) {
      const {
        turn = 0,
        isMirrored = false,
        markers: [chest],
      } = room;
      const [cos, sin, x] = [
        Math.cos((turn * Math.PI) / 180),
        Math.sin((turn * Math.PI) / 180),
        isMirrored ? -5.5 : 5.5,
      ];
      expect(chest.x + 0.5 - room.x - room.width / 2).toBeCloseTo(x * cos + 4.5 * sin);
      expect(chest.y + 0.5 - room.y - room.height / 2).toBeCloseTo(x * sin - 4.5 * cos);
      turns.add(`${turn} ${isMirrored}`);
    }
  }
  expect(turns.size).toBe(8);
});

test("what fills a room stays on its floor, and can leave a way from every door to every other", () => {
  for (const seed of seeds(4)) {
    const dungeon = made({ seed, count: 8, templates: seed % 2 === 0 ? SHAPES : [], locks: 1 });
    const tiles = dungeon.tiles.map((row) => [...row]);
    dungeon.rooms.forEach((_, room) => {
      const area = roomArea(dungeon, room, { tileSize: 2, x: 100, keepClear: true });
      if (!area.cells.join("").includes("#")) return;
      for (const {
        position: [x, , z],
      } of scatter({ flat: "xz", area, layers: [{ name: "crate", spacing: 0.5 }] }).placements) {
        expect(roomAt(dungeon, x, z, { tileSize: 2, x: 100 })).toBe(room);
        tiles[Math.floor(z / 2) - dungeon.origin.y][Math.floor((x - 100) / 2) - dungeon.origin.x] = "x";
      }
    });
    expect(tiles.flat().filter((tile) => tile === "x").length).toBeGreaterThan(100);
    const queue = [[dungeon.doors[0].x, dungeon.doors[0].y]];
    for (const [x, y] of queue) {
      if (!".+".includes(tiles[y][x])) continue;
      tiles[y][x] = "o";
      queue.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
    expect(new Set([...dungeon.doors, ...dungeon.keys].map(({ x, y }) => tiles[y][x]))).toEqual(
      new Set(["o"]),
    );
  }
});

test("a key is a detour from its lock", () => {
  const distances = seeds(100).map((seed) => {
    const {
      keys: [key],
      doors,
    } = generateRooms({ seed, count: 30, locks: 1, separation: "solver" });
    return Math.min(
      ...doors.filter(({ lock }) => lock === 0).map(({ x, y }) => Math.abs(x - key.x) + Math.abs(y - key.y)),
    );
  });
  expect(Math.min(...distances)).toBeGreaterThan(10);
});

test("doors side by side make a wide doorway, or a warning", () => {
  const recipe = {
    seed: 1,
    count: 2,
    corridorWidth: 3,
    templates: [
      {
        name: "hall",
        width: 9,
        height: 9,
        doors: [
          [3, 9],
          [4, 9],
          [5, 9],
        ],
      },
    ],
  };
  expect(made(recipe).report.warnings).toEqual([expect.stringContaining("Set wideDoors to true")]);
  expect(
    [true, false]
      .map((wideDoors) => made({ ...recipe, wideDoors }))
      .map(({ doors, report }) => [doors.length, report.warnings]),
  ).toEqual([
    [6, []],
    [2, []],
  ]);
});

test("the start and the exit get their templates, far apart, and no key lies in the exit", () => {
  const templates = [
    { name: "gate", width: 5, height: 5, weight: 0 },
    { name: "boss", width: 11, height: 11, most: 1 },
    { name: "cell", width: 6, height: 7 },
  ];
  for (const seed of seeds(40)) {
    const { rooms, start, exit, keys } = made({
      seed,
      count: 20,
      locks: 1,
      templates,
      startTemplate: "gate",
      exitTemplate: "boss",
    });
    expect([
      rooms[start].template,
      rooms[exit].template,
      rooms[exit].depth > 2,
      keys[0].room === exit,
    ]).toEqual(["gate", "boss", true, false]);
  }
});

test("a model with walls of its own is left only its unused doors to close", () => {
  const templates = [{ name: "cell", tiles: ["##+##", "#...#", "+...+", "#...#", "##+##"], hasWalls: true }];
  const dungeon = made({
    seed: 2,
    templates,
    graph: { rooms: [{ name: "a" }, { name: "b" }], links: [{ from: "a", to: "b" }] },
  });
  const { x, y } = dungeon.rooms[0];
  const left = furnishDungeon(dungeon, { models: ["cell"] })
    .tiles.slice(y - 1, y + 4)
    .map((row) => row.slice(x - 1, x + 4));
  expect(left.map((row) => row.replace("+", "#"))).toEqual(["  #  ", "     ", "#   #", "     ", "  #  "]);
  expect([left.join("").split("+").length - 1, dungeon.rooms[0].closedDoors.length]).toEqual([1, 3]);
});

test.each([
  [{ tiles: ["..", "..x"] }, 'templates[0].tiles[1] is "..x". Use "."'],
  [{ tiles: [".. .."] }, "Column 3 is cut off"],
  [{ tiles: ["##"] }, "Draw its floor"],
  [{ tiles: [".. ", ". .", "..."] }, "only at a corner"],
  [{ tiles: ["..."], width: 3 }, "Remove it, or the tiles"],
  [{ tiles: ["...", "."], doors: [[1, 1]] }, "templates[0].doors[0] is [1, 1]"],
  [{ tiles: ["...", "."], markers: [{ name: "chest", x: 2, y: 1 }] }, "templates[0].markers[0] is [2, 1]"],
  [{ width: 3, height: 3, hasWalls: true }, "List the gaps"],
])("a template that cannot be built is refused: %j", (template, message) => {
  expect(() => generateRooms({ templates: [{ name: "odd", ...template }] })).toThrow(message);
});

test("door tiles that cannot be used are passed over, and a model's gap is still closed", () => {
  const drawn = {
    name: "ell",
    tiles: ["+##+###", "#.....#", "#..+###", "+..#", "####"],
    doors: [
      [1, 1],
      [-9, 40],
    ],
    hasWalls: true,
  };
  const dungeon = made({ seed: 1, count: 4, templates: [drawn] });
  const used = dungeon.doors.map(
    ({ room, x, y }) => `${x - dungeon.rooms[room].x}, ${y - dungeon.rooms[room].y}`,
  );
  expect(new Set(used)).toEqual(new Set(["2, -1", "-1, 2"]));
  expect(dungeon.rooms[0].closedDoors).toContainEqual({
    x: dungeon.rooms[0].x + 2,
    y: dungeon.rooms[0].y + 1,
  });
});

test("the faults of all templates are listed together", () => {
  const markers = ["chest", "altar"].map((name) => ({ name, x: 9, y: 9 }));
  const templates = [
    { name: "a", tiles: [".. .."] },
    { name: "fine", width: 3, height: 3 },
    {
      name: "b",
      width: 3,
      height: 3,
      markers,
      namedDoors: [{ name: "boss", x: 1, y: 1 }],
      least: 2,
      most: 1,
    },
  ];
  expect(() => generateRooms({ templates })).toThrow(
    /^The templates have 5 faults.\n"a": .*cut off.*\n"b": .*No door named "boss".*\n"b": .*markers\[0\].*\n"b": .*markers\[1\].*\n"b": .*least/,
  );
});
