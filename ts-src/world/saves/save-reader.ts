import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import type { ThingRecord } from "../changes/record.js";
import { THING_COST } from "../life/streamer.js";
import { storeRecord } from "../state/commit.js";
import type { ParcelLoader } from "../state/store-land.js";
import type { StateStart, WorldState } from "../state/world-state.js";
import { withTodaysDeadlines } from "./respawn-times.js";

/** The field of the error for a save that is past the limit on seen land. */
export const TOO_MUCH_LAND = "The number of seen things";

/** Finding a record's chunk takes about as long again as reading it. */
export const RECORD_COST = 2 * THING_COST;

/** A checked save that goes into a new state, an item at a time. */
export interface SaveReader {
  readonly head: StateStart;
  readonly version: number;
  /** Returns the cost, or 0 once nothing is left. */
  readInto(state: WorldState): number;
  progress(): number;
}

export function loadRecord(state: WorldState, record: ThingRecord, slot?: SlotAddress): void {
  storeRecord(state, record, slot, (saved, location) =>
    withTodaysDeadlines(saved, location, state.clock.time),
  );
}

/** Loads a parcel's next chunk. Returns the cost, or 0 if it has no more. */
export function loadSeenChunk(state: WorldState, parcel: ParcelLoader): number {
  const loaded = parcel.next();
  if (loaded === undefined) return 0;
  // A world stops recording at the limit, so it passes that only by what it was adding then.
  if (
    state.land.count.chunks > LIMITS.seenChunks + LIMITS.chunksInAll ||
    state.land.count.things > LIMITS.seenThings + LIMITS.placements
  )
    throw badValue(
      TOO_MUCH_LAND,
      state.land.count.things,
      `No world keeps more than ${LIMITS.seenThings}, or ${LIMITS.seenChunks} chunks. Use another save.`,
    );
  return THING_COST + loaded.count;
}
