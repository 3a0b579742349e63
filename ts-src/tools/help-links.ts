import { readFileSync } from "node:fs";
import { inRepository } from "./output/paths.js";

/** Where the docs are published, with a closing slash. Empty until the manifest has a `documentationUrl`. */
export function siteAddress(): string {
  const manifest = readFileSync(inRepository("unity-package/package.json"), "utf8");
  const { documentationUrl } = JSON.parse(manifest) as { documentationUrl?: string };
  return documentationUrl?.replace(/\/*$/, "/") ?? "";
}
