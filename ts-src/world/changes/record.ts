import type { Shape } from "../../core/shapes.js";
import { readArea } from "../../core/shapes.js";
import type { Range, Vector3 } from "../../core/values.js";
import type { Placement } from "../../scatter/placements/placement-table.js";

export const LIFE_STATES = ["harvested", "vacated", "arriving", "removed"] as const;

/** All that a world has recorded about one id. One with only an id says that nothing is. */
export interface ThingRecord {
  /** The id of the slot or thing. */
  readonly id: string;
  /**
   * What a player did. `"harvested"` regrows here, and `"vacated"` on another slot; both leave remains. `"arriving"`
   * grows here with no remains. `"removed"` stays empty.
   */
  readonly state?: (typeof LIFE_STATES)[number];
  /** When that was, in the world's seconds. */
  readonly since?: number;
  /** When the thing is fully grown again. Absent if it never is. */
  readonly until?: number;
  /** True if a harvested thing had come from another slot, so that only this record holds it here. */
  readonly hasMoved?: boolean;
  /** The health that it has left. Absent if it is undamaged. */
  readonly health?: number;
  /** In a layer with `recovery`: when it had that health, and when it is whole again. */
  readonly recovering?: Range;
  /** The game's own data, as JSON text. */
  readonly data?: string;
  /** Where an animal was left, if it has moved from its slot. */
  readonly position?: Vector3;
  /** Where the remains of such an animal lie. */
  readonly fellAt?: Vector3;
  /** What a player planted, and where. */
  readonly plant?: Omit<Placement, "id">;
  /** When its ground stopped suiting it. The slot keeps its turn in the waves, and its clearance. */
  readonly lostAt?: number;
  /** When it began to grow back after a change of ground, and when it is fully grown. */
  readonly regrowth?: Range;
  /** For a baked thing or a player's plant, the height of the ground that it was placed on. */
  readonly footing?: number;
  /** From a version 1 save: its turn among its chunk's slots, where a dig would otherwise have changed the order. */
  readonly turn?: number;
}

export const CHANGE_CAUSES = [
  "harvested",
  "removed",
  "planted",
  "damaged",
  "data",
  "ground",
  "restored",
  "regenerated",
  "roamed",
] as const;

/** Something happened to one or more things, at one moment. */
export interface ThingsChange {
  /** Which sort of change this is. */
  readonly type: "things";
  /** The world's clock, in seconds. */
  readonly time: number;
  /** What did it. */
  readonly cause: (typeof CHANGE_CAUSES)[number];
  /** Each replaces all that was recorded about its id. */
  readonly records: readonly ThingRecord[];
  /** The chunks whose seen land it replaces, packed as in a save. Only a change of ground and `regenerate` have any. */
  readonly land?: readonly string[];
}

/** What a blocker keeps bare. */
export interface Coverage {
  /** What it covers. */
  readonly area: readonly Shape[];
  /** The layers that it hides. Absent for all of them. */
  readonly layers?: readonly string[];
  /** The peer that asked for it. Absent for one of the game's own, which no peer can move or lift. */
  readonly owner?: string;
}

/** An area was blocked or, with no `area`, unblocked. */
export interface BlockerChange extends Partial<Coverage> {
  /** Which sort of change this is. */
  readonly type: "blocker";
  /** The world's clock, in seconds. */
  readonly time: number;
  /** The name that the game gave it. */
  readonly id: string;
}

/** A layer was switched on or off. */
export interface LayerChange {
  /** Which sort of change this is. */
  readonly type: "layer";
  /** The world's clock, in seconds. Its waves count from here. */
  readonly time: number;
  /** The layer's name. */
  readonly layer: string;
  /** Which of the two. */
  readonly isActive: boolean;
}

/** One change to a world, as plain data. It states a result, so applying it twice is the same as once. */
export type WorldChange = ThingsChange | BlockerChange | LayerChange;

