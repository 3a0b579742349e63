// What a link's length, straight and side promise, read from the tiles.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkDungeon,
  furnishDungeon,
  generateRooms,
  revealSecret,
  roomArea,
  startRooms,
} from "../../ts-src/index.js";
import { graphOf, SHAPES, sharedGraphs, treeOf } from "../support/levels.js";
import { IS_FULL } from "../support/mode.js";

const STEPS = { west: [-1, 0], east: [1, 0], south: [0, -1], north: [0, 1] };
const SIDES = Object.keys(STEPS);

/** Walks each way between two rooms, and gives its fewest steps, the sides by which it leaves, and whether it is straight. */
function measuredLinks(dungeon) {
  const { tiles } = furnishDungeon(dungeon);
  const roomAt = tiles.map(() => []);
  dungeon.rooms.forEach((room, index) => {
    for (const { x, y, width, height } of room.floor ?? [room])
      for (let at = 0; at < width * height; at++)
        roomAt[y + Math.floor(at / width)][x + (at % width)] = index;
  });
  const links = new Map();
  for (const door of dungeon.doors) {
    for (const [side, [east, north]] of Object.entries(STEPS)) {
      const from = roomAt[door.y - north][door.x - east];
      if (from === undefined) continue;
      const [queue, seen] = [[[door.x, door.y, 1]], new Set([`${door.x} ${door.y}`])];
      let arrival;
      for (const [x, y, steps] of queue) {
        for (const [dx, dy] of Object.values(STEPS)) {
          const room = roomAt[y + dy][x + dx];
          if (room !== undefined && room !== from) arrival ??= { to: room, steps };
          if (room !== undefined || !".+".includes(tiles[y + dy][x + dx]) || seen.has(`${x + dx} ${y + dy}`))
            continue;
          seen.add(`${x + dx} ${y + dy}`);
          queue.push([x + dx, y + dy, steps + 1]);
        }
      }
      const across = new Set(queue.map(([x, y]) => (east === 0 ? x : y))).size;
      const known = links.get(`r${from} r${arrival.to}`)?.steps ?? Infinity;
      links.set(`r${from} r${arrival.to}`, { side, across, steps: Math.min(arrival.steps, known) });
    }
  }
  return links;
}

function expectRulesKept(recipe, dungeon = generateRooms(recipe)) {
  const { graph, corridorWidth = 1 } = recipe;
  expect(checkDungeon(dungeon)).toEqual([]);
  const measured = measuredLinks(dungeon);
  expect(measured.size).toBe(2 * graph.links.length);
  graph.links.forEach(({ from, to, side, length = graph.length, straight = graph.straight }, index) => {
    const found = measured.get(`${from} ${to}`);
    const [least, most] =
      length === undefined ? [corridorWidth + 2, Infinity] : [length, length].flat().slice(0, 2);
    const reported = dungeon.corridors[index].length;
    expect(reported).toBeGreaterThanOrEqual(least);
    expect(reported).toBeLessThanOrEqual(least === 0 ? Math.max(most, 2) : most);
    // In a wide corridor, a walker can cut the bends.
    if (straight || corridorWidth === 1) expect(found.steps).toBe(reported);
    if (straight) expect(found.across).toBeLessThanOrEqual(corridorWidth);
    if (side !== undefined) expect(found.side).toBe(side);
  });
  return dungeon;
}

/** Checks a level, at any size of step. Undefined if it is refused, as rules may be impossible. */
function layOutIfPossible(recipe) {
  const job = startRooms(recipe);
  try {
    while (!job.step(1 + (recipe.seed % 7))) job.rooms();
  } catch (error) {
    expect(error.message).toMatch(/^No layout was found: /);
    return undefined;
  }
  return expectRulesKept(recipe, job.result());
}

const ring = (rooms) =>
  graphOf(
    rooms,
    Array.from({ length: rooms }, (_, room) => [room, (room + 1) % rooms]),
  );
const line = (rooms) => treeOf(rooms, (room) => room - 1);
const withRules = (graph, ...rules) => ({
  ...graph,
  links: graph.links.map((link, index) => ({ ...link, ...rules[index] })),
});
const CROSSROADS = {
  name: "crossroads",
  width: 7,
  height: 7,
  doors: [
    [-1, 3],
    [7, 3],
    [3, -1],
    [3, 7],
  ],
};
const PASSAGE = {
  name: "passage",
  width: 7,
  height: 7,
  doors: [
    [-1, 3],
    [7, 3],
  ],
};

