import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { ChunkRecords } from "../changes/change-log.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import type { Parcel, TurnsPlanted } from "../land/packed-land.js";
import { parcelsOf } from "../land/packed-land.js";
import type { SeenChunk } from "../land/seen-chunk.js";
import type { Tract } from "../land/tract.js";
import type { PlacementSource } from "../sources/source.js";
import type { StateStart, WorldState } from "../state/world-state.js";
import type { SavedBlocker, SavedHold } from "./snapshot.js";

/** One tract's seen chunks at one moment. */
export interface FrozenLand {
  readonly tract: Tract;
  readonly chunks: readonly SeenChunk[];
  readonly turnsPlanted: TurnsPlanted;
}

/** All that a save needs of a world at one moment. Later changes to the world leave it alone. */
export interface FrozenState extends StateStart {
  readonly seasons: readonly LayerChange[];
  readonly blockers: readonly SavedBlocker[];
  readonly holds: readonly SavedHold[];
  readonly orphanRecords: readonly ThingRecord[];
  readonly land: readonly FrozenLand[];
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
  lifecycle.givenHolds.forEach((stage, id) => holds.push({ id, stage: stage === "" ? undefined : stage }));
  return {
    seed: state.seed,
    time: state.clock.time,
    plantCount: state.playerPlants.count,
    migration: state.migration,
    land: state.land.tracts.filter(({ chunks }) => chunks.size > 0).map((tract) => freezeLand(state, tract)),
    seasons: [...state.seasons.values()],
    blockers: state.blockers.all(),
    holds,
    orphanRecords: [...state.orphanStore.records.values()],
    logs: sources.map((source) => ({ source, recordsByChunk: source.changes.freeze() })),
  };
}

function freezeLand(state: WorldState, tract: Tract): FrozenLand {
  const source = state.sourceOf(tract);
  const { time } = state.clock;
  const since = source?.layer.activeSince ?? 0;
  return {
    tract,
    chunks: [...tract.chunks.values()],
    turnsPlanted: (chunk) => source?.turnsPlanted(chunk, time, since) ?? chunk.growth?.turns ?? 0,
  };
}

/** A chunk that `regenerate` has emptied settles nothing, and is left out. */
export function parcelsIn({ tract, chunks }: FrozenLand): Parcel[] {
  return parcelsOf(
    tract,
    chunks.filter(({ stamp, count, reopened }) => stamp.cap + count > 0 || reopened !== undefined),
  );
}

export function checkSaveSize(longestList: number): void {
  if (longestList <= LIMITS.changes) return;
  const fix = `No save with more than ${LIMITS.changes} could be restored. Keep the last one, and remove some.`;
  throw badValue("The number of changes, plants or blockers", longestList, fix);
}
