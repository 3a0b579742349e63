// What a slot shows, as a pure function of the clock, its place in its chunk's plan, and its record.
import type { Range } from "../../core/values.js";
import type { Stage } from "../../scatter/rules/layer-rules.js";
import type { ThingRecord } from "../changes/record.js";
import { returnTime } from "../changes/calendar.js";
import { nextRecoveryStep } from "../changes/recovery.js";
import type { Look, Thing } from "../chunks/thing.js";
import { GROWN, isRemains, NOTHING } from "../chunks/thing.js";

function startOf({ from }: Stage, since: number, until: number): number {
  return from === 0 ? since : since + (until - since) * from;
}

/** How far a regrowth has got, remains included. */
function stageAt(time: number, since: number, until: number, stages: readonly Stage[]): Look {
  if (time >= until) return GROWN;
  let look = stages.length - 1;
  while (look >= 0 && time < startOf(stages[look], since, until)) look--;
  return look < 0 ? NOTHING : look;
}

function nextStage(time: number, since: number, until: number, stages: readonly Stage[]): number {
  if (time >= until) return Infinity;
  for (const stage of stages) if (startOf(stage, since, until) > time) return startOf(stage, since, until);
  return until;
}

/**
 * When a thing regrows after a change of ground. If the ground came back with no call to `groundChanged`, the record
 * still says that it is lost, and the regrowth counts from the loss.
 */
export function regrowthOf({ source }: Thing, { id, lostAt, regrowth }: ThingRecord): Range | undefined {
  if (lostAt === undefined) return regrowth;
  return [lostAt, returnTime(source.layer.seed, id, lostAt, source.layer.rules) ?? lostAt];
}

function lookByPlayers(time: number, thing: Thing, record: ThingRecord): Look {
  if (record.state === undefined) return thing.isSpare ? NOTHING : GROWN;
  const { state, since = 0, until = Infinity } = record;
  if (state === "removed") return NOTHING;
  const { stages } = thing.source.layer.rules;
  const look = stageAt(time, since, until, stages);
  if (isRemains(look, stages)) return state === "arriving" ? NOTHING : look;
  return state === "vacated" ? NOTHING : look;
}

/** Nothing that happens on its slot touches an animal that has walked away from it. */
export function hasLeftItsSlot({ source }: Thing, record: ThingRecord | undefined): boolean {
  return record?.position !== undefined && source.layer.isAnimal;
}

export function lookAt(time: number, thing: Thing, record: ThingRecord | undefined): Look {
  const { layer } = thing.source;
  if (time < thing.birth || !layer.isActive) return NOTHING;
  if (record === undefined) return thing.hasGround && !thing.isSpare ? GROWN : NOTHING;
  const look = lookByPlayers(time, thing, record);
  if (hasLeftItsSlot(thing, record)) return look;
  if (!thing.hasGround) return NOTHING;
  const regrowth = look === NOTHING ? undefined : regrowthOf(thing, record);
  if (regrowth === undefined || time >= regrowth[1]) return look;
  const { stages } = layer.rules;
  const regrown = stageAt(time, regrowth[0], regrowth[1], stages);
  const youngest = look === GROWN ? regrown : Math.min(look, regrown);
  return isRemains(youngest, stages) ? NOTHING : youngest;
}

/** The first time after `time` at which `lookAt` may give another answer, or a part of the record runs out. */
export function nextChange(time: number, thing: Thing, record: ThingRecord | undefined): number {
  const { layer } = thing.source;
  if (!layer.isActive || !(thing.hasGround || hasLeftItsSlot(thing, record))) return Infinity;
  if (record === undefined) return time < thing.birth && !thing.isSpare ? thing.birth : Infinity;
  if (time < thing.birth) return thing.birth;
  const { stages } = layer.rules;
  const { since = 0, until } = record;
  const regrowth = regrowthOf(thing, record);
  return Math.min(
    until === undefined ? Infinity : nextStage(time, since, until, stages),
    regrowth === undefined ? Infinity : nextStage(time, regrowth[0], regrowth[1], stages),
    nextRecoveryStep(time, record, layer.rules),
  );
}
