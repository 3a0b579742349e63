// The Inspector's layer rules and ground settings, to and from their recipe forms.
import { typedDecimal } from "#host";
import type { GroundOptions, LayerRules } from "../../scatter/rules/layer-rules.js";
import type { Common, Rules } from "../../scatter/rules/read-rules.js";
import { signedBits } from "../link.js";
import type { Optional, RangeValue, ShapeValue } from "./unity-values.js";
import * as values from "./unity-values.js";

const PLANES = ["none", "xz", "xy"] as const;

/** `GroundSettings` in C#. */
export interface GroundSettings {
  readonly mode: number;
  readonly level: number;
  readonly rayHeight: number;
  readonly rayDepth: number;
}

interface ClumpSettings {
  readonly size: number;
  readonly coverage: number;
  readonly shape: number;
  readonly softness: number;
  readonly pattern: string;
}

/** `LayerRules` in C#. */
export interface RuleSettings {
  readonly name: string;
  readonly variants: readonly { readonly name: string; readonly weight: number }[];
  readonly spacing: number;
  readonly seed: number;
  readonly sampler: number;
  readonly jitter: Optional<number>;
  readonly clumps: Optional<ClumpSettings>;
  readonly exclude: readonly ShapeValue[];
  readonly radius: Optional<number>;
  readonly avoid: readonly { readonly layer: string; readonly distance: number }[];
  readonly layerMask: number;
  readonly surface: number;
  readonly blockingMask: number;
  readonly tags: readonly string[];
  readonly slope: RangeValue;
  readonly minHeight: Optional<number>;
  readonly maxHeight: Optional<number>;
  readonly terrainLayers: readonly string[];
  readonly minTerrainWeight: number;
  readonly maxUnevenness: Optional<number>;
  readonly filter: string;
  readonly yaw: Optional<RangeValue>;
  readonly scale: RangeValue;
  readonly tilt: number;
  readonly sink: number;
  readonly respawn: Optional<RangeValue>;
  readonly respawnIn: number;
  readonly stages: readonly { readonly name: string; readonly from: number }[];
}

export function groundOptionsOf(ground: GroundSettings): GroundOptions {
  const flat = PLANES[ground.mode];
  if (flat !== "none") return { flat, level: typedDecimal(ground.level) };
  return { rayHeight: typedDecimal(ground.rayHeight), rayDepth: typedDecimal(ground.rayDepth) };
}

export function groundSettingsOf({ flat, level, rayHeight, rayDepth }: Common): GroundSettings {
  return { mode: PLANES.indexOf(flat ?? "none"), level, rayHeight, rayDepth };
}

export function layerRulesOf(settings: RuleSettings): LayerRules {
  const { ifEnabled, ifAny, rangeOf } = values;
  const isGrid = settings.sampler === 1;
  const [minSlope, maxSlope] = rangeOf(settings.slope);
  return {
    name: settings.name,
    variants: settings.variants.map(({ name, weight }) => ({ name, weight: typedDecimal(weight) })),
    spacing: typedDecimal(settings.spacing),
    seed: settings.seed,
    sampler: isGrid ? "grid" : "blueNoise",
    jitter: isGrid ? ifEnabled(settings.jitter, typedDecimal) : undefined,
    clumps: ifEnabled(settings.clumps, (clumps) => ({
      size: typedDecimal(clumps.size),
      coverage: typedDecimal(clumps.coverage),
      shape: clumps.shape === 1 ? "veins" : "groves",
      softness: typedDecimal(clumps.softness),
      pattern: values.ifGiven(clumps.pattern),
    })),
    exclude: ifAny(values.shapesOf(settings.exclude)),
    radius: ifEnabled(settings.radius, typedDecimal),
    avoid: ifAny(settings.avoid.map(({ layer, distance }) => ({ layer, distance: typedDecimal(distance) }))),
    layerMask: settings.layerMask,
    surface: settings.surface === 1 ? "bottom" : "top",
    blockingMask: settings.blockingMask,
    tags: ifAny(settings.tags),
    minSlope,
    maxSlope,
    minHeight: ifEnabled(settings.minHeight, typedDecimal),
    maxHeight: ifEnabled(settings.maxHeight, typedDecimal),
    terrainLayers: ifAny(settings.terrainLayers),
    minTerrainWeight: typedDecimal(settings.minTerrainWeight),
    maxUnevenness: ifEnabled(settings.maxUnevenness, typedDecimal),
    filter: values.ifGiven(settings.filter),
    yaw: ifEnabled(settings.yaw, rangeOf),
    scale: rangeOf(settings.scale),
    tilt: typedDecimal(settings.tilt),
    sink: typedDecimal(settings.sink),
    respawn: ifEnabled(settings.respawn, rangeOf),
    respawnIn: settings.respawnIn === 1 ? "chunk" : "place",
    stages: ifAny(settings.stages.map(({ name, from }) => ({ name, from: typedDecimal(from) }))),
  };
}

export function ruleSettingsOf(rules: Rules): RuleSettings {
  const { optionalOf, rangeValueOf } = values;
  const { clumps, spacing, respawn, yaw } = rules;
  const hasUsualYaw = yaw[0] === 0 && yaw[1] === (rules.common.flat === "xy" ? 0 : 360);
  return {
    name: rules.name,
    variants: rules.variants,
    spacing,
    seed: signedBits(rules.seed),
    sampler: rules.sampler === "grid" ? 1 : 0,
    jitter: { enabled: rules.sampler === "grid" && rules.jitter !== spacing / 4, value: rules.jitter },
    clumps: {
      enabled: clumps !== undefined,
      value: {
        size: clumps?.size ?? 40,
        coverage: clumps?.coverage ?? 0.4,
        shape: clumps?.shape === "veins" ? 1 : 0,
        softness: clumps?.softness ?? 0.3,
        pattern: clumps?.pattern ?? "",
      },
    },
    exclude: values.shapeValuesOf(rules.exclude),
    radius: { enabled: rules.radius !== spacing / 2, value: rules.radius },
    avoid: rules.avoid,
    layerMask: signedBits(rules.layerMask),
    surface: rules.surface === "bottom" ? 1 : 0,
    blockingMask: signedBits(rules.blockingMask),
    tags: rules.tags,
    slope: { min: rules.minSlope, max: rules.maxSlope },
    minHeight: optionalOf(rules.minHeight, 0),
    maxHeight: optionalOf(rules.maxHeight, 100),
    terrainLayers: rules.terrainLayers,
    minTerrainWeight: rules.minTerrainWeight,
    maxUnevenness: optionalOf(rules.maxUnevenness, 0.25),
    filter: typeof rules.filter === "string" ? rules.filter : "",
    yaw: { enabled: !hasUsualYaw, value: rangeValueOf(yaw) },
    scale: rangeValueOf(rules.scale),
    tilt: rules.tilt,
    sink: rules.sink,
    respawn: { enabled: respawn !== undefined, value: rangeValueOf(respawn ?? [60, 60]) },
    respawnIn: rules.respawnIn === "chunk" ? 1 : 0,
    stages: rules.stages,
  };
}
