import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { ChunkRecords } from "../changes/change-log.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import type { PlacementSource } from "../sources/source.js";
import type { StateStart, WorldState } from "../state/world-state.js";
import type { SavedBlocker, SavedHold } from "./snapshot.js";

/** All that a save needs of a world at one moment. Later changes to the world leave it alone. */
export interface FrozenState extends StateStart {
  readonly seasons: readonly LayerChange[];
  readonly blockers: readonly SavedBlocker[];
  readonly holds: readonly SavedHold[];
  readonly orphanRecords: readonly ThingRecord[];
  readonly logs: readonly {
    readonly source: PlacementSource;
    readonly recordsByChunk: readonly ChunkRecords[];
  }[];
}

/** It copies no record, and calls no port. */
export function freeze(state: WorldState): FrozenState {
  const { lifecycle, sources } = state;
  const holds = lifecycle
    .allHeld(sources)
    .map((thing): SavedHold => ({ id: thing.id(), stage: thing.stageName(thing.look) }));
  lifecycle.savedHolds.forEach((stage, id) => holds.push({ id, stage: stage === "" ? undefined : stage }));
  return {
    seed: state.seed,
    time: state.clock.time,
    plantCount: state.playerPlants.count,
    seasons: [...state.seasons.values()],
    blockers: state.blockers.all(),
    holds,
    orphanRecords: [...state.orphanStore.records.values()],
    logs: sources.map((source) => ({ source, recordsByChunk: source.changes.freeze() })),
  };
}

export function checkSaveSize(longestList: number): void {
  if (longestList <= LIMITS.changes) return;
  const fix = `No save with more than ${LIMITS.changes} could be restored. Keep the last one, and remove some.`;
  throw badValue("The number of changes, plants or blockers", longestList, fix);
}
