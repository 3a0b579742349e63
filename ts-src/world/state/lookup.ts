// Finds one thing by its id, loaded or not.
import { PlacementTable } from "../../scatter/placements/placement-table.js";
import type { Chunk } from "../chunks/chunk.js";
import type { RecordLocation } from "../sources/source.js";
import type { WorldState } from "./world-state.js";
import type { Look } from "../chunks/thing.js";
import { NOTHING, Thing } from "../chunks/thing.js";

export interface Found {
  readonly thing: Thing;
  readonly chunk: Chunk;
  /** What it shows, or would if it were loaded. */
  readonly look: Look;
  /** True if its ground has not arrived. The id is then assumed to be valid, and the thing has no height. */
  readonly isUnverified: boolean;
}

/** Works out the thing's chunk if need be, which casts rays. */
export function lookUp(state: WorldState, id: string): Found | undefined {
  const { lifecycle, streamer, chunks } = state;
  const location = state.locate(id);
  if (location === undefined) return undefined;
  const chunk = state.chunkOf(location);
  streamer.complete(chunk);
  const loaded = chunk.loadedThing(location.key);
  if (loaded !== undefined) {
    lifecycle.catchUp(loaded);
    lifecycle.clearObstacles();
    return { thing: loaded, chunk, look: loaded.shown, isUnverified: false };
  }
  const isWaiting = chunks.isWaiting(chunk);
  if (!isWaiting) chunk.finishPlan(false);
  let entry = chunk.entryOf(location.key);
  if (entry === undefined) {
    const mayHaveArrived = location.key >= 0 && (chunk.plan === undefined || chunk.plan.hasHoles());
    if (!mayHaveArrived) return undefined;
    const verdict = isWaiting ? "noGround" : location.source.verdictOn(location.key);
    if (verdict === "noGround") return unverifiedThing(state, chunk, location);
    if (verdict !== "valid" || chunk.isFinal) return undefined;
    // The ground has arrived since the provisional plan was made.
    chunk.forgetPlan();
    chunk.finishPlan(false);
    entry = chunk.entryOf(location.key);
  }
  if (entry === undefined) return undefined;
  const thing = chunk.newThing(entry);
  return { thing, chunk, look: lifecycle.lookFromAfar(thing), isUnverified: false };
}

/** A thing that shows, or a stand-in for one that would show if it were loaded. */
export function findVisible(state: WorldState, id: string): Thing | undefined {
  const found = lookUp(state, id);
  if (found === undefined || found.isUnverified || found.look === NOTHING) return undefined;
  const { thing, chunk, look } = found;
  if (state.chunks.isWaiting(chunk)) return undefined;
  if (chunk.loadedThing(thing.key) !== undefined) return thing;
  // A client's world knows only what it has loaded.
  if (state.streamer.gate !== undefined) return undefined;
  thing.shown = look;
  thing.shownRecord = thing.record();
  return thing;
}

function unverifiedThing({ lifecycle }: WorldState, chunk: Chunk, { source, key }: RecordLocation): Found {
  const { tile, rank, x, z } = source.slotOf(key);
  const table = new PlacementTable(source.layer.rules.name, source.lattice.generation, source.layer.variants);
  table.addSlot(tile.column, tile.row, rank, 0, { position: [x, z, z], rotation: [0, 0, 0, 1], scale: 1 });
  const thing = new Thing(source, chunk.key, table, 0, false);
  const record = thing.record();
  thing.hasGround = record?.lostAt === undefined && !lifecycle.isCovered(thing);
  return { thing, chunk, look: lifecycle.scheduledLook(thing), isUnverified: true };
}
