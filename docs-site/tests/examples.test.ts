import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";
import { expect, onTestFinished, test, vi } from "vitest";
import { ownCode } from "../../ts-src/tools/manual/quoted-code.js";
import { typeFaults } from "./support/compile.js";

const site = join(import.meta.dirname, "..");
const sources = join(site, "../ts-src");
const folder = join(site, "generated/examples");
const inApi = readdirSync(sources, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".ts"))
  .flatMap((path) => [
    ...readFileSync(join(sources, path), "utf8").matchAll(/@example\s+\* ```ts\n(.*?)\* ```/gs),
  ])
  .map(([, code]) => code.replace(/^ *\* ?/gm, ""));
const manual = join(site, "../docs");
const inManual = readdirSync(manual, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".md") && !path.endsWith("contributing.md"))
  .flatMap((path) => ownCode(readFileSync(join(manual, path), "utf8"), "ts"));
const examples = [...inApi, ...inManual];
const unityNames = [
  ...readFileSync(join(site, "tests/support/unity-scope.ts"), "utf8").matchAll(/declare const (\w+)/g),
].map(([, name]) => name);
const NEEDS_UNITY = /attach\(\)|\b(wildseed|forest|crypt|deer)\./;
const TYPES =
  'import type { ChildLayer, DungeonRecipe, Entry, GivenPoint, LevelGraph, Path, PlantLayer, ScatterLayer, Weight } from "../../tests/support/example-scope.js";';

test("each example in the API and the manual compiles, and runs unless it needs Unity", async () => {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const names = Object.keys(await import("./support/example-scope.js")).join(", ");
  const files = examples.map((code, index) => {
    const file = join(folder, `${index}.ts`);
    const inUnity = NEEDS_UNITY.test(code)
      ? `import { ${unityNames.join(", ")} } from "../../tests/support/unity-scope.js";`
      : "";
    writeFileSync(
      file,
      `import { ${names} } from "../../tests/support/example-scope.js";${TYPES}${inUnity}\n{\n${code}}\n`,
    );
    return file;
  });
  expect(Math.min(inApi.length, inManual.length)).toBeGreaterThan(20);
  expect(typeFaults(files)).toEqual([]);

  writeFileSync(
    join(folder, "island.asc"),
    "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 50\n1 2\n3 4\n",
  );
  writeFileSync(join(folder, "terrain.raw"), new Uint8Array(33 * 33 * 2));
  const greys = { width: 2, height: 2, channels: 1, data: Uint8Array.of(0, 255, 255, 0) };
  writeFileSync(join(folder, "glades.png"), encode(greys));
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  process.chdir(folder);
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  for (const [index, file] of files.entries()) {
    if (!NEEDS_UNITY.test(examples[index])) await import(file);
    if (examples[index].includes("// []")) expect(log).toHaveBeenLastCalledWith([]);
  }
});
