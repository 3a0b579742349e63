import { fieldNames, isRecord } from "#platform";
import { countCells, CUBES_FROM_ORIGIN } from "../core/cells.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Shape } from "../core/shapes.js";
import { squareAround } from "../core/bounds.js";
import { readArea } from "../core/shapes.js";
import { looseName, rounded } from "../core/text.js";
import * as read from "../core/values.js";
import { checkNesting } from "../scatter/places/read-arrangement.js";
import { areaBounds } from "../scatter/read-recipe.js";
import type { Common, Rules } from "../scatter/rules/rules.js";
import {
  castsRays,
  familyOf,
  frameOf,
  isStacked,
  placeRadiusOf,
  withRayHeights,
} from "../scatter/rules/rules.js";
import { reachFor } from "../scatter/sites/surroundings.js";
import type { MaskLoader } from "../scatter/weights/read-landscape.js";
import { readLandscape } from "../scatter/weights/read-landscape.js";
import type { Animal } from "./groups.js";
import { animalOf, plantedRulesOf } from "./groups.js";
import type { CheckedChunkGrid, CheckedPlantLayer, CheckedWorldRecipe } from "./recipe.generated.js";
import { checkChunkGrid, checkSquareChunk, checkWorldRecipe } from "./recipe.generated.js";

export type GridSettings = CheckedChunkGrid;

/** `PlantLayer`, checked and with defaults filled in. It has a grid or a list. */
export interface PlantedLayer extends Rules, Omit<CheckedPlantLayer, keyof Rules> {
  readonly grid?: GridSettings;
  readonly list: readonly (readonly Shape[])[];
  readonly keepCount: boolean;
  readonly viewDistance: number;
}

/** `WorldRecipe`, checked and with defaults filled in. */
export interface WorldSettings extends Omit<CheckedWorldRecipe, "layers" | "masks"> {
  readonly common: Common;
  readonly layers: readonly PlantedLayer[];
  /** The layers whose things wander, by name. */
  readonly animals: ReadonlyMap<string, Animal>;
}

/** `baked` holds the layers that come before the recipe's own. */
export function readWorldRecipe(
  recipe: unknown,
  baked: readonly Rules[] = [],
  loadMask?: MaskLoader,
): WorldSettings {
  checkNesting(recipe);
  const { layers: checked, ...shared } = checkWorldRecipe(recipe, "");
  const common = { ...shared, ...readLandscape(shared, loadMask), frame: frameOf(shared) };
  if (checked.length + baked.length === 0)
    throw badValue("layers", checked, "Add a layer to plant, or pass baked placements.");
  const layers: PlantedLayer[] = [];
  const animals = new Map<string, Animal>();
  const world: WorldSettings = { ...common, common, layers, animals };
  let chunks = 0;
  const chains: number[][] = [];
  checked.forEach((layer, index) => {
    const field = `layers[${index}]`;
    const planted = plantedLayerOf(layer, field, world, [
      ...baked,
      ...layers.flatMap((each) => familyOf(each)),
    ]);
    const animal = animalOf(layer, field, common);
    if (animal !== undefined) animals.set(layer.name, animal);
    chunks += countChunks(planted, world) * familyOf(planted).length;
    if (chunks > LIMITS.chunksInAll) {
      const fix = `All layers together have at most ${LIMITS.chunksInAll}. Use larger ones.`;
      throw badValue(`The number of chunks up to ${field}`, Math.floor(chunks), fix);
    }
    for (const earlier of layers) checkReach(planted, earlier, field);
    chains.push(checkChains(planted, layers, chains, field));
    layers.push(planted);
  });
  return world;
}

function plantedLayerOf(
  layer: CheckedPlantLayer,
  field: string,
  world: WorldSettings,
  earlier: readonly Rules[],
): PlantedLayer {
  const chunksField = `${field}.chunks`;
  const isList = Array.isArray(layer.chunks);
  const grid = isList ? undefined : readGrid(layer.chunks, chunksField);
  const list = isList ? read.listOf(readChunk, 1, LIMITS.chunks)(layer.chunks, chunksField) : [];
  const scope = {
    common: world.common,
    area: isList ? list.flat() : grid?.area,
    earlier,
  };
  const rules = plantedRulesOf(layer, field, scope);
  const planted: PlantedLayer = {
    ...layer,
    ...rules,
    along: rules.along,
    grid,
    list,
    keepCount: layer.keepCount ?? isList,
    viewDistance: layer.viewDistance ?? world.viewDistance,
  };
  if (castsRays(planted) && (planted.layerMask & ~world.obstacleMask) === 0) {
    throw badValue(
      "obstacleMask",
      world.obstacleMask,
      `It holds all the ground of "${planted.name}". Leave that out.`,
    );
  }
  checkChunkSizes(planted, world, chunksField);
  return planted;
}

function widestChunkOf({ grid, list }: PlantedLayer): number {
  let widest = grid?.size ?? 0;
  for (const area of list) {
    const { minX, minZ, maxX, maxZ } = areaBounds(area);
    widest = Math.max(widest, maxX - minX, maxZ - minZ);
  }
  return widest;
}

