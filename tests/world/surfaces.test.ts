import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGround } from "../../ts-src/headless/index.js";
import { checkWorld, createWorld, scatter } from "../../ts-src/index.js";
import { cave } from "../../ts-src/tools/sample-solids.js";
import { gapTo, SolidGround } from "../portable/solid-ground.js";
import { square } from "../support/grounds.js";
import { IS_FULL } from "../support/mode.js";
import { Network } from "../support/network.js";
import { idsOf, open, places, things } from "../support/seen-land.js";
import { ball, cube, floors, gap, leastGap, ring } from "../support/solids.js";
import { expectSame, Mirror, sorted } from "../support/worlds.js";

const { area: AREA, ...HEIGHTS } = cube(48);
const layer = (name, rules) => ({
  name,
  surface: "all",
  chunks: { size: 16, area: AREA },
  perChunk: 1000,
  ...rules,
});
const recipeOf = (...layers) => ({ ...HEIGHTS, layers });
const MOSS = layer("moss", { spacing: 2, radius: 0.5, capPerChunk: 13 });
const around = ({ position: [x, y, z] }, radius) => ({ x, y, z, radius });
const poses = (list) =>
  sorted(list).map(({ id, position, rotation, scale }) => ({ id, position, rotation, scale }));

const GROUNDS = {
  ball: ball(22),
  ring: await createGround(ring()),
  cave: await createGround(cave()),
  floors: floors(5, 14),
};

test.each(Object.keys(GROUNDS))(
  "a world on the %s holds what a bake does, in any order of loading",
  (name) => {
    const ground = GROUNDS[name];
    const point = fc.tuple(...Array(3).fill(fc.integer({ min: -30, max: 30 })));
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(16, 25),
      fc.array(point, { maxLength: 3 }),
      (seed, size, walk) => {
        const layers = [
          { name: "rock", surface: "all", spacing: 5, radius: 1.5, tilt: 1 },
          {
            name: "moss",
            surface: "all",
            spacing: 2,
            radius: 0.4,
            minSlope: 40,
            weights: [{ by: "noise", size: 12 }],
          },
        ];
        const baked = scatter({ seed, ...HEIGHTS, area: AREA, layers }, ground).placements;
        const recipe = {
          seed,
          ...recipeOf(
            ...layers.map((rules) =>
              layer("", { ...rules, chunks: { size, area: AREA }, capPerChunk: 1000, viewDistance: 20 }),
            ),
          ),
        };
        const world = open(recipe, undefined, { ground, viewers: [] });
        for (const viewer of walk) {
          world.setViewers([viewer]);
          world.tick(1);
        }
        world.setViewers();
        world.tick(1);
        expect(baked.length).toBeGreaterThan(100);
        expectSame(poses(world.plants()), poses(baked));
        expect(checkWorld(world)).toEqual([]);
      },
    );
    fc.assert(property, { numRuns: IS_FULL ? 40 : 1 });
  },
);

test("only what is near a viewer in three dimensions loads", () => {
  const world = open(recipeOf({ ...MOSS, viewDistance: 12 }), undefined, {
    ground: ball(40),
    viewers: [[0, 41, 0]],
  });
  const heights = () => things(world).map(({ position }) => position[1]);
  const north = places(world);
  expect(north.length).toBeGreaterThan(20);
  expect(Math.min(...heights())).toBeGreaterThan(20);
  world.setViewers([[0, -41, 0]]);
  world.tick(60);
  expect(Math.max(...heights())).toBeLessThan(-20);
  world.setViewers([[0, 41, 0]]);
  world.tick(60);
  expect(places(world)).toEqual(north);
});

test("queries measure in three dimensions", () => {
  const world = open(recipeOf(MOSS), undefined, { ground: floors(5) });
  const point = [2, 10, -3];
  const byGap = things(world).sort((a, b) => gap(a.position, point) - gap(b.position, point));
  expect(world.nearest(point).id).toBe(byGap[0].id);
  const near = byGap.filter(({ position }) => gap(position, point) <= 7);
  expect(near.length).toBeGreaterThan(5);
  expect(sorted(world.find({ x: 2, y: 10, z: -3, radius: 7 }))).toEqual(sorted(near));
  expect(world.find({ x: 2, z: -3, radius: 7 }).length).toBeGreaterThan(2 * near.length);
});

