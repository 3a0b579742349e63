// Unity ignores a package's file that has no .meta, and a scene refers to a script by the GUID in it.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { inRepository } from "./output/paths.js";

const TAIL = "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
const SCRIPT_SETTINGS =
  "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n";
const SETTINGS = new Map([
  ["MonoImporter", SCRIPT_SETTINGS],
  // Icons: for the Editor's GUI, with transparency.
  [
    "TextureImporter",
    "  serializedVersion: 12\n  alphaUsage: 1\n  alphaIsTransparency: 1\n  textureType: 2\n  textureShape: 1\n",
  ],
  ["NativeFormatImporter", "  mainObjectFileID: 11400000\n"],
]);
const IMPORTERS = new Map([
  [".cs", "MonoImporter"],
  [".asmdef", "AssemblyDefinitionImporter"],
  [".asset", "NativeFormatImporter"],
  [".png", "TextureImporter"],
  [".prefab", "PrefabImporter"],
  [".xml", "TextScriptImporter"],
  [".json", "TextScriptImporter"],
  [".md", "TextScriptImporter"],
  [".txt", "TextScriptImporter"],
]);

interface Asset {
  readonly path: string;
  readonly isFolder: boolean;
}

function entriesUnder(folder: string): Asset[] {
  return readdirSync(inRepository(folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && !name.endsWith("~"))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return [{ path, isFolder: entry.isDirectory() }, ...(entry.isDirectory() ? entriesUnder(path) : [])];
    });
}

function newMeta({ path, isFolder }: Asset): string {
  const guid = createHash("md5").update(`wildseed:${path}`).digest("hex");
  const importer = path.endsWith("/package.json")
    ? "PackageManifestImporter"
    : ((isFolder ? undefined : IMPORTERS.get(extname(path))) ?? "DefaultImporter");
  const head = `fileFormatVersion: 2\nguid: ${guid}\n${isFolder ? "folderAsset: yes\n" : ""}`;
  return `${head}${importer}:\n  externalObjects: {}\n${SETTINGS.get(importer) ?? ""}${TAIL}`;
}

function guidIn(metaPath: string): string | undefined {
  return /^guid: ([0-9a-f]{32})\r?$/m.exec(readFileSync(inRepository(metaPath), "utf8"))?.[1];
}

/** Whether a user's scene, asset or assembly can refer to a file: a component, an asset type or an assembly. */
function canBeReferredTo(path: string): boolean {
  if (/\/(Tests|SampleKit)\//.test(path)) return false;
  if (extname(path) !== ".cs") return extname(path) === ".asmdef";
  const declared = new RegExp(
    `\\bclass ${basename(path, ".cs").replaceAll(".", "\\.")} : (MonoBehaviour|ScriptableObject|LivingWorld|\\w*Wanderer)\\b`,
  );
  return declared.test(readFileSync(inRepository(path), "utf8"));
}

/** The name and GUID of each such file. A file may move, if its .meta goes with it. */
export function guidLines(folder: string): string[] {
  return entriesUnder(folder)
    .filter(
      ({ path, isFolder }) => !isFolder && existsSync(inRepository(`${path}.meta`)) && canBeReferredTo(path),
    )
    .map(({ path }) => `${basename(path)} ${guidIn(`${path}.meta`) ?? ""}`);
}

/** The .meta files that a folder lacks, by path. One that exists is never rewritten, so its GUID lasts. */
export function missingMetaFiles(folder: string): Map<string, string> {
  const assets = entriesUnder(folder).filter(({ path }) => !path.endsWith(".meta"));
  const bare = assets.filter(({ path }) => !existsSync(inRepository(`${path}.meta`)));
  return new Map(bare.map((asset) => [`${asset.path}.meta`, newMeta(asset)]));
}

/** A line for each .meta file whose asset is gone or whose GUID another has. */
export function metaFaults(folder: string): string[] {
  const owners = new Map<string, string>();
  const faults: string[] = [];
  for (const { path } of entriesUnder(folder).filter((entry) => entry.path.endsWith(".meta"))) {
    const guid = guidIn(path);
    if (!existsSync(inRepository(path.slice(0, -".meta".length)))) {
      faults.push(`${path} has no asset. Move it with its asset, or delete it.`);
    }
    if (guid === undefined) faults.push(`${path} has no GUID.`);
    else if (owners.has(guid)) faults.push(`${path} has the GUID of ${owners.get(guid) ?? ""}.`);
    else owners.set(guid, path);
  }
  return faults;
}
