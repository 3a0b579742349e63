import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld, scatter } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { around, grove, STAGES, TREES } from "../support/groves.js";
import { sorted } from "../support/worlds.js";

test("find and nearest agree with a look at every plant, under each option", () => {
  const layers = [
    { ...TREES, stages: STAGES },
    { ...TREES, name: "rock" },
  ];
  const { world } = grove({}, { layers });
  for (const { id } of world.plants().filter((_, index) => index % 3 === 0)) world.harvest(id);
  world.plant({ layer: "rock", position: [50, 0, 50] });
  const place = fc.integer({ min: -20, max: 120 });
  const options = fc.record(
    {
      layer: fc.constantFrom("tree", "rock", ["rock"], ["rock", "tree"]),
      onlyGrown: fc.boolean(),
      where: fc.constantFrom(
        ({ position }) => position[0] > 40,
        ({ id }) => id.endsWith("7"),
      ),
    },
    { requiredKeys: [] },
  );
  const limits = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(
      place,
      place,
      fc.integer({ min: 1, max: 60 }),
      options,
      limits,
      (x, z, radius, given, limit) => {
        const gap = ({ position }) => Math.hypot(position[0] - x, position[2] - z);
        const due = (onlyGrown) =>
          world
            .plants()
            .filter(({ layer }) => [given.layer ?? layer].flat().includes(layer))
            .filter(
              (plant) => !((given.onlyGrown ?? onlyGrown) && plant.stage) && (given.where?.(plant) ?? true),
            )
            .sort((a, b) => gap(a) - gap(b));
        const isNear = (plant) => gap(plant) <= radius;
        const near = due(false).filter(isNear);
        expect(sorted(world.find({ x, z, radius }, { ...given }))).toEqual(sorted(near));
        const some = world.find({ x, z, radius }, { ...given, limit });
        expect([new Set(some.map(({ id }) => id)).size, near]).toEqual([
          Math.min(limit, near.length),
          expect.arrayContaining(some),
        ]);
        expect(world.nearest([x, 9, z], { ...given })).toEqual(due(true)[0]);
        expect(world.nearest([x, 9, z], { ...given, within: radius })).toEqual(due(true).find(isNear));
      },
    ),
  );
});

test("of two that are as near, the same one is nearest whichever loaded first", () => {
  const recipe = { flat: "xz", area: square(100), layers: [{ name: "ore", count: 0 }] };
  const edits = [-300, 300].map((x) => ({ kind: "add", id: `at ${x}`, layer: "ore", position: [x, 0, 0] }));
  const baked = { recipe: { ...recipe, edits }, placements: scatter({ ...recipe, edits }).placements };
  const nearest = [-300, 300].map((first) => {
    const world = createWorld({ flat: "xz", viewDistance: 10 }, { baked });
    for (const viewers of [[[first, 0, 0]], undefined]) {
      world.setViewers(viewers);
      world.tick(0);
    }
    return world.nearest([0, 0, 0]).id;
  });
  expect(nearest[0]).toBe(nearest[1]);
});

test("what still shows from before a restore is found until its chunk has loaded", () => {
  const { world, tree } = grove();
  world.startRestore(world.snapshot()).finish();
  expect([world.find(around(tree)), world.nearest(tree.position)]).toEqual([[tree], tree]);
});

test("a thing out of sight is got unless a blocker or an obstacle is on it, or its ground is away", () => {
  let isBuiltOn = false;
  const ground = {
    ...groundFrom(() => 0),
    findObstacles: (_, __, count, found) => found.fill(isBuiltOn ? 1 : 0, 0, count),
  };
  const { world, tree } = grove({}, { obstacleMask: 256 }, { ground });
  world.setViewers([[5000, 0, 5000]]);
  world.tick(0);
  expect([world.plants(), world.get(tree.id)]).toEqual([[], tree]);
  isBuiltOn = true;
  expect([world.get(tree.id), world.harvest(tree.id)]).toEqual([undefined, false]);
  isBuiltOn = false;
  world.setGroundReady(square(100), false);
  expect(world.get(tree.id)).toBeUndefined();
  world.block("hut", around(tree));
  expect(world.harvest(tree.id)).toBe(false);
});

test("a lone animal's home is its own slot, and a tree or a harvested animal has none", () => {
  const layers = [{ ...TREES, name: "hare", wander: { leash: 5 } }, TREES];
  const { world } = grove({}, { layers });
  const [hare, tree] = layers.map(({ name }) => world.nearest([0, 0, 0], { layer: name }));
  expect([world.homeOf(hare.id), world.homeOf(tree.id)]).toEqual([hare.position, undefined]);
  world.harvest(hare.id);
  expect(world.homeOf(hare.id)).toBeUndefined();
});

test("biomes are the recipe's, or else the bake's", () => {
  const recipe = {
    flat: "xz",
    area: square(100),
    biomes: [{ name: "baked" }],
    layers: [{ name: "ore", count: 1 }],
  };
  const baked = { recipe, placements: scatter(recipe).placements };
  const biomeUnder = (rest) => grove({}, rest, { baked }).world.biomeAt(5, 5);
  expect([{}, { layers: [] }, { biomes: [{ name: "planted" }] }].map(biomeUnder)).toEqual([
    "baked",
    "baked",
    "planted",
  ]);
  expect(grove().world.biomeAt(5, 5)).toBeUndefined();
});
