import type { Bounds } from "../../core/bounds.js";
import { distanceTo } from "../../core/bounds.js";
import { distanceInSpace } from "../../core/vectors.js";
import { isTurned } from "../../scatter/rules/rules.js";
import type { ThingRecord } from "../changes/record.js";
import { amended } from "../changes/record.js";
import type { Chunk } from "../chunks/chunk.js";
import { NOTHING, Thing } from "../chunks/thing.js";
import type { SeenChunk } from "../land/seen-chunk.js";
import { isOlder, isSpareTurn } from "../land/seen-chunk.js";
import { positionAt } from "../plans/footing.js";
import { Plan } from "../plans/plan.js";
import { FixedSource } from "../sources/fixed-source.js";
import { overhangOf } from "../sources/reaching-layout.js";
import { commitRecords } from "../state/commit.js";
import { beginReplan, familyOfChunk, replan, replanFamily } from "../state/replan.js";
import { packSeen, storePlan, storeSeen } from "../state/store-land.js";
import type { WorldState } from "../state/world-state.js";
import { asLost, asRegrowing } from "./records.js";

function encloses(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.minX <= inner.minX &&
    outer.minZ <= inner.minZ &&
    outer.maxX >= inner.maxX &&
    outer.maxZ >= inner.maxZ &&
    (outer.minY ?? -Infinity) <= (inner.minY ?? Infinity) &&
    (outer.maxY ?? Infinity) >= (inner.maxY ?? -Infinity)
  );
}

/**
 * Stands a seen chunk's slots on the present ground, and records what differs. All rays are cast first, so a port that
 * throws leaves the chunk as it was. Returns false if it has to wait for more ground.
 */
export function reviewSlots(state: WorldState, chunk: Chunk, dug: Bounds): boolean {
  const { source, key, plan: old } = chunk;
  const seen = source.seenAt(key);
  if (seen === undefined) {
    if (source.parentage === undefined && (source.hasSlots() || old === undefined))
      replanFamily(state, chunk, "ground");
    return true;
  }
  // Filling needs the chunks around it, and their ground may be away.
  const plan =
    state.planning(true).trial(chunk, { dug, fillsDug: true }) ?? state.planning(true).trial(chunk, { dug });
  if (plan === undefined) return false;
  // With no ground at all and no one near, it is more likely that its tile is not loaded than that it was dug away.
  const isAway =
    !plan.hasFoundGround &&
    plan.allAbsences().length > 0 &&
    !state.isInUse(chunk) &&
    encloses(dug, chunk.bounds);
  if (isAway) {
    replan(state, chunk, "ground");
    return true;
  }

  const records: ThingRecord[] = [];
  for (let row = 0; row < plan.table.count; row++) {
    const record = source.tract.uses(seen, plan.table.keyAt(row))
      ? recordFor(state, chunk, plan, row, dug)
      : undefined;
    if (record !== undefined) records.push(record);
  }
  const hasNewRows = plan.newRows.length > 0;
  const isLandChanged = hasNewRows || plan.moved !== undefined || hasBetterSlots(state, chunk, seen);
  if (!isLandChanged && records.length === 0 && old !== undefined && plan.hasSameRows(old)) return true;
  if (hasNewRows) for (const member of familyOfChunk(state, chunk).slice(1)) replan(state, member, "ground");
  if (plan.isNew) storePlan(state, source, plan);
  else if (plan.seen !== undefined && plan.seen !== seen) storeSeen(source.tract, plan.seen);
  beginReplan(state, chunk, "ground");
  state.chunks.setPlan(chunk, plan, chunk.isFinal);
  state.streamer.resume(chunk);
  const land = (isLandChanged ? [source, ...(hasNewRows ? source.children : [])] : []).flatMap(
    ({ tract }) => {
      const changed = tract.chunks.get(key);
      return changed === undefined ? [] : packSeen(state, tract, [changed]);
    },
  );
  commitRecords(state, "ground", records, land);
  if (state.isInUse(chunk)) state.groundWatch.watch(chunk);
  return true;
}

/**
 * Whether the new ground suits a slot that a full chunk would now choose before one of its own. A world that applies the
 * changes, and has not seen the chunk, must then be told which it has.
 */
function hasBetterSlots(state: WorldState, chunk: Chunk, seen: SeenChunk): boolean {
  const { source } = chunk;
  const isChosenHere =
    source.index === source.layer.index && source.parentage === undefined && source.cap > 0;
  if (!isChosenHere || !source.keepsCount || isOlder(seen.stamp, source.layer.stamp())) return false;
  const { table } = state.planning(true).trial(chunk, { ignoresSeen: true }) ?? new Plan(source.fixed);
  for (let row = 0; row < table.count; row++) if (!source.tract.uses(seen, table.keyAt(row))) return true;
  return false;
}

/** A thing's record after a change of ground. Undefined if it stays as it is. */
function recordFor(
  state: WorldState,
  chunk: Chunk,
  plan: Plan,
  row: number,
  dug: Bounds,
): ThingRecord | undefined {
  const { source, plan: old } = chunk;
  const { rules } = source.layer;
  const thing = new Thing(source, chunk.key, plan.table, row, isSpareTurn(plan.turns[row]));
  const { key } = thing;
  const absence = plan.absenceOf(key);
  // A thing that has followed its face, or is sunk into it, may lie a little outside the box.
  const slack = isTurned(rules) ? overhangOf(rules, source.edition) : 0;
  const isFixed = source instanceof FixedSource && source.fixedRowOf(key) !== undefined;
  if (isFixed || absence === "excluded" || distanceTo(dug, thing.east, thing.north, thing.lift()) > slack)
    return undefined;
  const record = amended(thing.record() ?? { id: thing.id() }, ["footing"]);
  // Its ground may have come back, or moved, with no word from the game.
  const oldRow = old?.absenceOf(key) === undefined ? old?.rowOf(key) : undefined;
  const isLost = record.lostAt !== undefined && oldRow === undefined;
  if (absence === "missing" && slack > 0) return undefined;
  if (absence !== undefined) return isLost ? undefined : asLost(state, record, rules);
  if (isLost) return asRegrowing(state, record, rules);
  const isAsShown =
    old !== undefined &&
    oldRow !== undefined &&
    distanceInSpace(positionAt(old.table, oldRow), positionAt(plan.table, row)) === 0;
  thing.birth = chunk.birthOf(plan.turns[row]);
  if (plan.moved?.has(key) !== true || isAsShown || state.lifecycle.scheduledLook(thing) === NOTHING)
    return undefined;
  return asRegrowing(state, record, rules);
}
