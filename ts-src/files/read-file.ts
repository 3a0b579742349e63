import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { InputError } from "../core/input-error.js";

/** The most bytes in a file that a program wrote. */
export const LARGEST_WRITTEN = 400 * 2 ** 20;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "it does not exist. Check the path",
  EISDIR: "it is a folder. Name a file",
  ENOTDIR: "part of its path is a file. Check the path",
  EEXIST: "it is a file. Name a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Turns an operating system's refusal into a plain message. Any other error comes back as it is. */
export function fileError(error: unknown, action: "read" | "write", path: string): unknown {
  if (!(error instanceof Error) || !("syscall" in error) || !("code" in error)) return error;
  return new InputError(path, `Cannot ${action} ${path}: ${CAUSES[String(error.code)] ?? error.message}.`);
}

/** Runs a check of a file's contents, and puts the file's name before any complaint. */
export function namingFile<T>(path: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.field, `${path}: ${error.message}`) : error;
  }
}

/** A pipe or a device has no size to check beforehand. Stops soon after `mostBytes`. */
function readStream(path: string, mostBytes: number): Uint8Array {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(1 << 16);
    const pieces: Uint8Array[] = [];
    for (let total = 0, length = 1; length > 0 && total <= mostBytes; total += length) {
      length = readSync(file, buffer);
      pieces.push(Buffer.from(buffer.subarray(0, length)));
    }
    return Buffer.concat(pieces);
  } finally {
    closeSync(file);
  }
}

/** Reads a whole file, unless it is larger than `mostBytes`. */
export function readBytes(path: string, mostBytes: number): Uint8Array {
  try {
    const status = statSync(path);
    const streamed = status.isFile() ? undefined : readStream(path, mostBytes);
    const size = streamed?.length ?? status.size;
    if (size <= mostBytes) return streamed ?? readFileSync(path);
    const [found, limit] = [size, mostBytes].map((bytes) => Math.ceil(bytes / 2 ** 20));
    const amount = streamed === undefined ? found : `over ${limit}`;
    throw new InputError(path, `${path} is ${amount} MB, and the limit is ${limit} MB. Use a smaller file.`);
  } catch (error) {
    throw fileError(error, "read", path);
  }
}
