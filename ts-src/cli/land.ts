import { basename } from "node:path";
import type { Ground } from "../core/ground.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { doubledAreaOf } from "../core/polyline.js";
import type { Pair } from "../core/values.js";
import type { Box2DGround, Collider2DOptions } from "../headless/box2d/box2d-ground.js";
import { createGround2D } from "../headless/box2d/box2d-ground.js";
import { createGround } from "../headless/physx/physx-ground.js";
import { readTerrain } from "../headless/terrain/read-terrain.js";
import type { Terrain } from "../headless/terrain/terrain.js";
import { extentOf } from "../headless/terrain/terrain.js";
import type { Common, Rules } from "../scatter/rules/rules.js";
import { castsRays, familyOf } from "../scatter/rules/rules.js";
import type { Call, Flag } from "./command.js";
import type { Progress } from "./terminal.js";

/** What a terrain or level file does not say for itself. */
export const FILE_FLAGS: Readonly<Record<string, Flag>> = {
  size: { value: "WIDTH,HEIGHT,LENGTH", help: "a heightmap: the terrain's size in metres" },
  "cell-size": { value: "METRES or WIDTH,LENGTH", help: ".asc and .tif: the distance between samples" },
  "height-unit": { value: "metres|feet", help: ".asc and .tif: the unit of the heights" },
  "byte-order": { value: "windows|mac", help: ".raw: the byte order, if it is detected wrongly" },
  flip: { help: ".raw, .png and .tif: the rows run the other way" },
  "obj-axes": {
    value: "stored|unity",
    help: ".obj: use unity for a model that Unity imports (default stored)",
  },
};

export const TERRAIN_FLAGS: Readonly<Record<string, Flag>> = {
  terrain: {
    value: "FILE",
    help: "the ground: .asc, .tif, .raw, .r32, .png or .obj (a flat recipe needs none, unless it follows outlines)",
  },
  ...FILE_FLAGS,
  tag: { value: "NAME", help: 'the terrain\'s tag (default "Untagged")' },
  layer: { value: "NUMBER", help: "the terrain's physics layer (default 0)" },
};

export interface Land {
  readonly name: string;
  readonly terrain: Terrain;
  readonly ground: Ground & { dispose(): void };
}

export function terrainOf(
  call: Call,
  fileFlag: "terrain" | "level",
  progress: Progress,
): Terrain | undefined {
  if (!call.has(fileFlag)) return undefined;
  const path = call.text(fileFlag);
  progress(`Reading the ${fileFlag}`);
  const lengths = (flag: string, counts: number[]): number[] | undefined =>
    call.has(flag) ? call.numbers(flag, counts, 0.001, LIMITS.coordinate) : undefined;
  const size = lengths("size", [3]);
  const cell = lengths("cell-size", [1, 2]);
  const terrain = readTerrain(path, {
    size: size && [size[0], size[1], size[2]],
    cellSize: cell && [cell[0], cell[cell.length - 1]],
    heightUnit: call.choice("height-unit", ["metres", "feet"]),
    byteOrder: call.choice("byte-order", ["windows", "mac"]),
    flip: call.has("flip") ? true : undefined,
    objAxes: call.choice("obj-axes", ["stored", "unity"]),
    onWarning: call.warn,
  });
  if (terrain.kind === "mesh" && !call.has("obj-axes")) {
    call.warn(
      `${path} was read as stored, but Unity negates x as it imports an OBJ. ` +
        "Add --obj-axes unity if the results are for Unity, or else --obj-axes stored.",
    );
  }
  return terrain;
}

function refusePaint({ biomes }: Common, layers: readonly Rules[]): void {
  const fix = "A terrain file holds no painted layers. Remove the field, or run this recipe in Unity.";
  const painted = layers.find((layer) => layer.terrainLayers.length > 0);
  if (painted !== undefined)
    throw badValue(`terrainLayers of layer "${painted.name}"`, painted.terrainLayers, fix);
  for (const owner of [...layers, ...biomes]) {
    const paint = [...owner.weights, ...("scaleBy" in owner ? owner.scaleBy : [])].find(
      (each) => each.by === "paint",
    );
    if (paint !== undefined)
      throw badValue(`The terrainLayer of a weight of "${owner.name}"`, paint.terrainLayer, fix);
  }
}

/** Puts the terrain into PhysX, or for a side view into Box2D. Only a recipe that casts rays has land, and it must. */
export async function landOf(
  call: Call,
  terrain: Terrain | undefined,
  recipe: { readonly common: Common; readonly layers: readonly Rules[] },
): Promise<Land | undefined> {
  if (!recipe.layers.some((rules) => castsRays(rules))) return undefined;
  const name = basename(call.text("terrain"));
  refusePaint(recipe.common, recipe.layers.flatMap(familyOf));
  const tag = call.has("tag") ? call.text("tag") : undefined;
  const layer = call.has("layer") ? call.numbers("layer", [1], 0, 31)[0] : undefined;
  if (terrain === undefined) return undefined;
  const { isSideView } = recipe.common.frame;
  const { length } = extentOf(terrain);
  if (length < 0.001 && !recipe.layers.some(({ surface }) => surface === "all"))
    throw badValue(
      `The length of ${name}`,
      length,
      'It lies in the XY plane. Use it with flat "xy" and surface "all".',
    );
  const make = isSideView ? sideViewOf : createGround;
  return { name, terrain, ground: await make(terrain, { tag, layer }) };
}

/** A mesh as it looks along z. Each triangle is a solid 2D collider. */
async function sideViewOf(terrain: Terrain, options: Collider2DOptions): Promise<Box2DGround> {
  if (terrain.kind !== "mesh")
    throw badValue(
      "--terrain",
      "a grid of heights",
      "A side view needs an .obj file, drawn in the XY plane.",
    );
  const { vertices, triangles } = terrain;
  const ground = await createGround2D();
  for (let at = 0; at < triangles.length; at += 3) {
    const points = Array.from(triangles.subarray(at, at + 3), (corner): Pair => [
      vertices[3 * corner],
      vertices[3 * corner + 1],
    ]);
    if (doubledAreaOf(points) !== 0) ground.addChecked({ points }, options);
  }
  return ground;
}
