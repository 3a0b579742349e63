import { NumberSet } from "#platform";
import { Fields } from "../../core/fields.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import { Checksum } from "../changes/checksum.js";
import {
  COVERAGE_FIELDS,
  MOST_PLANTS_EVER,
  plantNumberOf,
  readCoverage,
  readLayerChange,
  readParcels,
  readRecords,
} from "../changes/read-change.js";
import type { Coverage, LayerChange, ThingRecord } from "../changes/record.js";
import type { Migration } from "../plans/plan-context.js";

export const SAVE_VERSION = 2;
/** A parcel ends with a checksum of its own, which is shorter than this. */
const PARCEL_END = 8;

/** A blocker, as a save holds it. */
export interface SavedBlocker extends Coverage {
  /** The name that the game gave it. */
  readonly id: string;
}

/** Something that a player was keeping from growing. */
export interface SavedHold {
  /** The thing's id. */
  readonly id: string;
  /** What it showed. Absent for nothing. */
  readonly stage?: string;
}

/** A saved world: its seed, its clock, the land that has been seen, and what has changed. It is plain data, ready for JSON. */
export interface Snapshot {
  /** The format's version. */
  readonly version: 2;
  /** The seed of the planted layers. */
  readonly seed: number;
  /** The world's clock, in seconds. */
  readonly time: number;
  /** A record for each thing that was changed or planted, as long as that has an effect. */
  readonly changes: readonly ThingRecord[];
  /** How many plants players have ever planted. */
  readonly plantCount: number;
  /** The shapes that the game has blocked. */
  readonly blockers: readonly SavedBlocker[];
  /** What players were standing too near to. */
  readonly holds: readonly SavedHold[];
  /** The last switch of each layer that has had one. */
  readonly seasons: readonly LayerChange[];
  /** Which slots the seen chunks use, packed. */
  readonly land: readonly string[];
  /** Present if the world began in a version 1 save. */
  readonly migration?: Migration;
  /** A hash of every value above. It catches damage, and is no defence against cheating. */
  readonly checksum: string;
}

/** What both versions of a JSON save hold in the same way. */
export type SharedPart = Pick<Snapshot, "seed" | "time" | "plantCount" | "blockers" | "holds">;

export function addBlockersAndHolds(sum: Checksum, { blockers, holds }: SharedPart): void {
  for (const { id, area, layers = [], owner } of blockers) {
    sum.add(owner === undefined ? [id, ...layers] : [id, ...layers, owner]);
    for (const shape of area) sum.addShape(shape);
  }
  for (const { id, stage } of holds) sum.add([id, stage ?? ""]);
}

export function addSeasons(sum: Checksum, seasons: readonly LayerChange[]): void {
  for (const { layer, time, isActive } of seasons) sum.add([layer, time, isActive ? 1 : 0]);
}

/** 0 for none. */
export function migrationNumberOf(migration: Migration | undefined): number {
  return migration === undefined ? 0 : migration.hasFullRims ? 2 : 1;
}

export function checksumOf(snapshot: Omit<Snapshot, "checksum">): string {
  const { seed, time, plantCount, changes, blockers, holds, seasons, land } = snapshot;
  const sum = new Checksum().add([seed, time, plantCount, migrationNumberOf(snapshot.migration)]);
  sum.add([changes.length, blockers.length, holds.length, seasons.length, land.length]);
  for (const record of changes) sum.addRecord(record);
  addBlockersAndHolds(sum, snapshot);
  addSeasons(sum, seasons);
  for (const parcel of land) sum.add([parcel.length, parcel.slice(-PARCEL_END)]);
  return sum.digits();
}

/** No two may share a number, now or after the next is planted. */
export function checkPlantIds(
  plants: readonly { readonly id: string; readonly layer?: string }[],
  plantCount: number,
  field: string,
): void {
  const numbers = new NumberSet();
  plants.forEach(({ id, layer }, index) => {
    if (layer === undefined) return;
    const number = plantNumberOf(id, layer) ?? Infinity;
    if (number > plantCount || numbers.has(number))
      throw badValue(`${field}[${index}].id`, id, "The save is damaged. Use another.");
    numbers.add(number);
  });
}

function readBlocker(value: unknown, field: string): SavedBlocker {
  const fields = new Fields(value, field, ["id", ...COVERAGE_FIELDS]);
  return { id: fields.required("id", read.readName), ...readCoverage(fields) };
}

function readHold(value: unknown, field: string): SavedHold {
  const fields = new Fields(value, field, ["id", "stage"]);
  return { id: fields.required("id", readId), stage: fields.optional("stage", read.readName) };
}

function readMigration(value: unknown, field: string): Migration {
  return { hasFullRims: new Fields(value, field, ["hasFullRims"]).required("hasFullRims", read.readFlag) };
}

export const SHARED_FIELDS = [
  "version",
  "seed",
  "time",
  "changes",
  "plantCount",
  "blockers",
  "holds",
  "seasons",
  "checksum",
] as const;
export const readSeasons = read.listOf(readLayerChange, 0, LIMITS.changes);

export function readSharedPart(fields: Fields<(typeof SHARED_FIELDS)[number]>): SharedPart {
  return {
    seed: fields.required("seed", read.readBits),
    time: fields.required("time", read.readSeconds),
    plantCount: fields.required("plantCount", read.wholeNumberFrom(0, MOST_PLANTS_EVER)),
    blockers: fields.required("blockers", read.listOf(readBlocker, 0, LIMITS.changes)),
    holds: fields.required("holds", read.listOf(readHold, 0, LIMITS.changes)),
  };
}

export function checkChecksum(fields: Fields<"checksum">, checksum: string): void {
  if (fields.required("checksum", read.readName) !== checksum)
    throw fields.conflict(
      "checksum",
      "It does not match the rest, so the save is damaged or was edited. Use another.",
    );
}

/** Checks a save of the present version, from any source. Its land is checked as it is loaded. */
export function readSnapshot(value: unknown): Omit<Snapshot, "checksum"> {
  const fields = new Fields(value, "", [...SHARED_FIELDS, "land", "migration"] as const);
  fields.required("checksum", read.readName);
  const snapshot = {
    version: SAVE_VERSION,
    ...readSharedPart(fields),
    changes: fields.required("changes", readRecords),
    seasons: fields.required("seasons", readSeasons),
    land: fields.required("land", readParcels),
    migration: fields.optional("migration", readMigration),
  } as const;
  checkChecksum(fields, checksumOf(snapshot));
  checkPlantIds(
    snapshot.changes.map(({ id, plant }) => ({ id, layer: plant?.layer })),
    snapshot.plantCount,
    "changes",
  );
  return snapshot;
}
