import { expect, test } from "vitest";
import { scatter } from "../../ts-src/index.js";
import { square } from "../support/grounds.js";
import { BUSH, CAMP, IRON, open, things, TREE } from "../support/seen-land.js";
import { Storeys } from "../support/storeys.js";

const EXCLUDE = { x: 60, z: 60, radius: 25 };
const spot = ({ layer, position }) => `${layer} ${position[0].toFixed(2)} ${position[2].toFixed(2)}`;

test.each([
  ["nothing", [CAMP, BUSH, TREE]],
  ["a new layer and a higher count", [IRON, CAMP, BUSH, { ...TREE, capPerChunk: 18 }]],
  ["a layer that is gone", [TREE]],
  ["an exclusion", [CAMP, { ...BUSH, exclude: EXCLUDE }, { ...TREE, spacing: 5, exclude: EXCLUDE }]],
])("a preview of %s tells what a load then shows", (_, layers) => {
  const before = open([CAMP, BUSH, TREE]);
  before.harvest(things(before, "tree")[7].id);
  const [old, shown] = [before, open(layers, before.snapshot())].map((world) => things(world).map(spot));
  // With a viewer far away, none of the seen land is loaded.
  const world = open({ viewDistance: 20, layers });
  world.setViewers([[900, 0, 900]]);
  world.tick(0);
  const own = world.savePacked();
  const preview = world.previewUpdate(before.savePacked());
  const withFate = (fate) =>
    preview.things
      .filter((thing) => thing.fate === fate)
      .map(spot)
      .sort();
  expect(withFate("stays")).toEqual(old.filter((each) => shown.includes(each)).sort());
  expect(withFate("goes")).toEqual(old.filter((each) => !shown.includes(each)).sort());
  expect(withFate("comes")).toEqual(shown.filter((each) => !old.includes(each)).sort());
  for (const fate of ["stays", "goes", "comes"])
    expect(preview.layers.reduce((sum, layer) => sum + layer[fate], 0)).toBe(withFate(fate).length);
  expect(world.savePacked()).toBe(own);
});

test("a preview keeps to the land that was seen", () => {
  const endless = (...layers) => ({
    viewDistance: 20,
    layers: layers.map((each) => ({ ...each, chunks: { size: 32 } })),
  });
  const before = open(endless(TREE));
  before.setViewers([[16, 0, 16]]);
  before.tick(0);
  const { layers } = open(endless(IRON, TREE)).previewUpdate(before.snapshot());
  expect(layers[1]).toEqual({ name: "tree", stays: things(before).length, goes: 0, comes: 0 });
  expect(layers[0].comes).toBeGreaterThan(0);
  expect(layers[0].comes).toBeLessThanOrEqual(4 * before.report().layers[0].seenChunks);
});

test("a preview tells of a bake's things, and of those whose ground is gone", () => {
  const bake = (seed) => {
    const recipe = { seed, area: square(128), layers: [{ name: "ore", count: 40 }] };
    return { recipe, placements: scatter(recipe, new Storeys()).placements };
  };
  const before = open([TREE], undefined, { baked: bake(1) });
  const ground = new Storeys();
  ground.digs.push({ area: square(32), depth: NaN });
  const { layers } = open([TREE], undefined, { ground, baked: bake(2) }).previewUpdate(before.snapshot());
  const lost = things(before, "ore").filter(({ position: [x, , z] }) => x < 32 && z < 32).length;
  expect(layers).toEqual([
    { name: "ore", stays: 40 - lost, goes: lost, comes: 0 },
    { name: "tree", stays: 225, goes: 15, comes: 0 },
  ]);
});

test("a preview counts a thing that has come back elsewhere, and not one that is yet to", () => {
  const layers = [{ ...TREE, respawn: 50, respawnIn: "chunk" }];
  const before = open(layers);
  for (const index of [0, 100]) {
    before.harvest(things(before)[index].id);
    before.tick(30);
  }
  expect(open(layers).previewUpdate(before.snapshot()).layers).toEqual([
    { name: "tree", stays: 239, goes: 0, comes: 0 },
  ]);
});
