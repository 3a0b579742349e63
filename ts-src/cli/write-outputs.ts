import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { onExit } from "signal-exit";
import { InputError } from "../core/input-error.js";
import { fileError } from "../files/read-file.js";
import type { Progress } from "./terminal.js";

/** A file's bytes, or its text in pieces. */
export type Content = Uint8Array | Iterable<string>;

const BLOCK_LENGTH = 1 << 20;

/** Refuses a folder that could not take these files, so that no work is done in vain. It makes nothing. */
export function checkOutputs(folder: string, names: readonly string[]): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) {
      const which = nearest === resolve(folder) ? "it" : nearest;
      throw new InputError("--out", `Cannot write ${folder}: ${which} is a file. Name a folder.`);
    }
    accessSync(nearest, constants.W_OK);
    for (const path of names.map((name) => join(folder, name))) {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === true)
        throw new InputError(path, `Cannot write ${path}: it is a folder. Move it, or choose another --out.`);
    }
  } catch (error) {
    throw fileError(error, "write", folder);
  }
}

function* blocksOf(pieces: Iterable<string>): Generator<string> {
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < BLOCK_LENGTH) continue;
    yield pending;
    pending = "";
  }
  yield pending;
}

async function writeContent(path: string, content: Content): Promise<void> {
  const file = openSync(path, "w");
  try {
    for (const block of content instanceof Uint8Array ? [content] : blocksOf(content)) {
      writeFileSync(file, block);
      // A signal's handler runs only between turns of the event loop.
      await setImmediate();
    }
    // Otherwise a power cut could keep the new name and lose the bytes.
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Writes every file beside its place and only then moves them in, so a failure or Ctrl-C leaves earlier results whole. */
export async function writeOutputs(
  folder: string,
  progress: Progress,
  files: Readonly<Record<string, Content>>,
): Promise<string[]> {
  checkOutputs(folder, Object.keys(files));
  const outputs = Object.entries(files).map(([name, content]) => ({
    name,
    path: join(folder, name),
    draft: join(folder, `.${name}.${process.pid}.tmp`),
    content,
  }));
  const drafts: string[] = [];
  const removeDrafts = (): void => drafts.forEach((draft) => rmSync(draft, { force: true }));
  // Only for this long: with no handler, Ctrl-C ends the process at once, even in the middle of a long step.
  const stopWatching = onExit(removeDrafts);
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, draft, content } of outputs) {
      progress(`Writing ${name}`);
      drafts.push(draft);
      await writeContent(draft, content);
    }
    for (const { path, draft } of outputs) renameSync(draft, path);
    return outputs.map(({ path }) => path);
  } catch (error) {
    removeDrafts();
    throw fileError(error, "write", folder);
  } finally {
    stopWatching();
  }
}
