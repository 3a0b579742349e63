// Areas and seasons. There are few of them, so they are packed for simplicity and not for size.
import { jsonText, parseJson } from "#json";
import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Shape } from "../../core/shapes.js";
import { isCells, isCircle, isPath, isPolygon, readArea } from "../../core/shapes.js";
import { readName, readSeconds } from "../../core/values.js";
import { COVERAGE_FIELDS, readCoverage } from "../changes/read-change.js";
import type { Coverage, LayerChange } from "../changes/record.js";
import type { PackedReader, PackedWriter } from "./packed-text.js";
import { PackingError } from "./packed-text.js";

export function packArea(out: PackedWriter, area: readonly Shape[]): void {
  out.text(jsonText(area));
}

/** Reads a text that holds JSON. The caller checks the value. */
export function unpackJson(from: PackedReader): unknown {
  const text = from.text();
  try {
    return parseJson(text);
  } catch {
    throw new PackingError("an area is not valid");
  }
}

export function unpackArea(from: PackedReader): Shape[] {
  return readArea(unpackJson(from), "area");
}

/** A blocker for all layers, with no owner, is packed as its area alone. */
export function packCoverage(out: PackedWriter, { area, layers, owner }: Coverage): void {
  out.text(jsonText((layers ?? owner) === undefined ? area : { area, layers, owner }));
}

export function unpackCoverage(from: PackedReader): Coverage {
  const value = unpackJson(from);
  return readCoverage(new Fields(Array.isArray(value) ? { area: value } : value, "", COVERAGE_FIELDS));
}

const SHAPE = { rectangle: 0, circle: 1, other: 2 } as const;

/** As `packArea`, but shorter for the rectangles and circles that most chunks are. */
export function packShapes(out: PackedWriter, area: readonly Shape[]): void {
  out.whole(area.length);
  for (const shape of area) {
    const isOther =
      isPolygon(shape) || isPath(shape) || isCells(shape) || (isCircle(shape) && shape.y !== undefined);
    out.whole(isOther ? SHAPE.other : isCircle(shape) ? SHAPE.circle : SHAPE.rectangle);
    if (isOther) packArea(out, [shape]);
    else
      for (const part of [
        shape.x,
        shape.z,
        ...(isCircle(shape) ? [shape.radius] : [shape.width, shape.length]),
      ])
        out.number(part);
  }
}

export function unpackShapes(from: PackedReader): Shape[] {
  const shapes: unknown[] = [];
  for (let left = from.whole(LIMITS.shapes); left > 0; left--) {
    const form = from.whole(SHAPE.other);
    const [x, z, size] = form === SHAPE.other ? [] : [0, 1, 2].map(() => from.number());
    if (form === SHAPE.other) shapes.push(unpackArea(from)[0]);
    else
      shapes.push(
        form === SHAPE.circle ? { x, z, radius: size } : { x, z, width: size, length: from.number() },
      );
  }
  return readArea(shapes, "area");
}

export function packSeason(out: PackedWriter, { layer, time, isActive }: LayerChange): void {
  out.text(layer);
  out.number(time);
  out.whole(isActive ? 1 : 0);
}

export function unpackSeason(from: PackedReader): LayerChange {
  const layer = readName(from.text(), "layer");
  const time = readSeconds(from.number(), "time");
  return { type: "layer", time, layer, isActive: from.whole(1) === 1 };
}
