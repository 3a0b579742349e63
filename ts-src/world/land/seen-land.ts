import { NumberMap } from "#platform";
import { LIMITS } from "../../core/limits.js";
import type { Edition } from "./edition.js";
import type { Frames } from "./frames.js";
import type { SeenChunk } from "./seen-chunk.js";
import type { TractOwner } from "./tract.js";
import { Tract } from "./tract.js";

/** The rows that stay unpacked, which is about 3 MB. Beyond that, a tick packs the oldest under its budget. */
const ROWS_UNPACKED = 30_000;
/** Where no tick does, the oldest are packed beyond this as new ones come. */
const MOST_ROWS_UNPACKED = 2 * ROWS_UNPACKED;
/** Of packing a row, in the units of a tick's budget. */
const PACKING_COST = 4;
/** What an unpacked chunk costs in memory before its first row, in rows. */
const CHUNK_ROWS = 12;

/** All the land that a world's players have seen, whether its layers are in today's recipe or not. */
export class SeenLand implements TractOwner {
  readonly tracts: Tract[] = [];
  readonly count = { things: 0, chunks: 0 };
  /** While a journal is kept: the chunks that it has yet to take. */
  written?: Map<Tract, NumberMap<SeenChunk>>;
  private unpacked: { readonly tract: Tract; readonly chunk: SeenChunk }[] = [];
  private firstUnpacked = 0;
  private unpackedRows = 0;

  addTract(edition: Edition, frames: Frames): Tract {
    const tract = new Tract(edition, frames, this);
    this.tracts.push(tract);
    return tract;
  }

  /** Whether it has reached a limit, and so takes no more chunks. */
  isFull(): boolean {
    return this.count.things >= LIMITS.seenThings || this.count.chunks >= LIMITS.seenChunks;
  }

  onWritten(tract: Tract, chunk: SeenChunk): void {
    const { written } = this;
    if (written === undefined) return;
    const chunks = written.get(tract) ?? new NumberMap<SeenChunk>();
    chunks.set(chunk.key, chunk);
    written.set(tract, chunks);
  }

  onUnpacked(tract: Tract, chunk: SeenChunk): void {
    while (this.unpackedRows > MOST_ROWS_UNPACKED) this.packOldest();
    this.unpacked.push({ tract, chunk });
    this.unpackedRows += CHUNK_ROWS + chunk.count;
  }

  isDueForPacking(): boolean {
    return this.unpackedRows > ROWS_UNPACKED;
  }

  /** Returns the cost. */
  packOldest(): number {
    const { tract, chunk } = this.unpacked[this.firstUnpacked];
    const rows = CHUNK_ROWS + chunk.count;
    tract.compact(chunk);
    this.unpackedRows -= rows;
    this.firstUnpacked++;
    if (2 * this.firstUnpacked > this.unpacked.length) {
      this.unpacked = this.unpacked.slice(this.firstUnpacked);
      this.firstUnpacked = 0;
    }
    return rows * PACKING_COST;
  }
}
