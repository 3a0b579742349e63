import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/input-error.js";
import { fileError } from "../headless/read-file.js";

/** A file's bytes, or its text in pieces. */
export type Content = Uint8Array | Iterable<string>;

const PIECE_LENGTH = 1 << 20;

function writePieces(file: number, pieces: Iterable<string>): void {
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < PIECE_LENGTH) continue;
    writeFileSync(file, pending);
    pending = "";
  }
  writeFileSync(file, pending);
}

function writeContent(path: string, content: Content): void {
  const file = openSync(path, "w");
  try {
    if (content instanceof Uint8Array) writeFileSync(file, content);
    else writePieces(file, content);
    // Otherwise a power cut could keep the new name and lose the bytes.
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Writes every file beside its place and only then moves them in, so a failure leaves earlier results whole. */
export function writeOutputs(folder: string, files: Readonly<Record<string, Content>>): string[] {
  const outputs = Object.entries(files).map(([name, content]) => ({
    path: join(folder, name),
    draft: join(folder, `.${name}.${process.pid}.tmp`),
    content,
  }));
  const drafts: string[] = [];
  try {
    mkdirSync(folder, { recursive: true });
    for (const { path, draft, content } of outputs) {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === true) {
        throw new InputError(path, `Cannot write ${path}: it is a folder. Move it, or choose another --out.`);
      }
      drafts.push(draft);
      writeContent(draft, content);
    }
    for (const { path, draft } of outputs) renameSync(draft, path);
    return outputs.map(({ path }) => path);
  } catch (error) {
    for (const draft of drafts) rmSync(draft, { force: true });
    throw fileError(error, "write", folder);
  }
}
