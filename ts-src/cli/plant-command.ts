import { basename } from "node:path";
import { squareAround } from "../core/bounds.js";
import { countCells } from "../core/cells.js";
import { badValue, InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Shape } from "../core/shapes.js";
import { boundsOf } from "../core/shapes.js";
import type { Vector3 } from "../core/values.js";
import { listOf } from "../core/values.js";
import { distanceInSpace, moved, scaled } from "../core/vectors.js";
import { readSave } from "../files/read-save.js";
import { figure } from "../headless/maps/map-sheet.js";
import type { PlacementMap } from "../headless/maps/placement-map.js";
import { markRadiusOf } from "../headless/maps/placement-map.js";
import type { Terrain } from "../headless/terrain/terrain.js";
import { extentOf, spanOf } from "../headless/terrain/terrain.js";
import { isStacked } from "../scatter/rules/rules.js";
import type { Plant } from "../world/index.js";
import type { PlantedLayer, WorldSettings } from "../planting/read-recipe.js";
import { readWorldRecipe } from "../planting/read-recipe.js";
import { readChange, CoreWorld } from "../world/index.js";
import { areaBounds } from "../scatter/read-recipe.js";
import { listRejections } from "../scatter/sites/rejection.js";
import type { Command } from "./command.js";
import { OUT_FLAG, SECONDS_FLAG } from "./command.js";
import { EXPLAIN_FLAG, explainerOf } from "./explain-flag.js";
import type { Land } from "./land.js";
import { landOf, TERRAIN_FLAGS, terrainOf } from "./land.js";
import { picturesOf } from "./pictures.js";
import { placementsText } from "./placements-text.js";
import type { Progress } from "./terminal.js";
import { writeOutputs } from "./write-outputs.js";

const MOST_CHUNKS_DRAWN = 2000;
/** A slot that is turned down costs about three units of a tick's budget. */
const MOST_WORK = 3 * LIMITS.slotsExaminedInAll;
const WORK_BETWEEN_REPORTS = 200_000;

const readChanges = listOf(readChange, 0, LIMITS.changes);

export const plantCommand: Command = {
  usage: "wildseed plant RECIPE --terrain FILE --seconds N --out DIR",
  summary:
    "Plants a recipe's layers in waves, and writes DIR/placements.json, DIR/save.json and DIR/map.png.",
  flags: {
    ...OUT_FLAG,
    ...SECONDS_FLAG,
    ...TERRAIN_FLAGS,
    ...EXPLAIN_FLAG,
    load: { value: "FILE", help: "go on from a save, such as one made in Unity" },
    changes: { value: "FILE", help: "first apply a JSON list of changes, as onChange tells them" },
    packed: { help: "also write the save in its packed form, as DIR/save.txt" },
  },
  outputs: ["placements.json", "save.json", "save.txt", "map.png", "side.png"],

  async run(call, { print, progress }) {
    const folder = call.text("out");
    const [seconds] = call.numbers("seconds", [1], 0, LIMITS.seconds);
    const explain = explainerOf(call, print);
    const terrain = terrainOf(call, "terrain", progress);
    const settings = call.readRecipe((recipe) =>
      withAllInView(readWorldRecipe(recipe, [], call.loadMask), terrain),
    );
    const changes = call.has("changes")
      ? call.readWritten("changes", (list) => readChanges(list, "changes"))
      : [];
    const land = await landOf(call, terrain, settings);
    try {
      const world = new CoreWorld({ settings, ground: land?.ground });
      if (call.has("load")) readSave(call.text("load"), (save) => world.restore(save));
      for (const change of changes) world.apply(change);
      world.setViewers([terrain === undefined ? [0, 0, 0] : scaled(moved(...cornersOf(terrain), 1), 0.5)]);
      plantFor(seconds, world, progress);
      const [plants, report] = [world.plants(), world.report()];
      progress("Drawing the map");
      const paths = await writeOutputs(folder, progress, {
        "placements.json": placementsText(plants, report),
        "save.json": [`${world.save()}\n`],
        ...(call.has("packed") ? { "save.txt": [`${world.savePacked()}\n`] } : {}),
        ...drawWorld(basename(call.recipePath), world, plants, land),
      });
      for (const { name, standing, chunks } of report.layers)
        print(`${name}: ${figure(standing)} standing in ${figure(chunks)} chunks`);
      for (const warning of report.warnings) call.warn(warning);
      explain(world);
      print(`Wrote ${paths.join(", ")}`);
    } finally {
      land?.ground.dispose();
    }
  },
};

function plantFor(seconds: number, world: CoreWorld, progress: Progress): void {
  const end = world.time() + seconds;
  progress("Planting", 0);
  for (
    let work = WORK_BETWEEN_REPORTS;
    !world.tickTo(end, WORK_BETWEEN_REPORTS);
    work += WORK_BETWEEN_REPORTS
  ) {
    if (work >= MOST_WORK) {
      const fix = "Check that they lie over suitable ground, or use fewer chunks or a wider spacing.";
      throw new InputError("chunks", `The search of the chunks stopped at its limit. ${fix}`);
    }
    progress("Planting", shareSearched(world));
  }
}