test("links of every kind keep their rules, among any rooms, widths, locks and secrets, at any size of step", () => {
  const rule = fc.record(
    {
      length: fc.constantFrom(0, 1, 2, 3, 9, [0, 7], [4, 12], [10, 30]),
      straight: fc.boolean(),
      side: fc.constantFrom(...SIDES),
    },
    { requiredKeys: [] },
  );
  const options = fc.record({
    seed: fc.nat(),
    corridorWidth: fc.integer({ min: 1, max: 3 }),
    templates: fc.constantFrom([], SHAPES, [CROSSROADS, ...SHAPES]),
    gravity: fc.constantFrom(undefined, { jump: 3 }),
  });
  let laidOut = 0;
  const numRuns = IS_FULL ? 1500 : 40;
  fc.assert(
    fc.property(options, fc.array(rule, { minLength: 9, maxLength: 9 }), (common, rules) => {
      // A loop of five rooms, with a branch. Few links have a side, since most sets of sides contradict each other.
      const graph = withRules(
        graphOf(9, [
          [0, 1],
          [2, 1],
          [2, 3],
          [3, 4],
          [4, 0],
          [5, 2],
          [5, 6],
          [7, 5],
          [4, 8],
        ]),
        ...rules.map((each, index) => (index % 5 < 1 || index === 8 ? each : { ...each, side: undefined })),
      );
      graph.rooms[1].key = "key";
      graph.links[5].lock = "key";
      graph.links[8].secret = true;
      const dungeon = layOutIfPossible({ ...common, size: [7, 13], graph });
      if (dungeon === undefined) return;
      laidOut++;
      expect(checkDungeon(revealSecret(dungeon, 8))).toEqual([]);
    }),
    { numRuns },
  );
  expect(laidOut / numRuns).toBeGreaterThan(0.9);
}, 600_000);

describe.each([
  ["straight and at most 7", { length: [3, 7], straight: true }],
  ["door to door", { length: 0 }],
])("Edgar's graphs, with links that are %s", (_, rules) => {
  const recipesOf = (context, name, count) => {
    const graphs = sharedGraphs(context)[name].slice(0, IS_FULL ? 50 : count);
    return graphs.map(({ rooms, links }, seed) => ({
      seed,
      size: [5, 11],
      graph: { ...graphOf(rooms, links), ...rules },
    }));
  };

  test.for(["e_0_0_v_10_19", "e_0_0_v_40_49", "e_1_1_v_20_29"])(
    "are all laid out in %s",
    { timeout: 120_000 },
    (name, context) => {
      for (const recipe of recipesOf(context, name, 5)) expectRulesKept(recipe);
    },
  );

  test("are mostly laid out with three loops", (context) => {
    const recipes = recipesOf(context, "e_3_3_v_20_29", 8);
    const dungeons = recipes.map((recipe) => layOutIfPossible(recipe)).filter(Boolean);
    expect(dungeons.length / recipes.length).toBeGreaterThan(0.6);
  }, 120_000);
});

