// Finds one thing by its id, loaded or not.
import { squareAround } from "../../core/bounds.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import type { Chunk } from "../chunks/chunk.js";
import { isSpareTurn } from "../land/seen-chunk.js";
import { hasGroundArrived } from "../plans/late-ground.js";
import { isSettled } from "../plans/openings.js";
import { Plan } from "../plans/plan.js";
import { addEmptyRow } from "../plans/stander.js";
import { BakeSource } from "../sources/bake-source.js";
import { PlantedSource } from "../sources/planted-source.js";
import { replanFamily } from "./replan.js";
import { confirmPlan } from "./seeing.js";
import type { Layer, RecordLocation } from "../sources/source.js";
import type { WorldState } from "./world-state.js";
import type { Look } from "../chunks/thing.js";
import { NOTHING, Thing } from "../chunks/thing.js";

export interface Found {
  readonly thing: Thing;
  readonly chunk: Chunk;
  /** What it shows, or would if it were loaded. */
  readonly look: Look;
  /** True if its ground has not arrived. The thing then has no pose. */
  readonly isUnverified: boolean;
}

/** A chunk's plan, loaded or not, which casts rays if it has none. Undefined if it waits for its ground. */
export function planOf(state: WorldState, chunk: Chunk): Plan | undefined {
  state.streamer.complete(chunk);
  for (;;) {
    const plan = state.planning(false).advance(chunk);
    if (plan === undefined || state.streamer.gate !== undefined || confirmPlan(state, chunk)) return plan;
  }
}

/** Works out the thing's chunk if need be, which casts rays. */
export function lookUp(state: WorldState, id: string): Found | undefined {
  const location = state.locate(id);
  if (location === undefined) return undefined;
  if (location.source.bodies.has(location.key)) state.locateBodies();
  const chunk = state.chunkOf(location);
  const found = lookIn(state, chunk, location);
  if (found !== "hasArrived") return found;
  replanFamily(state, chunk, "ground");
  const again = lookIn(state, chunk, location);
  return again === "hasArrived" ? undefined : again;
}

/** "hasArrived" means that the slot has ground now, which it had not when the chunk was planned. */
function lookIn(
  state: WorldState,
  chunk: Chunk,
  { source, key }: RecordLocation,
): Found | "hasArrived" | undefined {
  const { lifecycle, streamer } = state;
  streamer.complete(chunk);
  const plan = chunk.loadedCount() > 0 || source instanceof PlantedSource ? chunk.plan : planOf(state, chunk);
  streamer.complete(chunk);
  const entry = plan === undefined && !(source instanceof PlantedSource) ? undefined : chunk.entryOf(key);
  const record = source.changes.get(chunk.key, key);
  if (entry !== undefined && (plan?.absenceOf(key) !== "missing" || record?.position !== undefined)) {
    const loaded = chunk.loadedThing(key);
    const thing = loaded ?? chunk.newThing(entry);
    if (loaded === undefined)
      return { thing, chunk, look: lifecycle.lookFromAfar(thing), isUnverified: false };
    lifecycle.catchUp(loaded);
    lifecycle.clearObstacles();
    return { thing, chunk, look: loaded.shown, isUnverified: false };
  }
  if (plan === undefined) return unverifiedThing(state, chunk, key);
  if (entry === undefined && (plan.top ?? plan).misses.length === 0) return undefined;
  // On all surfaces, most ids name a stretch of thin air.
  if (source.edition.isAimed && (entry ?? record) === undefined) return undefined;
  const slot = key < 0 ? undefined : source.edition.find(key);
  if (slot === undefined) return undefined;
  const verdict = source.layer.tools.groundVerdictOn(slot);
  // Where the game has not said that ground is on its way, only seen land or a record shows that a thing was there.
  if (verdict === "noGround")
    return (entry ?? record) === undefined ? undefined : unverifiedThing(state, chunk, key);
  const hasArrived = hasGroundArrived(
    source.layer,
    entry === undefined ? (plan.top ?? plan) : plan,
    state.clock.time,
  );
  if (hasArrived && streamer.gate === undefined) return "hasArrived";
  return entry === undefined ? undefined : unverifiedThing(state, chunk, key);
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

/** The nearest thing of a layer that shows within `range` of a point, or would if it were loaded. Animals count as on their slots. */
export function nearestShown(
  state: WorldState,
  layer: Layer,
  { x, z, y }: MapPoint,
  range: number,
): { readonly thing: Thing; readonly distance: number } | undefined {
  const { chunks, lifecycle } = state;
  const box = squareAround(x, z, range, y);
  const sources = state.sources.filter((source) => source.layer === layer);
  let nearest: ReturnType<typeof nearestShown>;
  for (const chunk of sources.flatMap((source) => chunks.allTouching(source, box))) {
    if (!(chunk.source instanceof PlantedSource) && planOf(state, chunk) === undefined) continue;
    const look = (thing: Thing, isLoaded: boolean): void => {
      const distance = distanceInSpace(
        [x, y ?? 0, z],
        [thing.east, y === undefined ? 0 : thing.height(), thing.north],
      );
      if (distance > (nearest?.distance ?? range)) return;
      if (isLoaded) lifecycle.catchUp(thing);
      if ((isLoaded ? thing.shown : lifecycle.lookFromAfar(thing)) !== NOTHING) nearest = { thing, distance };
    };
    for (const thing of chunk.thingsNear(box)) look(thing, true);
    for (let entry = chunk.loadedCount(); entry < chunk.entryCount(); entry++)
      look(chunk.newThing(entry), false);
  }
  return nearest;
}

/** Seen land knows which slots it uses, and a bake which rows it has. Elsewhere the id is taken on trust. */
function unverifiedThing({ lifecycle }: WorldState, chunk: Chunk, key: number): Found | undefined {
  const { source } = chunk;
  const seen = source.seenAt(chunk.key);
  const rows = seen === undefined ? undefined : source.tract.rowsOf(seen);
  const seenRow = rows === undefined ? -1 : rows.keys.indexOf(key);
  const bakedRow = source instanceof BakeSource ? source.fixedRowOf(key) : undefined;
  const top = source.topSource().seenAt(chunk.key);
  const isByHand = bakedRow !== undefined && source instanceof BakeSource && !source.isOnItsSlot(bakedRow);
  if (top !== undefined && seenRow < 0 && !isByHand && isSettled(top, source.layer.stamp())) return undefined;
  const plan = new Plan(source.fixed.emptyCopy());
  if (bakedRow === undefined) addEmptyRow(source, plan, source.edition.slotOf(key), 0, "missing");
  else plan.table.copyRow(source.fixed, bakedRow);
  const turn = rows === undefined || seenRow < 0 ? undefined : rows.turns[seenRow];
  const thing = new Thing(source, chunk.key, plan.table, 0, turn !== undefined && isSpareTurn(turn));
  const record = thing.record();
  if (turn !== undefined) thing.birth = chunk.birthOf(turn);
  thing.hasGround =
    record?.lostAt === undefined && !source.layer.tools.isExcluded(thing.east, thing.north, thing.height());
  return {
    thing,
    chunk,
    look: lifecycle.isCovered(thing) ? NOTHING : lifecycle.scheduledLook(thing),
    isUnverified: true,
  };
}
