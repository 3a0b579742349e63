import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../..");

function sourcesIn(folder: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(ts|cs)$/.test(path))
    .map((path) => readFileSync(join(root, folder, path), "utf8"));
}

test("every message that the troubleshooting page quotes is in the product", () => {
  const product = ["ts-src", "unity-package/Runtime", "unity-package/Editor"].flatMap(sourcesIn).join("\n");
  const page = readFileSync(join(root, "docs/reference/troubleshooting.md"), "utf8");
  const quotes = [...page.matchAll(/^\| `(.+?)`/gm)].flatMap(([, message]) => message.split(" … "));
  expect(quotes.length).toBeGreaterThan(20);
  expect(quotes.filter((quote) => !product.includes(quote))).toEqual([]);
});
