import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { undeclaredModules } from "../../ts-src/tools/engine-modules.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { reviewPromises } from "../../ts-src/tools/promises.js";
import { scratch } from "../support/files.js";

test("the UPM tarball has its bundles, a .meta for everything, and no rig", () => {
  const listing = execSync("npm pack ./unity-package --dry-run --json", { cwd: inRepository("") });
  const paths = JSON.parse(listing.toString())[0].files.map(({ path }) => path);
  expect(paths).toContain("Runtime/Resources/Wildseed/wildseed.js.txt");
  expect(paths).toContain("Samples~/dungeon/DungeonRooms.unity");
  expect(paths.filter((path) => path.includes("Rig~"))).toEqual([]);
  const imported = paths.filter((path) => !path.endsWith(".meta") && !path.includes("~"));
  const assets = [...imported, ...imported.map(dirname).filter((folder) => folder !== ".")];
  expect(assets.filter((path) => !paths.includes(`${path}.meta`))).toEqual([]);
});

test("a module that the manifest leaves out is found", () => {
  const folder = scratch().path();
  mkdirSync(join(folder, "Runtime"));
  writeFileSync(join(folder, "package.json"), '{"dependencies":{"com.unity.modules.physics":"1.0.0"}}');
  writeFileSync(join(folder, "Runtime/A.cs"), 'class A { Collider a; Animator b; string c = "AudioClip"; }');
  expect(undeclaredModules(relative(inRepository(""), folder))).toEqual([
    expect.stringContaining("modules.animation"),
  ]);
});

test.each([
  ["wildseed World.harvest: () => void", "a member that the manual showed", false],
  ["wildseed World.restore: () => void", "one that the changelog covers", true],
  ["wildseed Herd.restore: () => void", "the same name on another type", false],
  ["wildseed World.tidy: () => void", "one that the manual never showed", true],
  ["wildseed Gone.harvest: () => void", "a whole type that the manual never showed", true],
  ["wildseed createWorld: () => World", "an export that the manual showed", false],
  ['wildseed World.cause: "a" | "b"', "a list that has only grown", true],
  ['wildseed World.cause: "a" | "z"', "a list that has lost a choice", false],
  ["World.get_harvest(): Void", "a C# property that the manual showed", false],
  ["stored World.tidy: Int32", "a serialized field", false],
  ["Tidy.First = 0", "an enum's value", false],
  [`Tidy.cs ${"0".repeat(32)}`, "a GUID", false],
])("the promise %s, %s, may go: %s", (line, _, mayGo) => {
  const current = ["wildseed Herd.tick: () => void", 'wildseed World.cause: "a" | "b" | "c"'];
  const { text, faults } = reviewPromises([line], current, {
    shown: new Set(["harvest", "restore", "cause", "createWorld"]),
    upgraded: new Set(["World.restore"]),
  });
  expect([text.includes(`${line}\n`), faults.length]).toEqual(mayGo ? [false, 0] : [true, 1]);
});

// The rig compiles the package as one assembly, so it cannot miss a reference.
test("every other assembly refers to the runtime's", () => {
  const files = execSync("git ls-files '*.asmdef'", { cwd: inRepository(""), encoding: "utf8" });
  const assemblies = files
    .trim()
    .split("\n")
    .map((file) => JSON.parse(readFileSync(inRepository(file), "utf8")));
  const alone = assemblies.filter(({ references }) => !references?.includes("Wildseed"));
  expect(alone.map(({ name }) => name)).toEqual(["Wildseed"]);
});