function shareSearched(world: CoreWorld): number {
  const chunks = world.host.layers().flatMap(({ rules }) => world.host.chunksInView(rules.name));
  return chunks.filter(({ slots }) => slots !== undefined).length / Math.max(chunks.length, 1);
}

/** Bounded layers load whole. One without bounds covers the terrain or, on a flat plane, its view distance. */
function withAllInView(settings: WorldSettings, ground: Terrain | undefined): WorldSettings {
  const terrain = ground && extentOf(ground);
  const layers = settings.layers.map((planted): PlantedLayer => {
    const { grid } = planted;
    if (grid !== undefined && ground !== undefined && isStacked(planted))
      return { ...planted, viewDistance: reachOf(planted, grid.size, ground) };
    if (grid === undefined || grid.area !== undefined)
      return { ...planted, viewDistance: 4 * LIMITS.coordinate };
    const reach =
      terrain === undefined ? planted.viewDistance : Math.hypot(terrain.width, terrain.length) / 2;
    if (countCells(boundsOf({ x: 0, z: 0, radius: reach }), grid.size) <= LIMITS.chunks)
      return { ...planted, viewDistance: reach };
    throw badValue(
      `The chunk size of "${planted.name}"`,
      grid.size,
      "That is too small to cover this terrain. Raise it.",
    );
  });
  // A terrain file has no buildings.
  return { ...settings, layers, obstacleMask: 0 };
}

/** The corners of the box that holds a terrain. */
function cornersOf(terrain: Terrain): [least: Vector3, most: Vector3] {
  const { x, z, width, length } = extentOf(terrain);
  const [low, high] = terrain.kind === "mesh" ? spanOf(terrain.vertices, 1, 3) : spanOf(terrain.heights);
  return [
    [x, low, z],
    [x + width, high, z + length],
  ];
}

/** The view distance at which a viewer in a terrain's middle has all of a layer's cubes on it. */
function reachOf({ name }: PlantedLayer, size: number, terrain: Terrain): number {
  const reach = distanceInSpace(...cornersOf(terrain)) / 2;
  if (countCells(squareAround(0, 0, reach, 0), size, true) <= LIMITS.chunksInAll) return reach;
  throw badValue(`The chunk size of "${name}"`, size, "That is too small to cover this terrain. Raise it.");
}

function chunkShapes(world: CoreWorld): Shape[] {
  const shapes = new Map<string, Shape>();
  for (const planted of world.host.blueprint.settings.layers) {
    const cells = world.host
      .chunksInView(planted.name)
      .filter(({ slots = 0 }) => planted.grid?.area !== undefined || slots > 0)
      .map(({ bounds }) => ({
        x: bounds.minX,
        z: bounds.minZ,
        width: bounds.maxX - bounds.minX,
        length: bounds.maxZ - bounds.minZ,
      }));
    for (const shape of planted.grid === undefined ? planted.list.flat() : cells)
      shapes.set(JSON.stringify(shape), shape);
  }
  const all = [...shapes.values()];
  if (all.length > 0 && all.length <= MOST_CHUNKS_DRAWN) return all;
  const { minX, minZ, maxX, maxZ } = areaBounds(all.length > 0 ? all : [{ x: 0, z: 0, radius: 50 }]);
  return [{ x: minX, z: minZ, width: maxX - minX, length: maxZ - minZ }];
}

function drawWorld(
  title: string,
  world: CoreWorld,
  plants: readonly Plant[],
  land: Land | undefined,
): Record<string, Uint8Array> {
  const { common, layers } = world.host.blueprint.settings;
  const radii = world.host.layers().map(({ rules }) => markRadiusOf(rules));
  const map: PlacementMap = {
    title,
    subtitle: `Planted on ${land?.name ?? "a flat plane"} for ${figure(world.time())} s with seed ${world.host.seed()}`,
    land,
    frame: common.frame,
    biomes: { names: common.biomes.map(({ name }) => name), sharesAt: (x, z) => world.biomesAt(x, z) },
    areaName: "Chunk",
    areas: chunkShapes(world),
    exclusions: [...common.exclude, ...layers.flatMap((layer) => layer.exclude)],
    layers: world.report().layers.map(({ name, standing, chunks, rejected }, index) => ({
      name,
      count: standing,
      radius: radii[index],
      poses: plants.filter(({ layer }) => layer === name),
      note: [`${figure(chunks)} chunks`, listRejections(rejected)]
        .filter((part) => part !== "")
        .join(", rejected: "),
    })),
  };
  return picturesOf(map, layers);
}
