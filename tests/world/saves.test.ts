import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createWorld, InputError } from "../../ts-src/index.js";
import { PackedReader, PackedWriter } from "../../ts-src/world/packing/packed-text.js";
import { scratch, wildseed } from "../support/files.js";
import { groundFrom, square } from "../support/grounds.js";
import { Mirror, sorted } from "../support/worlds.js";

const ORE = {
  name: "ore",
  chunks: { size: 50, area: square(100) },
  perChunk: 40,
  keepCount: true,
  respawn: 10,
};

function mine(layer, earlier = [], save = undefined) {
  const world = createWorld({ flat: "xz", layers: [...earlier, { ...ORE, ...layer }] });
  const mirror = new Mirror(world);
  if (save !== undefined) world.restore(save);
  world.tick(0);
  mirror.news();
  return { world, mirror, ore: () => sorted(world.plants().filter((plant) => plant.layer === "ore")) };
}

function harvestAll(world) {
  for (const { id } of world.plants()) {
    world.tick(1 / 6001);
    world.harvest(id);
  }
}

describe("under other rules", () => {
  const MOVING = { respawnIn: "chunk" };
  test.each([
    ["things stay in place", { respawnIn: "place" }, [], 80],
    ["the cap is doubled", { ...MOVING, capPerChunk: 40 }, [], 160],
    ["an earlier kind is added", MOVING, [{ ...ORE, name: "rock", radius: 2 }], 80],
  ])("a chunk keeps its count when %s, and all that it had under the old", (_, layer, earlier, count) => {
    const first = mine(MOVING);
    harvestAll(first.world);
    first.world.tick(10);
    const changed = mine(layer, earlier, first.world.snapshot());
    expect(changed.ore()).toHaveLength(count);
    for (const save of [changed.world.snapshot(), changed.world.savePacked()])
      expect(mine(MOVING, [], save).ore()).toEqual(expect.arrayContaining(first.ore()));
  });
});

describe("a packed save", () => {
  test("carries any number and text exactly", () => {
    const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    fc.assert(
      fc.property(fc.array(fc.oneof(number, fc.integer(), fc.string({ unit: "binary" }))), (values) => {
        const out = new PackedWriter();
        for (const value of values) out[typeof value === "string" ? "text" : "number"](value);
        const from = new PackedReader(out.result());
        expect(values.map((value) => from[typeof value === "string" ? "text" : "number"]())).toEqual(values);
        expect(JSON.stringify(out.result())).toHaveLength(out.length + 2);
      }),
    );
  });

  test.each([
    { respawn: [100, 900] },
    { respawn: undefined },
    { respawnIn: "chunk", respawn: [100, 900] },
    { respawnPeriod: 1200.5 },
    { refill: true, interval: 600 },
    { chunks: { size: 20, area: square(900) }, capPerChunk: 1, spacing: 0.5 },
  ])("takes at most 16 bytes a harvest, each at a time of its own, with %j", (layer) => {
    const { world } = mine({ perChunk: 300, capPerChunk: 300, spacing: 1, ...layer });
    const harvests = world.plants().length;
    const head = world.savePacked().length;
    harvestAll(world);
    const save = world.savePacked();
    expect((save.length - head) / harvests).toBeLessThanOrEqual(16);
    const other = mine({ name: "other" }, [], save).world;
    expect(sorted(other.snapshot().changes)).toEqual(sorted(world.snapshot().changes));
  });

  function lived() {
    const { world, mirror } = mine({ health: 5 });
    const [first, second] = world.plants();
    world.tick(0.1);
    world.harvest(first.id);
    world.damage(second.id, 0.3);
    world.setData(world.plant({ layer: "ore", position: [1.5, 0, -2] }), { by: "Zoë" });
    world.block("hut", { x: 50, z: 50, radius: 9 });
    mirror.news();
    return { world, mirror, save: world.savePacked() };
  }

  test("is refused with any character changed or the end cut off, with the world untouched", () => {
    const { world, mirror, save } = lived();
    for (let at = 0; at < save.length; at++) {
      const changed = ["#", "~", "é"].map((character) => save.slice(0, at) + character + save.slice(at + 1));
      for (const damaged of [save.slice(0, at), ...changed].filter((text) => text !== save))
        expect(() => world.restore(damaged)).toThrow(InputError);
    }
    expect(() => world.restore(save.replace("-2:", "-3:"))).toThrow("Update Wildseed");
    expect(() => world.restore(`${save}#`)).toThrow("damaged");
    expect([world.savePacked(), mirror.news()]).toEqual([save, []]);
  });

  test("opens as an editor may have saved it", () => {
    const { world, save } = lived();
    expect(mine({ health: 5 }, [], `\uFEFF\r\n ${save}\r\n`).world.snapshot()).toEqual(world.snapshot());
  });

  test("is of the moment when its job began", () => {
    const { world, save } = lived();
    const job = world.startSave();
    const progress = [];
    for (const { id } of world.plants()) {
      world.tick(1);
      world.remove(id);
      world.unblock("hut");
      job.step(1);
      progress.push(job.progress());
    }
    expect([job.result(), progress[0], progress.at(-1)]).toEqual([save, 0, 1]);
  });

  test("goes through the command, as do changes", async () => {
    const { world, save } = lived();
    const changes = [];
    world.onChange((change) => changes.push(change));
    world.tick(2);
    world.harvest(world.plants()[9].id);
    world.tick(1);
    const files = scratch();
    const args = [
      files.write("r.json", { flat: "xz", layers: [{ ...ORE, health: 5 }] }),
      "--seconds",
      "1",
      "--packed",
    ];
    args.push("--load", files.write("s.txt", save), "--changes", files.write("c.json", changes));
    expect(await wildseed("plant", ...args, "--out", files.path())).toMatchObject({ code: 0 });
    expect(sorted(files.json("placements.json").placements)).toEqual(sorted(world.plants()));
    expect(readFileSync(files.path("save.txt"), "utf8")).toBe(`${world.savePacked()}\n`);
  });
});

