// The one place that writes what a world saves: its records, blockers and seasons. A change goes through `commit`,
// whether the game, the ground or another world asks for it. The `store` functions load what was committed elsewhere.
import type { Chunk } from "../chunks/chunk.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { parseSlotId, slotKey } from "../../scatter/placements/slot-id.js";
import { squareAround } from "../../core/bounds.js";
import type { PlayerPlant } from "../life/player-plants.js";
import { KeptSource } from "../sources/kept-source.js";
import type { Layer, RecordLocation, PlacementSource } from "../sources/source.js";
import { PlantedSource } from "../sources/planted-source.js";
import { planOf } from "./lookup.js";
import { familyOfChunk, replan, replanFamily } from "./replan.js";
import { keepAsSeen } from "./seeing.js";
import { addKeptSources, checkParcel, storeParcel } from "./store-land.js";
import type { Cause, Thing } from "../chunks/thing.js";
import type { WorldState } from "./world-state.js";
import type {
  BlockerChange,
  Coverage,
  LayerChange,
  ThingRecord,
  ThingsChange,
  WorldChange,
} from "../changes/record.js";
import { isBlank, stillNeeded } from "../changes/record.js";

/** Records a change, tells the listeners of it, and shows it as far as it is loaded. It calls no port. */
export function commit(state: WorldState, change: WorldChange): void {
  state.observers.onChange(change);
  if (change.type === "things") changeThings(state, change);
  else if (change.type === "blocker") changeBlocker(state, change);
  else changeLayer(state, change);
}

/** `land` tells the listeners of seen land that has been stored already. */
export function commitRecords(
  state: WorldState,
  cause: ThingsChange["cause"],
  records: readonly ThingRecord[],
  land: readonly string[] = [],
): void {
  const change = { type: "things", time: state.clock.time, cause, records } as const;
  if (land.length > 0) commit(state, { ...change, land });
  else if (records.length > 0) commit(state, change);
}

/** Commits a change that another world made. Its clock comes with it, and so does what it learnt of the ground. */
export function applyChange(state: WorldState, change: WorldChange): void {
  const { land = [], records = [] } = change.type === "things" ? change : {};
  land.forEach((parcel, index) => checkParcel(parcel, `change.land[${index}]`));
  state.clock.advanceTo(change.time);
  const cause = change.type === "things" && change.cause === "regenerated" ? "regenerated" : "ground";
  const reshaped = new Set<Chunk>();
  const places = land.flatMap((parcel) => storeParcel(state, parcel));
  if (places.length > 0) {
    addKeptSources(state);
    state.chunks.forgetUnshown();
  }
  for (const { tract, key } of places) {
    const source = state.sourceOf(tract);
    if (source?.layout.has(key) === true) reshaped.add(state.chunks.at(source, key));
    // Kept land that is given back to today's rules no longer covers today's chunks.
    const today = source instanceof KeptSource ? [state.sources[source.layer.index]] : [];
    for (const each of today)
      for (const chunk of state.chunks.touching(each, tract.frames.boundsOf(key))) reshaped.add(chunk);
  }
  for (const chunk of reshaped) replanFamily(state, chunk, cause);
  for (const record of records) {
    const location = record.plant === undefined ? state.locate(record.id) : undefined;
    if (location === undefined || location.source instanceof PlantedSource) continue;
    const chunk = state.chunkOf(location);
    const { source } = location;
    const isGround = source.changes.get(location.chunk, location.key)?.lostAt !== record.lostAt;
    if (isGround) {
      replan(state, chunk, cause);
      reshaped.add(chunk);
    } else if (source.seenAt(chunk.key) === undefined && source.layer.rules.remember) planOf(state, chunk);
  }
  commit(state, change);
  for (const chunk of reshaped)
    for (const member of familyOfChunk(state, chunk)) state.streamer.complete(member);
}

/**
 * Puts a record where it belongs and shows nothing. Returns its place, unless it has none under these rules. `adjust`
 * may change a record that has one.
 */
export function storeRecord(
  state: WorldState,
  record: ThingRecord,
  slot?: SlotAddress,
  adjust?: (this: void, record: ThingRecord, location: RecordLocation) => ThingRecord,
): RecordLocation | undefined {
  if (state.shared.length > state.layers.length && isBlank(record)) clearInKeptLand(state, record.id);
  const location =
    record.plant === undefined ? state.locate(record.id, slot) : state.playerPlants.add(record);
  const adjusted = location === undefined || adjust === undefined ? record : adjust(record, location);
  const kept = isBlank(adjusted) ? undefined : adjusted;
  if (location === undefined) state.orphanStore.writeRecord(record.id, kept);
  else location.source.changes.writeRecord(location.chunk, location.key, kept);
  return location;
}

