// The arguments of a world's actions, as C# holds them.
import { jsonText, typedDecimal } from "#host";
import type { Area } from "../../core/shapes.js";
import { readArea } from "../../core/shapes.js";
import { dataOf, readDataText } from "../../world/index.js";
import type { BlockOptions, Json, Seedling } from "../../world/index.js";
import type { QuaternionValue, ShapeValue, Vector3Value } from "./unity-values.js";
import * as values from "./unity-values.js";

/** An empty variant is drawn by the layer's weights. */
export interface SeedlingValue {
  readonly layer: string;
  readonly variant: string;
  readonly position: Vector3Value;
  readonly rotation: QuaternionValue;
  readonly scale: number;
  readonly hasGrowSeconds: boolean;
  readonly growSeconds: number;
}

export function seedlingOf(value: SeedlingValue): Seedling {
  return {
    layer: value.layer,
    variant: values.ifGiven(value.variant),
    position: values.positionOf(value.position),
    rotation: values.rotationOf(value.rotation),
    scale: typedDecimal(value.scale),
    growSeconds: value.hasGrowSeconds ? typedDecimal(value.growSeconds) : undefined,
  };
}

export function seedlingValueOf(seedling: Seedling): SeedlingValue {
  const { layer, variant = "", position, rotation = [0, 0, 0, 1], scale = 1, growSeconds } = seedling;
  return {
    layer,
    variant,
    position: values.positionValueOf(position),
    rotation: values.rotationValueOf(rotation),
    scale,
    hasGrowSeconds: growSeconds !== undefined,
    growSeconds: growSeconds ?? 0,
  };
}

/** An empty list is all layers. */
export interface BlockOptionsValue {
  readonly layers: readonly string[];
}

export function blockOptionsOf({ layers }: BlockOptionsValue): BlockOptions {
  return layers.length === 0 ? {} : { layers };
}

export function blockOptionsValueOf({ layers = [] }: BlockOptions): BlockOptionsValue {
  return { layers: typeof layers === "string" ? [layers] : layers };
}

export function areaValueOf(area: Area): ShapeValue[] {
  return values.shapeValuesOf(readArea(area, "area"));
}

/** An empty text is no data. */
export function dataFrom(json: string): Json | undefined {
  return json === "" ? undefined : dataOf(readDataText(json, "json"));
}

export function dataValueOf(data: Json | undefined): string {
  return data === undefined ? "" : jsonText(data);
}
