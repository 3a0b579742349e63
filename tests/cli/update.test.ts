import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch, wildseed } from "../support/files.js";
import { BUSH, IRON, open, things, TREE } from "../support/seen-land.js";

const flat = (...layers) => ({ flat: "xz", layers });

function played() {
  const [files, world] = [scratch(), open(flat(BUSH, TREE))];
  world.harvest(things(world, "tree")[0].id);
  const update = (save) =>
    wildseed(
      "update",
      files.write("new.json", flat(IRON, { ...TREE, spacing: 5 })),
      "--save",
      files.write("save", save),
      "--out",
      files.path("out"),
    );
  return { files, world, update };
}

test.each(["save", "savePacked"])("tells and draws what a recipe does to the result of %s", async (form) => {
  const { files, world, update } = played();
  const { code, output } = await update(world[form]());
  expect([code, output]).toEqual([
    0,
    expect.stringContaining("tree: 239 stay, 0 go, 0 come\nbush: 0 stay, 160 go, 0 come"),
  ]);
  const added = things(open(flat(IRON, { ...TREE, spacing: 5 }), world.snapshot()), "iron").length;
  expect(added).toBeGreaterThan(30);
  expect(files.json("out/update.json").layers[0]).toEqual({ name: "iron", stays: 0, goes: 0, comes: added });
  expect(readFileSync(files.path("out/map.png")).subarray(1, 4).toString()).toBe("PNG");
});

test("refuses a damaged save and a later one, and writes nothing", async () => {
  const { files, world, update } = played();
  const save = world.savePacked();
  expect(await update(save.slice(0, -40))).toMatchObject({
    code: 2,
    error: expect.stringContaining("damaged"),
  });
  expect(await update(save.replace("-2:", "-3:"))).toMatchObject({
    code: 2,
    error: expect.stringContaining("Update Wildseed"),
  });
  expect(existsSync(files.path("out/update.json"))).toBe(false);
});
