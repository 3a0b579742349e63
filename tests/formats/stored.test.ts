// Each numbered folder holds files as that version of the formats stored them. Never rewrite one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createWorld } from "../../ts-src/index.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch, wildseed } from "../support/files.js";
import { sorted } from "../support/worlds.js";

const pathOf = (name) => inRepository(`tests/formats/1/${name}.json`);
const stored = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));

async function outputOf(command, name, ...options) {
  const out = scratch();
  expect(await wildseed(command, pathOf(command), "--out", out.path(), ...options)).toMatchObject({
    code: 0,
  });
  return out.json(`${name}.json`);
}

test("a scatter recipe gives its placements", async () => {
  expect((await outputOf("scatter", "placements")).placements).toMatchObject(stored("placements").placements);
});

test("a rooms recipe gives its dungeon", async () => {
  // The stored key lies six steps from its lock, which was a fault. All else stays.
  const keys = [{ room: 2, x: 12, y: 3 }];
  expect(await outputOf("rooms", "dungeon")).toMatchObject({ ...stored("dungeon"), keys });
});

test("a wander recipe gives tracks of the same form", async () => {
  const formOf = ({ version, tracks }) => [version, tracks.map((track) => track[0])];
  expect(formOf(await outputOf("wander", "tracks", "--seconds", "6"))).toEqual(formOf(stored("tracks")));
});

test("a packed save, and a save with health, data and seasons, open whole", () => {
  for (const save of [
    readFileSync(pathOf("save-packed").replace(".json", ".txt"), "utf8"),
    stored("save-details"),
  ]) {
    const world = createWorld(stored("plant-details"), {});
    world.restore(save);
    world.tick(0);
    expect(sorted(world.plants())).toMatchObject(stored("save-details-plants"));
    world.tick(1000);
    expect(sorted(world.plants())).toMatchObject(stored("save-details-later"));
  }
});

test("a save opens whole", () => {
  const world = createWorld(stored("plant"), {});
  world.restore(stored("save"));
  world.tick(0);
  expect(world.plants()).toMatchObject(stored("save-plants"));
  const { blockers, changes, plants } = stored("save");
  const planted = plants.map(({ id, ...plant }) => ({ id, plant }));
  expect(world.save()).toMatchObject({ version: 2, blockers, changes: [...changes, ...planted] });
});
