import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkDungeon,
  exitTile,
  findRooms,
  generateFloors,
  generateRooms,
  InputError,
  revealSecret,
  roomAt,
  startRooms,
} from "../../ts-src/index.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { IS_FULL } from "../support/mode.js";
import { graphOf, SHAPES, sharedGraphs, waysOf } from "../support/levels.js";

const ROGUELITE = JSON.parse(readFileSync(inRepository("samples/roguelite/recipe.json"), "utf8"));
const pairs = (links) => links.map((ends) => [...ends].sort((a, b) => a - b).join()).sort();
const refusal = (recipe) => {
  try {
    startRooms({ seed: 1, ...recipe });
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
  return "accepted";
};

test("Edgar's 350 graphs are laid out with exactly their links, and short corridors", (context) => {
  for (const [name, graphs] of Object.entries(sharedGraphs(context))) {
    const lengths = graphs.flatMap(({ rooms, links }, seed) => {
      const dungeon = generateRooms({ seed, size: [5, 11], graph: graphOf(rooms, links) });
      if (IS_FULL || seed % 3 === 0) expect(checkDungeon(dungeon)).toEqual([]);
      const ways = waysOf(dungeon);
      expect(pairs(ways.map((way) => way.rooms))).toEqual(pairs(links));
      return ways.map(({ tiles }) => tiles);
    });
    expect(lengths.reduce((sum, length) => sum + length) / lengths.length, name).toBeLessThanOrEqual(
      /^e_[01]_/.test(name) ? 6 : 9,
    );
  }
}, 120_000);

/** Some edges of a triangulation, which is planar by its making. The first edge of each room keeps it connected. */
const planar = fc.array(fc.tuple(fc.nat(), fc.nat(9), fc.nat(9)), { maxLength: 16 }).map((draws) => {
  const [links, faces] = [
    [
      [0, 1],
      [1, 2],
    ],
    [[0, 1, 2]],
  ];
  draws.forEach(([pick, second, third], index) => {
    const [room, [a, b, c]] = [index + 3, faces.splice(pick % faces.length, 1)[0]];
    faces.push([room, a, b], [b, c, room], [c, room, a]);
    links.push([a, room], ...(second < 3 ? [[b, room]] : []), ...(third < 1 ? [[c, room]] : []));
  });
  return { rooms: draws.length + 3, links };
});

test("any planar graph, with any shapes, widths, locks and secrets, gives its own links at any size of step", () => {
  const options = fc.record({
    seed: fc.nat(),
    corridorWidth: fc.integer({ min: 1, max: 3 }),
    spare: fc.nat(2),
    isShaped: fc.boolean(),
    budget: fc.integer({ min: 1, max: 7 }),
  });
  fc.assert(
    fc.property(planar, options, ({ rooms, links }, { seed, corridorWidth, spare, isShaped, budget }) => {
      const graph = graphOf(rooms, links);
      Object.assign(graph, { start: "r0", exit: "r1", sameNextDoor: false });
      graph.rooms[1].key = "key";
      graph.links.forEach((link, index) =>
        Object.assign(
          link,
          index === 0 ? {} : [{}, {}, { lock: "key" }, { secret: true }][(seed + index) % 4],
        ),
      );
      const recipe = {
        seed,
        corridorWidth,
        padding: corridorWidth + 2 + spare,
        size: [5, 14],
        templates: isShaped ? SHAPES : [],
        graph,
      };
      const dungeon = generateRooms(recipe);
      expect(checkDungeon(dungeon)).toEqual([]);
      expect(pairs(waysOf(dungeon).map((way) => way.rooms))).toEqual(pairs(links));
      for (const [a, b] of links) expect(dungeon.rooms[a].template ?? a).not.toBe(dungeon.rooms[b].template);
      const job = startRooms(recipe);
      while (!job.step(budget)) job.rooms();
      expect(job.result()).toEqual(dungeon);

      const opened = dungeon.corridors.reduce((level, _, corridor) => revealSecret(level, corridor), dungeon);
      expect([checkDungeon(opened), opened.doors.map(({ x, y }) => opened.tiles[y][x]).join("")]).toEqual([
        [],
        "+".repeat(opened.doors.length),
      ]);
    }),
    { numRuns: IS_FULL ? 1500 : 50 },
  );
});

test("the roguelite has its rooms in their order on every seed, and each floor starts under the last exit", () => {
  const floors = generateFloors(Array(IS_FULL ? 100 : 30).fill(ROGUELITE));
  expect(new Set(floors.map(({ tiles }) => tiles.join())).size).toBe(floors.length);
  floors.forEach((floor, index) => {
    expect(checkDungeon(floor)).toEqual([]);
    const [start, shop, miniBoss, boss] = ["start", "shop", "mini-boss", "boss"].map(
      (name) => floor.rooms[findRooms(floor, { name })[0]],
    );
    expect([start.depth, shop.depth, boss.depth - miniBoss.depth, shop.template]).toEqual([0, 3, 2, "shop"]);
    expect(floor.keys).toEqual([
      { ...miniBoss.markers[0], name: "gold", room: floor.rooms.indexOf(miniBoss) },
    ]);
    // The arena's named door is across from its exit.
    const [door, stairs] = [floor.doors.find(({ room }) => room === floor.exit), boss.markers[1]];
    expect(Math.abs(door.x - stairs.x) + Math.abs(door.y - stairs.y)).toBe(15);
    if (index === 0) return;
    const [x, z] = exitTile(floors[index - 1]);
    expect([x, z]).toEqual([floor.origin.x + start.x + 4, floor.origin.y + start.y + 4]);
    expect(roomAt(floor, 2 * x + 1, 2 * z + 1, { tileSize: 2 })).toBe(floor.start);
  });
});

test("a room can lie in a courtyard, behind a door in an inner wall", () => {
  const ring = [..."................."].map((_, y, row) =>
    y < 3 || y > 13 ? row.join("") : `...${" ".repeat(11)}...`,
  );
  const templates = [{ name: "cloister", tiles: ring, doors: [[3, 8]] }];
  const { rooms } = generateRooms({
    seed: 1,
    size: 3,
    templates,
    graph: {
      rooms: [{ name: "a", templates: ["cloister"] }, { name: "b" }],
      links: [{ from: "a", to: "b" }],
    },
  });
  expect(rooms[1].x - rooms[0].x).toBe(6);
});

test("a named door serves only the link that asks for it", () => {
  const namedDoors = [
    { name: "boss", x: 2, y: -1 },
    { name: "vault", x: 2, y: 5 },
  ];
  const templates = [{ name: "hall", width: 5, height: 5, doors: [[-1, 2]], namedDoors }];
  const graph = {
    rooms: [{ name: "hub", templates: ["hall"] }, { name: "lair" }, { name: "yard" }],
    links: [
      { from: "hub", to: "lair", door: "boss" },
      { from: "hub", to: "yard" },
    ],
  };
  for (let seed = 0; seed < 20; seed++) {
    const { rooms, doors } = generateRooms({ seed, templates, graph });
    const used = doors.filter(({ room }) => room === 0).map(({ x, y }) => [x - rooms[0].x, y - rooms[0].y]);
    expect(used).toEqual([
      [2, -1],
      [-1, 2],
    ]);
  }
});

describe("an impossible graph is refused by name", () => {
  const line = (...links) => ({
    ...graphOf(3, []),
    links: [
      { from: "r0", to: "r1", ...links[0] },
      { from: "r1", to: "r2", ...links[1] },
    ],
  });
  const withKey = (graph, room) => ({
    ...graph,
    rooms: graph.rooms.map((each, index) => (index === room ? { ...each, key: "gold" } : each)),
  });
  const hut = {
    name: "hut",
    width: 3,
    height: 3,
    doors: [
      [-1, 0],
      [-1, 1],
    ],
  };
  const inHut = { ...line(), rooms: [{ name: "r0" }, { name: "r1", templates: ["hut"] }, { name: "r2" }] };

  test.each([
    [{ graph: graphOf(4, [[0, 1]]) }, 'not connected: no way leads from "r0" to "r2", "r3"'],
    [{ graph: line({ to: "r11" }) }, 'graph.links[0].to is "r11". No room has that name. Did you mean "r1"?'],
    [{ graph: withKey(line({ lock: "gold" }), 2) }, 'Room "r2" lies behind its own lock'],
    [{ graph: withKey(line({ secret: true }, { lock: "gold" }), 1) }, 'Room "r1" lies only behind a secret'],
    [{ graph: line({ lock: "gold" }) }, 'graph.links[0].lock is "gold". No key has that name'],
    [
      { graph: { ...line({}, { secret: true }), exit: "r2" } },
      'graph.exit is "r2". It lies only behind a secret',
    ],
    [
      { graph: inHut, templates: [hut] },
      'Room "r1" has 2 links, and none of graph.rooms[1].templates has doors for them all: "hut" has 1',
    ],
    [{ graph: line({ door: "boss" }) }, 'is "boss". Neither of its rooms'],
    [
      {
        graph: graphOf(
          6,
          [1, 2, 3, 4, 5].map((room) => [0, room]),
        ),
        size: 1,
      },
      'Room "r0" has 5 links',
    ],
    [{ graph: line({ between: 999 }) }, "The limit is 1000"],
    [{ graph: line(), locks: 1 }, "locks is 1. A graph has its own"],
  ])("case %#", (recipe, message) => expect(refusal(recipe)).toContain(message));

  test("one that is not planar names the links at fault, and no other", () => {
    const crossing = [0, 1, 2].flatMap((a) => [3, 4, 5].map((b) => [a, b]));
    const message = refusal({ graph: graphOf(9, [[6, 0], [6, 7], [7, 0], ...crossing, [8, 5]]) });
    expect([...message.matchAll(/"r(\d)" to "r(\d)"/g)].map(([, a, b]) => [Number(a), Number(b)])).toEqual(
      crossing,
    );
  });
});

test("the checker finds a corridor that meets another, a missing link and an open secret", () => {
  const dungeon = generateRooms(ROGUELITE);
  const faults = (changes) => checkDungeon({ ...dungeon, ...changes }).join("\n");
  expect(faults({ corridors: dungeon.corridors.slice(1) })).toContain("which is no link");
  expect(faults({ corridors: [...dungeon.corridors, { from: 0, to: 7, isLoop: true }] })).toBe(
    "No corridor joins rooms 0 and 7.",
  );
  expect(faults({ tiles: revealSecret(dungeon, dungeon.corridors.length - 1).tiles })).toContain(
    "is no wall",
  );
  expect(faults({ exit: findRooms(dungeon, { name: "secret" })[0] })).toBe("The exit lies behind a secret.");
  expect(faults({ rooms: dungeon.rooms.map((room) => ({ ...room, floor: undefined })) })).toContain(
    "has no floor",
  );
});
