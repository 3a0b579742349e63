// The readers of the actions' arguments. A method of `World` and a client's request are checked by the same ones.
import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Quaternion, Vector3 } from "../../core/values.js";
import * as read from "../../core/values.js";
import { readScale } from "../../scatter/rules/read-rules.js";
import type { Json } from "../changes/data.js";
import { dataText } from "../changes/data.js";
import { readLayerNames } from "../changes/read-change.js";
import type { Names } from "../../core/names.js";

export { readArea } from "../../core/shapes.js";
export { readFlag, readName, readSeconds } from "../../core/values.js";
export { readId } from "../../scatter/placements/edits.js";

/** Something for a player to plant. It stands wherever it is put, and `canPlant` says whether its layer allows that. */
export interface Seedling<N extends Names = Names> {
  /** The layer whose variants, stages and respawn time it has. */
  readonly layer: N["layer"];
  /** In world space. */
  readonly position: Vector3;
  /** Default: one drawn by the layer's weights. */
  readonly variant?: N["variant"];
  /** Default: no rotation. */
  readonly rotation?: Quaternion;
  /** Default 1. */
  readonly scale?: number;
  /** Seconds until it is fully grown. Default: the respawn time if the layer has a stage to grow from, or else 0. */
  readonly growSeconds?: number;
}

/** The options of `block`. */
export interface BlockOptions<N extends Names = Names> {
  /** The layers that it hides, with their children. Default: all. */
  readonly layers?: N["layer"] | readonly N["layer"][];
}

export function readBlockOptions(value: unknown, field: string): BlockOptions {
  const layers = new Fields(value ?? {}, field, ["layers"]).optional("layers", readLayerNames);
  return layers === undefined ? {} : { layers };
}

export const readAmount = read.numberFrom(0, LIMITS.health);

export function readData(data: unknown, field: string): Json | undefined {
  return dataText(data, field) === undefined ? undefined : (data as Json);
}

export function readSeedling(value: unknown, field: string): Seedling {
  const fields = new Fields(value, field, [
    "layer",
    "position",
    "variant",
    "rotation",
    "scale",
    "growSeconds",
  ]);
  return {
    layer: fields.required("layer", read.readName),
    position: fields.required("position", read.readPoint),
    variant: fields.optional("variant", read.readName),
    rotation: fields.optional("rotation", read.readRotation),
    scale: fields.optional("scale", readScale),
    growSeconds: fields.optional("growSeconds", read.readSeconds),
  };
}
