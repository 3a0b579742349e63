import { describe, expect, test } from "vitest";
import { createWorld } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { around, grove, TREES } from "../support/groves.js";

const explain = (world, { position: [x, , z] }) => world.explain(x, z)[0];
const FAR = [[5000, 0, 5000]];

describe.each([
  ["loaded", undefined],
  ["out of sight", FAR],
])("an empty slot that is %s", (_, viewers) => {
  test.each([
    ["was harvested at 7 s, and grows back at 107 s", {}, (world, { id }) => world.harvest(id)],
    [
      "was harvested at 7 s, and does not grow back",
      { respawn: undefined },
      (world, { id }) => world.harvest(id),
    ],
    [
      "was harvested at 7 s, and grows back elsewhere",
      { respawnIn: "chunk" },
      (world, { id }) => world.harvest(id),
    ],
    ["was removed for good at 7 s", {}, (world, { id }) => world.remove(id)],
    ["is empty while its layer is switched off", {}, (world) => world.setLayerActive("tree", false)],
    ['lies under the blocker "hut"', {}, (world, tree) => world.block("hut", around(tree))],
  ])("%s", (words, layer, act) => {
    const { world, tree } = grove(layer);
    world.setViewers(viewers);
    world.tick(7);
    expect(explain(world, tree)).toMatchObject({ reason: "occupied", id: tree.id });
    act(world, tree);
    expect(explain(world, tree)).toEqual({
      layer: "tree",
      reason: "notShown",
      id: tree.id,
      message: `The nearest slot, 0 m away, ${words}.`,
    });
  });
});

test("a slot that a player stands on waits for the player", () => {
  const { world, tree } = grove({}, { playerDistance: 3 });
  world.harvest(tree.id);
  world.setPlayers([tree.position]);
  world.tick(100);
  expect(explain(world, tree).message).toContain("waits for a player or an obstacle to leave");
});

test("a slot beyond the cap says so, or that it is kept for a respawn", () => {
  const stood = new Set(
    grove()
      .world.plants()
      .map(({ id }) => id),
  );
  const spare = grove({ perChunk: 6, capPerChunk: 6 })
    .world.plants()
    .find(({ id }) => !stood.has(id));
  expect(explain(grove().world, spare).message).toContain("capPerChunk was met before it");
  expect(explain(grove({ respawnIn: "chunk" }).world, spare).message).toContain("is kept free for a respawn");
});

test("a slot of a later wave says when it will be planted", () => {
  const waves = { perChunk: 1, interval: 30 };
  const later = grove(waves);
  later.world.tick(30);
  const { plant } = later.mirror.events[0];
  expect(explain(grove(waves).world, plant).message).toMatch(/will be planted at \d/);
});

test("a spot says that it waits for its ground, and casts no ray", () => {
  const ground = groundFrom(() => 0);
  const { world, tree } = grove({}, {}, { ground });
  world.setGroundReady(square(100), false);
  const { rayCount } = ground;
  expect([explain(world, tree).message, ground.rayCount]).toEqual([
    "It waits for its ground to be ready.",
    rayCount,
  ]);
});

test("a child is explained by the distance to its parent", () => {
  const children = [{ name: "moss", count: 1, distance: [2, 3], radius: 0.1 }];
  const { world, tree } = grove({ spacing: 20, capPerChunk: 1, perChunk: 1, children });
  const parent = world.nearest(tree.position, { layer: "tree" });
  const [x, , z] = parent.position;
  const [, , mossZ] = world.nearest(parent.position, { layer: "moss" }).position;
  const aside = mossZ > z ? -1 : 1;
  expect([1.2, 2.5].map((metres) => world.explain(x, z + aside * metres)[1].reason)).toEqual([
    "noParent",
    "betweenSlots",
  ]);
});

test("the report says when chunks are too small for the spacing, and counts only a layer's own chunks", () => {
  const world = createWorld({ flat: "xz", layers: [{ ...TREES, chunks: [square(0.01)], spacing: 50 }] });
  world.tick(0);
  world.plant({ layer: "tree", position: [500, 0, 0] });
  world.tick(0);
  const { layers, warnings } = world.report();
  expect(layers).toMatchObject([{ chunks: 1, standing: 1, chunksBelowCap: 1 }]);
  expect(warnings.at(-1)).toContain("They are too small for the spacing.");
});
