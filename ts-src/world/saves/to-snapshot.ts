import type { ThingRecord } from "../changes/record.js";
import { copyOf, copyOfCoverage, stillNeeded } from "../changes/record.js";
import { parcelText } from "../land/packed-land.js";
import type { FrozenState } from "./frozen-state.js";
import { checkSaveSize, parcelsIn } from "./frozen-state.js";
import type { Snapshot } from "./snapshot.js";
import { checksumOf, SAVE_VERSION } from "./snapshot.js";

export function snapshotOf(frozen: FrozenState): Snapshot {
  const { seed, time, plantCount, holds, migration } = frozen;
  const changes: ThingRecord[] = [];
  const add = (record: ThingRecord | undefined): void => {
    if (record !== undefined) changes.push(copyOf(record));
  };
  for (const record of frozen.orphanRecords) add(stillNeeded(record, time, false));
  for (const { source, recordsByChunk } of frozen.logs) {
    const doThingsMove = source.movesOnRespawn();
    for (const { entries } of recordsByChunk)
      entries.forEach(({ record }) => add(stillNeeded(record, time, doThingsMove)));
  }
  const blockers = frozen.blockers.map((blocker) => ({ id: blocker.id, ...copyOfCoverage(blocker) }));
  checkSaveSize(Math.max(changes.length, blockers.length, holds.length));
  const seasons = frozen.seasons.map((season) => ({ ...season }));
  const land = frozen.land.flatMap((each) =>
    parcelsIn(each).map((parcel) => parcelText(parcel, each.turnsPlanted)),
  );
  const contents = {
    version: SAVE_VERSION,
    seed,
    time,
    changes,
    plantCount,
    blockers,
    holds,
    seasons,
    land,
  } as const;
  const whole = migration === undefined ? contents : { ...contents, migration: { ...migration } };
  return { ...whole, checksum: checksumOf(whole) };
}