describe("rooms that meet door to door", () => {
  test("share a wall with one door, which is locked and kept clear from both sides", () => {
    const graph = withRules({ ...line(2), length: 0 }, { lock: "key", side: "east" });
    graph.rooms[0].key = "key";
    const dungeon = expectRulesKept({ seed: 1, templates: [PASSAGE], graph });
    expect([dungeon.tiles[4], dungeon.doors, dungeon.passages]).toEqual([
      "#.......+.......#",
      [{ room: 0, x: 8, y: 4, lock: 0 }],
      [],
    ]);
    expect(roomArea(dungeon, 1, { keepClear: true }).cells[3][0]).toBe(".");
  });

  test.each([undefined, "key"])(
    "keep a wall each if they are models, with one door between them: lock %s",
    (lock) => {
      const graph = withRules({ ...line(2), length: 0, start: "r1" }, { lock, side: "east" });
      graph.rooms[1].key = "key";
      const dungeon = expectRulesKept({ seed: 1, templates: [{ ...PASSAGE, hasWalls: true }], graph });
      expect(dungeon.tiles[4]).toBe("#.......++.......#");
      const doors = furnishDungeon(dungeon).fittings.filter(({ kind }) => /door/i.test(kind));
      expect(doors.map(({ kind }) => kind)).toEqual([lock ? "lockedDoor" : "door"]);
    },
  );

  test("use the narrower of two doorways", () => {
    const graph = { ...line(2), length: 0 };
    graph.rooms[0].templates = ["passage"];
    expect(expectRulesKept({ seed: 1, corridorWidth: 3, templates: [PASSAGE], graph }).doors).toHaveLength(1);
  });

  test("fill a grid from a kit of equal rooms", () => {
    const links = Array.from({ length: 9 }, (_, room) => [
      ...(room % 3 < 2 ? [[room, room + 1]] : []),
      ...(room < 6 ? [[room, room + 3]] : []),
    ]).flat();
    const { tiles } = expectRulesKept({
      seed: 1,
      templates: [CROSSROADS],
      graph: { ...graphOf(9, links), length: 0 },
    });
    expect([tiles.length, tiles[0].length]).toEqual([25, 25]);
  });

  test.each([1, 2, 3])(
    "get the templates that close their loop, within each one's count, with seed %i",
    (seed) => {
      const corner = {
        name: "corner",
        width: 7,
        height: 7,
        doors: [
          [-1, 3],
          [3, 7],
        ],
        rotate: true,
        most: 4,
      };
      const templates = [
        { ...PASSAGE, rotate: true, weight: 5 },
        corner,
        { ...CROSSROADS, least: 1, weight: 0 },
      ];
      const { rooms } = expectRulesKept({ seed, templates, graph: { ...ring(10), length: 1 } });
      const countOf = (name) => rooms.filter(({ template }) => template === name).length;
      expect([countOf("crossroads"), countOf("corner") <= 4]).toEqual([1, true]);
    },
  );

  test("still keep a padding that is given from the rooms that they are not linked to", () => {
    const graph = { ...treeOf(13, (room) => (room - 1) >> 1), length: 0 };
    const { rooms } = expectRulesKept({ seed: 1, padding: 4, size: [7, 11], graph });
    const gapOf = (a, b) =>
      Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
    const gaps = rooms.flatMap((a, one) =>
      rooms.filter((_, other) => other > one && (other - 1) >> 1 !== one).map((b) => gapOf(a, b)),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
  });

  test("can run a long way in one direction", () => {
    const { tiles } = expectRulesKept({ seed: 1, templates: [PASSAGE], graph: { ...line(120), length: 0 } });
    expect([tiles.length, tiles[0].length]).toEqual([9, 961]);
  });
});

test("a side is that of the link's from, even if the player comes from its to, or rooms lie between", () => {
  const graph = withRules(
    { ...line(2), start: "r1" },
    { side: "north", between: 2, length: 5, straight: true },
  );
  const { rooms, doors, corridors } = generateRooms({ seed: 1, graph });
  expect(doors.find(({ room }) => room === 0).y).toBe(rooms[0].y + rooms[0].height);
  expect(corridors.map(({ length }) => length)).toEqual([5, 5, 5]);
});

test("the longest links close a loop, far beyond the grid that its rooms alone would need", () => {
  expectRulesKept({ seed: 1, graph: { ...ring(4), length: [250, 256], straight: true } });
  expectRulesKept({ seed: 1, graph: { ...line(3), length: 256 } });
});

test("a room is large enough for all the links on one side", () => {
  const graph = withRules(
    treeOf(4, () => 0),
    ...Array(3).fill({ side: "east" }),
  );
  for (const seed of [1, 2, 3, 4]) expectRulesKept({ seed, size: [1, 5], graph });
});

test.each([
  [
    { templates: [CROSSROADS], graph: { ...ring(3), length: 0 } },
    /this loop does not close: .*"r0" to "r1" \(graph.links\[0\]\).*widen the range of graph.length/,
  ],
  [
    { graph: withRules({ ...ring(4), straight: true, length: [3, 9] }, ...Array(4).fill({ side: "east" })) },
    /set graph.straight to false.*remove graph.links\[\d\].side/,
  ],
  [
    { size: 3, graph: { ...treeOf(9, () => 0), length: 0 }, padding: 3 },
    /the links of room "r0" do not all fit/,
  ],
  [
    { templates: [PASSAGE], graph: withRules(line(2), { side: "north" }) },
    'Room "r0" needs doors on these sides, and none of the templates that the graph names nowhere has them: north for graph.links[0]',
  ],
  [
    {
      size: 2,
      graph: withRules(
        treeOf(3, () => 0),
        { side: "west" },
        { side: "west" },
      ),
    },
    "Raise size",
  ],
  [
    { templates: [{ ...PASSAGE, hasWalls: true }], graph: { ...line(2), length: 1 } },
    "graph.length is 1. Rooms with hasWalls",
  ],
  [{ padding: 0, graph: { ...line(2), length: 0 } }, "A dungeon needs 1: the length of its shortest link"],
])("rules that cannot be met are refused with what to loosen: case %#", (recipe, message) =>
  expect(() => generateRooms({ seed: 1, ...recipe })).toThrow(message),
);

test("a link may bend though the graph's are straight", () => {
  const graph = withRules({ ...line(2), straight: true }, { straight: false });
  expectRulesKept({ seed: 1, templates: [{ ...PASSAGE, doors: [[3, -1]] }], graph });
});

describe("a straight link never runs through a room or another corridor", () => {
  const tiles = ["...........", ...Array(6).fill("...     ...")];
  const bay = { name: "bay", tiles, doors: [[3, 4]] };

  test.each([0, 1])("so a door that faces its own room's wall leads nowhere: room %i", (room) => {
    const graph = { ...line(2), straight: true, length: 14 };
    graph.rooms[room].templates = ["bay"];
    expect(() => generateRooms({ seed: 1, templates: [bay], graph })).toThrow("No layout was found");
  });

  test.each([0, 1, 2, 3])("nor can it close a loop: room %i", (room) => {
    const graph = { ...ring(4), straight: true, length: [3, 20] };
    graph.rooms[room].templates = ["bay"];
    const templates = [{ ...bay, doors: [...bay.doors, [5, -1]] }];
    expect(() => generateRooms({ seed: 1, templates, graph })).toThrow("does not close");
  });

  test("where long links close loops among rooms with bays", () => {
    const links = [
      [0, 1],
      [1, 2],
      [2, 3],
      [3, 0],
      [0, 4],
      [4, 5],
      [5, 1],
      [5, 6],
      [6, 2],
    ];
    const templates = [{ name: "bay", tiles, rotate: true }];
    for (let seed = 0; seed < 30; seed++)
      expectRulesKept({ seed, templates, graph: { ...graphOf(7, links), straight: true, length: [3, 30] } });
  });
});

test("templates that are exchanged to fit keep their counts, their sizes and sameNextDoor", () => {
  const templates = [
    { name: "closet", width: 3, height: 3, least: 5, weight: 0.01 },
    { name: "hall", width: 11, height: 11, most: 3, weight: 9 },
    { name: "cell", width: 5, height: 5 },
    { name: "den", width: 7, height: 7 },
  ];
  for (let seed = 0; seed < 12; seed++) {
    const graph = { ...ring(14), length: 0, sameNextDoor: false };
    const { rooms } = expectRulesKept({ seed, templates, graph });
    const names = rooms.map(({ template }) => template);
    expect(rooms.map(({ width }) => templates.find((each) => each.width === width).name)).toEqual(names);
    expect(names.filter((name, room) => name === names.at(room - 1))).toEqual([]);
    expect(names.filter((name) => name === "closet").length).toBeGreaterThanOrEqual(5);
    expect(names.filter((name) => name === "hall").length).toBeLessThanOrEqual(3);
  }
});

test("rules are given up after a bounded search, which more effort lengthens and less does not shorten", () => {
  const [quick, usual, patient] = [0, 1, 2].map((effort) => {
    const job = startRooms({ seed: 1, effort, templates: [CROSSROADS], graph: { ...ring(3), length: 0 } });
    let steps = 0;
    expect(() => {
      while (!job.step(1)) steps++;
    }).toThrow("does not close");
    return steps;
  });
  expect([quick, usual < 3000, patient > 1.5 * usual]).toEqual([usual, true, true]);
});
