// How a damaged thing regains its health.

import { LAST_MOMENT } from "./read-change.js";
import type { ThingRecord } from "./record.js";
import { amended } from "./record.js";

/** A layer's rules of health. */
export interface Vitality {
  readonly health: number;
  readonly recovery: number;
}

/** A record whose thing has some health left at a time, and recovers from then on. */
export function withHealth(record: ThingRecord, health: number, time: number, rules: Vitality): ThingRecord {
  if (rules.recovery === 0) return amended(record, ["recovering"], { health });
  const end = Math.min(time + Math.max(rules.health - health, 0) / rules.recovery, LAST_MOMENT);
  return amended(record, [], { health, recovering: [time, end] });
}

/** A saved record under today's rules. If they have changed, the thing keeps the health that it had regained by `time`. */
export function withTodaysRecovery(record: ThingRecord, time: number, rules: Vitality): ThingRecord {
  const { health, recovering } = record;
  if (health === undefined) return record;
  if (recovering === undefined)
    return rules.recovery === 0 ? record : withHealth(record, health, time, rules);
  const [start, end] = recovering;
  if (time >= end || withHealth(record, health, start, rules).recovering?.[1] === end) return record;
  const share = Math.max(time - start, 0) / (end - start);
  return withHealth(record, health + Math.max(rules.health - health, 0) * share, time, rules);
}

/** A layer's health may have been lowered since the record was made. */
export function healthAt(time: number, record: ThingRecord | undefined, rules: Vitality): number {
  const { health = Infinity, recovering } = record ?? { id: "" };
  if (recovering === undefined) return Math.min(health, rules.health);
  if (time >= recovering[1]) return rules.health;
  return Math.min(health + rules.recovery * (time - recovering[0]), rules.health);
}

/** When listeners next hear of a recovery: with each point of health but at most once a second, and when it is whole. */
export function nextRecoveryStep(time: number, { recovering }: ThingRecord, rules: Vitality): number {
  if (recovering === undefined || time >= recovering[1]) return Infinity;
  const [start, end] = recovering;
  const step = Math.max(1 / rules.recovery, 1);
  const next = start + (Math.floor((time - start) / step) + 1) * step;
  // Rounding can put that step at the present time.
  return Math.min(next > time ? next : next + step, end);
}
