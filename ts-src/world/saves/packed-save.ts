// The packed save: a prefix with the version, the head, the seasons, blockers, holds and records, and a checksum.
import { checkVersion } from "../../core/fields.js";
import { InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import { storeBlocker, storeRecord, storeSeason } from "../state/commit.js";
import { MOST_PLANTS_EVER } from "../changes/read-change.js";
import { unpackArea, unpackSeason } from "../packing/packed-changes.js";
import { RecordReader } from "../packing/packed-records.js";
import { PackedReader, PackingError } from "../packing/packed-text.js";
import type { StateStart, WorldState } from "../state/world-state.js";

const NAME = "wildseed-save-";
const VERSION = 1;
export const PREFIX = `${NAME}${VERSION}:`;
/** An editor may have put a byte order mark or blank lines before it. */
const MOST_LEADING = 64;

/** The digit before each item. */
export const ITEM = { season: 0, blocker: 1, hold: 2, records: 3 } as const;

/** A checked save that goes into a new state, an item at a time. */
export interface SaveReader {
  readonly head: StateStart;
  /** Returns false once nothing is left. */
  readInto(state: WorldState): boolean;
  progress(): number;
}

/** Tells a packed save from JSON. */
export function isPacked(text: string): boolean {
  return text.slice(0, MOST_LEADING).trim().startsWith(NAME);
}

/** Runs a part of the reading, and reports any fault in it as a damaged save. */
function refusingDamage<T>(readPart: (this: void) => T): T {
  try {
    return readPart();
  } catch (error) {
    if (!(error instanceof PackingError || error instanceof InputError)) throw error;
    const fault = error instanceof PackingError ? error.message : "a value in it is not valid";
    throw new InputError("save", `The save is damaged or was edited: ${fault}. Use another.`);
  }
}

export class PackedSaveReader implements SaveReader {
  readonly head: StateStart;
  private readonly from: PackedReader;
  private records?: RecordReader;
  private count = 0;

  constructor(private readonly text: string) {
    const start = text.indexOf(NAME) + NAME.length;
    const digits = text.slice(start, start + 10).split(":")[0];
    const version = Number(digits);
    checkVersion({ version: version >= 1 ? version : digits }, VERSION);
    const from = new PackedReader(text, start + digits.length + 1);
    this.from = from;
    this.head = refusingDamage(() => {
      const seed = read.readBits(from.whole(), "seed");
      const time = read.readSeconds(from.number(), "time");
      return { seed, time, plantCount: from.whole(MOST_PLANTS_EVER) };
    });
  }

  readInto(state: WorldState): boolean {
    return refusingDamage(() => {
      this.count++;
      if (this.count > LIMITS.changes + 2)
        throw new PackingError(`it holds more than ${LIMITS.changes} changes`);
      if (this.records !== undefined) return this.readRecord(state, this.records);
      this.readItem(state);
      return true;
    });
  }

  progress(): number {
    return this.from.at / this.text.length;
  }

  private readItem(state: WorldState): void {
    const { from } = this;
    const item = from.whole(ITEM.records);
    if (item === ITEM.records) this.records = new RecordReader(from, this.head.seed);
    else if (item === ITEM.season) storeSeason(state, unpackSeason(from));
    else {
      const id = readId(from.text(), "id");
      if (item === ITEM.blocker) storeBlocker(state, id, unpackArea(from));
      else state.lifecycle.savedHolds.set(id, from.text());
    }
  }

  private readRecord(state: WorldState, records: RecordReader): boolean {
    const next = records.read();
    if (next !== undefined) storeRecord(state, next.record, next.slot);
    else {
      this.from.checksum();
      if (this.text.slice(this.from.at).trim() !== "") throw new PackingError("there is more after its end");
    }
    return next !== undefined;
  }
}
