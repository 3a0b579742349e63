import { fieldNames } from "#platform";
import { Fields } from "../../core/fields.js";
import { combine, hashText } from "../../core/hash.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Shape } from "../../core/shapes.js";
import { readExclusions } from "../../core/shapes.js";
import { alternatives } from "../../core/text.js";
import type { Range } from "../../core/values.js";
import * as read from "../../core/values.js";
import type { Sampler } from "../slots/lattice.js";
import { Lattice } from "../slots/lattice.js";
import type { Avoidance, Clumps, FilterOptions, SiteFilter, Stage, Variant } from "./layer-rules.js";

const IGNORE_RAYCAST = 4;
const WATER = 16;

/** The fields that every recipe with layers has. */
export const COMMON_FIELDS = [
  "version",
  "seed",
  "layers",
  "exclude",
  "flat",
  "level",
  "rayHeight",
  "rayDepth",
  "$schema",
] as const;

export const RULE_FIELDS = [
  "name",
  "spacing",
  "seed",
  "sampler",
  "jitter",
  "variants",
  "exclude",
  "clumps",
  "radius",
  "avoid",
  "layerMask",
  "surface",
  "blockingMask",
  "tags",
  "minSlope",
  "maxSlope",
  "minHeight",
  "maxHeight",
  "terrainLayers",
  "minTerrainWeight",
  "maxUnevenness",
  "filter",
  "yaw",
  "scale",
  "tilt",
  "sink",
  "respawn",
  "respawnIn",
  "stages",
] as const;

/** A recipe's settings that all its layers share, checked and with defaults filled in. */
export interface Common {
  readonly seed: number;
  readonly exclude: readonly Shape[];
  readonly flat?: "xz" | "xy";
  readonly level: number;
  readonly rayHeight: number;
  readonly rayDepth: number;
}

/** `LayerRules`, checked and with defaults filled in. */
export interface Rules {
  readonly common: Common;
  readonly name: string;
  readonly spacing: number;
  readonly seed: number;
  readonly sampler: Sampler;
  readonly jitter: number;
  readonly variants: readonly Required<Variant>[];
  readonly exclude: readonly Shape[];
  readonly clumps?: Required<Omit<Clumps, "pattern">> & Pick<Clumps, "pattern">;
  readonly radius: number;
  readonly avoid: readonly Avoidance[];
  readonly layerMask: number;
  readonly surface: "top" | "bottom";
  readonly blockingMask: number;
  readonly tags: readonly string[];
  readonly minSlope: number;
  readonly maxSlope: number;
  readonly minHeight?: number;
  readonly maxHeight?: number;
  readonly terrainLayers: readonly string[];
  readonly minTerrainWeight: number;
  readonly maxUnevenness?: number;
  readonly filter?: SiteFilter | string;
  readonly yaw: Range;
  readonly scale: Range;
  readonly tilt: number;
  readonly sink: number;
  readonly respawn?: Range;
  readonly respawnIn: "place" | "chunk";
  readonly stages: readonly Stage[];
}

/** The seed of everything random in one layer. */
export function layerSeed(rules: Rules): number {
  return combine(hashText(rules.common.seed, rules.name), rules.seed);
}

export function latticeOf(rules: Rules): Lattice {
  return new Lattice({
    seed: layerSeed(rules),
    spacing: rules.spacing,
    sampler: rules.sampler,
    jitter: rules.jitter,
  });
}

/** The least distance between a point of `later` and a point of `earlier`. */
export function distanceBetween(earlier: Rules, later: Rules): number {
  return later.avoid.find((other) => other.layer === earlier.name)?.distance ?? earlier.radius + later.radius;
}

/** A layer's own filter, looked up if the recipe only names it. */
export function filterOf(rules: Rules, options: FilterOptions): SiteFilter | undefined {
  if (typeof rules.filter !== "string") return rules.filter;
  const filters = options.filters ?? {};
  const names = fieldNames(filters);
  if (names.includes(rules.filter)) return filters[rules.filter];
  const choice = names.length === 0 ? "leave it empty" : `use ${alternatives(names)}`;
  throw badValue(
    `The filter of layer "${rules.name}"`,
    rules.filter,
    `Register one by that name, or ${choice}.`,
  );
}

export function readCommon(fields: Fields<(typeof COMMON_FIELDS)[number]>): Common {
  return {
    seed: fields.optional("seed", read.readBits) ?? 0,
    exclude: fields.optional("exclude", readExclusions) ?? [],
    flat: fields.optional("flat", read.oneOf(["xz", "xy"])),
    level: fields.optional("level", read.readCoordinate) ?? 0,
    rayHeight: fields.optional("rayHeight", read.readCoordinate) ?? 10_000,
    rayDepth: fields.optional("rayDepth", read.numberFrom(0.01, 2 * LIMITS.coordinate)) ?? 20_000,
  };
}

const readSpacing = read.numberFrom(LIMITS.leastSpacing, LIMITS.greatestSpacing);
const readSlope = read.numberFrom(0, 90);
const readNames = read.oneOrMore(read.readName, 0, 256);
export const readScale = read.numberFrom(0.0001, 10_000);

