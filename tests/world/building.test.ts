import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkWorld, createWorld } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { around, grove, STAGES, TREES } from "../support/groves.js";
import { Network } from "../support/network.js";
import { sorted } from "../support/worlds.js";

const OAK = { name: "oak", chunks: { size: 50, area: square(100) }, perChunk: 0, spacing: 4, maxSlope: 30 };
const cliff = () => groundFrom((x) => (x < 80 ? 0 : 2 * (x - 80)));
const oakAt = (x, z) => ({ layer: "oak", position: [x, 0, z] });

function plantAll(world, spots) {
  const checks = spots.map((spot) => {
    const check = world.canPlant(spot);
    if (check.isAllowed) world.plant(spot);
    return check;
  });
  return { planted: checks.filter(({ isAllowed }) => isAllowed).length, last: checks.at(-1) };
}

describe("canPlant", () => {
  test("allows one of 25 oaks within 2 m, one of two on a spot, and none on a cliff", () => {
    const world = createWorld({ layers: [OAK] }, { ground: cliff() });
    const crowd = Array.from({ length: 25 }, (_, at) =>
      oakAt(10 + (at % 5) / 2, 10 + Math.floor(at / 5) / 2),
    );
    expect(
      [crowd, [oakAt(30, 30), oakAt(30, 30)], [oakAt(90, 30)]].map((spots) => plantAll(world, spots)),
    ).toMatchObject([
      {
        planted: 1,
        last: { reason: "occupied", message: expect.stringMatching(/planted:1.*2.83 m away.*needs 4 m/) },
      },
      { planted: 1, last: { reason: "occupied" } },
      { planted: 0, last: { reason: "slope", message: expect.stringContaining("63") } },
    ]);
  });

  test("allows a row at just the spacing, and changes nothing", () => {
    const world = createWorld({ layers: [{ ...OAK, spacing: 0.3 }] }, { ground: cliff() });
    expect(
      plantAll(
        world,
        Array.from({ length: 30 }, (_, at) => oakAt(60 + 0.3 * at, 70.1)),
      ).planted,
    ).toBe(30);
    const before = world.snapshot();
    world.canPlant(oakAt(5, 5));
    expect(world.snapshot()).toEqual(before);
  });

  test.each([
    ["outsideArea", () => {}, oakAt(-5, 5)],
    ["inactive", (world) => world.setLayerActive("oak", false)],
    ["waiting", (world) => world.setGroundReady(square(50), false)],
    ["blocker", (world) => world.block("hut", square(9))],
    [undefined, (world) => world.block("hut", square(9), { layers: "rock" })],
    ["otherLayer", (world) => world.plant({ layer: "rock", position: [7, 0, 5] })],
    [undefined, (world) => world.plant({ layer: "rock", position: [8.1, 0, 5] })],
    [undefined, (world) => world.plant({ layer: "grass", position: [6.5, 0, 5] })],
    ["weight", () => {}, oakAt(5, 95)],
    [undefined, () => {}, oakAt(5, 85)],
  ])("gives the reason %s", (reason, prepare, spot = oakAt(5, 5)) => {
    const weights = [
      {
        by: "distance",
        to: { x: 0, z: 0, radius: 1 },
        curve: [
          [0, 1],
          [90, 0],
        ],
      },
    ];
    const layers = [
      { ...OAK, radius: 1, weights },
      { ...OAK, name: "rock", radius: 2 },
      { ...OAK, name: "grass", radius: 1, remember: false },
    ];
    const world = createWorld({ layers }, { ground: cliff() });
    prepare(world);
    const check = world.canPlant(spot);
    expect([check.isAllowed, check.reason]).toEqual([reason === undefined, reason]);
  });

  test("refuses a spot in an obstacle, and minds no animal", () => {
    let isBuiltOn = false;
    const ground = {
      ...cliff(),
      findObstacles: (_, __, count, found) => found.fill(isBuiltOn ? 1 : 0, 0, count),
    };
    const deer = { name: "deer", chunks: [square(50)], capPerChunk: 1, radius: 2, wander: {} };
    const world = createWorld({ obstacleMask: 2, layers: [{ ...OAK, radius: 1 }, deer] }, { ground });
    world.tick(0);
    const spot = { layer: "oak", position: world.plants()[0].position };
    expect(world.canPlant(spot).isAllowed).toBe(true);
    isBuiltOn = true;
    expect(world.canPlant(spot).reason).toBe("obstacle");
  });

  test("agrees with a look at everything that stands, loaded or not", () => {
    const layers = [
      { ...TREES, stages: STAGES },
      { ...TREES, name: "rock", radius: 3 },
    ];
    const { world } = grove({}, { layers, viewDistance: 30 });
    const place = fc.integer({ min: 1, max: 99 });
    world.setViewers(
      [20, 80].flatMap((x) => [
        [x, 0, 20],
        [x, 0, 80],
      ]),
    );
    world.tick(0);
    for (const { id } of world.plants().filter((_, at) => at % 3 === 0)) world.harvest(id);
    const all = world.plants();
    world.setViewers([[-10, 0, -10]]);
    world.tick(0);
    expect(world.plants().length).toBeLessThan(all.length / 2);
    fc.assert(
      fc.property(place, place, (x, z) => {
        const isNear = ({ layer, position }) =>
          Math.hypot(position[0] - x, position[2] - z) < (layer === "tree" ? 6 : 4);
        expect(world.canPlant({ layer: "tree", position: [x, 0, z] }).isAllowed).toBe(!all.some(isNear));
      }),
    );
  });
});

