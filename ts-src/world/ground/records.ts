// The records that a change of ground leaves. None touches what a player did, so a harvest outlasts a dig.
import type { Rules } from "../../scatter/rules/rules.js";
import type { ThingRecord } from "../changes/record.js";
import { amended } from "../changes/record.js";
import { hasRespawn, returnTime } from "../changes/calendar.js";
import type { WorldState } from "../state/world-state.js";

/** A thing that respawns is a new one, with full health and no data. With no respawn, the same one comes back. */
function withoutHealthAndData(record: ThingRecord, rules: Rules): ThingRecord {
  return hasRespawn(rules) ? amended(record, ["health", "recovering", "data"]) : record;
}

export function asLost({ clock }: WorldState, record: ThingRecord, rules: Rules): ThingRecord {
  return amended(withoutHealthAndData(record, rules), ["regrowth"], { lostAt: clock.time });
}

export function asRegrowing({ clock, seed }: WorldState, record: ThingRecord, rules: Rules): ThingRecord {
  const until = returnTime(seed, record.id, clock.time, rules);
  const regrowth = until === undefined ? undefined : ([clock.time, until] as const);
  return amended(withoutHealthAndData(record, rules), ["lostAt", "regrowth"], { regrowth });
}