test("a cap is for each part of the surface as large as a chunk's floor", () => {
  const world = open(recipeOf({ ...MOSS, maxSlope: 5 }), undefined, { ground: floors(2, 48) });
  expect(Math.abs(things(world).length / (2 * 36 * 13) - 1)).toBeLessThan(0.05);
});

test("a count for each chunk is exact, and grows back", () => {
  const ore = layer("ore", { spacing: 2, capPerChunk: 5, keepCount: true, refill: true });
  const world = open(recipeOf(ore), undefined, {
    ground: new SolidGround([{ centre: [8, 0, 8], radius: 6 }]),
  });
  expect(things(world)).toHaveLength(5);
  for (const id of idsOf(world)) world.harvest(id);
  for (let second = 0; second < 200; second++) world.tick(1);
  expect(things(world)).toHaveLength(5);
  expect(leastGap(things(world))).toBeGreaterThan(1.999);
});

describe("digging a tunnel", () => {
  const block = (x, half) => ({ centre: [x, 0, 0], half: [half, 10, 20] });
  const slab = (y) => ({ centre: [0, y, 0], half: [4, 3.5, 20] });
  const HILL = [block(0, 20)];
  const DUG = [block(-12, 8), block(12, 8), slab(6.5), slab(-6.5)];
  const TUNNEL = { x: -5, z: -21, width: 10, length: 42 };
  const recipe = recipeOf({ ...MOSS, capPerChunk: 26 });
  const isInside = ({ position: [x, y, z] }) =>
    Math.abs(x) < 4.01 && Math.abs(y) < 3.01 && Math.abs(z) < 19.99;

  test("takes what stood in its mouth, plants its walls, and leaves all else, in a save too", () => {
    const ground = new SolidGround(HILL);
    const world = open(recipe, undefined, { ground });
    const mirror = new Mirror({ on: (listener) => world.on(listener) });
    for (const plant of world.plants()) mirror.standing.set(plant.id, plant);
    const [taken] = idsOf(world);
    world.remove(taken);
    const before = places(world);
    ground.solids = DUG;
    world.groundChanged(TUNNEL);
    world.tick(0);
    const stays = before.filter(({ position }) => DUG.some((solid) => gapTo(solid, position) < 0.01));
    expect(stays.length).toBeLessThan(before.length);
    expect(places(world).filter((each) => !isInside(each))).toEqual(stays);
    for (let second = 0; second < 100; second++) world.tick(1);
    expect(places(world).filter(isInside).length).toBeGreaterThan(60);
    expect(mirror.text()).toBe(mirror.textOf(world.plants()));
    expect(checkWorld(world)).toEqual([]);
    expect(places(open(recipe, world.save(), { ground }))).toEqual(places(world));
  });

  test("brings up nothing straight behind what was harvested", () => {
    const ground = new SolidGround(HILL);
    const world = open(recipe, undefined, { ground });
    const onFace = (x) => things(world).filter(({ position }) => Math.abs(position[0] - x) < 0.01);
    const linesOf = (list) => list.map(({ position }) => position.slice(1).join());
    const taken = onFace(20).filter((_, at) => at % 2 === 0);
    for (const { id } of taken) world.harvest(id);
    ground.solids = [{ ...HILL[0], centre: [-3, 0, 0] }];
    world.groundChanged(AREA);
    world.tick(100);
    expect(onFace(17).length).toBeGreaterThan(20);
    expect(linesOf(onFace(17)).filter((line) => linesOf(taken).includes(line))).toEqual([]);
  });

  test("a thing follows a face that moves a little", () => {
    const ground = new SolidGround(HILL);
    const world = open(recipe, undefined, { ground });
    const east = () =>
      places(world).filter(({ position: [x, y, z] }) => x > 18 && Math.abs(y) < 9 && Math.abs(z) < 19);
    const before = east();
    ground.solids = [{ ...HILL[0], centre: [-0.7, 0, 0] }];
    world.groundChanged(AREA);
    world.tick(0);
    expect(before.length).toBeGreaterThan(30);
    expect(east()).toEqual(
      before.map((each) => ({ ...each, position: [expect.closeTo(19.3, 3), ...each.position.slice(1)] })),
    );
  });
});

