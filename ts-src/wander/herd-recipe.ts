import { checkVersion, Fields } from "../core/fields.js";
import { LIMITS } from "../core/limits.js";
import type { Shape } from "../core/shapes.js";
import { readExtent, readShape } from "../core/shapes.js";
import * as read from "../core/values.js";
import type { AgentSettings, WanderOptions } from "./settings.js";
import { readWanderFields, WANDER_FIELDS } from "./settings.js";

/** A shape in the XY plane: a rectangle from its least corner, a disc around its centre, or a closed outline. */
export type Shape2D =
  | {
      /** The left side, in metres. */
      readonly x: number;
      /** The bottom side, in metres. */
      readonly y: number;
      /** Metres along x. */
      readonly width: number;
      /** Metres along y. */
      readonly height: number;
    }
  | {
      /** The centre, in metres. */
      readonly x: number;
      /** The centre, in metres. */
      readonly y: number;
      /** Metres. */
      readonly radius: number;
    }
  | {
      /** 3 to 4,096 corners, in metres. */
      readonly points: readonly (readonly [x: number, y: number])[];
    };

/** Agents that share their settings, on a level or in 2D. */
export interface HerdRecipe extends WanderOptions {
  /** The format's version. Default 1. */
  readonly version?: 1;
  /** A whole number of 32 bits. Default 0. */
  readonly seed?: number;
  /** How many. From 1 to 100,000. Default 10. */
  readonly agents?: number;
  /** 2D only: what their bodies stay in. */
  readonly bounds?: Shape2D | readonly Shape2D[];
  /** 2D only: what the headless host puts in their way. */
  readonly obstacles?: readonly Shape2D[];
}

/** `HerdRecipe`, checked. The shapes' z is the plane's y. */
export interface HerdSettings {
  readonly agent: AgentSettings;
  readonly count: number;
  readonly bounds: readonly Shape[];
  readonly obstacles: readonly Shape[];
}

export function readShape2D(value: unknown, field: string): Shape {
  const fields = new Fields(value, field, ["x", "y", "width", "height", "radius", "points"]);
  const forms = "A shape is {x, y, width, height}, {x, y, radius} or {points}.";
  const hasSides = fields.has("width") || fields.has("height");
  if (fields.has("points")) {
    if (hasSides || fields.has("x") || fields.has("y") || fields.has("radius"))
      throw fields.conflict("points", `Give it alone. ${forms}`);
    return readShape(value, field);
  }
  const x = fields.required("x", read.readCoordinate);
  const z = fields.required("y", read.readCoordinate);
  if (!fields.has("radius"))
    return {
      x,
      z,
      width: fields.required("width", readExtent),
      length: fields.required("height", readExtent),
    };
  if (hasSides) throw fields.conflict("radius", `Remove it, or "width" and "height". ${forms}`);
  return { x, z, radius: fields.required("radius", readExtent) };
}

export function readHerdRecipe(recipe: unknown, isPlanar: boolean): HerdSettings {
  checkVersion(recipe, 1);
  const fields = new Fields(recipe, "", [
    "version",
    "agents",
    ...WANDER_FIELDS,
    "bounds",
    "obstacles",
    "$schema",
  ]);
  for (const name of ["bounds", "obstacles"] as const) {
    if (!isPlanar && fields.has(name))
      throw fields.conflict(name, "That is for 2D. Remove it, or run this recipe with no level.");
  }
  const bounds = fields.optional("bounds", read.oneOrMore(readShape2D, 1, LIMITS.shapes));
  return {
    agent: readWanderFields(fields, isPlanar, bounds),
    count: fields.optional("agents", read.wholeNumberFrom(1, LIMITS.agents)) ?? 10,
    bounds: bounds ?? [],
    obstacles: fields.optional("obstacles", read.listOf(readShape2D, 0, LIMITS.shapes)) ?? [],
  };
}
