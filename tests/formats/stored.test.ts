// Each numbered folder holds files as that version of the formats stored them. Never rewrite one.
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createWorld, scatter } from "../../ts-src/index.js";
import { ledgerOf } from "../../ts-src/sharing/ledger.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch, wildseed } from "../support/files.js";
import { groundFrom } from "../support/grounds.js";
import { serve } from "../support/sockets.js";
import { ball } from "../support/solids.js";
import { sorted } from "../support/worlds.js";

const pathOf = (name) => inRepository(`tests/formats/1/${name}.json`);
const textOf = (file) => readFileSync(inRepository(`tests/formats/${file}`), "utf8");
const stored = (name, version = 1) => JSON.parse(textOf(`${version}/${name}.json`));
const saveIn = (file) => (file.endsWith(".json") ? JSON.parse(textOf(file)) : textOf(file));
const slope = () => groundFrom((x, z) => 20 + x / 8 + z / 16);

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
  expect(await outputOf("rooms", "dungeon")).toMatchObject(stored("dungeon"));
});

test("a wander recipe gives tracks of the same form", async () => {
  const formOf = ({ version, tracks }) => [version, tracks.map((track) => track[0])];
  expect(formOf(await outputOf("wander", "tracks", "--seconds", "6"))).toEqual(formOf(stored("tracks")));
});

test("a packed save, and a save with health, data and seasons, open whole", () => {
  for (const save of [textOf("1/save-packed.txt"), stored("save-details")]) {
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
  expect(world.snapshot()).toMatchObject({ version: 2, blockers, changes: [...changes, ...planted] });
});

test.each([
  ["a5916ff", "json"],
  ["97f1072", "txt"],
])("a save of %s has its rim chunks as that release planted them, and keeps them", (release, extension) => {
  const recipe = stored("rim");
  const idsAfter = (save, change) => {
    const world = createWorld(
      { ...recipe, layers: [{ ...recipe.layers[0], ...change }] },
      { ground: slope() },
    );
    world.restore(save);
    world.tick(0);
    expect(world.report().warnings).toEqual([]);
    return {
      world,
      ids: sorted(world.plants())
        .map(({ id }) => id)
        .sort(),
    };
  };
  const { world, ids } = idsAfter(saveIn(`1/save-rim-${release}.${extension}`));
  expect(ids).toEqual(stored("save-rim-ids")[release]);
  expect(idsAfter(world.savePacked(), { spacing: 4 }).ids).toEqual(ids);
});

test.each([
  ["save.json", 0],
  ["save-packed.txt", 0],
  ["save.json", 9],
  ["save-packed.txt", 9],
])("version 2's %s opens whole, with every layer's seed raised by %d", (file, seed) => {
  const [recipe, bake] = ["plant", "scatter"].map((name) => {
    const { layers, ...rest } = stored(name, 2);
    return { ...rest, layers: layers.map((layer) => ({ ...layer, seed })) };
  });
  const ground = slope();
  const world = createWorld(recipe, {
    ground,
    baked: { recipe: bake, placements: scatter(bake, ground).placements },
  });
  world.restore(saveIn(`2/${file}`));
  world.tick(0);
  expect(sorted(world.plants())).toMatchObject(stored("save-plants", 2));
  expect(sorted(world.snapshot().changes)).toEqual(sorted(stored("save", 2).changes));
});

test.each([0, 9])("a save on all surfaces opens whole, with every layer's seed raised by %d", (seed) => {
  const { recipe, save, plants } = stored("surfaces", 2);
  const layers = recipe.layers.map((layer) => ({ ...layer, seed }));
  const world = createWorld({ ...recipe, layers }, { ground: ball(8) });
  world.restore(save);
  world.tick(0);
  const near = ({ id, position }) => ({ id, position: position.map((part) => expect.closeTo(part, 1)) });
  expect(sorted(world.plants())).toMatchObject(plants.map(near));
});

test("the folder of a server that was killed opens whole, with its owners and its answers", async () => {
  const folder = scratch().path();
  cpSync(inRepository("tests/formats/1/server/folder"), folder, { recursive: true });
  const { world } = await serve(createWorld(stored("server/recipe")), { folder });
  world.tick(0);
  expect(sorted(world.plants())).toEqual(stored("server/plants"));
  expect(world.snapshot().blockers).toMatchObject([{ id: "hut", owner: "Zoë" }]);
  const [{ ticket, receipts }] = ledgerOf(world).save();
  const outcomes = receipts.map(
    ({ answer }) => answer.refusal ?? answer.health ?? answer.id ?? answer.isDone,
  );
  expect([ticket, outcomes]).toEqual([
    "9ad4c3f32298339b",
    [true, "gone", 2, true, "tree:planted:1", "invalid", true],
  ]);
});
