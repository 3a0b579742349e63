import { badValue } from "../../core/input-error.js";
import { Job } from "../../core/job.js";
import { storeBlocker, storeRecord, storeSeason } from "../state/commit.js";
import type { Orphan } from "../sources/orphan-store.js";
import { THING_COST } from "../life/streamer.js";
import type { StateStart, WorldState } from "../state/world-state.js";
import type { SaveReader } from "./packed-save.js";
import { isPacked, PackedSaveReader } from "./packed-save.js";
import type { Snapshot } from "./snapshot.js";
import { readSnapshot } from "./snapshot.js";
import { recordsOf } from "./to-snapshot.js";

/** How a restore shows its result. */
export interface RestoreOptions {
  /** True leaves standing all that the save has too, with no event for it. Default false: everything goes and loads again. */
  readonly onlyDifferences?: boolean;
}

/** Finding a record's chunk takes about as long again as reading it. */
const RECORD_COST = 2 * THING_COST;

function snapshotReader(snapshot: Snapshot): SaveReader {
  const records = recordsOf(snapshot);
  let next = -1;
  return {
    head: snapshot,
    progress: () => (next + 1) / (records.length + 1),
    readInto(state) {
      if (next >= 0) storeRecord(state, records[next]);
      else {
        for (const season of snapshot.seasons ?? []) storeSeason(state, season);
        for (const { id, area } of snapshot.blockers) storeBlocker(state, id, area);
        for (const { id, stage } of snapshot.holds) state.lifecycle.savedHolds.set(id, stage ?? "");
      }
      next++;
      return next < records.length;
    },
  };
}

function readerOf(save: unknown): SaveReader {
  if (typeof save !== "string") return snapshotReader(readSnapshot(save));
  if (isPacked(save)) return new PackedSaveReader(save);
  throw badValue("The top level", save, "Pass a packed save, or a save as an object. Parse JSON first.");
}

/** Reads a save beside the running world, which it replaces only in its last step. */
export class RestoreJob extends Job {
  private readonly reader: SaveReader;
  private restored?: WorldState;

  /** @internal */
  constructor(
    save: unknown,
    private readonly newState: (this: void, start: StateStart) => WorldState,
    private readonly takeOver: (this: void, state: WorldState) => void,
  ) {
    super();
    this.reader = readerOf(save);
  }

  /** How much of the work is done, from 0 to 1. */
  progress(): number {
    return this.state() === "done" ? 1 : this.reader.progress();
  }

  /** What has no place under the present rules, once the job is done. */
  result(): Orphan[] {
    this.requireDone();
    return this.restored === undefined ? [] : [...this.restored.orphanStore.orphans.values()];
  }

  protected work(budget: number): boolean {
    const { reader } = this;
    this.restored ??= this.newState(reader.head);
    for (let left = budget; left > 0; left -= RECORD_COST) {
      if (reader.readInto(this.restored)) continue;
      this.takeOver(this.restored);
      return true;
    }
    return false;
  }
}
