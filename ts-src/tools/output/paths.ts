import { fileURLToPath } from "node:url";

/** The absolute path of something in the repository. */
export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const PACKAGE = "unity-package";

/** Writes a generated file, given by its path in the repository. */
export type Emit = (path: string, content: string | Uint8Array) => void;
