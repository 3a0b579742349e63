// The packed save: a prefix with the version, the head, the seasons, blockers, holds, seen land and records, and a checksum.
import { checkVersion } from "../../core/fields.js";
import { InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import { storeBlocker, storeSeason } from "../state/commit.js";
import { MOST_PLANTS_EVER } from "../changes/read-change.js";
import { unpackCoverage, unpackSeason } from "../packing/packed-changes.js";
import { RecordReader } from "../packing/packed-records.js";
import { PackedReader, PackingError } from "../packing/packed-text.js";
import { addKeptSources, ParcelLoader } from "../state/store-land.js";
import type { SaveReader } from "./save-reader.js";
import { loadRecord, loadSeenChunk, RECORD_COST, TOO_MUCH_LAND } from "./save-reader.js";
import { SAVE_VERSION } from "./snapshot.js";
import type { StateStart, WorldState } from "../state/world-state.js";

const NAME = "wildseed-save-";
export const PREFIX = `${NAME}${SAVE_VERSION}:`;
/** An editor may have put a byte order mark or blank lines before it. */
const MOST_LEADING = 64;

/** The digit before each item. */
export const ITEM = { season: 0, blocker: 1, hold: 2, records: 3, land: 4 } as const;

/** Tells a packed save from JSON. */
export function isPacked(text: string): boolean {
  return text.slice(0, MOST_LEADING).trim().startsWith(NAME);
}

/** Runs a part of the reading, and reports any fault in it as a damaged save. */
function refusingDamage<T>(readPart: (this: void) => T): T {
  try {
    return readPart();
  } catch (error) {
    const isDamage =
      error instanceof PackingError || (error instanceof InputError && error.field !== TOO_MUCH_LAND);
    if (!isDamage) throw error;
    const fault = error instanceof PackingError ? error.message : "a value in it is not valid";
    throw new InputError("save", `The save is damaged or was edited: ${fault}. Use another.`);
  }
}

export class PackedSaveReader implements SaveReader {
  readonly head: StateStart;
  readonly version: number;
  private readonly from: PackedReader;
  private parcel?: ParcelLoader;
  private records?: RecordReader;
  private count = 0;

  constructor(private readonly text: string) {
    const start = text.indexOf(NAME) + NAME.length;
    const digits = text.slice(start, start + 10).split(":")[0];
    const version = Number(digits);
    checkVersion({ version: version >= 1 ? version : digits }, SAVE_VERSION);
    this.version = version;
    const from = new PackedReader(text, start + digits.length + 1);
    this.from = from;
    this.head = refusingDamage(() => {
      const seed = read.readBits(from.whole(), "seed");
      const time = read.readSeconds(from.number(), "time");
      const plantCount = from.whole(MOST_PLANTS_EVER);
      const migration = version === 1 ? 0 : from.whole(2);
      return {
        seed,
        time,
        plantCount,
        migration: migration === 0 ? undefined : { hasFullRims: migration === 2 },
      };
    });
  }

  readInto(state: WorldState): number {
    return refusingDamage(() => {
      const cost = this.parcel === undefined ? 0 : loadSeenChunk(state, this.parcel);
      if (cost > 0) return cost;
      this.parcel = undefined;
      this.count++;
      if (this.count > LIMITS.changes + 2)
        throw new PackingError(`it holds more than ${LIMITS.changes} changes`);
      if (this.records !== undefined) return this.readRecord(state, this.records) ? RECORD_COST : 0;
      this.readItem(state);
      return RECORD_COST;
    });
  }

  progress(): number {
    return this.from.at / this.text.length;
  }

  private readItem(state: WorldState): void {
    const { from } = this;
    const item = from.whole(this.version === 1 ? ITEM.records : ITEM.land);
    if (item === ITEM.records) {
      addKeptSources(state);
      this.records = new RecordReader(from, this.head.seed);
    } else if (item === ITEM.land) {
      this.parcel = new ParcelLoader(state, from);
      // Seen land has limits of its own.
      this.count--;
    } else if (item === ITEM.season) storeSeason(state, unpackSeason(from));
    else {
      const id = readId(from.text(), "id");
      if (item === ITEM.blocker) storeBlocker(state, id, unpackCoverage(from));
      else state.lifecycle.givenHolds.set(id, from.text());
    }
  }

  private readRecord(state: WorldState, records: RecordReader): boolean {
    const next = records.read();
    if (next !== undefined) loadRecord(state, next.record, next.slot);
    else {
      this.from.checksum();
      if (this.text.slice(this.from.at).trim() !== "") throw new PackingError("there is more after its end");
    }
    return next !== undefined;
  }
}
