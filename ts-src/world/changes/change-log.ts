import { NumberMap } from "#platform";
import type { LeftAnimals } from "./left-animals.js";
import type { ThingRecord } from "./record.js";
import { recordsGroundChange } from "./record.js";

/** A record, with the key of its thing. */
export interface Entry {
  readonly key: number;
  readonly record: ThingRecord;
}

/** The last time at which anything in a chunk is due back, and how many things are. */
export interface LastReturn {
  readonly until: number;
  readonly count: number;
}

/** One chunk's records. */
export interface ChunkRecords {
  readonly chunk: number;
  readonly entries: NumberMap<Entry>;
  /** The log's `freezeCount` when this was made. If that has gone up since, a save is reading this, so write to a copy. */
  readonly freezeCount: number;
  lastReturn?: LastReturn;
}

const NO_ENTRIES: readonly Entry[] = [];

/** One source's records, by chunk and by key. */
export class ChangeLog {
  readonly byChunk = new NumberMap<ChunkRecords>();
  /** How many of the records say that a thing has lost its ground. */
  lossCount = 0;
  /** How many of the records were left by a change of ground. */
  groundRecordCount = 0;
  private count = 0;
  private freezeCount = 0;

  constructor(readonly leftAnimals: LeftAnimals) {}

  get(chunk: number, key: number): ThingRecord | undefined {
    if (this.count === 0) return undefined;
    const chunkRecords = this.byChunk.get(chunk);
    const entry = chunkRecords?.entries.get(key);
    return entry?.record;
  }

  entriesIn(chunk: number): readonly Entry[] {
    const chunkRecords = this.byChunk.get(chunk);
    return chunkRecords === undefined ? NO_ENTRIES : [...chunkRecords.entries.values()];
  }

  writeRecord(chunk: number, key: number, record: ThingRecord | undefined): void {
    const old = this.get(chunk, key);
    if (old === record) return;
    this.count += (record === undefined ? 0 : 1) - (old === undefined ? 0 : 1);
    if (old?.lostAt !== undefined) this.lossCount--;
    if (record?.lostAt !== undefined) this.lossCount++;
    if (recordsGroundChange(old)) this.groundRecordCount--;
    if (recordsGroundChange(record)) this.groundRecordCount++;
    if (old?.position !== record?.position)
      this.leftAnimals.move(chunk, key, old?.position, record?.position);
    const chunkRecords = this.writable(chunk);
    if (record === undefined) chunkRecords.entries.delete(key);
    else chunkRecords.entries.set(key, { key, record });
    if (chunkRecords.entries.size === 0) this.byChunk.delete(chunk);
    const last = chunkRecords.lastReturn;
    if (last !== undefined)
      chunkRecords.lastReturn = old?.until === last.until ? undefined : laterOf(last, record);
  }

  lastReturnIn(chunk: number): LastReturn {
    let last: LastReturn = { until: -Infinity, count: 0 };
    const chunkRecords = this.byChunk.get(chunk);
    if (chunkRecords === undefined) return last;
    if (chunkRecords.lastReturn !== undefined) return chunkRecords.lastReturn;
    for (const { record } of chunkRecords.entries.values()) last = laterOf(last, record);
    chunkRecords.lastReturn = last;
    return last;
  }

  /** The records as they are now, by chunk. Later changes are made to copies, so a save can read these over many frames. */
  freeze(): readonly ChunkRecords[] {
    this.freezeCount++;
    return [...this.byChunk.values()];
  }

  private writable(chunk: number): ChunkRecords {
    const old = this.byChunk.get(chunk);
    if (old?.freezeCount === this.freezeCount) return old;
    const entries = new NumberMap<Entry>();
    if (old !== undefined) old.entries.forEach((entry) => entries.set(entry.key, entry));
    const chunkRecords = { chunk, entries, freezeCount: this.freezeCount };
    this.byChunk.set(chunk, chunkRecords);
    return chunkRecords;
  }
}

function laterOf(last: LastReturn, record: ThingRecord | undefined): LastReturn {
  const until = record?.state === "vacated" ? undefined : record?.until;
  if (until === undefined || until < last.until) return last;
  return { until, count: until === last.until ? last.count + 1 : 1 };
}
