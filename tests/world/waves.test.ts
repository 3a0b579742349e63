import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorld, createWorld } from "../../ts-src/index.js";
import { wavesOf } from "../../ts-src/world/sources/waves.js";
import { groundFrom, hills, square } from "../support/grounds.js";

const ROW = [0, 1, 2, 3, 4].map((index) => ({ x: index * 30 + 15, z: 15, size: 30 }));
const one = (layer, rest = {}) => ({
  flat: "xz",
  layers: [{ name: "tree", chunks: ROW, ...layer }],
  ...rest,
});
const perChunk = (world) =>
  ROW.map(({ x }) => world.plants().filter(({ position }) => Math.abs(position[0] - x) < 15).length);

test("each wave picks exactly its number of chunks, with no repeats", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 70 }), fc.nat(), (seed, seats, choice) => {
      const perWave = 1 + (choice % seats);
      const picks = Array.from({ length: 30 }, () => []);
      for (let index = 0; index < seats; index++) {
        const next = wavesOf(seed, index, seats, perWave);
        for (let wave = next(); wave < 30; wave = next()) picks[wave].push(index);
      }
      expect(picks.map((chunks) => [chunks.length, new Set(chunks).size])).toEqual(
        picks.map(() => [perWave, perWave]),
      );
    }),
  );
});

test("a wave comes at the start and after each interval, until the caps are met", () => {
  const world = createWorld(one({ interval: 10, chunksPerWave: 2, perChunk: [3, 6], capPerChunk: 20 }));
  let before = [0, 0, 0, 0, 0];
  for (const seconds of [0, 10, 10]) {
    world.tick(seconds);
    const gains = perChunk(world).map((count, index) => count - before[index]);
    expect(gains.filter((gain) => gain !== 0).map((gain) => gain >= 3 && gain <= 6)).toEqual([true, true]);
    expect(world.nextDue()).toBe(world.time() + 10);
    before = perChunk(world);
  }
  world.tick(1e6);
  expect(perChunk(world)).toEqual([20, 20, 20, 20, 20]);
});

test("a layer keeps clear of an earlier one's slots before they are planted", () => {
  const layers = [
    { name: "rock", chunks: ROW, perChunk: 1, interval: 1000, spacing: 4 },
    { name: "grass", chunks: { size: 17, area: square(150) }, perChunk: 500, capPerChunk: 500, spacing: 1 },
  ];
  const world = createWorld({ layers }, { ground: hills() });
  const grass = () => world.plants().filter(({ layer }) => layer === "grass");
  world.tick(0);
  const early = grass();
  world.tick(1e6);
  expect(grass()).toEqual(early);
  expect(checkWorld(world)).toEqual([]);
});

test("the height limit reads the hit point, and a listed chunk still fills", () => {
  const world = createWorld(one({ chunks: [ROW[0]], maxHeight: 10, perChunk: 20 }, { flat: undefined }), {
    ground: groundFrom((x) => x),
  });
  world.tick(0);
  expect(world.plants().filter(({ position }) => position[1] <= 10)).toHaveLength(20);
});

test("a grid does not crowd its count onto a sliver of ground", () => {
  const chunks = { size: 40, area: square(40) };
  const world = createWorld(
    { layers: [{ name: "a", chunks, spacing: 1, perChunk: 200, capPerChunk: 200 }] },
    { ground: groundFrom((x) => (x < 10 ? 0 : NaN)) },
  );
  world.tick(0);
  expect(Math.abs(world.plants().length - 50)).toBeLessThan(10);
});

test("a point on a chunk's border, or where chunks overlap, belongs to one", () => {
  const layer = { sampler: "grid", spacing: 2, jitter: 0, perChunk: 99, capPerChunk: 99 };
  const world = createWorld(one({ ...layer, chunks: [square(4, 1, 1), square(4, 5, 1), square(4, 3, 1)] }));
  world.tick(0);
  expect([world.plants().length, checkWorld(world)]).toEqual([8, []]);
});

test("more chunks a wave than exist is a stated clamp", () => {
  const world = createWorld(one({ chunksPerWave: 9, perChunk: 1 }));
  world.tick(0);
  expect([perChunk(world), world.report().warnings]).toEqual([
    [1, 1, 1, 1, 1],
    [expect.stringContaining("picks all 5")],
  ]);
  expect(
    [5, undefined].flatMap((chunksPerWave) => createWorld(one({ chunksPerWave })).report().warnings),
  ).toEqual([]);
});

test.each([
  [one({ variants: [] }), "layers[0].variants is []. Add at least one prefab."],
  [one({ interval: 0 }), "layers[0].interval is 0. Use a number from 0.01"],
  [one({ chunks: undefined }), "layers[0].chunks is missing. Use a list"],
  [one({ perChunk: [6, 3] }), "Put the least value first"],
  [one({ chunks: { size: 1 } }, { viewDistance: 9000 }), "Use larger ones"],
  [one({}, { obstacleMask: 256 }), "use block()"],
  [one({}, { flat: undefined }), "The ground is missing"],
  [{}, "Add a layer to plant"],
])("bad input %# names the field and the fix", (recipe, message) => {
  expect(() => createWorld(recipe)).toThrow(message);
});
