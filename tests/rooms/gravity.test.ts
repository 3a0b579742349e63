import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkDungeon, exitTile, furnishDungeon, generateRooms, startRooms } from "../../ts-src/index.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { jumpFaults } from "../support/jump-search.js";
import { graphOf, SHAPES, treeOf } from "../support/levels.js";
import { IS_FULL } from "../support/mode.js";

const CASTLE = JSON.parse(readFileSync(inRepository("samples/castle/recipe.json"), "utf8"));
/** Its doors are high, it has a pit and a shelf, and its markers hang in mid-air. */
const MINE = {
  name: "mine",
  tiles: [
    "    ..      ",
    ...Array(6).fill("    ..   ..."),
    ...Array(4).fill("............"),
    "..     .....",
    ...Array(5).fill("............"),
  ],
  mirror: true,
  markers: [
    { name: "key", x: 8, y: 16 },
    { name: "exit", x: 11, y: 14 },
    { name: "start", x: 3, y: 10 },
  ],
};
const LINKS = [
  undefined,
  {},
  { length: [0, 7] },
  { length: [0, 7], straight: true },
  { length: 0 },
  { length: [6, 20] },
];

const sideViews = fc
  .record({
    seed: fc.nat(),
    jump: fc.nat(6),
    corridorWidth: fc.integer({ min: 1, max: 3 }),
    tallest: fc.integer({ min: 9, max: 18 }),
    templates: fc.constantFrom([], [], SHAPES, [MINE, ...SHAPES]),
    links: fc.constantFrom(undefined, ...LINKS),
    parents: fc.array(fc.nat(2), { minLength: 4, maxLength: 9 }),
  })
  .map(({ jump, tallest, links, parents, ...recipe }) => {
    const rooms = parents.length + 1;
    const common = { ...recipe, gravity: { jump }, size: [3, tallest] };
    if (links === undefined) return { ...common, separation: "solver", count: rooms, locks: 2, loops: 0.5 };
    const graph = {
      ...treeOf(rooms, (room) => Math.max(room - 1 - parents[room - 1], 0)),
      ...links,
      exit: "r3",
    };
    graph.rooms[1].key = "gold";
    graph.links[2].lock = "gold";
    graph.links.at(-1).secret = true;
    graph.links.push({ from: "r2", to: "r3", between: 3, lock: "gold", length: [0, 60], straight: false });
    return { ...common, graph };
  });

test("a clumsy player and a nimble one can both finish any side-view level, and neither is ever trapped", () => {
  fc.assert(
    fc.property(sideViews, (recipe) => {
      const dungeon = generateRooms(recipe);
      expect(checkDungeon(dungeon)).toEqual([]);
      for (const isNimble of [false, true])
        expect(jumpFaults(dungeon, recipe.gravity.jump, isNimble)).toEqual([]);
    }),
    { numRuns: IS_FULL ? 1000 : 30 },
  );
}, 300_000);

test("the checker objects to a missing ladder or platform whenever the clumsy player does", () => {
  let faulty = 0;
  fc.assert(
    fc.property(sideViews, fc.constantFrom("ladders", "platforms"), fc.nat(2), (recipe, kind, pick) => {
      const whole = generateRooms(recipe);
      const dungeon = { ...whole, [kind]: whole[kind].filter((_, index) => index % 3 !== pick) };
      if (jumpFaults(dungeon, recipe.gravity.jump, false).length === 0) return;
      faulty++;
      expect(checkDungeon(dungeon)).not.toEqual([]);
    }),
    { numRuns: IS_FULL ? 400 : 20 },
  );
  expect(faulty).toBeGreaterThan(2);
}, 300_000);