test.each([1, 7, 9])("things on new faces keep the whole spacing from seen ones, with seed %i", (seed) => {
  const rock = (centre, radius) => ({ centre, radius });
  const ground = new SolidGround([rock([0, 0, 0], 4.2)]);
  const world = open({ seed, ...recipeOf(layer("moss", { spacing: 0.7, capPerChunk: 1000 })) }, undefined, {
    ground,
  });
  const before = things(world).length;
  ground.solids = [...ground.solids, rock([3.15, 1.75, 2.45], 3.15), rock([-3.15, -1.75, 2.45], 3.15)];
  world.groundChanged(AREA);
  for (let second = 0; second < 50; second++) world.tick(1);
  expect(things(world).length).toBeGreaterThan(before);
  expect(leastGap(things(world))).toBeGreaterThan(0.6998);
});

describe("beside seen land, whose heights are rounded", () => {
  const moss = (spacing, rules) =>
    recipeOf(layer("moss", { spacing, capPerChunk: 2000, viewDistance: 1, ...rules }));
  const [west, east] = [-8, 8].map((x) => ({ centre: [x, 0, 8], half: [8, 0.5, 8] }));

  /** The east slab is planted with the west one seen before, and perhaps streamed out since. */
  function floorAt(spacing, solids) {
    const ground = new SolidGround([west, east]);
    const save = open(moss(0.7, { maxSlope: 5 }), undefined, { ground, viewers: [west.centre] }).save();
    ground.solids = solids;
    const recipe = moss(spacing, { maxSlope: 5 });
    const later = open(recipe, save, { ground, viewers: [east.centre] }).save();
    ground.solids = [west, east];
    return things(open(recipe, later, { ground, viewers: [west.centre, east.centre] }));
  }

  test("the same things stand, whether its ground is loaded or not", () => {
    expect(floorAt(0.7, [east])).toEqual(floorAt(0.7, [west, east]));
  });

  test("a new spacing is kept from it, though its ground is away", () => {
    expect(leastGap(floorAt(0.5, [east]))).toBeGreaterThan(0.4998);
  });

  test("a new spacing is kept from it on a curved face", () => {
    const ground = new SolidGround([{ centre: [0, 0, 8], radius: 7 }]);
    for (const seed of [15, 16]) {
      const save = open({ seed, ...moss(0.7) }, undefined, { ground, viewers: [west.centre] }).save();
      expect(leastGap(things(open({ seed, ...moss(0.5) }, save, { ground })))).toBeGreaterThan(0.4998);
    }
  });
});

test("ground that arrives late is planted as if it had always been there", () => {
  const ground = new SolidGround([]);
  const world = open(recipeOf(MOSS), undefined, { ground, viewers: [[0, 22, 0]] });
  ground.solids = ball(22).solids;
  for (let second = 0; second < 30; second++) world.tick(1);
  expect(places(world)).toEqual(places(open(recipeOf(MOSS), undefined, { ground, viewers: [[0, 22, 0]] })));
});

test("so is a storey that arrives in a chunk which has been seen", () => {
  const slab = (y) => ({ centre: [8, y, 8], half: [7, 0.2, 7] });
  const ground = new SolidGround([slab(-6)]);
  const recipe = recipeOf({ ...MOSS, chunks: { size: 16, area: square(16) } });
  const world = open(recipe, undefined, { ground });
  ground.solids = [slab(-6), slab(6)];
  for (let second = 0; second < 30; second++) world.tick(1);
  expect(things(world).filter(({ position }) => position[1] > 0).length).toBeGreaterThan(5);
});

// A ray that starts elsewhere on its line rounds differently.
const expectUnmoved = (now, then) => expect(gap(now.position, then.position), then.id).toBeLessThan(1e-4);

