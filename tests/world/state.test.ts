import { describe, expect, test } from "vitest";
import { createWorld, InputError, LIMITS } from "../../ts-src/index.js";
import { square } from "../support/grounds.js";
import { Mirror } from "../support/worlds.js";

function field(layer, rest) {
  const weed = { name: "weed", chunks: [square(30)], perChunk: 6, capPerChunk: 6, ...layer };
  const world = createWorld({ flat: "xz", layers: [weed], ...rest });
  world.tick(0);
  const countsAt = (...times) => times.map((time) => (world.tickTo(time), world.plants().length));
  return { world, countsAt, id: world.plants()[0]?.id };
}

describe("health and data", () => {
  test("ten blows of 0.1 fell a thing, and it respawns whole", () => {
    const { world, id } = field({ respawn: 5 });
    world.setData(id, { owner: 3 });
    const left = Array.from({ length: 11 }, () => world.damage(id, 0.1));
    expect([left[0], left[9], left[10]]).toEqual([0.9, 0, undefined]);
    world.tick(5);
    expect([world.get(id).health, world.get(id).data, world.snapshot().details]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test("the world shares no object with the game", () => {
    const { world, id } = field();
    const data = { tags: ["old"] };
    world.onChange(({ records }) => (records[0].data = "1"));
    world.setData(id, data);
    data.tags.push("given");
    world.get(id).data.tags.push("taken");
    expect(world.get(id).data).toEqual({ tags: ["old"] });
  });

  const endless = {};
  endless.self = endless;
  test.each([
    ["amount is", (world, id) => world.damage(id, -1)],
    ["amount is", (world, id) => world.damage(id, NaN)],
    ["longer than 4096", (world, id) => world.setData(id, "x".repeat(LIMITS.dataLength))],
    ["data.when is", (world, id) => world.setData(id, { when: () => 1 })],
    ["data[0] is", (world, id) => world.setData(id, [Infinity])],
    ["data is", (world, id) => world.setData(id, new Map())],
    ["data is", (world, id) => world.setData(id, new Date(0))],
    ["nests", (world, id) => world.setData(id, endless)],
    ["name is", (world) => world.setLayerActive("oak", false)],
    ["isActive is", (world) => world.setLayerActive("weed")],
    ["isReady is", (world) => world.setGroundReady(square(5), 1)],
    ["layer is", (world) => world.find(square(5), { layer: "oak" })],
    ["within is", (world) => world.nearest([0, 0, 0], { within: -1 })],
    ["onlyDifferences is", (world) => world.restore(world.snapshot(), { onlyDifferences: 1 })],
    [
      "records[1].id is",
      (world, id) =>
        world.apply({ type: "things", time: 9, cause: "data", records: [{ id, data: "1" }, {}] }),
    ],
  ])("bad input %# is refused with the world untouched: %s", (message, call) => {
    const { world, id } = field();
    const before = world.snapshot();
    expect(() => call(world, id)).toThrow(InputError);
    expect(() => call(world, id)).toThrow(message);
    expect(world.snapshot()).toEqual(before);
  });
});

describe("the calendar", () => {
  test("things return at the next dawn", () => {
    const { world, countsAt } = field({ respawnPeriod: 100, respawnOffset: 25 });
    for (const time of [10, 25, 90]) {
      world.tickTo(time);
      world.harvest(world.plants()[0].id);
    }
    expect(countsAt(124.9, 125)).toEqual([4, 6]);
  });

  test("waves refill harvested slots at their own pace, day after day", () => {
    const { world, countsAt } = field({ interval: 100, perChunk: 2, refill: true });
    for (let start = 250; start < 2000; start += 300) {
      world.tickTo(start);
      for (const { id } of world.plants()) world.harvest(id);
      expect(countsAt(start + 49, start + 50, start + 150, start + 250)).toEqual([0, 2, 4, 6]);
    }
  });

  test("a layer that is switched on grows by waves from then, through a save too", () => {
    const { world, countsAt } = field({ interval: 10, perChunk: 2, startsInactive: true });
    expect(countsAt(1003)).toEqual([0]);
    world.setLayerActive("weed", true);
    world.restore(JSON.parse(JSON.stringify(world.snapshot())));
    expect(countsAt(1003, 1012, 1013, 1023)).toEqual([2, 2, 4, 6]);
    const mirror = new Mirror(world);
    world.plants().forEach((plant) => mirror.standing.set(plant.id, plant));
    world.setLayerActive("weed", false);
    expect(mirror.news()).toEqual(Array(6).fill("removed weed: blocked"));
  });
});

describe("cost", () => {
  test("planting and harvesting a field that only players plant leaves nothing behind", () => {
    const { world } = field({ perChunk: 0 });
    for (let season = 0; season < 16; season++) {
      const ids = Array.from({ length: 100 }, (_, at) =>
        world.plant({ layer: "weed", position: [at % 10, 0, at / 10] }),
      );
      expect(ids.filter((id) => world.harvest(id))).toHaveLength(100);
    }
    const { sources, chunks, lifecycle } = world.owner.state;
    const held = [sources[1].fixed.count, sources[1].changes.byChunk.size, chunks.of(sources[1]).size];
    expect([...held, lifecycle.due.first(), world.plants()]).toEqual([100, 0, 0, undefined, []]);
  });

  test("a query looks at few things besides its answer", () => {
    const { world } = field({ chunks: [square(200)], spacing: 1, perChunk: 10_000, capPerChunk: 10_000 });
    world.nearest([0, 0, 0]);
    let looks = 0;
    for (const thing of world.owner.state.chunks.at(world.owner.state.sources[0], 0).wakeAll()) {
      const { east } = thing;
      Object.defineProperty(thing, "east", { get: () => (looks++, east) });
    }
    expect([world.find(square(6, 90, 90)).length > 0, world.nearest([70, 0, 70]).layer]).toEqual([
      true,
      "weed",
    ]);
    expect(looks).toBeLessThan(200);
  });

  test("acting all over a map without bounds leaves no trail of plans", () => {
    const rules = { chunks: { size: 10 }, perChunk: 1, capPerChunk: 1 };
    const { world: seen } = field(rules, { viewDistance: 320 });
    seen.setViewers([[0, 0, 0]]);
    seen.tick(0);
    const { world } = field(rules);
    for (const { id } of seen.plants()) expect(world.tick(0) && world.harvest(id)).toBe(true);
    expect([seen.plants().length > 3000, world.owner.state.chunks.count < 1200]).toEqual([true, true]);
  });
});

test("what made way for a player's plant is back as soon as that is removed", () => {
  const layer = { name: "oak", chunks: [{ x: 0, z: 0, size: 30 }], perChunk: 20, spacing: 4, radius: 2 };
  const world = createWorld({ flat: "xz", layers: [layer] });
  world.tick(0);
  const before = world.plants();
  const planted = world.plant({ layer: "oak", position: before[0].position });
  expect(world.plants()).not.toContainEqual(before[0]);
  world.remove(planted);
  expect(world.plants()).toEqual(before);
});
