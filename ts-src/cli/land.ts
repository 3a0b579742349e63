import { basename } from "node:path";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { oneOf } from "../core/values.js";
import type { PhysXGround } from "../headless/physx/physx-ground.js";
import { createGround } from "../headless/physx/physx-ground.js";
import { readTerrain } from "../headless/terrain/read-terrain.js";
import type { Terrain } from "../headless/terrain/terrain.js";
import type { Common, Rules } from "../scatter/rules/read-rules.js";
import type { Call, Flag } from "./command.js";

export const TERRAIN_FLAGS: Readonly<Record<string, Flag>> = {
  terrain: { value: "FILE", help: "the ground: .asc, .raw, .png or .obj (a flat recipe needs none)" },
  size: { value: "WIDTH,HEIGHT,LENGTH", help: ".raw and .png: the terrain's size in metres" },
  "cell-size": { value: "METRES or WIDTH,LENGTH", help: ".asc: the distance between samples" },
  "byte-order": { value: "windows|mac", help: ".raw: the byte order, if it is detected wrongly" },
  flip: { help: ".raw and .png: the rows run the other way" },
  tag: { value: "NAME", help: 'the terrain\'s tag (default "Untagged")' },
  layer: { value: "NUMBER", help: "the terrain's physics layer (default 0)" },
};

export interface Land {
  readonly name: string;
  readonly terrain: Terrain;
  readonly ground: PhysXGround;
}

export function terrainOf(call: Call): Terrain | undefined {
  if (!call.has("terrain")) return undefined;
  const lengths = (flag: string, counts: number[]): number[] | undefined =>
    call.has(flag) ? call.numbers(flag, counts, 0.001, LIMITS.coordinate) : undefined;
  const size = lengths("size", [3]);
  const cell = lengths("cell-size", [1, 2]);
  return readTerrain(call.text("terrain"), {
    size: size && [size[0], size[1], size[2]],
    cellSize: cell && [cell[0], cell[cell.length - 1]],
    byteOrder: call.has("byte-order")
      ? oneOf(["windows", "mac"])(call.text("byte-order"), "--byte-order")
      : undefined,
    flip: call.has("flip") ? true : undefined,
  });
}

/** Puts the terrain into PhysX. A flat recipe has no land; any other must have one. */
export async function landOf(
  call: Call,
  terrain: Terrain | undefined,
  recipe: { readonly common: Common; readonly layers: readonly Rules[] },
): Promise<Land | undefined> {
  if (recipe.common.flat !== undefined) return undefined;
  const name = basename(call.text("terrain"));
  const painted = recipe.layers.find((layer) => layer.terrainLayers.length > 0);
  if (painted !== undefined) {
    const fix = "A terrain file holds no painted layers. Remove the field, or run this recipe in Unity.";
    throw badValue(`terrainLayers of layer "${painted.name}"`, painted.terrainLayers, fix);
  }
  const tag = call.has("tag") ? call.text("tag") : undefined;
  const layer = call.has("layer") ? call.numbers("layer", [1], 0, 31)[0] : undefined;
  return terrain && { name, terrain, ground: await createGround(terrain, { tag, layer }) };
}
