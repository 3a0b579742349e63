import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";

test("the samples' TypeScript type-checks against wildseed/unity", { timeout: 120_000 }, () => {
  const compiler = inRepository("node_modules/typescript/lib/tsc.js");
  const { status, stdout } = spawnSync(process.execPath, [compiler, "-p", inRepository("samples")], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
