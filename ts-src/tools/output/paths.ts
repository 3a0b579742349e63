import { existsSync, readdirSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The absolute path of something in the repository. */
export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const PACKAGE = "unity-package";

/** Writes a generated file, given by its path in the repository. */
export type Emit = (path: string, content: string | Uint8Array) => void;

/** The path of each file in a folder of the repository, from that folder. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(inRepository(folder))) return [];
  return readdirSync(inRepository(folder), { withFileTypes: true, recursive: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(inRepository(folder), `${entry.parentPath}/${entry.name}`).replaceAll(sep, "/"));
}