/** A copy with no undefined fields, which shares nothing with the original. */
export function copyOf(record: ThingRecord): ThingRecord {
  const copy: { -readonly [Name in keyof ThingRecord]: ThingRecord[Name] } = { id: record.id };
  const { plant, regrowth, recovering } = record;
  if (record.state !== undefined) copy.state = record.state;
  if (record.since !== undefined) copy.since = record.since;
  if (record.until !== undefined) copy.until = record.until;
  if (record.hasMoved === true) copy.hasMoved = true;
  if (record.health !== undefined) copy.health = record.health;
  if (recovering !== undefined) copy.recovering = [recovering[0], recovering[1]];
  if (record.data !== undefined) copy.data = record.data;
  if (record.position !== undefined) copy.position = [...record.position];
  if (record.fellAt !== undefined) copy.fellAt = [...record.fellAt];
  if (plant !== undefined) {
    const { layer, variant, position, rotation, scale } = plant;
    copy.plant = { layer, variant, position: [...position], rotation: [...rotation], scale };
  }
  if (record.lostAt !== undefined) copy.lostAt = record.lostAt;
  if (regrowth !== undefined) copy.regrowth = [regrowth[0], regrowth[1]];
  if (record.footing !== undefined) copy.footing = record.footing;
  if (record.turn !== undefined) copy.turn = record.turn;
  return copy;
}

/** It has no undefined fields. */
export function coverageOf(area: readonly Shape[], { layers, owner }: Partial<Coverage>): Coverage {
  const coverage = layers === undefined ? { area } : { area, layers: [...layers] };
  return owner === undefined ? coverage : { ...coverage, owner };
}

export function copyOfCoverage(coverage: Coverage): Coverage {
  return coverageOf(readArea(coverage.area, "area"), coverage);
}

export function copyOfChange(change: WorldChange): WorldChange {
  if (change.type === "things") {
    const copy = { ...change, records: change.records.map((record) => copyOf(record)) };
    return change.land === undefined ? copy : { ...copy, land: [...change.land] };
  }
  return change.type === "blocker" && change.area !== undefined
    ? { ...change, ...copyOfCoverage({ ...change, area: change.area }) }
    : change;
}

/** A record with some fields replaced. Each in `cleared` is left out. */
export function amended(
  record: ThingRecord,
  cleared: readonly Exclude<keyof ThingRecord, "id">[],
  given: Partial<ThingRecord> = {},
): ThingRecord {
  // Lua's tables hold no undefined, so spreading one cannot clear a field.
  const copy = { ...record };
  for (const name of cleared) copy[name] = undefined;
  return copyOf({ ...copy, ...given });
}

/** Whether it holds more than a state with its times, a plant and `lostAt`. */
export function hasDetails(record: ThingRecord): boolean {
  const { hasMoved, health, data, position, fellAt, regrowth, footing, turn } = record;
  return (hasMoved ?? health ?? data ?? position ?? fellAt ?? regrowth ?? footing ?? turn) !== undefined;
}

export function isBlank(record: ThingRecord): boolean {
  return (record.state ?? record.plant ?? record.lostAt) === undefined && !hasDetails(record);
}

export function recordsGroundChange(record: ThingRecord | undefined): boolean {
  return (
    record !== undefined && (record.lostAt ?? record.turn ?? record.footing ?? record.regrowth) !== undefined
  );
}

/**
 * The record without what has run its course, or undefined if that is all of it. What tells where a thing has moved
 * to never runs out, under any rules, since the rules that moved it may return.
 */
export function stillNeeded(
  record: ThingRecord,
  time: number,
  doThingsMove: boolean,
): ThingRecord | undefined {
  const { state, until = Infinity, regrowth, recovering } = record;
  const isInPlace =
    record.plant !== undefined || (state === "harvested" && record.hasMoved !== true && !doThingsMove);
  let rest = record;
  if (isInPlace && until <= time) rest = amended(rest, ["state", "since", "until"]);
  if (record.fellAt !== undefined && until <= time) rest = amended(rest, ["fellAt"]);
  if (recovering !== undefined && recovering[1] <= time) rest = amended(rest, ["health", "recovering"]);
  if (regrowth !== undefined && regrowth[1] <= time) rest = amended(rest, ["regrowth"]);
  return rest !== record && isBlank(rest) ? undefined : rest;
}