describe("a blocker for some layers", () => {
  const CAMP = {
    ...TREES,
    name: "camp",
    spacing: 20,
    capPerChunk: 1,
    children: [{ name: "tent", count: 1, distance: [2, 3] }],
  };
  const make = () => createWorld({ flat: "xz", layers: [CAMP, TREES, { ...TREES, name: "ore" }] });
  const layersOf = (world) => (world.tick(0), [...new Set(world.plants().map(({ layer }) => layer))].sort());

  test("hides those and their children, in saves of both forms", () => {
    const world = make();
    world.block("mine", square(200, -50, -50), { layers: ["tree", "camp"] });
    const copies = [world.snapshot(), world.savePacked()].map((save) => {
      const copy = make();
      copy.restore(save);
      return copy;
    });
    expect([world, ...copies].map(layersOf)).toEqual([["ore"], ["ore"], ["ore"]]);
    world.block("mine", square(200, -50, -50), { layers: "ore" });
    expect(layersOf(world)).toEqual(["camp", "tent", "tree"]);
  });

  test("still hides a layer that has been renamed", () => {
    const world = make();
    world.block("mine", square(200, -50, -50), { layers: "tree" });
    const later = createWorld({ flat: "xz", layers: [CAMP, { ...TREES, name: "oak", formerly: ["tree"] }] });
    later.restore(world.savePacked());
    expect(layersOf(later)).toEqual(["camp", "tent"]);
  });

  test("reaches a server as a request, and a client that joins later", () => {
    const network = new Network(make());
    const first = network.add(make(), [[50, 0, 50]]);
    network.settle();
    network.ask(first, {
      type: "block",
      id: "mine",
      area: square(200, -50, -50),
      layers: ["tree", "camp"],
    });
    const second = network.add(make(), [[50, 0, 50]]);
    network.settle();
    expect([network, first, second].map(({ world }) => layersOf(world))).toEqual([["ore"], ["ore"], ["ore"]]);
  });

  test.each([
    [["tre"], '"tree"'],
    [[], "layers"],
  ])("of %j is refused, and nothing is hidden", (layers, message) => {
    const world = make();
    expect(() => world.block("mine", square(100), { layers })).toThrow(message);
    expect(layersOf(world)).toHaveLength(4);
  });
});

