import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inRepository } from "../../ts-src/tools/output/paths.js";

export function writeAt(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** The script project as the setup window writes it, with this repository's tools in place of an install. Returns its folder. */
export function writeScriptProject(game) {
  const folder = join(game, "TypeScript");
  const shipped = inRepository("unity-package/Editor/Resources/Wildseed/script-project.json.txt");
  const { starter, module } = JSON.parse(readFileSync(shipped, "utf8"));
  for (const { path, text } of starter) writeAt(join(folder, path), text);
  for (const { path, text } of module) writeAt(join(folder, "wildseed", path), text);
  cpSync(
    inRepository("unity-package/Runtime/Resources/Wildseed/wildseed.js.txt"),
    join(folder, "wildseed/runtime.js"),
  );
  writeAt(join(folder, "node_modules/.package-lock.json"), "{}");
  symlinkSync(join(folder, "wildseed"), join(folder, "node_modules/wildseed"), "junction");
  for (const name of ["esbuild", "typescript", "vitest"])
    symlinkSync(inRepository(`node_modules/${name}`), join(folder, "node_modules", name), "junction");
  return folder;
}
