// What scatter and planting recipes share.
import type { Clumps, GroundOptions, LayerRules } from "wildseed";
import { LIMITS } from "wildseed";
import type { FieldsOf, Schema } from "./parts.js";
import * as is from "./parts.js";

const { coordinate, extent, distance, name, share } = is;

const shape = is.either(
  is.objectWithAll("Rectangle", { x: coordinate, z: coordinate, width: extent, length: extent }),
  is.objectWithAll("Circle", { x: coordinate, z: coordinate, radius: extent }),
  is.objectWithAll("Polygon", { points: is.corners }),
);
const exclude = is.oneOrMore(shape, 0, LIMITS.shapes);
export const area = is.oneOrMore(shape, 1, LIMITS.shapes);
export const scale = is.number(0.0001, 10_000);

const GROUND: FieldsOf<GroundOptions> = {
  flat: is.choice("xz", "xy"),
  level: coordinate,
  rayHeight: coordinate,
  rayDepth: is.number(0.01, 2 * LIMITS.coordinate),
};
export const COMMON = { ...is.HEADER, ...GROUND, exclude } satisfies Record<string, Schema>;

const CLUMPS: FieldsOf<Clumps> = {
  size: is.number(LIMITS.leastSpacing, LIMITS.coordinate),
  coverage: share,
  shape: is.choice("groves", "veins"),
  softness: share,
  pattern: name,
};

export const RULES: FieldsOf<LayerRules> = {
  name,
  spacing: is.number(LIMITS.leastSpacing, LIMITS.greatestSpacing),
  seed: is.bits,
  sampler: is.choice("blueNoise", "grid"),
  jitter: distance,
  variants: is.oneOrMore(
    is.either(name, is.object("Variant", { name, weight: is.weight }, ["name"])),
    1,
    LIMITS.variants,
  ),
  exclude,
  clumps: is.object("Clumps", CLUMPS, ["size"]),
  radius: distance,
  avoid: is.oneOrMore(is.objectWithAll("Avoidance", { layer: name, distance }), 0, LIMITS.layers),
  layerMask: is.bits,
  surface: is.choice("top", "bottom"),
  blockingMask: is.bits,
  tags: is.oneOrMore(name, 0, 256),
  minSlope: is.number(0, 90),
  maxSlope: is.number(0, 90),
  minHeight: coordinate,
  maxHeight: coordinate,
  terrainLayers: is.oneOrMore(name, 0, 256),
  minTerrainWeight: share,
  maxUnevenness: distance,
  filter: name,
  yaw: is.range(is.number(-360, 360)),
  scale: is.range(scale),
  tilt: share,
  sink: is.number(-1000, 1000),
  respawn: is.range(is.number(0.01, LIMITS.seconds)),
  respawnIn: is.choice("place", "chunk"),
  stages: is.list(is.objectWithAll("Stage", { name, from: is.number(0, 0.999) }), 0, 16),
};
