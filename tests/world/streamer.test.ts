import { expect, test } from "vitest";
import { createWorld, scatter } from "../../ts-src/index.js";
import { THING_COST } from "../../ts-src/world/life/streamer.js";
import { groundFrom, square } from "../support/grounds.js";
import { floors } from "../support/solids.js";
import { Mirror } from "../support/worlds.js";

const TREES = { name: "tree", perChunk: 1, capPerChunk: 1, chunksPerWave: 60_000, spacing: 2, respawn: 100 };
const worldOf = (layer, rest = {}, options = {}) =>
  createWorld({ flat: "xz", layers: [{ ...TREES, ...layer }], ...rest }, options);
const countAfter = (world, viewers) => {
  world.setViewers(viewers);
  world.tick(0);
  return world.plants().length;
};

test("a chunk loads at the view distance, and unloads a little farther out", () => {
  const world = worldOf({ chunks: [square(10)], viewDistance: 100 });
  expect([111, 110, 124, 126].map((z) => countAfter(world, [[5, 0, z]]))).toEqual([0, 1, 1, 0]);
});

test("the nearest chunks load first, and a budget spreads loading and regrowth over ticks", () => {
  const chunks = [90, 30, 150, 0, 60, 120].map((x) => square(10, x));
  const world = worldOf({ chunks, viewDistance: 999 });
  const mirror = new Mirror(world);
  const eventsByTick = () => {
    const counts = [];
    for (let isDone = false; !isDone;) {
      const before = mirror.events.length;
      isDone = world.tick(0, 1);
      counts.push(mirror.events.length - before);
    }
    return counts.filter((count) => count > 0);
  };
  world.setViewers([[0, 0, 0]]);
  expect(eventsByTick()).toEqual(Array(6).fill(1));
  expect(mirror.events.map(({ plant }) => Math.floor(plant.position[0] / 30))).toEqual([0, 1, 2, 3, 4, 5]);
  for (const { id } of world.plants()) world.harvest(id);
  world.tick(100, 1);
  expect(eventsByTick()).toEqual(Array(5).fill(1));
});

test.each([
  ["from above", { chunks: { size: 10 } }],
  ["on all surfaces", { chunks: { size: 10 }, surface: "all", capPerChunk: 2, perChunk: 2 }],
])("a layer %s loads under a small budget, though its viewer moves at each tick", (_, layer) => {
  const recipe = { viewDistance: 30, rayHeight: 40, rayDepth: 80, layers: [{ ...TREES, ...layer }] };
  const [world, atOnce] = [0, 1].map(() => createWorld(recipe, { ground: floors(1, 50) }));
  for (let tick = 0; tick < 3000; tick++) {
    world.setViewers([[(tick % 2) / 100, 0, 0]]);
    world.tick(0, 20);
  }
  expect(world.plants().length).toBeGreaterThan(30);
  expect(countAfter(atOnce, [[0, 0, 0]])).toBe(world.plants().length);
});

test("a player loads the chunks around them, with no viewer there", () => {
  const world = worldOf({ chunks: [square(10)] }, { playerDistance: 20 });
  world.setViewers([]);
  const chunksAt = (x) => (world.setPlayers([[x, 0, 5]]), world.tick(0), world.report().layers[0].chunks);
  expect([60, 33, 60].map(chunksAt)).toEqual([0, 1, 0]);
});

test.each([
  ["small", 12],
  ["very large", 500],
])("a %s blocker can be moved and removed, beside another", (_, side) => {
  const world = worldOf({ chunks: [square(10), square(10, 1000), square(10, 2000)] });
  world.tick(0);
  const standing = () => world.plants().map(({ position }) => Math.round(position[0] / 1000));
  world.block("fort", square(side, 2000));
  world.block("hut", square(side));
  expect(standing()).toEqual([1]);
  world.block("hut", square(side, 1000));
  expect(standing()).toEqual([0]);
  world.unblock("hut");
  expect(standing()).toEqual([0, 1]);
});

test("a player's plant displaces what is under it, until it is removed", () => {
  const world = worldOf({ chunks: [square(10)], radius: 1 });
  world.tick(0);
  const [tree] = world.plants();
  const id = world.plant({ layer: "tree", position: tree.position });
  const ids = () => world.plants().map((plant) => plant.id);
  expect([ids(), world.harvest(tree.id)]).toEqual([[id], false]);
  expect([world.remove(id), world.remove(id), ids()]).toEqual([true, false, [tree.id]]);
});