/** Two rooms, with the second one's floor `rise` tiles above the first's, through a shared wall. */
function stepUp(rise, jump, width = 8, markers = []) {
  const graph = { ...graphOf(2, [[0, 1]]), length: 1 };
  graph.rooms[0].templates = ["low"];
  const templates = [
    { name: "low", width, height: 12, doors: [[width, rise]], markers },
    { name: "high", width: 3, height: 3, doors: [[-1, 0]] },
  ];
  return generateRooms({ seed: 1, gravity: { jump }, templates, graph });
}

describe("a high door", () => {
  const rowsOf = (climbs) => climbs.map(({ x, y, width, height }) => [x - 1, y - 1, width, height]);

  test("gets nothing if a jump reaches it", () =>
    expect(stepUp(4, 4)).toMatchObject({ ladders: [], platforms: [] }));

  test("gets a zigzag of platforms, of which the highest is level with it", () => {
    const { ladders, platforms } = stepUp(9, 4);
    expect([ladders, rowsOf(platforms)]).toEqual([
      [],
      [
        [5, 8, 3, 1],
        [2, 5, 3, 1],
        [5, 2, 3, 1],
      ],
    ]);
  });

  test("gets narrower platforms in a narrow room, and a ladder in a shaft or for a weak jump", () => {
    expect(rowsOf(stepUp(5, 4, 4).platforms)).toEqual([
      [2, 4, 2, 1],
      [0, 1, 2, 1],
    ]);
    expect(rowsOf(stepUp(5, 4, 3).ladders)).toEqual([[2, 0, 1, 6]]);
    expect(rowsOf(stepUp(5, 2).ladders)).toEqual([[7, 0, 1, 6]]);
  });

  test("is listed by furnishDungeon a tile at a time", () => {
    const { fittings } = furnishDungeon(stepUp(2, 1));
    expect(fittings.filter(({ kind }) => kind === "ladder")).toEqual(
      [1.5, 2.5, 3.5].map((y) => ({ kind: "ladder", room: 0, x: 8.5, y, turn: 0 })),
    );
  });
});

test("the checker names an exit that is too high, a trap, ground out of reach and a ladder in a wall", () => {
  const bare = { ...stepUp(5, 4), platforms: [] };
  expect(checkDungeon(bare)[0]).toBe("The exit cannot be reached with a jump of 4.");
  expect(checkDungeon({ ...bare, gravity: { jump: 5 } })).toEqual([]);
  expect(checkDungeon({ ...bare, start: 1, exit: 0 })[0]).toBe("The player is trapped at 8, 1.");
  expect(checkDungeon(bare)[1]).toBe("The ground at 9, 6 cannot be reached with a jump of 4.");
  expect(checkDungeon({ ...stepUp(4, 4), ladders: [{ room: 0, x: 0, y: 1, width: 1, height: 1 }] })).toEqual([
    "The ladder or platform at 0, 1 is in a wall.",
  ]);
});

test("the checker does not climb through a door that is shut", () => {
  const graph = {
    ...graphOf(3, [
      [0, 1],
      [0, 2],
    ]),
    length: 0,
    exit: "r2",
  };
  graph.rooms[1].key = "gold";
  graph.links[0].side = "north";
  Object.assign(graph.links[1], { side: "east", lock: "gold" });
  const dungeon = generateRooms({ seed: 1, size: 8, gravity: { jump: 2 }, graph });
  expect(checkDungeon({ ...dungeon, ladders: [] })[0]).toBe("Key 0 cannot be reached with a jump of 2.");
});

test("a marker stays where it was drawn, and gets a ladder if it is out of reach", () => {
  const dungeon = stepUp(0, 4, 8, [{ name: "start", x: 2, y: 9 }]);
  expect(dungeon.rooms[0].markers).toEqual([{ name: "start", x: 3, y: 10 }]);
  expect(dungeon.ladders).toEqual([{ room: 0, x: 3, y: 1, width: 1, height: 10 }]);
});