/** For a map without bounds, or for cubes, those in sight of one viewer. */
function countChunks(planted: PlantedLayer, world: WorldSettings): number {
  const { grid, list, viewDistance } = planted;
  if (grid === undefined) return list.length;
  const reach = Math.max(viewDistance, world.playerDistance);
  if (!isStacked(planted))
    return countCells(grid.area === undefined ? squareAround(0, 0, reach) : areaBounds(grid.area), grid.size);
  const { minY, maxY } = withRayHeights(squareAround(0, 0, 0), world.common);
  const box = grid.area === undefined ? squareAround(0, 0, reach) : areaBounds(grid.area);
  const sides = [box.maxX - box.minX, box.maxZ - box.minZ, maxY - minY];
  return sides.reduce((count, side) => count * (Math.min(side, 2 * reach) / grid.size + 2), 1);
}

function checkChunkSizes(planted: PlantedLayer, world: WorldSettings, field: string): void {
  const { grid, spacing } = planted;
  const widest = widestChunkOf(planted);
  if (widest > spacing * LIMITS.spacingsAcrossChunk) {
    const fix = `At this spacing a chunk is at most ${rounded(spacing * LIMITS.spacingsAcrossChunk)} m across. Use smaller chunks.`;
    throw badValue(`The widest of ${field}`, widest, fix);
  }
  const { minX, minZ, maxX, maxZ } = areaBounds(grid?.area ?? []);
  const farthest = Math.max(-minX, -minZ, maxX, maxZ);
  if (grid !== undefined && isStacked(planted) && farthest > CUBES_FROM_ORIGIN * grid.size)
    throw badValue(
      `${field}.size`,
      grid.size,
      `Cubes reach ${CUBES_FROM_ORIGIN} of their sides from the origin, and the area reaches ${rounded(farthest)} m. Use larger ones.`,
    );
  const count = countChunks(planted, world);
  if (grid === undefined || count <= LIMITS.chunks) return;
  const scope = grid.area === undefined || isStacked(planted) ? "in sight of a viewer" : "in the area";
  const fix = `That makes about ${Math.floor(count)} chunks ${scope}, and the limit is ${LIMITS.chunks}. Use larger ones.`;
  throw badValue(`${field}.size`, grid.size, fix);
}

/** How far beyond one of a layer's chunks it needs those of an earlier layer. 0 if it needs none. */
function reachInto(earlier: PlantedLayer, planted: PlantedLayer): number {
  const reach = Math.max(...familyOf(earlier).map((member) => reachFor(planted, member)));
  return reach > 0 ? reach + placeRadiusOf(earlier) : 0;
}

/** A chunk works out every chunk that it keeps clear of, and a map without bounds has no end of those. */
function checkReach(planted: PlantedLayer, earlier: PlantedLayer, field: string): void {
  const { grid } = earlier;
  const distance = reachInto(earlier, planted);
  if (grid === undefined || grid.area !== undefined || distance === 0) return;
  const count = countCells(squareAround(0, 0, widestChunkOf(planted) / 2 + distance), grid.size);
  if (count <= LIMITS.chunks) return;
  const fault = `One chunk then reaches about ${Math.floor(count)} of that layer's, and the limit is ${LIMITS.chunks}.`;
  const fix = `${fault} Lower the radii, or give "${earlier.name}" larger chunks.`;
  throw badValue(`The distance of ${field} from "${earlier.name}"`, distance, fix);
}

/**
 * Those chunks keep clear of others in turn. Returns how far the longest such chain reaches into each earlier layer
 * without bounds, as `chains` has it for them.
 */
function checkChains(
  planted: PlantedLayer,
  earlier: readonly PlantedLayer[],
  chains: readonly number[][],
  field: string,
): number[] {
  const reaches = earlier.map(() => 0);
  earlier.forEach((link, index) => {
    const distance = reachInto(link, planted);
    if (link.grid === undefined || link.grid.area !== undefined || distance === 0) return;
    reaches[index] = distance;
    chains[index].forEach((onward, end) => {
      if (onward > 0) reaches[end] = Math.max(reaches[end], distance + onward);
    });
  });
  earlier.forEach(({ grid, name }, index) => {
    const across = (2 * reaches[index]) / (grid?.size ?? 1);
    if (across * across <= LIMITS.chunksInAll) return;
    const fault = `One chunk then needs ${Math.floor(across * across)} of that layer's, and a world holds ${LIMITS.chunksInAll}.`;
    const fix = `${fault} Lower the radii, use fewer layers, or give "${name}" larger chunks.`;
    throw badValue(`The reach of ${field} to "${name}", through the layers between,`, reaches[index], fix);
  });
  return reaches;
}

function readGrid(value: unknown, field: string): GridSettings {
  if (!isRecord(value))
    throw badValue(field, value, "Use a list of {x, z, size}, or a grid such as {size: 32}.");
  return checkChunkGrid(value, field);
}

function readChunk(value: unknown, field: string): Shape[] {
  if (!isRecord(value) || !fieldNames(value).some((name) => looseName(name) === "size"))
    return readArea(value, field);
  const { x, z, size } = checkSquareChunk(value, field);
  return readArea({ x: x - size / 2, z: z - size / 2, width: size, length: size }, field);
}
