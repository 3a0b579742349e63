import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";

const bundle = readFileSync(inRepository("unity-package/Runtime/Resources/Wildseed/wildseed.js.txt"), "utf8");

test("the bundle defines its global under an indirect eval, as a browser's host runs it", () => {
  expect(runInNewContext("(0, eval)(bundle); typeof globalThis.Wildseed?.call", { bundle })).toBe("function");
});

test("the bundle is not wrapped in parentheses, which QuickJS would read twice", () => {
  expect(bundle.split("\n")[1]).toBe("globalThis.Wildseed=function(module){");
});

test("every player carries the JavaScript bundle, and nothing else", () => {
  const carried = readdirSync(inRepository("unity-package/Runtime"), { recursive: true, encoding: "utf8" })
    .filter((path) => /Resources.*\.\w+$/.test(path) && !path.endsWith(".meta"))
    .map((path) => basename(path));
  expect(carried).toEqual(["wildseed.js.txt"]);
  expect(bundle).not.toContain("sourceMappingURL");
});
