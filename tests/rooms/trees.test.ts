import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkDungeon, generateRooms, startRooms } from "../../ts-src/index.js";
import { graphOf, SHAPES, sharedGraphs, treeOf, waysOf } from "../support/levels.js";
import { IS_FULL } from "../support/mode.js";

const totalOf = ({ corridors }) => corridors.reduce((sum, { length }) => sum + length, 0);
const COMB = { name: "comb", width: 17, height: 3, doors: [0, 4, 8, 12, 16].map((x) => [x, -1]) };

function expectLaidOut(recipe) {
  const dungeon = generateRooms(recipe);
  expect(checkDungeon(dungeon)).toEqual([]);
  const ways = waysOf(dungeon).map(({ rooms }) =>
    rooms
      .map((room) => `r${room}`)
      .sort()
      .join(),
  );
  expect(ways.sort()).toEqual(recipe.graph.links.map(({ from, to }) => [from, to].sort().join()).sort());
  return dungeon;
}

test("any bushy tree is laid out, whatever its rooms, doors and widths", () => {
  const options = fc.record({
    seed: fc.nat(),
    corridorWidth: fc.integer({ min: 1, max: 3 }),
    spare: fc.nat(2),
    templates: fc.constantFrom([], SHAPES, [COMB], [{ ...COMB, rotate: true }, ...SHAPES]),
    gravity: fc.constantFrom(undefined, { jump: 4 }),
    children: fc.integer({ min: 2, max: 4 }),
  });
  fc.assert(
    fc.property(options, ({ spare, children, ...recipe }) => {
      const graph = treeOf(100, (room) => Math.floor((room - 1) / children));
      expectLaidOut({
        ...recipe,
        effort: 0,
        padding: recipe.corridorWidth + 2 + spare,
        size: [7, 11],
        graph,
      });
    }),
    { numRuns: IS_FULL ? 200 : 4 },
  );
}, 600_000);

test("a binary tree of 250 rooms is laid out with corridors of about a room's length", () => {
  const dungeon = expectLaidOut({
    seed: 1,
    effort: IS_FULL ? 1 : 0,
    graph: treeOf(250, (room) => (room - 1) >> 1),
  });
  expect(totalOf(dungeon) / 249).toBeLessThan(13);
}, 120_000);

test.each([1, 2])(
  "a hub with no door to spare gets its leaves, one by a named door between two others, with seed %i",
  (seed) => {
    const doors = [0, 2, 4, 6, 8, 10].flatMap((at) => [
      [at, -1],
      [at, 11],
      [-1, at],
      [11, at],
    ]);
    const graph = treeOf(24, () => 0);
    graph.rooms[0].templates = ["hub"];
    graph.links[7].door = "boss";
    const templates = [
      { name: "hub", width: 11, height: 11, doors, namedDoors: [{ name: "boss", x: 11, y: 5 }] },
    ];
    const dungeon = expectLaidOut({ seed, effort: seed - 1, templates, graph });
    expect(dungeon.doors[7]).toMatchObject({ x: dungeon.rooms[0].x + 11, y: dungeon.rooms[0].y + 5 });
  },
);

test("the search for a hopeless tree of 1,000 rooms ends in a number of steps that is about linear", () => {
  const job = startRooms({ seed: 1, graph: treeOf(1000, (room) => Math.floor((room - 1) / 6)) });
  expect(job.step(12_000)).toBe(true);
}, 120_000);

test("less effort takes fewer steps and gives longer corridors, and the default is 1", (context) => {
  const { rooms, links } = sharedGraphs(context).e_5_5_v_20_29[3];
  const [quick, usual, full] = [0, undefined, 1].map((effort) => {
    const job = startRooms({ seed: 1, effort, size: [5, 11], graph: graphOf(rooms, links) });
    let steps = 0;
    while (!job.step(1)) steps++;
    return { steps, length: totalOf(job.result()) };
  });
  expect(usual).toEqual(full);
  expect([quick.steps < full.steps / 2, quick.length > full.length]).toEqual([true, true]);
});

test.each([[[]], [[COMB]]])(
  "a long stem with twigs, below a bush, keeps to a map of a sensible size: case %#",
  (templates) => {
    const graph = treeOf(300, (room) =>
      room < 150 ? room - (room % 3 || 3) : 149 + Math.floor((room - 150) / 4),
    );
    expect(expectLaidOut({ seed: 1, effort: 0, templates, graph }).report.fill).toBeGreaterThan(0.025);
  },
);

test("a bushy tree that a release laid out keeps its tiles", () => {
  const { tiles } = generateRooms({ seed: 1, graph: treeOf(127, (room) => (room - 1) >> 1) });
  expect(createHash("sha1").update(tiles.join()).digest("hex").slice(0, 8)).toBe("978e1719");
});

test("a star of 24 leaves is laid out from the usual sizes", () => {
  expect(expectLaidOut({ seed: 1, graph: treeOf(25, () => 0) }).corridors).toHaveLength(24);
});
