import { isPacked } from "../world/index.js";
import type { Snapshot } from "../world/index.js";
import { decodeText } from "./decode-text.js";
import { parseWrittenJson } from "./json-text.js";
import { LARGEST_WRITTEN, namingFile, readBytes } from "./read-file.js";

/** Reads a save in either form, and hands it to `restore` with its text. That function's complaints then name the file. */
export function readSave<T>(path: string, restore: (save: Snapshot | string, text: string) => T): T {
  // A save's checksum catches a lost character.
  const text = decodeText(readBytes(path, LARGEST_WRITTEN), path);
  const save = isPacked(text) ? text : (parseWrittenJson(text, path) as Snapshot);
  return namingFile(path, () => restore(save, text));
}
