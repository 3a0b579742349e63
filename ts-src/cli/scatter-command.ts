import { basename } from "node:path";
import type { Frame } from "../core/frame.js";
import type { Rectangle } from "../core/shapes.js";
import { figure } from "../headless/maps/map-sheet.js";
import type { PlacementMap } from "../headless/maps/placement-map.js";
import { markRadiusOf } from "../headless/maps/placement-map.js";
import type { Terrain } from "../headless/terrain/terrain.js";
import { extentAlong, extentOf } from "../headless/terrain/terrain.js";
import type { ScatterSettings } from "../scatter/read-recipe.js";
import { readScatterRecipe } from "../scatter/read-recipe.js";
import { ScatterJob } from "../scatter/scatter-job.js";
import { listRejections } from "../scatter/sites/rejection.js";
import type { Command } from "./command.js";
import { OUT_FLAG } from "./command.js";
import { EXPLAIN_FLAG, explainerOf } from "./explain-flag.js";
import type { Land } from "./land.js";
import { landOf, TERRAIN_FLAGS, terrainOf } from "./land.js";
import { picturesOf } from "./pictures.js";
import { placementsOf, placementsText } from "./placements-text.js";
import { finishJob } from "./terminal.js";
import { writeOutputs } from "./write-outputs.js";

const SLOTS_BETWEEN_REPORTS = 20_000;

export const scatterCommand: Command = {
  usage: "wildseed scatter RECIPE --terrain FILE --out DIR",
  summary: "Scatters a recipe's layers, and writes DIR/placements.json and DIR/map.png.",
  flags: { ...OUT_FLAG, ...TERRAIN_FLAGS, ...EXPLAIN_FLAG },
  outputs: ["placements.json", "map.png", "side.png"],

  async run(call, { print, progress }) {
    const folder = call.text("out");
    const explain = explainerOf(call, print);
    const terrain = terrainOf(call, "terrain", progress);
    const settings = call.readRecipe((recipe) =>
      readScatterRecipe(recipe, terrain && ((frame) => areaOf(terrain, frame)), call.loadMask),
    );
    const land = await landOf(call, terrain, settings);
    try {
      const job = new ScatterJob(settings, land?.ground, {});
      finishJob(job, SLOTS_BETWEEN_REPORTS, "Scattering", progress);
      const report = job.report();
      progress("Drawing the map");
      const paths = await writeOutputs(folder, progress, {
        "placements.json": placementsText(placementsOf(job.tables()), report),
        ...drawScatter(basename(call.recipePath), settings, job, land),
      });
      for (const table of job.tables()) print(`${table.layer}: ${figure(table.count)} placed`);
      for (const warning of report.warnings) call.warn(warning);
      explain(job);
      print(`Wrote ${paths.join(paths.length > 2 ? ", " : " and ")}`);
    } finally {
      land?.ground.dispose();
    }
  },
};

/** The outermost walls lie on the very edge of a mesh, so an area for all surfaces reaches a little farther. */
function areaOf(terrain: Terrain, frameOfFaces: Frame | undefined): Rectangle {
  if (terrain.kind === "grid" || frameOfFaces === undefined) return extentOf(terrain);
  const { x, z, width, length } = extentAlong(terrain, frameOfFaces.north);
  return { x: x - 1, z: z - 1, width: width + 2, length: length + 2 };
}

function drawScatter(
  title: string,
  settings: ScatterSettings,
  job: ScatterJob,
  land: Land | undefined,
): Record<string, Uint8Array> {
  const { common, layers } = settings;
  const reports = job.report().layers;
  const map: PlacementMap = {
    title,
    subtitle: `Scattered on ${land?.name ?? "a flat plane"} with seed ${common.seed}`,
    land,
    frame: common.frame,
    biomes: { names: common.biomes.map(({ name }) => name), sharesAt: (x, z) => job.biomesAt(x, z) },
    areaName: "Area",
    areas: [...new Set(layers.flatMap((layer) => layer.area))],
    exclusions: [...common.exclude, ...layers.flatMap((layer) => layer.exclude)],
    layers: job.tables().map((table, index) => {
      const { rejected, shortfall, requested } = reports[index];
      const rejections = listRejections(rejected);
      return {
        name: table.layer,
        count: table.count,
        radius: markRadiusOf(layers[index]),
        poses: placementsOf([table]),
        note: rejections === "" ? undefined : `rejected: ${rejections}`,
        warning:
          shortfall &&
          `short of ${requested === undefined ? "its density" : figure(requested)}: ${shortfall.cause}`,
      };
    }),
  };
  return picturesOf(map, layers);
}
