// The files of one served world: its save, the journal of what came after that, and a lock.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Projects that import this source need those types too.
/// <reference path="./untyped-libraries.d.ts" />
import { createHash } from "node:crypto";
import { constants, existsSync, readdirSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { mkdir, open, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import writeAtomic from "fast-write-atomic";
import { InputError } from "../../core/input-error.js";
import { decodeText } from "../../files/decode-text.js";
import { LARGEST_WRITTEN, namingFile, readBytes } from "../../files/read-file.js";
import { readSave } from "../../files/read-save.js";
import type { Snapshot } from "../../world/index.js";
import type { StoredEntry } from "./journal-text.js";
import { JOURNAL_HEAD, readJournal } from "./journal-text.js";

export const SAVE_FILE = "save.txt";
const LOCK_FILE = "lock";
const JOURNAL_FILE = /^journal-[0-9a-f]{16}\.txt$/;
/** What a kill in the middle of an atomic write leaves behind. The second form is that of the first release. */
const DRAFT_FILE = /^\.\d+\.\d+$|^\.save\.txt\.\d+\.tmp$/;

/** A journal is named after the save that it follows, so that it is never applied to another. */
function journalFileOf(save: string): string {
  return `journal-${createHash("sha256").update(save.trim()).digest("hex").slice(0, 16)}.txt`;
}

export class Folder {
  private lock?: FileHandle;
  private journalFile = "";
  /** In bytes. */
  journalLength = 0;

  constructor(readonly path: string) {}

  /**
   * Takes the operating system's lock, which ends with this process however that ends. It takes it again if the folder
   * was replaced meanwhile.
   * @throws InputError if another server has it.
   */
  async claim(): Promise<void> {
    const path = join(this.path, LOCK_FILE);
    if (
      this.lock !== undefined &&
      existsSync(path) &&
      (await stat(path)).ino === (await this.lock.stat()).ino
    )
      return;
    await this.release();
    // A native module, which a server with no folder does without.
    const { tryLock } = await import("fs-native-extensions");
    await mkdir(this.path, { recursive: true });
    this.lock = await open(path, "a");
    if (tryLock(this.lock.fd)) return;
    await this.release();
    throw new InputError(
      "folder",
      `Another server is using ${this.path}. Stop it, or choose another folder.`,
    );
  }

  async release(): Promise<void> {
    await this.lock?.close();
    this.lock = undefined;
  }

  /** Hands over the save and its journal, if there is a save. It changes no file. */
  read(restore: (save: Snapshot | string, journal: StoredEntry[]) => void): void {
    const path = join(this.path, SAVE_FILE);
    const files = readdirSync(this.path).filter((name) => JOURNAL_FILE.test(name));
    const [save, file] = existsSync(path)
      ? readSave(path, (read, text) => [read, journalFileOf(text)] as const)
      : [];
    const hasOwn = file !== undefined && files.includes(file);
    const journal = hasOwn ? this.readJournal(file) : [];
    const stray = files.find(
      (name) => !hasOwn && this.readJournal(name).some(({ world }) => world.changes.length > 0),
    );
    if (stray !== undefined) {
      throw new InputError(
        "folder",
        `${join(this.path, stray)} holds changes to another save than ${path}. Put that save back, or delete the journal to go on without them.`,
      );
    }
    if (save !== undefined) namingFile(path, () => restore(save, journal));
  }

  /** The journal is opened each time, since writes to one that was deleted or moved would go on in silence. */
  async append(line: string): Promise<void> {
    const file = await open(join(this.path, this.journalFile), constants.O_WRONLY | constants.O_APPEND);
    try {
      await file.appendFile(line);
      await file.datasync();
      this.journalLength += Buffer.byteLength(line);
    } catch (error) {
      // The entry's requests are about to be refused, so it must not turn up after a restart.
      await file.truncate(this.journalLength).then(() => file.datasync());
      throw error;
    } finally {
      await file.close();
    }
  }

  /** The new journal goes first and the old one last, so that whichever save a kill leaves has its own. */
  async replace(save: string, lines: readonly string[]): Promise<void> {
    const [name, journal] = [journalFileOf(save), Buffer.from(JOURNAL_HEAD + lines.join(""))];
    await this.claim();
    await this.write(name, journal);
    await this.write(SAVE_FILE, Buffer.from(`${save}\n`));
    this.journalFile = name;
    this.journalLength = journal.length;
    for (const other of await readdir(this.path))
      if (other !== name && (JOURNAL_FILE.test(other) || DRAFT_FILE.test(other)))
        await rm(join(this.path, other));
  }

  private readJournal(name: string): StoredEntry[] {
    const path = join(this.path, name);
    const text = decodeText(readBytes(path, LARGEST_WRITTEN), path);
    return namingFile(path, () => readJournal(text));
  }

  private async write(name: string, bytes: Uint8Array): Promise<void> {
    await writeAtomic.promise(join(this.path, name), bytes);
    // A new name survives a power cut only once its folder is flushed. Windows cannot open a folder to do that.
    if (process.platform === "win32") return;
    const folder = await open(this.path, "r");
    await folder.sync().finally(() => folder.close());
  }
}
