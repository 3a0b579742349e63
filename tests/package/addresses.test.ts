import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepository } from "../../ts-src/tools/output/paths.js";

const files = execSync(
  "git ls-files '*.md' '*.ts' '*.tsx' '*.cs' '*.json' ':!tests' ':!*package-lock.json'",
  { cwd: inRepository(""), encoding: "utf8" },
)
  .trim()
  .split("\n");
const holding = (pattern) => files.filter((file) => pattern.test(readFileSync(inRepository(file), "utf8")));

test("nothing leads to an address or a registry name that the project does not hold", () => {
  expect(holding(/npx --no wildseed/)).toContain("docs/getting-started.md");
  expect(
    holding(/wildseed\.github\.io|github\.com\/wildseed|npx wildseed|npm (i|install)( -\S+)* wildseed/),
  ).toEqual([]);
});

test("each npm script installs what it needs first", () => {
  const { scripts } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));
  const installs = (name) => {
    const first = scripts[`pre${name}`] ?? scripts[name];
    return (
      first.startsWith("node ts-src/tools/install-if-missing.js") ||
      (first.startsWith("npm run ") && installs(first.split(" ")[2]))
    );
  };
  expect(Object.keys(scripts).filter((name) => !installs(name))).toEqual([]);
});
