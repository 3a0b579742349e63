import { NumberMap, NumberSet } from "#platform";
import type { Bounds } from "../../core/shapes.js";
import { distanceTo } from "../../core/shapes.js";
import { commitRecords } from "../state/commit.js";
import type { ThingRecord } from "../changes/record.js";
import { amended } from "../changes/record.js";
import type { Chunk } from "../chunks/chunk.js";
import type { Plan } from "../plans/plan.js";
import { beginReplan } from "../state/replan.js";
import type { Thing } from "../chunks/thing.js";
import { NOTHING } from "../chunks/thing.js";
import type { WorldState } from "../state/world-state.js";
import { positionAt, TOLERANCE } from "../plans/footing.js";
import { asLost, asRegrowing } from "./records.js";

/**
 * Plans a chunk again on the present ground, with every slot keeping its turn, and records what differs. All rays are
 * cast first, so a port that throws leaves the chunk as it was. Returns whether the chunk may now use new slots.
 */
export function reviewSlots(state: WorldState, chunk: Chunk, dug: Bounds): boolean {
  const { source, plan: old } = chunk;
  if (old === undefined) return reviewUnseen(state, chunk, dug);
  const kept = new NumberSet();
  for (let row = 0; row < old.table.count; row++) kept.add(old.table.keyAt(row));
  const plan = chunk.trialPlan({ kept, order: old.order });
  const freshPlan = chunk.trialPlan({ kept });

  const records = new NumberMap<ThingRecord>();
  const firstSlot = chunk.entryCount() - old.table.count;
  for (let row = 0; row < old.table.count; row++) {
    const thing = chunk.thingAt(firstSlot + row);
    const record = recordFor(state, thing, plan);
    if (record !== undefined) records.set(thing.key, record);
  }
  // A slot that has become valid may rank before the others, and push the last one out however far away that stands.
  // The present turns are then recorded, to prevent that.
  const isReordered = plan.order.some((key, turn) => freshPlan.order[turn] !== key);
  for (let turn = 0; isReordered && turn < old.order.length; turn++) {
    const key = old.order[turn];
    const record = records.get(key) ?? source.changes.get(chunk.key, key) ?? { id: source.idOfSlot(key) };
    if (record.turn !== turn) records.set(key, amended(record, [], { turn }));
  }

  const isDifferent = records.size > 0 || !plan.hasSameRows(old);
  if (!isDifferent) return false;
  beginReplan(state, chunk, "ground");
  chunk.setPlan(isReordered ? plan : freshPlan, chunk.isFinal);
  commitRecords(state, "ground", [...records.values()]);
  // A child that loses its ground leaves its plan, and another may take its place.
  return plan.table.count > old.table.count || plan.children.length > 0 || source.parentage !== undefined;
}

/** A thing's record after a change of ground. Undefined if it stays as it is. */
function recordFor(state: WorldState, thing: Thing, plan: Plan): ThingRecord | undefined {
  const { rules } = thing.source.layer;
  const row = plan.rowOf(thing.key);
  const suits = row !== undefined && plan.suits(thing.key);
  const height = suits ? positionAt(plan.table, row)[1] : thing.height();
  if (suits === thing.hasGround && height === thing.height()) return undefined;
  const record = thing.record() ?? { id: thing.id() };
  const unfooted = amended(record, ["footing"]);
  if (!suits) return asLost(state, unfooted, rules);
  if (!thing.hasGround) return asRegrowing(state, unfooted, rules);
  if (state.lifecycle.scheduledLook(thing) === NOTHING)
    return record.footing === undefined ? undefined : unfooted;
  // The thing follows a small move of the ground. Its footing stays, so that many small moves add up.
  const footing = record.footing ?? thing.height();
  if (Math.abs(height - footing) > TOLERANCE) return asRegrowing(state, unfooted, rules);
  if (height === footing) return unfooted;
  return record.footing === undefined ? amended(record, [], { footing }) : undefined;
}

/**
 * A chunk with no plan has no old ground to compare with. So this only checks whether its lost slots have their ground
 * back.
 */
function reviewUnseen(state: WorldState, chunk: Chunk, dug: Bounds): boolean {
  const { source } = chunk;
  const lost = source.changes.entriesIn(chunk.key).filter(({ record }) => record.lostAt !== undefined);
  if (lost.length === 0) return true;
  const plan = chunk.finishPlan(false);
  const back = lost.filter(({ key }) => {
    const row = plan.rowOf(key);
    if (row === undefined || !plan.suits(key)) return false;
    return distanceTo(dug, source.eastOf(plan.table, row), source.northOf(plan.table, row)) === 0;
  });
  commitRecords(
    state,
    "ground",
    back.map(({ record }) => asRegrowing(state, record, source.layer.rules)),
  );
  return true;
}
