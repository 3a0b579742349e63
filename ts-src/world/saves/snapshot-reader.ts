import { fieldNames, isRecord } from "#platform";
import { checkVersion } from "../../core/fields.js";
import { looseName } from "../../core/text.js";
import { PackedReader } from "../packing/packed-text.js";
import { storeBlocker, storeSeason } from "../state/commit.js";
import { addKeptSources, checkParcel, ParcelLoader } from "../state/store-land.js";
import type { WorldState } from "../state/world-state.js";
import { readFirstSnapshot } from "./first-version.js";
import type { SaveReader } from "./save-reader.js";
import { loadRecord, loadSeenChunk, RECORD_COST } from "./save-reader.js";
import type { Snapshot } from "./snapshot.js";
import { readSnapshot, SAVE_VERSION } from "./snapshot.js";

/** The first version could leave its number out. */
function versionOf(save: unknown): number {
  checkVersion(save, SAVE_VERSION);
  const name = isRecord(save) ? fieldNames(save).find((each) => looseName(each) === "version") : undefined;
  return isRecord(save) && name !== undefined && save[name] === SAVE_VERSION ? SAVE_VERSION : 1;
}

/** Reads a save that is an object. */
export class SnapshotReader implements SaveReader {
  readonly head: Omit<Snapshot, "checksum">;
  readonly version: number;
  private parcel?: ParcelLoader;
  /** Counts the small lists as one item, then the parcels, and then the records. */
  private next = 0;

  constructor(save: unknown) {
    this.version = versionOf(save);
    this.head = this.version === 1 ? readFirstSnapshot(save) : readSnapshot(save);
  }

  readInto(state: WorldState): number {
    const { seasons, blockers, holds, land, changes } = this.head;
    const cost = this.parcel === undefined ? 0 : loadSeenChunk(state, this.parcel);
    if (cost > 0) return cost;
    const item = this.next - 1;
    this.parcel = undefined;
    this.next++;
    if (item === land.length) addKeptSources(state);
    if (item < 0) {
      for (const season of seasons) storeSeason(state, season);
      for (const blocker of blockers) storeBlocker(state, blocker.id, blocker);
      for (const { id, stage } of holds) state.lifecycle.givenHolds.set(id, stage ?? "");
    } else if (item < land.length) {
      checkParcel(land[item], `The save's land[${item}]`);
      this.parcel = new ParcelLoader(state, new PackedReader(land[item]));
    } else if (item < land.length + changes.length) loadRecord(state, changes[item - land.length]);
    else return 0;
    return RECORD_COST;
  }

  progress(): number {
    return this.next / (2 + this.head.land.length + this.head.changes.length);
  }
}
