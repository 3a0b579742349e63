import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../ts-src/cli/run.js";
import { scratch } from "../support/files.js";

test("init writes the starter only beside Assets, and over nothing", async () => {
  const game = scratch().path();
  const folder = join(game, "TypeScript");
  const said = [];
  const init = () =>
    run(["init", folder], { print: (line) => said.push(line), complain: (line) => said.push(line) });
  expect([await init(), existsSync(folder)]).toEqual([2, false]);
  mkdirSync(join(game, "Assets"));
  expect([await init(), existsSync(join(folder, ".vscode/launch.json"))]).toEqual([0, true]);
  writeFileSync(join(folder, "src/main.ts"), "mine");
  expect([await init(), readFileSync(join(folder, "src/main.ts"), "utf8")]).toEqual([2, "mine"]);
  expect(said).toEqual(
    ["not beside an Assets folder", "Wrote", "exists already"].map((part) => expect.stringContaining(part)),
  );
});
