// A grown, untouched thing is only a row of its chunk's plan.
import { expect, test } from "vitest";
import { checkWorld, createWorld } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { Mirror } from "../support/worlds.js";

const WEED = {
  name: "weed",
  chunks: [square(60)],
  spacing: 1,
  perChunk: 500,
  capPerChunk: 1000,
  interval: 10,
};

function field(layer = {}, rest = { flat: "xz" }, options = {}) {
  const world = createWorld({ layers: [{ ...WEED, ...layer }], ...rest }, options);
  const mirror = new Mirror(world);
  const objects = () => {
    const { chunks, sources } = world.owner.state;
    return chunks.at(sources[0], 0).wakefulThings().length;
  };
  world.tick(0);
  return { world, mirror, objects };
}

test("a thing has an object only until it has grown", () => {
  const { world, objects } = field();
  expect([world.plants().length, objects()]).toEqual([500, 500]);
  world.tick(10);
  expect([world.plants().length, objects()]).toEqual([1000, 0]);
});

test("that holds where each thing waits for a look at its obstacles", () => {
  const ground = { ...groundFrom(() => 0), findObstacles: () => undefined };
  const { world, objects } = field({ perChunk: 1000 }, { obstacleMask: 2 }, { ground });
  expect([world.plants().length, objects()]).toEqual([1000, 0]);
});

test("reading the whole world makes no object last, and acting or asking makes a few", () => {
  const { world, mirror, objects } = field({ perChunk: 1000, health: 2 });
  const [first, second] = world.plants();
  expect([world.report().layers[0].standing, checkWorld(world), world.save().length > 0, objects()]).toEqual([
    1000,
    [],
    true,
    0,
  ]);
  world.damage(first.id, 1);
  world.harvest(second.id);
  world.nearest([30, 0, 30]);
  world.tick(1);
  expect(objects()).toBeGreaterThan(2);
  expect(objects()).toBeLessThan(60);
  expect([world.get(first.id).health, mirror.text()]).toEqual([1, mirror.textOf(world.plants())]);
});

test("a thing at rest is hidden, shown and unloaded like any other", () => {
  const { world, mirror } = field({ perChunk: 1000, viewDistance: 10 });
  const countAfter = (action) => (action(), world.tick(0), mirror.standing.size);
  const covered = world.plants().filter(({ position }) => position[0] < 20 && position[2] < 20).length;
  expect([
    countAfter(() => world.block("house", square(20))),
    countAfter(() => world.unblock("house")),
    countAfter(() => world.setViewers([[500, 0, 0]])),
    countAfter(() => world.setViewers([[0, 0, 0]])),
    countAfter(() => world.setLayerActive("weed", false)),
  ]).toEqual([1000 - covered, 1000, 0, 1000, 0]);
});

test("queries find what is left as players' plants in a crowded chunk are taken away", () => {
  const { world } = field({ perChunk: 0, capPerChunk: 1, radius: 0.1 });
  const spots = Array.from({ length: 100 }, (_, at) => [1 + (at % 10) / 2, 0, 1 + Math.floor(at / 10) / 2]);
  const ids = spots.map((position) => world.plant({ layer: "weed", position }));
  for (let taken = 0; taken < 20; taken++) {
    expect(spots.slice(taken).map((spot) => world.nearest(spot).id)).toEqual(ids.slice(taken));
    world.remove(ids[taken]);
  }
});

test("seen land is packed under the budget as a viewer walks on, and with no tick as actions see more", () => {
  const { world } = field({
    chunks: { size: 32 },
    perChunk: 500,
    capPerChunk: 500,
    chunksPerWave: 60_000,
    viewDistance: 1,
  });
  const unpacked = () =>
    [...world.owner.state.sources[0].tract.chunks.values()].filter(({ rows }) => rows !== undefined).length;
  world.setViewers([[16, 0, 16]]);
  world.tick(0);
  const first = world.plants();
  for (let chunk = 1; chunk <= 70; chunk++) {
    world.setViewers([[16 + 32 * chunk, 0, 16]]);
    while (!world.tick(0, 1000));
  }
  expect(unpacked()).toBeLessThanOrEqual(60);
  world.setViewers([[16, 0, 16]]);
  world.tick(0);
  expect(world.plants()).toEqual(first);
  const { land, sources } = world.owner.state;
  for (let again = 0; again < 200; again++) land.onUnpacked(sources[0].tract, sources[0].seenAt(0));
  expect(land.unpackedRows).toBeLessThan(61_000);
});

test("a thing that an action loads and changes between two ticks keeps that change", () => {
  const layer = { perChunk: 1000, health: 2 };
  const { id } = field(layer).world.plants()[0];
  const world = createWorld({ flat: "xz", layers: [{ ...WEED, ...layer }] });
  world.tick(0, 1);
  world.damage(id, 1);
  world.tick(0);
  expect(world.plants().find((plant) => plant.id === id).health).toBe(1);
});

test("loading only the differences hides a thing at rest under the save's blocker", () => {
  const [here, saved] = [0, 1].map(() => field({ perChunk: 1000 }));
  saved.world.block("house", square(20));
  here.world.restore(saved.world.save(), { onlyDifferences: true });
  here.world.tick(0);
  expect([here.mirror.text(), here.mirror.standing.size < 1000]).toEqual([saved.mirror.text(), true]);
});

test("an object from before a new plan does not put its row's new thing to rest", () => {
  const { world, objects } = field({ perChunk: 1000 });
  const { chunks, sources } = world.owner.state;
  const chunk = chunks.at(sources[0], 0);
  const [earlier] = chunk.loadedThings();
  chunk.thingAt(0);
  chunk.rest(earlier);
  expect(objects()).toBe(1);
});
