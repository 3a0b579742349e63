import { parseJson } from "#json";
import { badValue } from "../../core/input-error.js";
import { Job } from "../../core/job.js";
import type { Orphan } from "../sources/orphan-store.js";
import type { StateStart, WorldState } from "../state/world-state.js";
import { migrationOf } from "./first-version.js";
import { isPacked, PackedSaveReader } from "./packed-save.js";
import type { SaveReader } from "./save-reader.js";
import { SnapshotReader } from "./snapshot-reader.js";

/** How a restore shows its result. */
export interface RestoreOptions {
  /** True leaves standing all that the save has too, with no event for it. Default false: everything goes and loads again. */
  readonly onlyDifferences?: boolean;
}

function readerOf(save: unknown): SaveReader {
  if (typeof save !== "string") return new SnapshotReader(save);
  return isPacked(save) ? new PackedSaveReader(save) : new SnapshotReader(parseSave(save));
}

function parseSave(text: string): unknown {
  try {
    // Trimming also drops a byte order mark.
    return parseJson(text.trim());
  } catch (error) {
    const fault = `It is neither packed nor valid JSON, and may be cut short (${(error as Error).message}).`;
    throw badValue("The save", text, `${fault} Pass the whole text of a save.`);
  }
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
    // What a version 1 save needs is known once its records have been read, but its layers are made before that.
    this.restored ??= this.newState(
      reader.version === 1 ? { ...reader.head, migration: { hasFullRims: false } } : reader.head,
    );
    for (let left = budget; left > 0;) {
      const cost = reader.readInto(this.restored);
      left -= cost;
      if (cost > 0) continue;
      if (reader.version === 1) this.restored.migration = migrationOf(this.restored.sources);
      this.takeOver(this.restored);
      return true;
    }
    return false;
  }
}
