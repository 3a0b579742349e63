// Between records and the lists of a JSON save, which hold a record in up to three parts.
import { readArea } from "../../core/shapes.js";
import type { Placement } from "../../scatter/placements/placement-table.js";
import { plantNumberOf } from "../changes/read-change.js";
import type { ThingRecord } from "../changes/record.js";
import { amended, copyOf, hasDetails, stillNeeded } from "../changes/record.js";
import { sortBy } from "../../core/sort.js";
import type { FrozenState } from "./frozen-state.js";
import { checkSaveSize } from "./frozen-state.js";
import type { Change, Snapshot } from "./snapshot.js";
import { checksumOf } from "./snapshot.js";

export function snapshotOf(frozen: FrozenState): Snapshot {
  const { seed, time, plantCount, holds } = frozen;
  const changes: Change[] = [];
  const planted: Placement[] = [];
  const details: ThingRecord[] = [];
  const add = (record: ThingRecord | undefined): void => {
    if (record === undefined) return;
    const { id, state, since = 0, until, lostAt } = record;
    if (state !== undefined) changes.push({ id, state, since, until });
    else if (lostAt !== undefined) changes.push({ id, state: "lost", since: lostAt });
    const plant = record.plant === undefined ? undefined : copyOf(record).plant;
    if (plant !== undefined) planted.push({ id, ...plant });
    const rest = state === undefined ? undefined : lostAt;
    if (hasDetails(record) || rest !== undefined)
      details.push(amended(record, ["state", "since", "until", "plant", "lostAt"], { lostAt: rest }));
  };
  for (const record of frozen.orphanRecords) add(stillNeeded(record, time, false));
  for (const { source, recordsByChunk } of frozen.logs) {
    const doThingsMove = source.movesOnRespawn();
    for (const { entries } of recordsByChunk)
      entries.forEach(({ record }) => add(stillNeeded(record, time, doThingsMove)));
  }
  const plants = sortBy(planted, ({ id, layer }) => plantNumberOf(id, layer) ?? 0);
  const blockers = frozen.blockers.map(({ id, area }) => ({ id, area: readArea(area, "area") }));
  checkSaveSize(Math.max(changes.length, plants.length, details.length, blockers.length, holds.length));
  let contents: Omit<Snapshot, "checksum"> = {
    version: 1,
    seed,
    time,
    changes,
    plants,
    plantCount,
    blockers,
    holds,
  };
  if (details.length > 0) contents = { ...contents, details };
  if (frozen.seasons.length > 0)
    contents = { ...contents, seasons: frozen.seasons.map((season) => ({ ...season })) };
  return { ...contents, checksum: checksumOf(contents) };
}

export function recordsOf({ changes, plants, details = [] }: Snapshot): ThingRecord[] {
  const records = new Map<string, ThingRecord>();
  const add = (part: ThingRecord): void => {
    records.set(part.id, copyOf({ ...(records.get(part.id) ?? part), ...part }));
  };
  for (const { id, state, since, until } of changes)
    add(state === "lost" ? { id, lostAt: since } : { id, state, since, until });
  for (const plant of plants) add({ id: plant.id, plant });
  for (const record of details) add(record);
  return [...records.values()];
}
