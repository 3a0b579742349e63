// The one place that writes what a world saves: its records, blockers and seasons. A change goes through `commit`,
// whether the game, the ground or another world asks for it. The `store` functions load what was committed elsewhere.
import type { Shape } from "../../core/shapes.js";
import type { Chunk } from "../chunks/chunk.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import type { Layer, RecordLocation, PlacementSource } from "../sources/source.js";
import { forgetPlansFrom } from "./replan.js";
import type { Cause, Thing } from "../chunks/thing.js";
import type { WorldState } from "./world-state.js";
import type {
  BlockerChange,
  LayerChange,
  ThingRecord,
  ThingsChange,
  WorldChange,
} from "../changes/record.js";
import { isBlank, affectsPlan, stillNeeded } from "../changes/record.js";

/** Records a change, tells the listeners of it, and shows it as far as it is loaded. It calls no port. */
export function commit(state: WorldState, change: WorldChange): void {
  state.observers.onChange(change);
  if (change.type === "things") changeThings(state, change);
  else if (change.type === "blocker") changeBlocker(state, change);
  else changeLayer(state, change);
}

export function commitRecords(
  state: WorldState,
  cause: ThingsChange["cause"],
  records: readonly ThingRecord[],
): void {
  if (records.length > 0) commit(state, { type: "things", time: state.clock.time, cause, records });
}

/** Commits a change that another world made. Its clock comes with it, and so does what it learnt of the ground. */
export function applyChange(state: WorldState, change: WorldChange): void {
  state.clock.advanceTo(change.time);
  const reshaped = new Set<Chunk>();
  for (const record of change.type === "things" ? change.records : []) {
    const location = state.locate(record.id);
    const old = location?.source.changes.get(location.chunk, location.key);
    const isSame = old?.lostAt === record.lostAt && old?.turn === record.turn;
    if (location !== undefined && !isSame && (affectsPlan(old) || affectsPlan(record)))
      reshaped.add(state.chunkOf(location));
  }
  const unsettled = [...reshaped].flatMap((chunk) => forgetPlansFrom(state, chunk));
  commit(state, change);
  for (const chunk of unsettled) state.streamer.complete(chunk);
}

/** Puts a record where it belongs and shows nothing. Returns its place, unless it has none under these rules. */
export function storeRecord(
  state: WorldState,
  record: ThingRecord,
  slot?: SlotAddress,
): RecordLocation | undefined {
  const location =
    record.plant === undefined ? state.locate(record.id, slot) : state.playerPlants.add(record);
  const kept = isBlank(record) ? undefined : record;
  if (location === undefined) state.orphanStore.writeRecord(record.id, kept);
  else location.source.changes.writeRecord(location.chunk, location.key, kept);
  return location;
}

/** Replaces all that is recorded in one chunk, and shows nothing. */
export function storeChunk(
  state: WorldState,
  source: PlacementSource,
  chunk: number,
  records: readonly ThingRecord[],
): void {
  for (const { key } of source.changes.entriesIn(chunk)) source.changes.writeRecord(chunk, key, undefined);
  for (const record of records) storeRecord(state, record);
}

export function storeBlocker(state: WorldState, id: string, area: readonly Shape[]): void {
  state.blockers.writeBlocker(id, area);
}

/** Returns the layer, if this world has it. */
export function storeSeason(state: WorldState, change: LayerChange): Layer | undefined {
  state.seasons.set(change.layer, change);
  const layer = state.layerNamed(change.layer);
  if (layer !== undefined) {
    layer.isActive = change.isActive;
    layer.activeSince = change.time;
  }
  return layer;
}

/** It is no change, since every world with the same clock drops the same. */
export function dropExpired({ source, chunk, key }: Thing, record: ThingRecord, time: number): void {
  source.changes.writeRecord(chunk, key, stillNeeded(record, time, source.movesOnRespawn()));
}

function changeThings(state: WorldState, { cause, records }: ThingsChange): void {
  const shownAs: Cause = cause === "damaged" || cause === "data" ? "grew" : cause;
  const stored: {
    readonly location: RecordLocation;
    readonly record: ThingRecord;
    readonly isNew: boolean;
  }[] = [];
  for (const record of records) {
    if (state.playerPlants.isReplacedBy(record)) uproot(state, record.id, shownAs);
    const isNew = record.plant !== undefined && state.playerPlants.locationOf(record.id) === undefined;
    const location = storeRecord(state, record);
    if (location !== undefined) stored.push({ location, record, isNew });
  }
  const { lifecycle, chunks } = state;
  const isAction = cause === "harvested" || cause === "removed";
  const touched = new Set(stored.map(({ location }) => chunks.of(location.source).get(location.chunk)));
  // A change of health or data moves nothing, and a large chunk takes long to balance.
  const shifted = [...touched].flatMap((chunk) =>
    chunk === undefined || shownAs === "grew" ? [] : chunk.rebalance(),
  );
  for (const { location, record, isNew } of stored) {
    const chunk = chunks.of(location.source).get(location.chunk);
    const thing = chunk?.loadedThing(location.key);
    if (isNew) showPlanted(state, location, record.id);
    else if (thing === undefined) continue;
    else if (isAction) lifecycle.update(thing, record.state === "arriving" ? "respawned" : shownAs);
    else lifecycle.update(thing, undefined, shownAs);
  }
  for (const thing of shifted) lifecycle.update(thing);
}

function showPlanted(state: WorldState, location: RecordLocation, id: string): void {
  state.lifecycle.reviewBlocked(state.sources, state.playerPlants.footprintOf(id));
  state.streamer.addFixedThing(state.chunkOf(location), location.key);
}

/** Takes a player's plant out of the world, and frees all that it held. */
function uproot(state: WorldState, id: string, cause: Cause): void {
  const { playerPlants, lifecycle } = state;
  const location = playerPlants.locationOf(id);
  if (location === undefined) return;
  const footprint = playerPlants.footprintOf(id);
  const chunk = state.chunks.of(location.source).get(location.chunk);
  if (chunk !== undefined) state.streamer.removeFixedThing(chunk, location.key, cause);
  playerPlants.remove(id);
  location.source.changes.writeRecord(location.chunk, location.key, undefined);
  if (chunk !== undefined) state.streamer.dropIfEmpty(chunk);
  lifecycle.reviewBlocked(state.sources, footprint);
}

function changeBlocker(state: WorldState, { id, area }: BlockerChange): void {
  for (const box of state.blockers.writeBlocker(id, area)) state.lifecycle.reviewBlocked(state.sources, box);
}

function changeLayer(state: WorldState, change: LayerChange): void {
  const layer = storeSeason(state, change);
  for (const source of state.sources.filter((each) => each.layer === layer)) {
    state.chunks.of(source).forEach((chunk) => {
      chunk.restartWaves();
      for (const thing of chunk.things) {
        // Waves plant as they always do, out of the players' sight. All else is back at once.
        if (change.isActive && source.cap > 0) state.lifecycle.update(thing, undefined, "blocked");
        else state.lifecycle.update(thing, change.isActive ? "unblocked" : "blocked");
      }
    });
  }
}