/** A slot that `regenerate` has taken out of kept land is no longer found there, but its record still is. */
function clearInKeptLand({ shared, layers }: WorldState, id: string): void {
  const address = parseSlotId(id);
  for (const { edition, tract, changes } of shared.slice(layers.length)) {
    if (address === undefined || !edition.names(address)) continue;
    const key = slotKey(address.column, address.row, address.rank);
    const slot = edition.find(key);
    for (const chunk of slot === undefined ? [] : tract.reaching(squareAround(slot.x, slot.z, 0, slot.y)))
      if (changes.get(chunk.key, key) !== undefined) changes.writeRecord(chunk.key, key, undefined);
  }
}

/** Takes away the player's plant that a record is about to remove or replace, if there is one. */
export function clearReplacedPlant(state: WorldState, record: ThingRecord, cause: Cause): void {
  if (state.playerPlants.isReplacedBy(record)) uproot(state, record.id, cause);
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

export function storeBlocker(state: WorldState, id: string, coverage: Coverage | undefined): void {
  state.blockers.writeBlocker(id, coverage);
}

/** Returns the layer, if this world has it. */
export function storeSeason(state: WorldState, change: LayerChange): Layer | undefined {
  state.seasons.set(change.layer, change);
  const layer = state.layerOnceNamed(change.layer);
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
  const shownAs: Cause = cause === "damaged" || cause === "data" || cause === "roamed" ? "grew" : cause;
  const stored: {
    readonly location: RecordLocation;
    readonly record: ThingRecord;
    readonly isNew: boolean;
  }[] = [];
  for (const record of records) {
    clearReplacedPlant(state, record, shownAs);
    const isNew = record.plant !== undefined && state.playerPlants.locationOf(record.id) === undefined;
    const location = storeRecord(state, record);
    if (location !== undefined) stored.push({ location, record, isNew });
  }
  const { lifecycle, chunks } = state;
  const isAction = cause === "harvested" || cause === "removed";
  for (const { location, record, isNew } of stored) {
    const chunk = chunks.of(location.source).get(location.chunk);
    const thing = chunk?.loadedThing(location.key);
    if (chunk !== undefined && state.streamer.gate === undefined) keepAsSeen(state, chunk);
    if (isNew) showPlanted(state, location, record.id);
    else if (thing === undefined) continue;
    else if (isAction) lifecycle.update(thing, record.state === "arriving" ? "respawned" : shownAs);
    else lifecycle.update(thing, undefined, shownAs);
  }
}

function showPlanted(state: WorldState, location: RecordLocation, id: string): void {
  state.lifecycle.reviewFootprint(state.sources, (state.playerPlants.locationOf(id) as PlayerPlant).figure);
  state.streamer.addFixedThing(state.chunkOf(location), location.key);
}

/** Takes a player's plant out of the world, and frees all that it held. */
function uproot(state: WorldState, id: string, cause: Cause): void {
  const { playerPlants, lifecycle } = state;
  const location = playerPlants.locationOf(id);
  if (location === undefined) return;
  const chunk = state.chunks.of(location.source).get(location.chunk);
  if (chunk !== undefined) state.streamer.removeFixedThing(chunk, location.key, cause);
  playerPlants.remove(id);
  location.source.changes.writeRecord(location.chunk, location.key, undefined);
  if (chunk !== undefined) state.streamer.dropIfEmpty(chunk);
  lifecycle.reviewFootprint(state.sources, location.figure);
}

function changeBlocker(state: WorldState, { id, area, layers, owner }: BlockerChange): void {
  const boxes = state.blockers.writeBlocker(id, area === undefined ? undefined : { area, layers, owner });
  for (const box of boxes) state.lifecycle.reviewBlocked(state.sources, box);
}

function changeLayer(state: WorldState, change: LayerChange): void {
  const layer = storeSeason(state, change);
  for (const source of state.sources.filter((each) => each.layer === layer)) {
    state.chunks.of(source).forEach((chunk) => {
      chunk.restartWaves();
      for (const thing of chunk.wakeAll()) {
        // Waves plant as they always do, out of the players' sight. All else is back at once.
        if (change.isActive && source.cap > 0) state.lifecycle.update(thing, undefined, "blocked");
        else state.lifecycle.update(thing, change.isActive ? "unblocked" : "blocked");
      }
    });
  }
}
