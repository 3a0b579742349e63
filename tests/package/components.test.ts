import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { componentTables } from "../../ts-src/tools/manual/component-tables.js";

const folder = join(import.meta.dirname, "../../unity-package/Runtime");
const tables = componentTables(folder);

test("the components page has the tooltip of every field that is shown", () => {
  const tooltips = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".cs"))
    .flatMap((path) => [
      ...readFileSync(join(folder, path), "utf8").matchAll(/Tooltip\("(.*?)"\)(?!\]\s*\[HideInInspector)/g),
    ])
    .map(([, tooltip]) => tooltip.replaceAll("\\", ""));
  const text = tables.replaceAll("\\", "");
  expect(tooltips.length).toBeGreaterThan(100);
  expect(tooltips.filter((tooltip) => !text.includes(tooltip))).toEqual([]);
});

test("a row has the Inspector's label, the type and the default, and hidden fields have none", () => {
  expect(tables).toContain("| **Frame Budget** | number, from 0 | 4 |");
  expect(tables).toContain("| **Sampler** | Blue Noise, Grid, Cells | Blue Noise |");
  expect(tables).toContain("| **Clumps** | optional [Clumps](#clumps) | unticked |");
  expect(tables).not.toContain("Uses Bake File");
});

test("masks, lists and a struct's fields have defaults, and A* keeps its star", () => {
  expect(tables).toContain("| **Obstacle Mask** | layer mask | all but Ignore Raycast |");
  expect(tables).toContain("| **Water Mask** | layer mask | Water |");
  expect(tables).toContain("| **Blocking Mask** | layer mask | Water |");
  expect(tables).toContain("| **Layer Mask** | layer mask | all but Ignore Raycast and Water |");
  expect(tables).toContain("| **Obstacle Mask** | layer mask | nothing |");
  expect(tables).toMatch(/\| \*\*Masks\*\* \| list of .*? \| empty \|/);
  expect(tables).toMatch(/\| \*\*Coverage\*\* \| number, 0 to 1 \| 0\.\d+ \|/);
  expect(tables).toContain("**Add Component > Wildseed > A\\* Wanderer**");
});

test("every field says what it means", () => {
  expect(tables.split("\n").filter((row) => row.endsWith("|  |"))).toEqual([]);
});