test("any history of harvests, walks, digs, saves and updates keeps what was seen and done", () => {
  const viewer = fc.constantFrom([0, 22, 0], [0, -22, 0], [22, 0, 0], [0, 0, 300]);
  const step = fc.oneof(
    fc.record({ kind: fc.constant("walk"), viewer }),
    fc.record({ kind: fc.constantFrom("take", "bury", "reopen", "pack", "update"), pick: fc.nat() }),
  );
  const property = fc.property(fc.nat(), fc.array(step, { minLength: 6, maxLength: 12 }), (seed, steps) => {
    const ground = ball(20);
    let recipe = { seed, up: { awayFrom: [0, 0, 0] }, ...recipeOf({ ...MOSS, viewDistance: 10 }) };
    let viewers = [[0, 22, 0]];
    let world = open(recipe, undefined, { ground, viewers });
    const [seen, gone] = [new Map(), new Set()];
    for (const { kind, viewer: to, pick } of [...steps, { kind: "walk" }]) {
      const now = places(world);
      for (const each of now) expectUnmoved(each, seen.get(each.id) ?? seen.set(each.id, each).get(each.id));
      const thing = now[pick % now.length];
      if (kind === "walk") world.setViewers((viewers = to && [to]));
      else if (kind === "take" && thing) {
        gone.add(thing.id);
        world.remove(thing.id);
      } else if (kind === "bury" && thing) {
        ground.solids = [...ground.solids, { centre: thing.position, radius: 3 }];
        for (const { id, position } of seen.values()) if (gap(position, thing.position) < 3.1) gone.add(id);
        world.groundChanged(around(thing, 3.1));
      } else {
        if (kind === "update")
          recipe = { ...recipe, layers: [{ ...recipe.layers[0], spacing: 1.5 + (pick % 4) / 2 }] };
        world = open(recipe, kind === "pack" ? world.savePacked() : world.save(), { ground, viewers });
      }
      world.tick(60);
      expect(checkWorld(world)).toEqual([]);
    }
    const last = new Map(places(world).map((each) => [each.id, each]));
    for (const [id, each] of seen) if (!gone.has(id)) expectUnmoved(last.get(id), each);
  });
  const nearOlderSlots = [[0, -22, 0], undefined, undefined, undefined, [0, 22, 0]].map((to) => ({
    kind: to ? "walk" : "take",
    viewer: to,
    pick: 0,
  }));
  fc.assert(property, {
    numRuns: IS_FULL ? 300 : 6,
    examples: [[0, [...nearOlderSlots, { kind: "update", pick: 2 }]]],
  });
});

test("a client sees what the server has near it, and what is taken there", () => {
  const recipe = recipeOf({ ...MOSS, viewDistance: 12 });
  const ground = ball(40);
  const network = new Network(open(recipe, undefined, { ground, viewers: [] }));
  const [north, twin, south] = [41, 41, -41].map((y) =>
    network.add(createWorld(recipe, { ground }), [[0, y, 0]]),
  );
  network.settle();
  const [{ id }] = things(north.world);
  const bytes = south.bytes;
  expect(network.ask(north, { type: "remove", id })).toMatchObject({ isDone: true });
  expect(idsOf(twin.world)).not.toContain(id);
  expect(south.bytes).toBe(bytes);
  network.world.setViewers([
    [0, 41, 0],
    [0, -41, 0],
  ]);
  network.settle();
  expect(sorted([...things(twin.world), ...things(south.world)])).toEqual(things(network.world));
  expect(network.faults()).toEqual([]);
});

test("the user's own points are streamed and saved like any slot", () => {
  const points = [[-40, 0], [40, 0], { position: [0, -30, 0] }];
  const base = {
    name: "base",
    points,
    chunks: { size: 32, area: AREA },
    perChunk: 10,
    children: [{ name: "mine", count: [0, 2], distance: [3, 5] }],
  };
  const ground = floors(1, 48);
  const world = open(recipeOf(base), undefined, { ground });
  expect(things(world, "base").map(({ position }) => position)).toEqual([
    [-40, 0, 0],
    [40, 0, 0],
    [0, -30, 0],
  ]);
  world.remove(idsOf(world, "base")[0]);
  expect(places(open(recipeOf(base), world.save(), { ground }))).toEqual(places(world));
});

test("a side view streams its outlines", () => {
  const ground = new SolidGround([
    { centre: [0, -1, 0], half: [300, 1, 1] },
    { centre: [0, 6, 0], half: [200, 1, 1] },
  ]);
  const area = { x: -64, z: -16, width: 128, length: 32 };
  const chest = { name: "chest", surface: "all", maxSlope: 10, spacing: 3 };
  const world = open(
    { flat: "xy", layers: [{ ...chest, chunks: { size: 16, area }, perChunk: 100, capPerChunk: 100 }] },
    undefined,
    { ground },
  );
  expect(things(world).length).toBeGreaterThan(50);
  expect(poses(world.plants())).toEqual(
    poses(scatter({ flat: "xy", area, layers: [chest] }, ground).placements),
  );
});

test("a volume that is too large to load at once is refused", () => {
  const huge = { layers: [{ ...MOSS, chunks: { size: 16, area: square(2000) } }] };
  expect(() => open(huge, undefined, { ground: ball(5) })).toThrow(/65536.*viewer/is);
});
