// When something that has gone is fully back.
import { drawBetween, hashNumber, hashText } from "../../core/hash.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { LAST_MOMENT } from "./read-change.js";

export type Calendar = Pick<Rules, "respawn" | "respawnPeriod" | "respawnOffset">;

/** The hash from which every random choice about one thing at one time is drawn. */
export function hashOfMoment(seed: number, id: string, time: number): number {
  return hashNumber(hashText(seed, id), time);
}

export function hasRespawn({ respawn, respawnPeriod }: Calendar): boolean {
  return (respawn ?? respawnPeriod) !== undefined;
}

/** For a thing that goes at `time`. Undefined if its layer has no respawn. */
export function returnTime(seed: number, id: string, time: number, rules: Calendar): number | undefined {
  const { respawn, respawnPeriod: period, respawnOffset: offset } = rules;
  if (!hasRespawn(rules)) return undefined;
  const span = respawn ?? [0, 0];
  const earliest = time + (span[0] === span[1] ? span[0] : drawBetween(hashOfMoment(seed, id, time), span));
  if (period === undefined) return earliest;
  // The division may round either way, so the search starts a period early.
  let count = Math.floor((earliest - offset) / period) - 1;
  while (offset + count * period < earliest || offset + count * period <= time) count++;
  return Math.min(offset + count * period, LAST_MOMENT);
}