describe("recovery", () => {
  const NODE = { health: 20, recovery: 0.01 };

  test("a node that lost 19 of 20 has them again in a day, and leaves no record", () => {
    const { world, tree } = grove(NODE);
    const untouched = world.snapshot().records;
    world.damage(tree.id, 19);
    world.tick(500);
    expect(world.get(tree.id).health).toBeCloseTo(6);
    expect(world.damage(tree.id, 2)).toBeCloseTo(4);
    world.tick(86_400);
    expect([world.get(tree.id), world.snapshot().records, checkWorld(world)]).toEqual([tree, untouched, []]);
  });

  test.each(["save", "savePacked"])("goes on after %s, and at the new rate if that has changed", (save) => {
    const { world, tree } = grove(NODE);
    world.damage(tree.id, 19);
    world.tick(100);
    const healths = [0.01, 0.1, 0].map((recovery) => {
      const later = grove({ ...NODE, recovery }).world;
      later.restore(world[save]());
      later.tick(100);
      return later.get(tree.id).health;
    });
    expect(healths).toEqual([expect.closeTo(3), expect.closeTo(12), expect.closeTo(2)]);
  });

  test("that is quick gives the world work only once a second", () => {
    const { world, tree } = grove({ health: 1000, recovery: 50 });
    world.damage(tree.id, 900);
    expect(world.nextDue()).toBe(1);
  });

  test("what was damaged before the layer had it recovers from the load on", () => {
    const { world, tree } = grove({ health: 20 });
    world.damage(tree.id, 19);
    world.tick(9000);
    const later = grove(NODE).world;
    later.restore(world.savePacked());
    later.tick(100);
    expect(later.get(tree.id).health).toBeCloseTo(2);
  });
});

test("each of 2,000 workers finds a tree of its own", () => {
  const { world } = grove({ perChunk: 600, capPerChunk: 600, spacing: 1, radius: 0 });
  const taken = new Set();
  for (let worker = 0; worker < 2000; worker++)
    taken.add(world.nearest([50, 0, 50], { where: ({ id }) => !taken.has(id) }).id);
  expect(taken.size).toBe(2000);
});

test("nearest asks where about each thing only once", () => {
  const { world } = grove();
  const asked = [];
  world.nearest([50, 0, 50], { where: ({ id }) => asked.push(id) < 0 });
  expect(asked.sort()).toEqual(sorted(world.plants()).map(({ id }) => id));
});

test("harvesting the nearest three times fells three trees, though each leaves a stump", () => {
  const { world } = grove({ stages: STAGES });
  expect([1, 2, 3].map(() => world.harvest(world.nearest([50, 0, 50]).id))).toEqual([true, true, true]);
});

test("a where may harvest what it is asked about", () => {
  const { world } = grove();
  const before = sorted(world.plants());
  const found = world.find(square(100), { where: ({ id }) => world.harvest(id) });
  expect([sorted(found), world.plants(), checkWorld(world)]).toEqual([before, [], []]);
});

test("explain says when a stump was harvested and returns, and names a blocker", () => {
  const { world, tree } = grove({ stages: STAGES });
  const [x, , z] = tree.position;
  world.tick(7);
  world.harvest(tree.id);
  expect(world.explain(x, z)[0].message).toMatch(/harvested at 7 s.*107 s/);
  world.block("barn", around(tree, 20));
  for (const east of [x, x + 1]) expect(world.explain(east, z)[0].message).toContain('"barn"');
});

test("progress stays under 1 while chunks wait for their ground", () => {
  const world = createWorld({ layers: [TREES] }, { ground: cliff() });
  world.setGroundReady(square(10), false);
  world.tick(0);
  expect(world.progress()).toBeLessThan(1);
  world.setGroundReady(square(10), true);
  world.tick(0);
  expect(world.progress()).toBe(1);
});
