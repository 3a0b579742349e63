// What has become of one thing, and why.
import { describe, rounded } from "../core/text.js";
import { GROWN, isRemains, NOTHING } from "./chunks/thing.js";
import { hasLeftItsSlot, regrowthOf } from "./life/looks.js";
import type { Blocker } from "./life/named-blockers.js";
import type { PlayerPlant } from "./life/player-plants.js";
import type { Found } from "./state/lookup.js";
import { lookUp } from "./state/lookup.js";
import type { WorldState } from "./state/world-state.js";

/** How one id stands now. */
export interface Inspection {
  /**
   * It is `"standing"`, or `"growing"` through a stage. It was `"harvested"`, and may have `"moved"` to another slot, or
   * was `"removed"` for good. It is `"unplanted"` until a wave comes, or a `"spare"` slot for a respawn. It is `"blocked"`
   * by a blocker or a player's plant, `"held"` back by a player or an obstacle, `"excluded"` by the recipe, or
   * `"inactive"` with its layer. Its ground was `"lost"`, or it is `"waiting"` for ground to arrive. An id that nothing
   * here has is `"unknown"`.
   */
  readonly state:
    | "standing"
    | "growing"
    | "harvested"
    | "moved"
    | "removed"
    | "unplanted"
    | "spare"
    | "blocked"
    | "held"
    | "excluded"
    | "inactive"
    | "lost"
    | "waiting"
    | "unknown";
  /** When that began, on the world's clock. Absent if that is not recorded. */
  readonly since?: number;
  /** When it is fully grown. Absent if it is, or if no time is set. */
  readonly until?: number;
  /** The id of the blocker or the player's plant that covers it, whatever its state. */
  readonly blocker?: string;
  /** All of that as a sentence. */
  readonly message: string;
}

/** An inspection whose words have no subject, such as "stands". */
export interface Condition extends Omit<Inspection, "message"> {
  readonly words: string;
}

function at(time: number): string {
  return `at ${rounded(time)} s`;
}

/** What the record, the waves and the ground say. Undefined if they say that it stands. */
function bySchedule(state: WorldState, { thing, chunk }: Found): Condition | undefined {
  const { time } = state.clock;
  const { layer } = thing.source;
  const record = thing.record() ?? { id: "" };
  const { since, until, lostAt } = record;
  if (record.state === "removed")
    return { state: "removed", since, words: `was removed for good ${at(since ?? 0)}` };
  if (!layer.isActive)
    return { state: "inactive", since: layer.activeSince, words: "is empty while its layer is switched off" };
  if (!thing.hasGround && !hasLeftItsSlot(thing, record)) {
    const isExcluded =
      chunk.plan?.absenceOf(thing.key) === "excluded" ||
      layer.tools.isExcluded(thing.east, thing.north, thing.height());
    if (isExcluded)
      return {
        state: "excluded",
        words: "is kept out by an exclusion or a hand edit, and returns if that goes",
      };
    return { state: "lost", since: lostAt, words: "has lost its ground, and returns if that does" };
  }
  if (time < thing.birth) {
    if (thing.birth === Infinity)
      return { state: "unplanted", words: "was never planted, and its layer has no waves now" };
    return { state: "unplanted", until: thing.birth, words: `will be planted ${at(thing.birth)}` };
  }
  if (record.state === "vacated")
    return { state: "moved", since, words: `was harvested ${at(since ?? 0)}, and grows back elsewhere` };
  if (record.state === undefined && thing.isSpare)
    return { state: "spare", words: "is kept free for a respawn" };
  const regrowth = hasLeftItsSlot(thing, record) ? undefined : regrowthOf(thing, record);
  const back = Math.max(
    record.state === undefined ? -Infinity : (until ?? Infinity),
    regrowth?.[1] ?? -Infinity,
  );
  if (back <= time) return undefined;
  const look = state.lifecycle.scheduledLook(thing);
  const isHarvest = record.state === "harvested" && (until ?? Infinity) > time;
  const times = {
    since: record.state !== undefined && (until ?? Infinity) > time ? since : regrowth?.[0],
    until: back < Infinity ? back : undefined,
  };
  if (back === Infinity)
    return { state: "harvested", ...times, words: `was harvested ${at(since ?? 0)}, and does not grow back` };
  if (isHarvest && (look === NOTHING || isRemains(look, layer.rules.stages)))
    return {
      state: "harvested",
      ...times,
      words: `was harvested ${at(since ?? 0)}, and grows back ${at(back)}`,
    };
  return {
    state: "growing",
    ...times,
    words: `${look === NOTHING ? "grows back" : "is fully grown"} ${at(back)}`,
  };
}

export function nameOfCover(cover: Blocker | PlayerPlant): string {
  return `${"plant" in cover ? "the player's plant" : "the blocker"} ${describe(cover.id)}`;
}

export function conditionOf(state: WorldState, found: Found): Condition {
  const { thing, look, isUnverified } = found;
  const over = state.lifecycle.coverOf(thing);
  const blocker = over?.id;
  const cover = over === undefined ? "" : `lies under ${nameOfCover(over)}`;
  const scheduled = bySchedule(state, found);
  if (scheduled !== undefined)
    return blocker === undefined
      ? scheduled
      : { ...scheduled, blocker, words: `${scheduled.words}. It ${cover}` };
  if (blocker !== undefined) return { state: "blocked", blocker, words: cover };
  if (isUnverified) return { state: "waiting", words: "waits for its ground to arrive" };
  if (thing.source.layer.rules.isHome === true) return { state: "standing", words: "is the home of a group" };
  return look === GROWN
    ? { state: "standing", words: "stands" }
    : { state: "held", words: "waits for a player or an obstacle to leave" };
}

export function inspect(state: WorldState, id: string): Inspection {
  const found = lookUp(state, id);
  if (found === undefined) {
    const orphan = state.orphanStore.orphans.get(id);
    return { state: "unknown", message: orphan?.message ?? `Nothing in this world has the id "${id}".` };
  }
  const { state: name, since, until, blocker, words } = conditionOf(state, found);
  const inspection: { -readonly [Name in keyof Inspection]: Inspection[Name] } = {
    state: name,
    message: `It ${words}.`,
  };
  if (since !== undefined) inspection.since = since;
  if (until !== undefined) inspection.until = until;
  if (blocker !== undefined) inspection.blocker = blocker;
  return inspection;
}
