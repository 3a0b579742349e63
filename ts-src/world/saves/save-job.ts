import { Job } from "../../core/job.js";
import { sortBy } from "../../core/sort.js";
import { slotOfKey } from "../../scatter/placements/slot-id.js";
import type { Entry } from "../changes/change-log.js";
import type { ThingRecord } from "../changes/record.js";
import { stillNeeded } from "../changes/record.js";
import type { PlacementSource } from "../sources/source.js";
import { THING_COST } from "../life/streamer.js";
import type { Parcel } from "../land/packed-land.js";
import { ParcelWriter } from "../land/packed-land.js";
import { COST } from "../plans/plan-context.js";
import { packCoverage, packSeason } from "../packing/packed-changes.js";
import { RecordWriter } from "../packing/packed-records.js";
import { PackedWriter } from "../packing/packed-text.js";
import type { FrozenLand, FrozenState } from "./frozen-state.js";
import { checkSaveSize, parcelsIn } from "./frozen-state.js";
import { ITEM, PREFIX } from "./packed-save.js";
import { migrationNumberOf } from "./snapshot.js";

/** A list that is written an item at a time. */
interface Run {
  readonly length: number;
  readonly write: (this: void, index: number) => void;
}

function runOver<T>(items: readonly T[], write: (this: void, item: T) => void): Run {
  return { length: items.length, write: (index) => write(items[index]) };
}

/** The two records of a move have the same times, and pack as one when they stand together. */
function inPackingOrder(source: PlacementSource, entries: Entry[]): Entry[] {
  if (!source.movesOnRespawn()) return entries;
  const vacatedFirst = sortBy(entries, ({ record }) => (record.state === "vacated" ? 0 : 1));
  return sortBy(vacatedFirst, ({ record }) => record.since ?? 0);
}

/** Packs a world as it was when the job began. The world may go on changing meanwhile. */
export class SaveJob extends Job {
  private readonly out = new PackedWriter();
  private readonly records: RecordWriter;
  /** A stack of runs, of which the top one is being written. Writing an item may push another run. */
  private readonly stack: { readonly run: Run; next: number }[] = [];
  private readonly total: number;
  private visited = 0;
  private written = 0;
  /** What the last item cost beyond a record's share. */
  private extraCost = 0;
  private text = "";

  /** @internal */
  constructor(private readonly frozen: FrozenState) {
    super();
    const { out } = this;
    const { seasons, blockers, holds, orphanRecords, logs } = frozen;
    this.records = new RecordWriter(out, frozen.seed);
    out.whole(frozen.seed);
    out.number(frozen.time);
    out.whole(frozen.plantCount);
    out.whole(migrationNumberOf(frozen.migration));
    const runs = [
      runOver(seasons, (season) => {
        out.whole(ITEM.season);
        packSeason(out, season);
      }),
      runOver(blockers, (blocker) => {
        out.whole(ITEM.blocker);
        out.text(blocker.id);
        packCoverage(out, blocker);
      }),
      runOver(holds, ({ id, stage }) => {
        out.whole(ITEM.hold);
        out.text(id);
        out.text(stage ?? "");
      }),
      runOver(frozen.land, (land) =>
        this.begin(runOver(parcelsIn(land), (parcel) => this.writeParcel(parcel, land))),
      ),
      runOver([ITEM.records], (item) => out.whole(item)),
      runOver(orphanRecords, (record) => this.writeOrphan(record)),
      ...logs.map(({ source, recordsByChunk }) =>
        runOver(recordsByChunk, ({ entries }) =>
          this.begin(
            runOver(inPackingOrder(source, [...entries.values()]), (entry) => this.writeEntry(source, entry)),
          ),
        ),
      ),
    ];
    this.written = seasons.length + blockers.length + holds.length;
    this.total = runs.reduce((sum, { length }) => sum + length, 0);
    this.begin(runOver(runs, (run) => this.begin(run)));
  }

  /** How much of the work is done, from 0 to 1. */
  progress(): number {
    return this.visited / this.total;
  }

  /** The packed save, once the job is done. */
  result(): string {
    this.requireDone();
    return this.text;
  }

  protected work(budget: number): boolean {
    const { stack, out } = this;
    for (let left = budget; left > 0 && stack.length > 0; left -= THING_COST) {
      const top = stack[stack.length - 1];
      if (top.next === top.run.length) stack.pop();
      else {
        if (stack.length === 2) this.visited++;
        top.next++;
        top.run.write(top.next - 1);
        left -= this.extraCost;
        this.extraCost = 0;
      }
    }
    if (stack.length > 0) return false;
    checkSaveSize(this.written);
    this.records.end();
    out.checksum();
    this.text = PREFIX + out.result();
    return true;
  }

  private begin(run: Run): void {
    this.stack.push({ run, next: 0 });
  }

  private writeParcel(parcel: Parcel, { turnsPlanted }: FrozenLand): void {
    this.out.whole(ITEM.land);
    const writer = new ParcelWriter(this.out, parcel, turnsPlanted);
    this.extraCost = writer.chunks.length;
    this.begin(
      runOver(writer.chunks, (chunk) => {
        // A chunk is packed once, and later saves copy its text.
        this.extraCost = chunk.text === undefined ? COST.start + THING_COST * chunk.count : chunk.count;
        writer.write(chunk);
      }),
    );
  }

  private writeOrphan(record: ThingRecord): void {
    const needed = stillNeeded(record, this.frozen.time, false);
    if (needed === undefined) return;
    this.written++;
    this.records.write(needed);
  }

  private writeEntry(source: PlacementSource, { key, record }: Entry): void {
    const needed = stillNeeded(record, this.frozen.time, source.movesOnRespawn());
    if (needed === undefined) return;
    const { idName: layer, generation } = source.fixed;
    this.written++;
    if (key < 0) return this.records.write(needed);
    const { column, row, rank } = slotOfKey(key);
    this.records.write(needed, { layer, generation, column, row, rank }, source.layer.rules);
  }
}
