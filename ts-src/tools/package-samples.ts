// The Package Manager offers only what lies inside the package, so the build copies samples/ there.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { metaFaults, missingMetaFiles } from "./meta-files.js";
import type { Emit } from "./output/paths.js";
import { filesUnder, inRepository } from "./output/paths.js";

const COPIES = "unity-package/Samples~";

interface Manifest {
  readonly samples: readonly { readonly path: string }[];
}

/** As a user would bundle it. samples/tsconfig.json maps `wildseed/unity` to its source. */
function bundleSample(name: string): string {
  return buildSync({
    absWorkingDir: inRepository(""),
    entryPoints: [`samples/${name}/${name}.ts`],
    bundle: true,
    write: false,
    format: "iife",
    target: "es2020",
    banner: { js: `// Built from ${name}.ts.` },
  }).outputFiles[0].text;
}

/** Returns a line for each file of the copy that has no source. */
function copySample(name: string, emit: Emit): string[] {
  const [source, copy] = [`samples/${name}`, `${COPIES}/${name}`];
  const script = `Resources/WildseedScripts/${name}.js.txt`;
  for (const [path, text] of missingMetaFiles(source)) emit(path, text);
  const files = filesUnder(source);
  for (const file of files) emit(`${copy}/${file}`, readFileSync(inRepository(`${source}/${file}`), "utf8"));
  if (files.includes(`${name}.ts`)) emit(`${copy}/${script}`, bundleSample(name));
  if (!existsSync(inRepository(copy))) return [];
  for (const [path, text] of missingMetaFiles(copy)) emit(path, text);
  const wanted = [...files, script, `${script}.meta`, "Resources.meta", "Resources/WildseedScripts.meta"];
  const strays = filesUnder(copy).filter((file) => !wanted.includes(file));
  return [...metaFaults(copy), ...strays.map((file) => `${copy}/${file} is not in ${source}. Delete it.`)];
}

/** Copies each sample with its built script, and returns a line for each fault, the manifest's included. */
export function packageSamples(emit: Emit): string[] {
  const manifest = JSON.parse(readFileSync(inRepository("unity-package/package.json"), "utf8")) as Manifest;
  const offered = manifest.samples.map(({ path }) => basename(path));
  const faults = offered.flatMap((name) => copySample(name, emit));
  for (const entry of readdirSync(inRepository("samples"), { withFileTypes: true })) {
    const hasScene =
      entry.isDirectory() && filesUnder(`samples/${entry.name}`).some((file) => file.endsWith(".unity"));
    if (hasScene && !offered.includes(entry.name))
      faults.push(`The manifest does not offer samples/${entry.name}. Add it.`);
  }
  return faults;
}
