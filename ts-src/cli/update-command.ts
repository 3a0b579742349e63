import { basename } from "node:path";
import { widen } from "../core/bounds.js";
import { boundsOfPoints } from "../core/shapes.js";
import type { Pair } from "../core/values.js";
import { readSave } from "../files/read-save.js";
import { figure } from "../headless/maps/map-sheet.js";
import { FATE_LOOKS } from "../headless/maps/marks.js";
import type { PlacementMap } from "../headless/maps/placement-map.js";
import type { WorldSettings } from "../planting/read-recipe.js";
import { readWorldRecipe } from "../planting/read-recipe.js";
import type { UpdatePreview } from "../world/index.js";
import { CoreWorld } from "../world/index.js";
import type { Command } from "./command.js";
import { OUT_FLAG } from "./command.js";
import type { Land } from "./land.js";
import { landOf, TERRAIN_FLAGS, terrainOf } from "./land.js";
import { picturesOf } from "./pictures.js";
import { writeOutputs } from "./write-outputs.js";

const WORK_BETWEEN_REPORTS = 200_000;
const MOST_WARNINGS = 10;
const FATES = ["stays", "goes", "comes"] as const;
const LEGEND = { stays: "Stay", goes: "Go", comes: "Come" } as const;

export const updateCommand: Command = {
  usage: "wildseed update RECIPE --save FILE --terrain FILE --out DIR",
  summary: "Tells what a recipe does to a player's save, and writes DIR/update.json and DIR/map.png.",
  flags: {
    ...OUT_FLAG,
    save: { value: "FILE", help: "a player's save, as JSON or packed" },
    ...TERRAIN_FLAGS,
  },
  outputs: ["update.json", "map.png", "side.png"],
  async run(call, { print, progress }) {
    const [folder, savePath] = [call.text("out"), call.text("save")];
    const terrain = terrainOf(call, "terrain", progress);
    // A terrain file has no buildings.
    const settings = {
      ...call.readRecipe((recipe) => readWorldRecipe(recipe, [], call.loadMask)),
      obstacleMask: 0,
    };
    const land = await landOf(call, terrain, settings);
    try {
      const { host } = new CoreWorld({ settings, ground: land?.ground });
      const job = readSave(savePath, (save) => host.startPreview(save));
      while (!job.step(WORK_BETWEEN_REPORTS)) progress("Comparing", job.progress());
      const preview = job.result();
      const { layers, warnings } = preview;
      progress("Drawing the map");
      const paths = await writeOutputs(folder, progress, {
        "update.json": [`${JSON.stringify({ version: 1, layers, warnings }, null, 2)}\n`],
        ...drawUpdate(basename(call.recipePath), basename(savePath), preview, settings, land),
      });
      for (const { name, stays, goes, comes } of layers)
        print(`${name}: ${figure(stays)} stay, ${figure(goes)} go, ${figure(comes)} come`);
      for (const warning of warnings.slice(0, MOST_WARNINGS)) call.warn(warning);
      if (warnings.length > MOST_WARNINGS)
        call.warn(`update.json has ${figure(warnings.length - MOST_WARNINGS)} more.`);
      print(`Wrote ${paths.join(", ")}`);
    } finally {
      land?.ground.dispose();
    }
  },
};

function drawUpdate(
  recipe: string,
  save: string,
  { layers, things }: UpdatePreview,
  { common, layers: planted }: WorldSettings,
  land: Land | undefined,
): Record<string, Uint8Array> {
  const { frame } = common;
  const points = things.map(({ position }): Pair => [position[0], position[frame.north]]);
  const { minX, minZ, maxX, maxZ } = widen(boundsOfPoints(points.length > 0 ? points : [[0, 0]]), 5);
  const map: PlacementMap = {
    title: recipe,
    subtitle: `What it does to ${save}, on ${land?.name ?? "a flat plane"}`,
    land,
    frame,
    areaName: "Around the seen land",
    areas: [{ x: minX, z: minZ, width: maxX - minX, length: maxZ - minZ }],
    exclusions: [...common.exclude, ...planted.flatMap((layer) => layer.exclude)],
    layers: FATES.map((fate) => {
      const poses = things
        .filter((thing) => thing.fate === fate)
        .map(({ position }) => ({ position, rotation: [0, 0, 0, 1], scale: 1 }) as const);
      const counts = layers
        .filter((layer) => layer[fate] > 0)
        .map((layer) => `${layer.name} ${figure(layer[fate])}`);
      return {
        name: LEGEND[fate],
        count: poses.length,
        radius: 0,
        poses,
        look: FATE_LOOKS[fate],
        note: counts.length > 0 ? counts.slice(0, 12).join(", ") : undefined,
      };
    }),
  };
  return picturesOf(map, planted);
}
