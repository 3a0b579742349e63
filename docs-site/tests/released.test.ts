// What a user of the last release copied from its manual and samples must work with today's code.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { typeFaults } from "./support/compile.js";
import { runSnippet } from "./support/snippet.js";

const RELEASE = "97f1072";
const folder = inRepository("docs-site/generated/released");
/** The changelog's steps, as a reader makes them in each file. */
const UPGRADES: readonly (readonly [path: string, old: string, upgraded: string])[] = [
  ["samples/coop-valley/coop-valley.ts", "shareWorld(valley, {", '$& locate: "trustPeers",'],
  ...["samples/coop-valley/coop-valley.ts", "samples/farm/farm.ts"].map(
    (path) => [path, "const recipe = {", 'const recipe: import("wildseed").WorldRecipe = {'] as const,
  ),
];
const hasHistory = spawnSync("git", ["cat-file", "-e", RELEASE], { cwd: inRepository("") }).status === 0;

describe.skipIf(!hasHistory)(`the programs of ${RELEASE}, which need the git history`, () => {
  beforeAll(() => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const paths = ["samples", "starter/src", "docs/examples", "docs-site/snippets"];
    const input = execFileSync("git", ["archive", RELEASE, ...paths], { cwd: inRepository("") });
    execFileSync("tar", ["-x", "--exclude=tsconfig.json"], { cwd: folder, input });
    for (const [path, old, upgraded] of UPGRADES) {
      const file = join(folder, path);
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, upgraded));
    }
  });
  const scriptsIn = (path: string): string[] =>
    readdirSync(join(folder, path), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(folder, path, name));

  test("compile", () => {
    expect([scriptsIn("").length, typeFaults(scriptsIn(""))]).toEqual([20, []]);
  });

  test("print the same", async () => {
    const snippets = scriptsIn("docs-site/snippets");
    expect(snippets.length).toBeGreaterThan(4);
    for (const file of snippets) {
      const { printed, promised } = await runSnippet(file);
      expect(printed).toEqual(promised);
    }
  });
});
