// Writes every generated file that is committed. With --check it writes nothing, and fails if one is stale.
// The tiles take a quarter of a minute and never change, so they are made only by --check or --tiles.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { VERSION } from "../core/version.js";
import { emitBridge } from "./bridge-files.js";
import { emitBundles } from "./bundle-files.js";
import { undeclaredModules } from "./engine-modules.js";
import { emitManual } from "./manual/manual-files.js";
import { guidLines, metaFaults, missingMetaFiles } from "./meta-files.js";
import { packageSamples } from "./package-samples.js";
import { inRepository, PACKAGE } from "./output/paths.js";
import { emitGamePictures } from "./pictures/game-pictures.js";
import { linesOf, readDocumentation, reviewPromises, SHOWN_NAMES, shownNames } from "./promises.js";
import { emitScriptProject } from "./script-project/project-files.js";
import { emitSettings } from "./settings-files.js";
import { tileSource } from "./tiles/tile-source.js";
import { typeScriptApi } from "./typescript-api.js";

const isCheck = process.argv.includes("--check");
const faults: string[] = [];

function emit(path: string, content: string | Uint8Array): void {
  const file = inRepository(path);
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) return;
  if (isCheck) {
    faults.push(`${path} is stale. Run npm run build.`);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

function promise(path: string, lines: readonly string[]): void {
  const { text, faults: broken } = reviewPromises(linesOf(path), lines, readDocumentation());
  emit(path, text);
  faults.push(...broken.map((fault) => `${path}: ${fault}`));
}

if (isCheck || process.argv.includes("--tiles")) emit("ts-src/scatter/slots/tile-data.ts", tileSource());
await emitSettings(emit);
await emitBridge(emit);
emitBundles(emit);
emitScriptProject(emit);
await emitGamePictures(emit);
emit(`${PACKAGE}/LICENSE.md`, readFileSync(inRepository("LICENSE"), "utf8"));
for (const [path, text] of missingMetaFiles(PACKAGE)) emit(path, text);
faults.push(
  ...metaFaults(PACKAGE),
  ...packageSamples(emit),
  ...(await emitManual(emit)),
  ...undeclaredModules(PACKAGE),
);
promise("api/guids.txt", guidLines(PACKAGE));
promise("api/typescript.txt", typeScriptApi());
const apiLines = ["api/typescript.txt", "api/csharp.txt"].flatMap(linesOf);
emit(SHOWN_NAMES, `${shownNames(apiLines).join("\n")}\n`);

for (const manifest of ["package.json", `${PACKAGE}/package.json`]) {
  const { version } = JSON.parse(readFileSync(inRepository(manifest), "utf8")) as { version: string };
  if (version !== VERSION) faults.push(`${manifest} has version ${version}, and version.ts has ${VERSION}.`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