/** `earlier` holds the layers before this one, which it may name. */
export function readRules(
  fields: Fields<(typeof RULE_FIELDS)[number]>,
  common: Common,
  earlier: readonly Rules[],
): Rules {
  const name = fields.required("name", read.readName);
  if (earlier.some((other) => other.name === name))
    throw fields.conflict("name", "Give each layer its own name.");
  const spacing = fields.optional("spacing", readSpacing) ?? 2;
  const sampler = fields.optional("sampler", read.oneOf<Sampler>(["blueNoise", "grid"])) ?? "blueNoise";
  const jitter = fields.optional("jitter", read.readDistance) ?? (sampler === "grid" ? spacing / 4 : 0);
  if (jitter > 0 && sampler !== "grid")
    throw fields.conflict("jitter", 'Remove it, or set sampler to "grid".');
  const readAvoid = read.oneOrMore((value, field) => readAvoidance(value, field, earlier), 0, LIMITS.layers);

  const rules: Rules = {
    common,
    name,
    spacing,
    sampler,
    jitter,
    seed: fields.optional("seed", read.readBits) ?? 0,
    variants: fields.optional("variants", readVariants) ?? [{ name, weight: 1 }],
    exclude: fields.optional("exclude", readExclusions) ?? [],
    clumps: fields.optional("clumps", readClumps),
    radius: fields.optional("radius", read.readDistance) ?? spacing / 2,
    avoid: fields.optional("avoid", readAvoid) ?? [],
    layerMask: fields.optional("layerMask", read.readBits) ?? 0xffffffff - IGNORE_RAYCAST - WATER,
    surface: fields.optional("surface", read.oneOf(["top", "bottom"])) ?? "top",
    blockingMask: fields.optional("blockingMask", read.readBits) ?? WATER,
    tags: fields.optional("tags", readNames) ?? [],
    minSlope: fields.optional("minSlope", readSlope) ?? 0,
    maxSlope: fields.optional("maxSlope", readSlope) ?? 90,
    minHeight: fields.optional("minHeight", read.readCoordinate),
    maxHeight: fields.optional("maxHeight", read.readCoordinate),
    terrainLayers: fields.optional("terrainLayers", readNames) ?? [],
    minTerrainWeight: fields.optional("minTerrainWeight", read.readShare) ?? 0.5,
    maxUnevenness: fields.optional("maxUnevenness", read.readDistance),
    filter: fields.optional("filter", readFilter),
    yaw: fields.optional("yaw", read.rangeFrom(-360, 360)) ?? [0, common.flat === "xy" ? 0 : 360],
    scale: fields.optional("scale", read.rangeFrom(0.0001, 10_000)) ?? [1, 1],
    tilt: fields.optional("tilt", read.readShare) ?? 0,
    sink: fields.optional("sink", read.numberFrom(-1000, 1000)) ?? 0,
    respawn: fields.optional("respawn", read.rangeFrom(0.01, LIMITS.seconds)),
    respawnIn: fields.optional("respawnIn", read.oneOf(["place", "chunk"])) ?? "place",
    stages: fields.optional("stages", readStages) ?? [],
  };

  if (rules.minSlope > rules.maxSlope) throw fields.conflict("minSlope", "Keep it at or below maxSlope.");
  if ((rules.minHeight ?? -Infinity) > (rules.maxHeight ?? Infinity)) {
    throw fields.conflict("minHeight", "Keep it at or below maxHeight.");
  }
  if (rules.layerMask === 0 && common.flat === undefined) {
    throw fields.conflict("layerMask", "No ground can be hit. Include the ground's physics layer.");
  }
  return rules;
}

function readVariant(value: unknown, field: string): Required<Variant> {
  if (typeof value === "string") return { name: read.readName(value, field), weight: 1 };
  const fields = new Fields(value, field, ["name", "weight"]);
  return {
    name: fields.required("name", read.readName),
    weight: fields.optional("weight", read.numberFrom(0, 1e9)) ?? 1,
  };
}

function readVariants(value: unknown, field: string): Required<Variant>[] {
  if (Array.isArray(value) && value.length === 0) throw badValue(field, value, "Add at least one prefab.");
  const variants = read.oneOrMore(readVariant, 1, LIMITS.variants)(value, field);
  if (variants.some((variant) => variant.weight > 0)) return variants;
  throw badValue(`${field}[0].weight`, 0, "Give at least one variant a weight above 0.");
}

function readClumps(value: unknown, field: string): Rules["clumps"] {
  const fields = new Fields(value, field, ["size", "coverage", "shape", "softness", "pattern"]);
  return {
    size: fields.required("size", read.numberFrom(LIMITS.leastSpacing, LIMITS.coordinate)),
    coverage: fields.optional("coverage", read.readShare) ?? 0.4,
    shape: fields.optional("shape", read.oneOf(["groves", "veins"])) ?? "groves",
    softness: fields.optional("softness", read.readShare) ?? 0.3,
    pattern: fields.optional("pattern", read.readName),
  };
}

function readAvoidance(value: unknown, field: string, earlier: readonly Rules[]): Avoidance {
  const fields = new Fields(value, field, ["layer", "distance"]);
  const layer = fields.required("layer", read.readName);
  const names = earlier.map((other) => other.name);
  if (!names.includes(layer)) {
    const fix =
      names.length === 0 ? "Move this layer below the one it avoids." : `Use ${alternatives(names)}.`;
    throw fields.conflict("layer", `A layer can only avoid one that is listed before it. ${fix}`);
  }
  return { layer, distance: fields.required("distance", read.readDistance) };
}

function readFilter(value: unknown, field: string): SiteFilter | string {
  return typeof value === "function" ? (value as SiteFilter) : read.readName(value, field);
}

function readStage(value: unknown, field: string): Stage {
  const fields = new Fields(value, field, ["name", "from"]);
  return {
    name: fields.required("name", read.readName),
    from: fields.required("from", read.numberFrom(0, 0.999)),
  };
}

function readStages(value: unknown, field: string): Stage[] {
  const stages = read.listOf(readStage, 0, 16)(value, field);
  for (let index = 1; index < stages.length; index++) {
    if (stages[index].from > stages[index - 1].from) continue;
    throw badValue(`${field}[${index}].from`, stages[index].from, "Make it later than the stage before.");
  }
  return stages;
}
