import { NumberSet } from "#platform";
import { checkVersion, Fields } from "../../core/fields.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Shape } from "../../core/shapes.js";
import { readArea } from "../../core/shapes.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import type { Placement } from "../../scatter/placements/placement-table.js";
import { readPlacement } from "../../scatter/read-placements.js";
import { Checksum } from "../changes/checksum.js";
import {
  MOST_PLANTS_EVER,
  plantNumberOf,
  readLayerChange,
  readMoment,
  readRecords,
} from "../changes/read-change.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import { LIFE_STATES } from "../changes/record.js";

/** What has happened to one slot or thing, as a save holds it. It replaces the slot's schedule. */
export interface Change {
  /** The id of the slot or thing. */
  readonly id: string;
  /**
   * `"harvested"` regrows here, and `"vacated"` elsewhere; both leave remains. `"arriving"` grows here with no
   * remains. `"removed"` stays empty, and `"lost"` does until its ground suits it again.
   */
  readonly state: "harvested" | "vacated" | "arriving" | "removed" | "lost";
  /** When it happened, in the world's seconds. */
  readonly since: number;
  /** When the thing is fully grown again. Absent if it never is. */
  readonly until?: number;
}

/** A blocker, as a save holds it. */
export interface SavedBlocker {
  /** The name that the game gave it. */
  readonly id: string;
  /** What it covers. */
  readonly area: readonly Shape[];
}

/** Something that a player was keeping from growing. */
export interface SavedHold {
  /** The thing's id. */
  readonly id: string;
  /** What it showed. Absent for nothing. */
  readonly stage?: string;
}

/** A saved world: its seed, its clock, and what has changed. It is plain data, ready for JSON. */
export interface Snapshot {
  /** The format's version. */
  readonly version: 1;
  /** The seed of the planted layers. */
  readonly seed: number;
  /** The world's clock, in seconds. */
  readonly time: number;
  /** Harvests and removals that still have an effect. */
  readonly changes: readonly Change[];
  /** What players have planted. */
  readonly plants: readonly Placement[];
  /** How many plants players have ever planted. */
  readonly plantCount: number;
  /** The shapes that the game has blocked. */
  readonly blockers: readonly SavedBlocker[];
  /** What players were standing too near to. */
  readonly holds: readonly SavedHold[];
  /** The rest of each thing's record, such as its health and data. Absent if there is none. */
  readonly details?: readonly ThingRecord[];
  /** The last switch of each layer that has had one. Absent if none has. */
  readonly seasons?: readonly LayerChange[];
  /** A hash of every value above. It catches damage, and is no defence against cheating. */
  readonly checksum: string;
}

export function checksumOf(snapshot: Omit<Snapshot, "checksum">): string {
  const sum = new Checksum();
  const { changes, plants, blockers, holds, details = [], seasons = [] } = snapshot;
  sum.add([
    snapshot.seed,
    snapshot.time,
    snapshot.plantCount,
    changes.length,
    plants.length,
    blockers.length,
  ]);
  for (const { id, state, since, until } of changes) sum.add([id, state, since, until ?? -1]);
  for (const { id, variant, position, rotation, scale } of plants)
    sum.add([id, variant, ...position, ...rotation, scale]);
  for (const { id, area } of blockers) {
    sum.add([id]);
    for (const shape of area) sum.addShape(shape);
  }
  for (const { id, stage } of holds) sum.add([id, stage ?? ""]);
  for (const record of details) sum.addRecord(record);
  for (const { layer, time, isActive } of seasons) sum.add([layer, time, isActive ? 1 : 0]);
  return sum.digits();
}

const readState = read.oneOf([...LIFE_STATES, "lost"]);

function readChange(value: unknown, field: string): Change {
  const fields = new Fields(value, field, ["id", "state", "since", "until"]);
  return {
    id: fields.required("id", readId),
    state: fields.required("state", readState),
    since: fields.required("since", readMoment),
    until: fields.optional("until", readMoment),
  };
}

/** No two may share a number, now or after the next is planted. */
function checkPlantIds({ plants, plantCount }: Snapshot): void {
  const numbers = new NumberSet();
  plants.forEach((plant, index) => {
    const number = plantNumberOf(plant.id, plant.layer) ?? Infinity;
    if (number > plantCount || numbers.has(number))
      throw badValue(`plants[${index}].id`, plant.id, "The save is damaged. Use another.");
    numbers.add(number);
  });
}

function readBlocker(value: unknown, field: string): SavedBlocker {
  const fields = new Fields(value, field, ["id", "area"]);
  return { id: fields.required("id", read.readName), area: fields.required("area", readArea) };
}

function readHold(value: unknown, field: string): SavedHold {
  const fields = new Fields(value, field, ["id", "stage"]);
  return { id: fields.required("id", readId), stage: fields.optional("stage", read.readName) };
}

/** Checks a save from any source. */
export function readSnapshot(value: unknown): Snapshot {
  checkVersion(value, 1);
  const names = [
    "version",
    "seed",
    "time",
    "changes",
    "plants",
    "plantCount",
    "blockers",
    "holds",
    "details",
    "seasons",
    "checksum",
  ] as const;
  const fields = new Fields(value, "", names);
  const snapshot: Snapshot = {
    version: 1,
    checksum: fields.required("checksum", read.readName),
    seed: fields.required("seed", read.readBits),
    time: fields.required("time", read.readSeconds),
    changes: fields.required("changes", read.listOf(readChange, 0, LIMITS.changes)),
    plants: fields.required("plants", read.listOf(readPlacement, 0, LIMITS.changes)),
    plantCount: fields.required("plantCount", read.wholeNumberFrom(0, MOST_PLANTS_EVER)),
    blockers: fields.required("blockers", read.listOf(readBlocker, 0, LIMITS.changes)),
    holds: fields.required("holds", read.listOf(readHold, 0, LIMITS.changes)),
    details: fields.optional("details", readRecords),
    seasons: fields.optional("seasons", read.listOf(readLayerChange, 0, LIMITS.changes)),
  };
  if (snapshot.checksum !== checksumOf(snapshot)) {
    throw fields.conflict(
      "checksum",
      "It does not match the rest, so the save is damaged or was edited. Use another.",
    );
  }
  checkPlantIds(snapshot);
  return snapshot;
}
