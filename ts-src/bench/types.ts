// How long a recipe's names take to check, with the typings that the Unity package carries and with `unity-types`.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inRepository } from "../tools/output/paths.js";
import { typings } from "../tools/script-project/typings.js";
import { report, time } from "./measure.js";

const FOLDER = inRepository("out/bench-types");

function script(layers: number, annotation: string): string {
  const each = (line: (at: number) => string): string =>
    Array.from({ length: layers }, (_, at) => line(at)).join("\n");
  return `import type { WorldRecipe } from "./types/index.js";
    import type { GameObject } from "./types/unity/index.js";
    import { attach } from "./types/unity/index.js";
    declare const model: GameObject;
    const recipe${annotation} = attach().defineWorld({ biomes: [{ name: "wood" }], layers: [
      ${each((at) => `{ name: "layer${at}", chunks: { size: 32 }, variants: ["a${at}", "b${at}"], stages: [{ name: "stump${at}", from: 0 }], weights: [{ by: "biome", biome: "wood" }], children: [{ name: "child${at}", distance: [2, 4] }] },`)}
    ] });
    const world = attach().plant(recipe, { prefabs: { ${each((at) => `a${at}: model, b${at}: model, stump${at}: model, child${at}: model,`)} } });
    ${each((at) => `world.nearest(model, { layer: "layer${at}", where: ({ variant }) => variant === "a${at}" });`)}`;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(`${FOLDER}/${path}`), { recursive: true });
  writeFileSync(`${FOLDER}/${path}`, text);
}

export function benchTypes(): void {
  console.log(
    "Types: a whole run of tsc on 50 layers, each with variants, a stage, a child, prefabs and a query",
  );
  for (const [path, text] of typings()) write(`types/${path}`, text);
  const check = (annotation: string, types: string[]): number => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      lib: ["ES2020"],
      types,
      paths: { "#platform": ["./types/platform/js.d.ts"] },
    };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["main.ts"] }));
    write("main.ts", script(50, annotation));
    return time(
      () =>
        execFileSync(process.execPath, [inRepository("node_modules/typescript/bin/tsc"), "-p", FOLDER], {
          stdio: "inherit",
        }),
      0,
      5,
    ).milliseconds;
  };
  for (const types of [[], ["unity-types"]]) {
    const basis = `as a plain WorldRecipe: ${Math.round(check(": WorldRecipe", types))} ms`;
    report(`With ${types[0] ?? "no Unity typings"}`, check("", types), " ms", basis, { most: 2000 });
  }
  rmSync(FOLDER, { recursive: true });
}
