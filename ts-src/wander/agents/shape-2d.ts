import { Fields } from "../../core/fields.js";
import type { PlainShape } from "../../core/shapes.js";
import { checkPolygonFields } from "../../core/shapes.generated.js";
import { readExtent } from "../../core/shapes.js";
import * as read from "../../core/values.js";

/** A shape in the XY plane: a rectangle from its least corner, a disc around its centre, or a closed outline. */
export type Shape2D =
  | {
      /** The left side. @format coordinate */
      readonly x: number;
      /** The bottom side. @format coordinate */
      readonly y: number;
      /** The size along x. @format extent */
      readonly width: number;
      /** The size along y. @format extent */
      readonly height: number;
    }
  | {
      /** The centre. @format coordinate */
      readonly x: number;
      /** The centre. @format coordinate */
      readonly y: number;
      /** From the centre to the rim. @format extent */
      readonly radius: number;
    }
  | {
      /** The corners. @format coordinate @items 3 to LIMITS.polygonPoints */
      readonly points: readonly (readonly [x: number, y: number])[];
    };

/** The result's z is the plane's y. */
export function readShape2D(value: unknown, field: string): PlainShape {
  const fields = new Fields(value, field, ["x", "y", "width", "height", "radius", "points"]);
  const forms = "A shape is {x, y, width, height}, {x, y, radius} or {points}.";
  const hasSides = fields.has("width") || fields.has("height");
  if (fields.has("points")) {
    if (hasSides || fields.has("x") || fields.has("y") || fields.has("radius"))
      throw fields.conflict("points", `Give it alone. ${forms}`);
    return checkPolygonFields(fields);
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
