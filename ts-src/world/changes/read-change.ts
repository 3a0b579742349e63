// Checks changes and records that come from outside: from another world, or from a save.
import { isRecord } from "#platform";
import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { readArea } from "../../core/shapes.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import { readScale } from "../../scatter/rules/read-rules.js";
import { readDataText } from "./data.js";
import type { Coverage, LayerChange, ThingRecord, WorldChange } from "./record.js";
import { CHANGE_CAUSES, copyOf, coverageOf, LIFE_STATES } from "./record.js";

export const MOST_PLANTS_EVER = 2147483647;
/** The latest time that a deadline may have. A respawn may fall due after the clock's own limit. */
export const LAST_MOMENT = 2 * LIMITS.seconds;

// A time may be negative, since a player's plant that starts at its first stage is dated back.
export const readMoment = read.numberFrom(-1000 * LIMITS.seconds, LAST_MOMENT);
const readSpan = read.rangeFrom(0, LAST_MOMENT);
const readLife = read.oneOf(LIFE_STATES);
const readHealth = read.numberFrom(0, LIMITS.health);
const readHeight = read.numberFrom(-2 * LIMITS.coordinate, 2 * LIMITS.coordinate);
const readTurn = read.wholeNumberFrom(0, LIMITS.placements);

const RECORD_FIELDS = [
  "id",
  "state",
  "since",
  "until",
  "hasMoved",
  "health",
  "recovering",
  "data",
  "position",
  "fellAt",
  "plant",
  "lostAt",
  "regrowth",
  "footing",
  "turn",
] as const;

/** The number at the end of the id of a player's plant in a layer. Undefined for any other id. */
export function plantNumberOf(id: string, layer: string): number | undefined {
  const number = Math.floor(Number(id.split(":").pop()));
  return number >= 1 && number <= MOST_PLANTS_EVER && id === `${layer}:planted:${number}`
    ? number
    : undefined;
}

function readPlant(value: unknown, field: string): ThingRecord["plant"] {
  const fields = new Fields(value, field, ["layer", "variant", "position", "rotation", "scale"]);
  return {
    layer: fields.required("layer", read.readName),
    variant: fields.required("variant", read.readName),
    position: fields.required("position", read.readPosition),
    rotation: fields.required("rotation", read.readRotation),
    scale: fields.required("scale", readScale),
  };
}

export function readRecord(value: unknown, field: string): ThingRecord {
  const fields = new Fields(value, field, RECORD_FIELDS);
  const id = fields.required("id", readId);
  const plant = fields.optional("plant", readPlant);
  if (plant !== undefined && plantNumberOf(id, plant.layer) === undefined)
    throw fields.conflict("id", `A player's plant has an id such as "${plant.layer}:planted:1".`);
  const hasLife = fields.has("state") || fields.has("since") || fields.has("until");
  return copyOf({
    id,
    plant,
    state: hasLife ? fields.required("state", readLife) : undefined,
    since: hasLife ? fields.required("since", readMoment) : undefined,
    until: fields.optional("until", readMoment),
    hasMoved: fields.optional("hasMoved", read.readFlag),
    health: fields.optional("health", readHealth),
    recovering: fields.has("health") ? fields.optional("recovering", readSpan) : undefined,
    data: fields.optional("data", readDataText),
    position: fields.optional("position", read.readPosition),
    fellAt: fields.optional("fellAt", read.readPosition),
    lostAt: fields.optional("lostAt", readMoment),
    regrowth: fields.optional("regrowth", readSpan),
    footing: fields.optional("footing", readHeight),
    turn: fields.optional("turn", readTurn),
  });
}

export const readRecords = read.listOf(readRecord, 0, LIMITS.changes);

const readParcel = read.anyText("Use a text that a world has written.");

/** Checks only that they are texts. Each has a checksum of its own. */
export const readParcels = read.listOf(readParcel, 0, LIMITS.seenChunks);

export const readLayerNames = read.oneOrMore(read.readName, 1, LIMITS.layers);

export const readOwner = read.anyText("Use a peer's name, as a text.");

export const COVERAGE_FIELDS = ["area", "layers", "owner"] as const;

export function readCoverage(fields: Fields<(typeof COVERAGE_FIELDS)[number]>): Coverage {
  return coverageOf(fields.required("area", readArea), {
    layers: fields.optional("layers", readLayerNames),
    owner: fields.optional("owner", readOwner),
  });
}

const CHANGE_FIELDS = {
  things: ["type", "time", "cause", "records", "land"],
  blocker: ["type", "time", "id", ...COVERAGE_FIELDS],
  layer: ["type", "time", "layer", "isActive"],
} as const;
const readType = read.oneOf(["things", "blocker", "layer"]);

export function readLayerChange(value: unknown, field: string): LayerChange {
  const fields = new Fields(value, field, CHANGE_FIELDS.layer);
  return {
    type: fields.required("type", read.oneOf(["layer"])),
    time: fields.required("time", read.readSeconds),
    layer: fields.required("layer", read.readName),
    isActive: fields.required("isActive", read.readFlag),
  };
}

export function readChange(value: unknown, field: string): WorldChange {
  const type = isRecord(value) ? readType(value.type, `${field}.type`) : "things";
  if (type === "layer") return readLayerChange(value, field);
  const fields = new Fields<string>(value, field, CHANGE_FIELDS[type]);
  const time = fields.required("time", read.readSeconds);
  if (type === "things") {
    const cause = fields.required("cause", read.oneOf(CHANGE_CAUSES));
    const change = { type, time, cause, records: fields.required("records", readRecords) };
    return fields.has("land") ? { ...change, land: fields.required("land", readParcels) } : change;
  }
  const id = fields.required("id", read.readName);
  return fields.has("area") ? { type, time, id, ...readCoverage(fields) } : { type, time, id };
}
