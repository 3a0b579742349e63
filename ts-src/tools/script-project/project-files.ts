// What the setup window writes into a Unity project: the starter, and a small `wildseed` module to stand for the npm package.
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { VERSION } from "../../core/version.js";
import * as core from "../../index.js";
import type { Emit } from "../output/paths.js";
import { filesUnder, inRepository, PACKAGE } from "../output/paths.js";
import { typings } from "./typings.js";

/** One text asset, which Unity can load wherever the package lies, and leaves out of players. */
const PROJECT_FILES = `${PACKAGE}/Editor/Resources/Wildseed/script-project.json.txt`;

const NOTICE =
  "// Wildseed's Unity package keeps this folder at its own version, so a change here is lost.\n";

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function moduleOf(entry: string): string {
  const { outputFiles } = buildSync({
    absWorkingDir: inRepository(""),
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    target: "es2020",
    external: ["esbuild"],
  });
  return NOTICE + outputFiles[0].text;
}

/** In Unity, `wildseed` is the one runtime that is there already. In Node it is a copy, which the Editor adds as `runtime.js`. */
function moduleFiles(): [string, string][] {
  const names = `export const { ${Object.keys(core).sort().join(", ")} }`;
  const manifest = {
    name: "wildseed",
    version: VERSION,
    type: "module",
    exports: {
      ".": { types: "./types/index.d.ts", node: "./node.js", default: "./index.js" },
      "./unity": { types: "./types/unity/index.d.ts", default: "./unity.js" },
    },
    imports: { "#platform": { types: "./types/platform/js.d.ts" } },
  };
  return [
    ["package.json", asJson(manifest)],
    ["index.js", `${NOTICE}import { attach } from "./unity.js";\n${names} = attach();\n`],
    ["node.js", `${NOTICE}import "./runtime.js";\n${names} = globalThis.Wildseed;\n`],
    ["unity.js", moduleOf("ts-src/unity/index.ts")],
    ["watch.js", moduleOf("ts-src/tools/script-project/watch.ts")],
    ...[...typings()].map(([path, text]): [string, string] => [`types/${path}`, text]),
  ];
}

function starterFiles(): [string, string][] {
  const read = (path: string): string => readFileSync(inRepository(path), "utf8");
  const { esbuild, typescript, vitest } = (
    JSON.parse(read("package.json")) as { devDependencies: Record<string, string> }
  ).devDependencies;
  const manifest = {
    private: true,
    type: "module",
    // Vitest is larger than all the rest, so it is fetched only for those who run a test.
    scripts: { build: "tsc && node build.mjs", test: `npx --yes vitest@${vitest} run` },
    devDependencies: { esbuild, typescript, wildseed: "file:wildseed" },
  };
  return [
    ...filesUnder("starter")
      .sort()
      .map((path): [string, string] => [path, read(`starter/${path}`)]),
    [".gitignore", "node_modules\n"],
    ["package.json", asJson(manifest)],
  ];
}

/** A line for each file, so that a change shows which files it touches. */
export function emitScriptProject(emit: Emit): void {
  const list = (files: [string, string][]): string =>
    `[\n${files.map(([path, text]) => JSON.stringify({ path, text })).join(",\n")}\n]`;
  emit(PROJECT_FILES, `{"starter":${list(starterFiles())},"module":${list(moduleFiles())}}\n`);
}