test("the start, the exit and the keys stand on solid ground, and most doors are level with a floor", () => {
  const dungeon = generateRooms({ seed: 3, count: 40, locks: 3, separation: "solver", gravity: { jump: 4 } });
  const { fittings, tiles } = furnishDungeon(dungeon);
  const goals = fittings.filter(({ kind }) => ["key", "startMarker", "exitMarker"].includes(kind));
  expect(goals.map(({ x, y }) => tiles[y - 1.5][x - 0.5]).join("")).toBe("#####");
  expect(exitTile(dungeon)).toEqual([
    dungeon.origin.x + goals[4].x - 0.5,
    dungeon.origin.y + goals[4].y - 0.5,
  ]);
  const upright = fittings.filter(({ turn }) => turn === 90);
  expect(upright.filter(({ room, y }) => y === dungeon.rooms[room].y + 0.5).length).toBeGreaterThan(
    upright.length / 2,
  );
});

test("the castle can be played on every seed, and is the same at any size of step", () => {
  for (let seed = 0; seed < (IS_FULL ? 200 : 4); seed++) {
    const job = startRooms({ ...CASTLE, seed });
    while (!job.step(1 + seed)) expect(job.progress()).toBeLessThan(1);
    expect(job.result()).toEqual(generateRooms({ ...CASTLE, seed }));
    expect([checkDungeon(job.result()), jumpFaults(job.result(), CASTLE.gravity.jump, false)]).toEqual([
      [],
      [],
    ]);
  }
}, 300_000);

test("two high doors that face each other do not get platforms in each other's way", () => {
  const graph = { ...treeOf(3, () => 0), length: 1 };
  graph.rooms[0].templates = ["low"];
  const templates = [
    {
      name: "low",
      width: 6,
      height: 9,
      doors: [
        [-1, 5],
        [6, 5],
      ],
    },
    {
      name: "high",
      width: 3,
      height: 3,
      doors: [
        [-1, 0],
        [3, 0],
      ],
    },
  ];
  const { platforms, ladders } = generateRooms({ seed: 1, gravity: { jump: 4 }, templates, graph });
  expect([platforms.map(({ width }) => width), ladders.map(({ height }) => height)]).toEqual([[2, 2], [6]]);
});

test("two trapdoors that touch get one platform, and the start stands beside them", () => {
  const graph = { ...graphOf(2, [[0, 1]]), length: 2 };
  graph.links[0].side = "south";
  const templates = [
    {
      name: "cell",
      width: 6,
      height: 3,
      doors: [
        [2, -1],
        [3, -1],
        [2, 3],
        [3, 3],
      ],
    },
  ];
  const { platforms, rooms } = generateRooms({
    seed: 1,
    corridorWidth: 2,
    gravity: { jump: 1 },
    templates,
    graph,
  });
  expect(platforms).toEqual([{ room: 0, x: 4, y: rooms[0].y - 1, width: 1, height: 1 }]);
  expect(rooms[0].markers).toEqual([{ name: "start", x: 5, y: rooms[0].y }]);
});

test.each([{ lock: "gold" }, { secret: true }])(
  "the checker finds a pit whose only way out is shut: %j",
  (shut) => {
    const graph = {
      ...graphOf(4, [
        [0, 1],
        [1, 2],
        [2, 3],
        [3, 0],
      ]),
      length: 1,
      exit: "r1",
    };
    graph.rooms[0].key = "gold";
    ["east", "south", "west", "north"].forEach((side, link) => (graph.links[link].side = side));
    Object.assign(graph.links[3], shut);
    const templates = [
      {
        name: "cell",
        width: 5,
        height: 5,
        doors: [
          [-1, 0],
          [5, 0],
          [2, -1],
          [2, 5],
        ],
      },
    ];
    const dungeon = generateRooms({ seed: 1, gravity: { jump: 1 }, templates, graph });
    const ladders = dungeon.ladders.filter(({ x }) => x < dungeon.rooms[1].x);
    expect(checkDungeon({ ...dungeon, ladders })[0]).toMatch(/^The player is trapped/);
  },
);
