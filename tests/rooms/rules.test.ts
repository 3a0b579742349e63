// What a graph's links and a recipe's templates promise.
import { describe, expect, test } from "vitest";
import {
  checkDungeon,
  findRooms,
  furnishDungeon,
  generateFloors,
  generateRooms,
  revealSecret,
} from "../../ts-src/index.js";
import { graphOf } from "../support/levels.js";

const line = (rooms) =>
  graphOf(
    rooms,
    Array.from({ length: rooms - 1 }, (_, room) => [room, room + 1]),
  );
const withLink = (graph, link) => ({ ...graph, links: [...graph.links, link] });
const withTemplates = (graph, templates) => ({
  ...graph,
  rooms: graph.rooms.map((room) => ({ ...room, templates })),
});
const HALL = { name: "hall", width: 7, height: 7 };
const CELL = { name: "cell", width: 5, height: 5 };
const countOf = ({ rooms }, name) => rooms.filter(({ template }) => template === name).length;
const SEEDS = [1, 2, 3, 4, 5, 6];

describe("a secret link with rooms on the way", () => {
  const hiddenFrom = (graph) => {
    const dungeon = generateRooms({ seed: 1, graph: { ...graph, exit: "r2" } });
    expect(checkDungeon(dungeon)).toEqual([]);
    const rooms = dungeon.doors
      .filter(({ secret }) => secret !== undefined)
      .map(({ room }) => dungeon.rooms[room].name);
    const fittings = furnishDungeon(dungeon).fittings.filter(({ kind }) => kind === "secretDoor");
    expect(fittings).toHaveLength(rooms.length);
    return [...new Set(rooms.filter((name) => /^r\d$/.test(name)))].sort();
  };
  const secret = { from: "r0", secret: true, between: 2 };

  test("is hidden from both ends if it is a short cut", () =>
    expect(hiddenFrom(withLink(line(3), { ...secret, to: "r2" }))).toEqual(["r0", "r2"]));

  test("is hidden only where it begins if it leads to a secret room", () =>
    expect(hiddenFrom(withLink({ ...line(4), links: line(3).links }, { ...secret, to: "r3" }))).toEqual([
      "r0",
    ]));
});

test("two rooms may be linked twice if one way has rooms on it", () => {
  const links = [
    { from: "r0", to: "r1" },
    { from: "r1", to: "r0", between: 1 },
  ];
  for (const order of [links, [...links].reverse()])
    expect(generateRooms({ seed: 1, graph: { ...line(2), links: order } }).corridors).toHaveLength(3);
});

test.each(SEEDS)("a graph's rooms keep each template's least, most and weight, with seed %i", (seed) => {
  const templates = [
    { ...HALL, least: 3, weight: 0 },
    { ...CELL, most: 2, weight: 1000 },
    { ...CELL, name: "unused", weight: 0 },
    { ...CELL, name: "plain" },
  ];
  const dungeon = generateRooms({ seed, templates, graph: line(10) });
  expect(["cell", "unused"].map((name) => countOf(dungeon, name))).toEqual([2, 0]);
  expect(countOf(dungeon, "hall")).toBe(3);
});

test("a room draws evenly among its own templates when all weigh nothing", () => {
  const templates = [HALL, CELL].map((template) => ({ ...template, weight: 0 }));
  const dungeon = generateRooms({ seed: 1, templates, graph: withTemplates(line(30), ["hall", "cell"]) });
  expect(Math.abs(countOf(dungeon, "hall") - 15)).toBeLessThan(9);
});

test("rooms are found by depth", () => {
  const dungeon = generateRooms({ seed: 1, graph: line(5) });
  expect(findRooms(dungeon, { depth: [1, 3] }).map((room) => dungeon.rooms[room].name)).toEqual([
    "r1",
    "r2",
    "r3",
  ]);
});

const PLACED = { x: 0, y: 0, width: 5, height: 5 };
const ONE_HALL = [{ ...HALL, most: 1 }];
test.each([
  [{ graph: { ...line(2), rooms: [{ name: "r0" }, { name: "r0" }] } }, "Give each room its own name"],
  [{ graph: withLink(line(2), { from: "r1", to: "r1" }) }, "A link needs two rooms"],
  [{ graph: withLink(line(2), { from: "r1", to: "r0" }) }, "graph.links[0] joins the same rooms"],
  [{ graph: graphOf(30, [[0, 1]]) }, '"r21" and 8 more'],
  [{ graph: graphOf(2, Array(102).fill([0, 1])) }, "loops in graph.links is 101"],
  [{ graph: line(2), templates: [{ ...HALL, least: 3 }] }, "too few rooms that may use it"],
  [{ graph: withTemplates(line(2), ["hall"]), templates: ONE_HALL }, "has reached its most. Allow"],
  [
    { graph: { ...withTemplates(line(2), ["hall"]), sameNextDoor: false }, templates: [HALL] },
    "or is next door",
  ],
  [
    { graph: { ...line(3), sameNextDoor: false }, templates: [HALL] },
    "that the graph names nowhere has reached its most, or is next door",
  ],
  [{ graph: line(2), templates: ONE_HALL }, "is left with no template"],
  [
    { graph: line(3), templates: [{ ...HALL, doors: [[-1, 3]] }] },
    'Room "r1" has 2 links, and none of the templates',
  ],
  [{ graph: line(2), rooms: [PLACED] }, "A graph places every room"],
  [{ graph: line(2), connect: false }, "A graph needs corridors"],
  [{ graph: line(2), templates: [HALL], startTemplate: "hall" }, 'startTemplate is "hall". With a graph'],
  [{ graph: line(2), templates: [HALL], exitTemplate: "hall" }, 'exitTemplate is "hall". With a graph'],
  [{ rooms: [{ ...PLACED, pinned: true }], startAt: [0, 0] }, "It would move the pinned rooms"],
  [
    { rooms: [{ x: 0, y: 0, width: 5, template: "hall" }], templates: [HALL] },
    "Remove it, or the width and height",
  ],
  [{ rooms: [{ x: 0, y: 0, width: 5 }] }, "rooms[0].height is missing"],
  [{ rooms: [{ x: 0, y: 0, height: 5 }] }, "rooms[0].width is missing"],
  [{ templates: ONE_HALL, startTemplate: "hall", exitTemplate: "hall" }, "The start and the exit need 2"],
  [{ templates: ONE_HALL, rooms: [0, 20].map((x) => ({ x, y: 0, template: "hall" })) }, "rooms lists 2"],
])("bad recipe %# is refused with its cause", (recipe, message) =>
  expect(() => generateRooms({ seed: 1, ...recipe })).toThrow(message),
);

test("a fault in a later floor names that floor", () => {
  expect(() => generateFloors([{ count: -1 }])).toThrow(/^count is -1/);
  expect(() => generateFloors([{ seed: 1 }, { count: -1 }])).toThrow(/^floors\[1\]: count is -1/);
});

test.each([-1, 0.5, 1])("corridor %d of a dungeon with one cannot be revealed", (corridor) =>
  expect(() => revealSecret(generateRooms({ seed: 1, graph: line(2) }), corridor)).toThrow(
    "Use an index from 0 to 0",
  ),
);

test("the checker finds a link whose lock is not on its door", () => {
  const dungeon = generateRooms({ seed: 1, graph: line(2) });
  const corridors = dungeon.corridors.map((corridor) => ({ ...corridor, lock: 0 }));
  expect(checkDungeon({ ...dungeon, corridors })).toContain(
    "No corridor joins rooms 0 and 1, locked by key 0.",
  );
});
