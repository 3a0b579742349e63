import { expect, test } from "vitest";
import { checkWorld, createWorld, scatter } from "../../ts-src/index.js";
import { firstChecksumOf } from "../../ts-src/world/saves/first-version.js";
import { groundFrom, square } from "../support/grounds.js";
import { Mirror, sorted } from "../support/worlds.js";

const MAP = square(100);
const WEST = { ...MAP, width: 50 };
const TREES = { name: "tree", chunks: { size: 50, area: MAP }, perChunk: 20, spacing: 4, minHeight: -1 };

/** `land.west` is the height of the map's west half. */
function forest(layer, rest, land = { west: 0 }) {
  const ground = groundFrom((x) => (x < 50 ? land.west : 0));
  const world = createWorld({ layers: [{ ...TREES, ...layer }], ...rest }, { ground });
  const mirror = new Mirror(world);
  world.tick(0);
  mirror.news();
  const reshape = (height) => {
    land.west = height;
    world.groundChanged(WEST);
  };
  return { world, mirror, land, reshape, count: () => world.plants().length };
}

test("ground that did not move removes nothing, however a thing sits on it", () => {
  const ground = groundFrom(() => 0);
  const edits = [0.4, -0.4].map((y) => ({
    kind: "add",
    id: `at ${y}`,
    layer: "ore",
    position: [9, y, 9 + y],
  }));
  const recipe = { area: MAP, layers: [{ name: "ore", count: 5, sink: 0.3 }], edits };
  const baked = { recipe, placements: scatter(recipe, ground).placements };
  const world = createWorld({ layers: [{ ...TREES, sink: 0.3 }] }, { ground, baked });
  for (const y of [0, 0.6, 30]) world.plant({ layer: "tree", position: [500, y, y] });
  world.tick(0);
  const [plants, save] = [world.plants(), world.snapshot()];
  world.groundChanged(square(600, -10, -10));
  expect([plants.length, world.plants(), world.snapshot()]).toEqual([90, plants, save]);
});

test.each([
  ["a pit", -5],
  ["a missing tile", NaN],
])("what was lost to %s returns after its respawn time, or at once with none", (_, height) => {
  for (const respawn of [60, undefined]) {
    const { world, reshape, count } = forest({ respawn });
    const before = world.plants();
    reshape(height);
    world.tick(1000);
    expect(count()).toBe(40);
    reshape(0);
    world.tick(59);
    expect(count()).toBe(respawn ? 40 : 80);
    world.tick(1);
    expect([world.plants(), world.snapshot().changes]).toEqual([before, []]);
  }
});

test("a released save's lost things return too", () => {
  const { world, count } = forest({ respawn: 60 });
  const changes = world.find(WEST).map(({ id }) => ({ id, state: "lost", since: 10 }));
  const save = { version: 1, seed: 0, time: 20, changes, plants: [], plantCount: 0, blockers: [], holds: [] };
  world.restore({ ...save, checksum: firstChecksumOf(save) });
  world.tick(0);
  expect(count()).toBe(40);
  world.tick(50);
  expect(count()).toBe(80);
});

test.each([
  ["a small map", [MAP]],
  ["a map without bounds", { size: 100 }],
])("a dig in seen land on %s has the same effect with the viewer away", (_, chunks) => {
  const [there, away] = [50, 5000].map((x) => {
    const land = { west: 0 };
    const ground = groundFrom((east) => (east < 50 ? land.west : 0));
    const world = createWorld(
      { viewDistance: 10, layers: [{ ...TREES, chunks, keepCount: true }] },
      { ground },
    );
    world.setViewers([[50, 0, 50]]);
    world.tick(0);
    world.setViewers([[x, 0, 50]]);
    world.restore(world.savePacked());
    world.tick(0);
    land.west = -5;
    world.groundChanged({ x: 1, z: 1, width: 49, length: 98 });
    world.setViewers([[50, 0, 50]]);
    world.tick(0);
    return sorted(world.plants());
  });
  expect([away, there.length < 20]).toEqual([there, true]);
});

test("filling one corner of a lake changes only that corner", () => {
  let isFilled = false;
  const ground = groundFrom((x, z) => (x < 50 && !(isFilled && x < 30 && z < 30) ? -5 : 0));
  const recipe = { layers: [{ ...TREES, chunks: [MAP], perChunk: 60, capPerChunk: 60 }] };
  const [world, later] = [0, 1].map(() => createWorld(recipe, { ground }));
  world.tick(0);
  const before = world.plants();
  isFilled = true;
  world.groundChanged(square(30));
  later.restore(world.savePacked());
  later.tick(0);
  expect([world.plants(), later.plants(), checkWorld(world)]).toEqual([before, before, []]);
});

test("a chunk with nothing on it is planted when its ground comes to suit it", () => {
  const { reshape, count } = forest({}, {}, { west: -5 });
  expect(count()).toBe(40);
  reshape(0);
  expect(count()).toBe(80);
});

test("small moves of the ground add up", () => {
  const { world, reshape } = forest();
  const id = world.plant({ layer: "tree", position: [5, 0, 5] });
  expect([-0.1, -0.2, -0.3].map((height) => (reshape(height), world.get(id) !== undefined))).toEqual([
    true,
    true,
    false,
  ]);
});

test("ground that streams out loses nothing, and what is done meanwhile is kept", () => {
  const { world, mirror, land, count } = forest();
  const [felled, marked] = world.find(WEST);
  world.setGroundReady(WEST, false);
  land.west = NaN;
  world.groundChanged(MAP);
  world.tick(0);
  expect([new Set(mirror.news()), world.snapshot().changes, world.get(marked.id)]).toEqual([
    new Set(["removed tree: unloaded"]),
    [],
    undefined,
  ]);
  expect([world.harvest(felled.id), world.harvest(felled.id), world.setData(marked.id, 7)]).toEqual([
    true,
    false,
    true,
  ]);
  land.west = 0;
  world.setGroundReady(WEST, true);
  world.tick(0);
  expect([count(), world.get(felled.id), world.get(marked.id)]).toEqual([
    79,
    undefined,
    { ...marked, data: 7 },
  ]);
});

test("an id where there is no ground is no thing, unless the game has said that the ground is on its way", () => {
  const [{ id }] = forest().world.find(WEST);
  const { world, reshape, count } = forest({}, {}, { west: NaN });
  const before = world.snapshot();
  const answers = [world.harvest(id), world.damage(id, 1), world.setData(id, 7), world.remove(id)];
  expect([answers, world.snapshot()]).toEqual([[false, undefined, false, false], before]);
  world.setGroundReady(WEST, false);
  expect(world.harvest(id)).toBe(true);
  reshape(0);
  world.setGroundReady(WEST, true);
  world.tick(0);
  expect([count(), world.get(id)]).toEqual([79, undefined]);
});

test("a copy that planned on the new ground takes the order of slots that the original kept", () => {
  const land = { west: -5 };
  const layer = { chunks: [MAP], perChunk: 20 };
  const { world, reshape } = forest(layer, {}, land);
  const changes = [];
  world.onChange((change) => changes.push(change));
  reshape(0);
  const copy = forest(layer, {}, land).world;
  expect(sorted(copy.plants())).not.toEqual(sorted(world.plants()));
  for (const change of changes) copy.apply(change);
  expect(sorted(copy.plants())).toEqual(sorted(world.plants()));
});
