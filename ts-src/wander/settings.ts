import { Fields } from "../core/fields.js";
import { LIMITS } from "../core/limits.js";
import type { Area } from "../core/shapes.js";
import { readArea } from "../core/shapes.js";
import type { Range, Vector3 } from "../core/values.js";
import * as read from "../core/values.js";
import { Fence } from "./fence.js";

/** A reachable target, for your own score. */
export interface Candidate {
  /** The agent's number. */
  readonly agent: number;
  /** Where the agent stands. */
  readonly from: Vector3;
  /** Where it would go. */
  readonly target: Vector3;
  /** The walk there, in metres. */
  readonly distance: number;
}

/** Rates a target. Of a few reachable ones, the highest is taken. */
export type TargetScore = (this: void, candidate: Candidate) => number;

/** How a creature wanders. */
export interface WanderOptions {
  /** The longest walk to a target, in metres. From 0.01 to 10,000. Default 10. */
  readonly range?: number;
  /** The least distance to a target, in metres. A large one makes the coverage less even. Default: a tenth of the range. */
  readonly minHop?: number;
  /** The centre of the leash. Default: where the agent first stands. */
  readonly home?: Vector3;
  /** The farthest that any part of a path lies from home, in metres. Default 15, or none if there is an area. */
  readonly leash?: number;
  /** Seconds to wait on arrival. Default 1 to 3. */
  readonly wait?: number | Range;
  /** Seconds of walking after which it chooses again. From 0.05. Default: only on arrival. */
  readonly interval?: number | Range;
  /** Metres a second. From 0.001 to 1,000. Default 2. */
  readonly speed?: number;
  /** The body's, in metres. From 0.001 to 100. Default 0.5. */
  readonly radius?: number;
  /** 0 turns any way, and 1 hardly ever turns back. Default 0. */
  readonly forwardBias?: number;
}

/** One agent's settings. */
export interface AgentOptions extends WanderOptions {
  /** `"navigation"` walks on a mesh or graph. `"plane"` walks straight in the XY plane. Default: by the system's ports. */
  readonly ground?: "navigation" | "plane";
  /** Shapes that the whole path stays in. In the XY plane their z is y, and the whole body stays in. */
  readonly area?: Area;
  /** Your own score, or the name of one in the system's `scores`. */
  readonly score?: TargetScore | string;
  /** With the agent's number, the source of its choices. Default 0. */
  readonly seed?: number;
}

/** `AgentOptions`, checked and with defaults filled in. Many agents may share one. */
export interface AgentSettings {
  readonly isPlanar: boolean;
  readonly range: number;
  readonly minHop: number;
  readonly home?: Vector3;
  readonly leash: number;
  readonly fence?: Fence;
  readonly wait: Range;
  readonly interval?: Range;
  readonly speed: number;
  readonly radius: number;
  readonly forwardBias: number;
  readonly score?: TargetScore | string;
  readonly seed: number;
}

export const WANDER_FIELDS = [
  "range",
  "minHop",
  "home",
  "leash",
  "wait",
  "interval",
  "speed",
  "radius",
  "forwardBias",
  "seed",
] as const;

const readLength = read.numberFrom(0.01, LIMITS.greatestSpacing);

export function readWanderFields(
  fields: Fields<(typeof WANDER_FIELDS)[number]>,
  isPlanar: boolean,
  area?: ReturnType<typeof readArea>,
): AgentSettings {
  const range = fields.optional("range", readLength) ?? 10;
  const radius = fields.optional("radius", read.numberFrom(0.001, 100)) ?? 0.5;
  const leash =
    fields.optional("leash", read.numberFrom(0.01, 4 * LIMITS.coordinate)) ??
    (area === undefined ? 15 : Infinity);
  const fence = area === undefined ? undefined : new Fence(area, isPlanar ? radius : 0);
  const minHop =
    fields.optional("minHop", read.readDistance) ?? Math.min(range, 2 * leash, fence?.span ?? Infinity) / 10;
  if (minHop > 0.9 * Math.min(range, 2 * leash))
    throw fields.conflict("minHop", "Keep it within 90% of the range, and of twice the leash.");
  const readHome = (value: unknown, field: string): Vector3 =>
    read.readPosition(
      isPlanar && Array.isArray(value) && value.length === 2 ? [...(value as unknown[]), 0] : value,
      field,
    );
  return {
    isPlanar,
    range,
    minHop,
    leash,
    fence,
    radius,
    home: fields.optional("home", readHome),
    wait: fields.optional("wait", read.rangeFrom(0, LIMITS.seconds)) ?? [1, 3],
    interval: fields.optional("interval", read.rangeFrom(0.05, LIMITS.seconds)),
    speed: fields.optional("speed", read.numberFrom(0.001, 1000)) ?? 2,
    forwardBias: fields.optional("forwardBias", read.readShare) ?? 0,
    seed: fields.optional("seed", read.readBits) ?? 0,
  };
}

export function readAgentOptions(options: unknown, hasNavigation: boolean): AgentSettings {
  const fields = new Fields(options, "", [...WANDER_FIELDS, "ground", "area", "score"]);
  const ground =
    fields.optional("ground", read.oneOf(["navigation", "plane"])) ??
    (hasNavigation ? "navigation" : "plane");
  if (ground === "navigation" && !hasNavigation)
    throw fields.conflict("ground", "Give the system a navigation port.");
  const readScore = (value: unknown, field: string): TargetScore | string =>
    typeof value === "function" ? (value as TargetScore) : read.readName(value, field);
  return {
    ...readWanderFields(fields, ground === "plane", fields.optional("area", readArea)),
    score: fields.optional("score", readScore),
  };
}
