import type { ChunkGrid, PlantLayer, WorldRecipe } from "wildseed";
import { LIMITS } from "wildseed";
import { area, COMMON, RULES } from "./layers.js";
import type { FieldsOf } from "./parts.js";
import * as is from "./parts.js";

const square = is.objectWithAll("SquareChunk", { x: is.coordinate, z: is.coordinate, size: is.extent });
const GRID: FieldsOf<ChunkGrid> = {
  size: is.number(1, LIMITS.greatestSpacing),
  area,
  region: is.whole(1, 256),
};
const LAYER: FieldsOf<PlantLayer> = {
  ...RULES,
  chunks: is.either(
    is.object("ChunkGrid", GRID, ["size"]),
    is.list(is.either(square, area), 1, LIMITS.chunks),
  ),
  interval: is.number(0.01, LIMITS.seconds),
  chunksPerWave: is.whole(1, 2 ** 31 - 1),
  perChunk: is.range(is.whole(0, LIMITS.capPerChunk)),
  capPerChunk: is.whole(1, LIMITS.capPerChunk),
  keepCount: is.flag,
  viewDistance: is.distance,
};
const RECIPE: FieldsOf<WorldRecipe> = {
  ...COMMON,
  layers: is.list(is.object("PlantLayer", LAYER, ["name", "chunks"]), 1, LIMITS.layers),
  viewDistance: is.distance,
  playerDistance: is.distance,
  obstacleMask: is.bits,
};

export const plant = is.object("WorldRecipe", RECIPE, ["layers"]);