describe("restoring only the differences", () => {
  test("raises events for nothing else", () => {
    const { world, mirror } = mine();
    const [first, second] = world.plants();
    world.tick(0.5);
    world.harvest(first.id);
    const save = world.snapshot();
    world.tick(10);
    world.harvest(second.id);
    world.plant({ layer: "ore", position: [500, 0, 500] });
    mirror.news();
    world.restore(save, { onlyDifferences: true });
    expect(mirror.news().sort()).toEqual([
      "appeared ore: loaded",
      "removed ore: restored",
      "removed ore: restored",
    ]);
    world.tick(0);
    expect([mirror.news(), world.snapshot()]).toEqual([[], save]);
  });

  test("as a job leaves the world running until its last step, and untouched if it is cancelled", () => {
    const { world, mirror } = mine();
    const other = mine().world;
    harvestAll(other);
    const [cancelled, job] = [0, 1].map(() => world.startRestore(other.savePacked()));
    cancelled.step(500);
    cancelled.cancel();
    while (!job.step(100)) expect([world.tick(1), world.plants().length]).toEqual([true, 80]);
    expect([world.time(), mirror.news(), job.result()]).toEqual([other.time(), [], []]);
    world.tick(0);
    expect(mirror.news()).toEqual(Array(80).fill("removed ore: restored"));
  });
});

describe("loading only the differences", () => {
  const recipe = { layers: [{ name: "tree", chunks: { size: 32, area: square(320) }, perChunk: 20 }] };
  const grown = (ground, save = undefined) => {
    const world = createWorld(recipe, { ground });
    if (save !== undefined) world.restore(save);
    world.tick(0);
    return world;
  };

  test("casts no ray where the ground is as it was", () => {
    const ground = groundFrom(() => 3);
    const world = grown(ground);
    const [save, rays, mirror] = [world.snapshot(), ground.rayCount, []];
    for (const { id } of world.plants().slice(0, 50)) world.harvest(id);
    world.on(({ type }) => mirror.push(type));
    world.restore(save, { onlyDifferences: true });
    world.tick(0);
    expect([ground.rayCount, mirror]).toEqual([rays, Array(50).fill("appeared")]);
  });

  test.each([0.1, 5])("looks again where the game puts back ground that it had moved by %d m", (depth) => {
    let dug = 0;
    const ground = groundFrom((x, z) => (x < 40 && z < 40 ? 3 - dug : 3));
    const world = grown(ground);
    const [before, firstLoad] = [world.snapshot(), ground.rayCount];
    dug = depth;
    world.groundChanged(square(40));
    const after = world.snapshot();
    for (const [save, level] of [
      [before, 0],
      [after, depth],
      [before, 0],
    ]) {
      dug = level;
      const rays = ground.rayCount;
      world.restore(save, { onlyDifferences: true });
      world.tick(0);
      expect(ground.rayCount - rays).toBeLessThan(firstLoad / 3);
      expect(sorted(world.plants())).toEqual(sorted(grown(ground, save).plants()));
    }
  });
});
