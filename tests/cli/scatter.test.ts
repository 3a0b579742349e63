import { readdirSync, readFileSync } from "node:fs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { scatter } from "../../ts-src/index.js";
import { scratch, sharedTerrain, wildseed } from "../support/files.js";
import { square } from "../support/grounds.js";

const FLAT = { version: 1, seed: 7, flat: "xz", area: square(40), layers: [{ name: 'é "b"', count: 20 }] };

test("the command writes the placements and a map", async (context) => {
  const files = scratch();
  const recipe = files.write("r.json", {
    area: square(370),
    layers: [{ name: "ore", count: 99, spacing: 4, maxSlope: 30 }],
  });
  const terrain = sharedTerrain(context, "bijou_gully_5m.asc");
  const { code, output } = await wildseed(
    "scatter",
    recipe,
    "--terrain",
    terrain,
    "--out",
    files.path("o"),
    "--explain",
    "-5,5",
  );
  expect([code, output]).toEqual([0, expect.stringMatching(/ore: 99 placed\n.*outside the area/)]);
  expect(files.json("o/placements.json").placements).toHaveLength(99);
  expect(new Set(decode(readFileSync(files.path("o/map.png"))).data).size).toBeGreaterThan(200);
});

test("the file is the API's result, from a recipe as people save it", async () => {
  const files = scratch();
  const text = `\uFEFF// mine\r\n${JSON.stringify(FLAT, null, "\t").replace('"seed"', '"Seed"').replace(/}$/, ",}")}`;
  await wildseed("scatter", files.write("r.json", text.normalize("NFD")), "--out", files.path());
  expect(files.json("placements.json")).toEqual(JSON.parse(JSON.stringify(scatter(FLAT))));
});

test("a shortfall is stated, and is a success", async () => {
  const files = scratch();
  const recipe = files.write("r.json", { ...FLAT, layers: [{ name: "a", count: 5000 }] });
  expect(await wildseed("scatter", recipe, "--out", files.path())).toMatchObject({
    code: 0,
    output: expect.stringContaining("of 5000"),
  });
});

test.each([
  ['{"layers": [{"name": "a"}', [], "cut short"],
  ['{"seed": 1, "seed": 2}', [], '"seed" is given twice'],
  ["[".repeat(100_000), [], "nests more than"],
  [{ ...FLAT, seed: "x" }, [], 'r.json: seed is "x"'],
  [{ ...FLAT, flat: undefined }, [], "--terrain is missing"],
  [FLAT, ["--terain", "x"], "Did you mean --terrain?"],
  [FLAT, ["--terrain", "absent.asc"], "does not exist"],
])("bad input %# exits with 2 and one line, and keeps the last results", async (recipe, flags, message) => {
  const files = scratch();
  files.write("placements.json", [1]);
  const { code, error } = await wildseed(
    "scatter",
    files.write("r.json", recipe),
    "--out",
    files.path(),
    ...flags,
  );
  expect([code, error.split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
  expect([readdirSync(files.path()), files.json("placements.json")]).toEqual([
    ["placements.json", "r.json"],
    [1],
  ]);
});