test("obstacles are asked about a cube that stands on the ground, and not about what a blocker hides", () => {
  const cubes = [];
  const ground = {
    ...groundFrom(() => 7),
    findObstacles: (_, numbers, count) => void cubes.push(...numbers.subarray(0, 4 * count)),
  };
  const world = worldOf(
    { chunks: [square(10), square(10, 100)], radius: 0.5, sink: 0.25 },
    { flat: undefined, obstacleMask: 256 },
    { ground },
  );
  world.block("hut", square(10, 100));
  world.tick(0);
  const [x, , z] = world.plants()[0].position;
  expect(cubes).toEqual([x, 7.5, z, 0.5]);
});

test("a baked thing never moves to a point that was deleted by hand", () => {
  const layer = { name: "ore", spacing: 4, respawn: 1, respawnIn: "chunk" };
  const recipe = { flat: "xz", area: square(12), layers: [{ ...layer, count: 3 }] };
  const edits = scatter(recipe)
    .placements.slice(1)
    .map(({ id }) => ({ kind: "delete", id }));
  const baked = { recipe: { ...recipe, edits }, placements: scatter({ ...recipe, edits }).placements };
  const world = createWorld({ flat: "xz", layers: [] }, { baked });
  const visited = new Set();
  for (let round = 0; round < 60; round++) {
    world.tick(1);
    visited.add(world.plants()[0].id);
    world.harvest(world.plants()[0].id);
  }
  expect([visited.size > 1, edits.filter(({ id }) => visited.has(id))]).toEqual([true, []]);
});

test.each([
  [0.2, 1],
  [-0.2, 1],
  [0.3, 0],
  [-0.3, 0],
])("ground that moves by %d m leaves %i standing", (rise, left) => {
  let height = 3;
  const world = worldOf(
    { chunks: [square(10)], sink: 1 },
    { flat: undefined },
    { ground: groundFrom(() => height) },
  );
  world.tick(0);
  height += rise;
  world.groundChanged(square(10));
  expect(world.plants()).toHaveLength(left);
});

test("the report counts chunks, things and rejections, and says why a layer cannot grow", () => {
  const chunks = [square(10), square(10, 100)];
  const reportOf = (exclude) => {
    const world = worldOf({ chunks, exclude });
    world.tick(0);
    return world.report();
  };
  const [half, none] = [reportOf(chunks[0]), reportOf(chunks)];
  expect(half).toMatchObject({ layers: [{ chunks: 2, standing: 1, chunksBelowCap: 1 }] });
  expect(none.layers[0].rejected.excluded).toBeGreaterThan(half.layers[0].rejected.excluded);
  expect(
    [half, none].map(({ warnings }) =>
      warnings.join().includes("no valid slot in its 2 loaded chunks. Rejected"),
    ),
  ).toEqual([false, true]);
});

test.each([
  [10, 4],
  [100, 400],
])("a budget bounds what one tick changes, in chunks of %i m", (size, count) => {
  const world = worldOf({ chunks: { size, area: square(100) }, perChunk: count, capPerChunk: count });
  world.tick(0);
  const events = [];
  world.on((event) => events.push(event));
  world.setViewers([]);
  world.tick(0, 160);
  expect([events.length > 0, events.length <= 160 / THING_COST + 1]).toEqual([true, true]);
});

test("a harvest that has grown back takes no memory", () => {
  const world = worldOf({ chunks: [square(10)] });
  world.tick(0);
  world.harvest(world.plants()[0].id);
  const chunksWithChanges = () => world.owner.state.sources[0].changes.byChunk.size;
  expect([chunksWithChanges(), world.tick(100), chunksWithChanges()]).toEqual([1, true, 0]);
});

test("a chunk that still waits goes first once the viewer has come near it", () => {
  const world = worldOf({ chunks: [0, 300, 600].map((x) => square(10, x)), viewDistance: 999 });
  const mirror = new Mirror(world);
  world.setViewers([[0, 0, 0]]);
  world.tick(0, 1);
  world.setViewers([[600, 0, 0]]);
  world.tick(0);
  expect(mirror.events.map(({ plant }) => Math.floor(plant.position[0] / 300))).toEqual([2, 1, 0]);
});
