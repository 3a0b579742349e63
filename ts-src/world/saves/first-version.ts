// Opens a version 1 save. It kept no seen land, so its land is made from the recipe and becomes seen as it shows.
import { NumberSet } from "#platform";
import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import type { Placement } from "../../scatter/placements/placement-table.js";
import { slotKey } from "../../scatter/placements/slot-id.js";
import { readPlacement } from "../../scatter/read-placements.js";
import { SlotBatch } from "../../scatter/slots/slots.js";
import { Checksum } from "../changes/checksum.js";
import { readMoment, readRecords } from "../changes/read-change.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import { copyOf, LIFE_STATES } from "../changes/record.js";
import type { Migration } from "../plans/plan-context.js";
import type { PlacementSource } from "../sources/source.js";
import type { SharedPart, Snapshot } from "./snapshot.js";
import {
  addBlockersAndHolds,
  addSeasons,
  checkChecksum,
  checkPlantIds,
  readSeasons,
  readSharedPart,
  SAVE_VERSION,
  SHARED_FIELDS,
} from "./snapshot.js";

/** A harvest, a removal or a loss of ground. */
interface FirstChange {
  readonly id: string;
  readonly state: NonNullable<ThingRecord["state"]> | "lost";
  readonly since: number;
  readonly until?: number;
}

/** The JSON form, which holds a record in up to three parts. */
export interface FirstSnapshot extends SharedPart {
  readonly changes: readonly FirstChange[];
  readonly plants: readonly Placement[];
  readonly details?: readonly ThingRecord[];
  readonly seasons?: readonly LayerChange[];
}

export function firstChecksumOf(snapshot: FirstSnapshot): string {
  const { seed, time, plantCount, changes, plants, blockers, details = [], seasons = [] } = snapshot;
  const sum = new Checksum().add([seed, time, plantCount, changes.length, plants.length, blockers.length]);
  for (const { id, state, since, until } of changes) sum.add([id, state, since, until ?? -1]);
  for (const { id, variant, position, rotation, scale } of plants)
    sum.add([id, variant, ...position, ...rotation, scale]);
  addBlockersAndHolds(sum, snapshot);
  for (const record of details) sum.addRecord(record);
  addSeasons(sum, seasons);
  return sum.digits();
}

const readState = read.oneOf([...LIFE_STATES, "lost"]);

function readChange(value: unknown, field: string): FirstChange {
  const fields = new Fields(value, field, ["id", "state", "since", "until"]);
  return {
    id: fields.required("id", readId),
    state: fields.required("state", readState),
    since: fields.required("since", readMoment),
    until: fields.optional("until", readMoment),
  };
}

function recordsOf({ changes, plants, details = [] }: FirstSnapshot): ThingRecord[] {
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

/** Checks a JSON save of version 1, and gives it in the present form. */
export function readFirstSnapshot(value: unknown): Omit<Snapshot, "checksum"> {
  const fields = new Fields(value, "", [...SHARED_FIELDS, "plants", "details"] as const);
  fields.required("checksum", read.readName);
  const shared = readSharedPart(fields);
  const snapshot: FirstSnapshot = {
    ...shared,
    changes: fields.required("changes", read.listOf(readChange, 0, LIMITS.changes)),
    plants: fields.required("plants", read.listOf(readPlacement, 0, LIMITS.changes)),
    details: fields.optional("details", readRecords),
    seasons: fields.optional("seasons", readSeasons),
  };
  checkChecksum(fields, firstChecksumOf(snapshot));
  checkPlantIds(snapshot.plants, snapshot.plantCount, "plants");
  return {
    version: SAVE_VERSION,
    ...shared,
    changes: recordsOf(snapshot),
    seasons: snapshot.seasons ?? [],
    land: [],
  };
}

/**
 * Whether a record lies beyond the share of a chunk that its area only partly covers. It casts no ray: a slot outside the
 * area always uses up a turn, and so does any slot of a layer that keeps clear of no other.
 */
function hasRecordBeyondShare(source: PlacementSource, chunk: number): boolean {
  const { area, layout, changes, cap } = source;
  if (area === undefined || source.keepsCount || area.cover(layout.boundsOf(chunk)) === "all") return false;
  const recorded = new NumberSet();
  for (const { key, record } of changes.entriesIn(chunk)) if (record.turn === undefined) recorded.add(key);
  const isAlone = source.neighbours.length === 0;
  const turns = source.movesOnRespawn() ? 2 * cap : cap;
  const stream = source.edition.slotsIn(layout.figureOf(chunk));
  const batch = new SlotBatch(64);
  let [inside, outside] = [0, 0];
  while (recorded.size > 0 && !stream.isFinished()) {
    stream.read(batch, batch.capacity);
    for (let index = 0; index < batch.count; index++) {
      const { tile, rank, x, z } = batch.at(index);
      const isRecorded = recorded.delete(slotKey(tile.column, tile.row, rank));
      if (!area.contains(x, z)) outside++;
      else if (isRecorded && (isAlone ? inside < turns && inside + outside >= turns : outside >= turns))
        return true;
      else inside++;
    }
  }
  return false;
}

/**
 * The first release gave a chunk on its area's rim a whole chunk's count, and the second only its share. Their saves
 * look the same, but a record is proof that its thing stood. Call it once the records are stored.
 */
export function migrationOf(sources: readonly PlacementSource[]): Migration {
  const hasFullRims = sources.some((source) =>
    [...source.changes.byChunk.values()].some(({ chunk }) => hasRecordBeyondShare(source, chunk)),
  );
  return { hasFullRims };
}
