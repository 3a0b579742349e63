// A save holds when each thing is due back, but today's rules decide that. The time counts from the harvest.
import type { Calendar } from "../changes/calendar.js";
import { returnTime } from "../changes/calendar.js";
import type { ThingRecord } from "../changes/record.js";
import { amended } from "../changes/record.js";
import { withTodaysRecovery } from "../changes/recovery.js";
import type { RecordLocation } from "../sources/source.js";
import { longestRefillOf, refillTime } from "../sources/waves.js";

/** The earliest and the latest time at which a thing that goes at `since` can be back. Undefined with no respawn. */
function spanOf(since: number, calendar: Calendar): [number, number] | undefined {
  const { respawn, respawnPeriod, respawnOffset } = calendar;
  const [earliest, latest] = (respawn ?? [0, 0]).map((seconds) =>
    returnTime(0, "", since, {
      respawn: respawn === undefined ? undefined : [seconds, seconds],
      respawnPeriod,
      respawnOffset,
    }),
  );
  return earliest === undefined || latest === undefined ? undefined : [earliest, latest];
}

function deadlineOf(
  { id, state, since = 0, until }: ThingRecord,
  { source, chunk }: RecordLocation,
): number | undefined {
  const { layer, changes } = source;
  const usual = returnTime(layer.seed, id, since, layer.rules);
  const waves = source.refills() ? source.wavesIn(chunk) : undefined;
  if (waves === undefined && state !== "arriving") return usual;
  // A wave's time depends on the harvests before it, and an arrival's on the slot that it left. Neither can be worked
  // out again, so a deadline that today's rules could have given stays.
  const span = spanOf(since, layer.rules) ?? (waves === undefined ? undefined : [since, since]);
  const slack = waves === undefined ? 0 : longestRefillOf(waves);
  if (span !== undefined && until !== undefined && until >= span[0] && until <= span[1] + slack) return until;
  return waves === undefined
    ? usual
    : refillTime(waves, layer.activeSince, since, usual ?? since, [changes.lastReturnIn(chunk)]);
}

/** A saved record with the deadlines of today's rules. What was back by `time` stays back. */
export function withTodaysDeadlines(
  record: ThingRecord,
  location: RecordLocation,
  time: number,
): ThingRecord {
  const { id, state, until, plant, regrowth } = record;
  const { seed, rules } = location.source.layer;
  let result = record;
  // A player's plant grows for the time that the game gave it.
  const isRespawning =
    state !== undefined && state !== "removed" && !(state === "arriving" && plant !== undefined);
  if (isRespawning && (until ?? Infinity) > time) {
    const deadline = deadlineOf(record, location);
    if (deadline !== until) result = amended(result, ["until"], { until: deadline });
  }
  if (regrowth !== undefined && regrowth[1] > time) {
    const end = returnTime(seed, id, regrowth[0], rules);
    if (end !== regrowth[1])
      result = amended(result, ["regrowth"], {
        regrowth: end === undefined ? undefined : [regrowth[0], end],
      });
  }
  return withTodaysRecovery(result, time, rules);
}
