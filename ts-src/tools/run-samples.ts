// `npm start`: runs each sample recipe through the command line, on ground made here.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { run } from "../cli/run.js";
import { Noise } from "../core/noise.js";
import type { HeightGrid } from "../headless/terrain/terrain.js";
import { sampleHeights } from "../headless/terrain/terrain.js";
import type { ScatterRecipe } from "../scatter/recipe.js";
import { inRepository } from "./output/paths.js";
import { cave, objOf, planet } from "./sample-solids.js";
import { valleyHeights } from "./valley-heights.js";

const NO_DATA = -9999;
const VALLEY = "samples/valley/recipe.json";

function island(): HeightGrid {
  const noise = new Noise(11);
  return sampleHeights({ columns: 321, rows: 241, cellSize: 1.5 }, (x, z) => {
    const inland = 1 - Math.hypot((x - 240) / 240, (z - 180) / 180) ** 2;
    const hills = noise.at(x / 190, z / 190) + 0.16 * noise.at(x / 52 + 9, z / 52);
    const ridge = (1 - Math.hypot(2 * noise.at(x / 260 + 31, z / 260 + 5) - 1, 0.12)) ** 2;
    return 20 * inland - 12 + 12 * hills + 26 * ridge * Math.max(inland, 0) ** 2;
  });
}

/** An ESRI grid, with the sea left out as NODATA. */
function ascOf({ columns, rows, heights, cellWidth }: HeightGrid): string {
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from(heights.subarray(row * columns, (row + 1) * columns), (height) =>
      height < 0 ? NO_DATA : height.toFixed(3),
    ).join(" "),
  );
  const header = `ncols ${columns}\nnrows ${rows}\nxllcorner 0\nyllcorner 0\ncellsize ${cellWidth}`;
  return `${header}\nNODATA_value ${NO_DATA}\n${lines.reverse().join("\n")}\n`;
}

process.chdir(inRepository(""));
mkdirSync("out", { recursive: true });
writeFileSync("out/island.asc", ascOf(island()));
writeFileSync(
  "out/valley.asc",
  ascOf(valleyHeights(JSON.parse(readFileSync(VALLEY, "utf8")) as ScatterRecipe)),
);
writeFileSync("out/cave.obj", objOf(cave()));
writeFileSync("out/planet.obj", objOf(planet()));

const SAMPLES = [
  `scatter ${VALLEY} --terrain out/valley.asc --out out/valley`,
  "scatter samples/baked-resources/recipe.json --terrain out/island.asc --out out/baked-resources",
  "scatter samples/any-surface/cave.json --terrain out/cave.obj --obj-axes stored --out out/cave",
  "scatter samples/any-surface/planet.json --terrain out/planet.obj --obj-axes stored --out out/planet",
  "plant samples/chunk-planting/recipe.json --terrain out/island.asc --seconds 120 --out out/chunk-planting",
  "rooms samples/dungeon/recipe.json --out out/dungeon",
  "rooms samples/roguelite/recipe.json --floors 2 --out out/roguelite",
  "rooms samples/castle/recipe.json --furnish --out out/castle",
  "wander samples/navmesh-wander/recipe.json --level out/island.asc --seconds 3600 --out out/navmesh-wander",
  "wander samples/animal-pen/recipe.json --seconds 1800 --out out/animal-pen",
];

for (const sample of SAMPLES) {
  console.log(`\n$ npm run -s wildseed -- ${sample}`);
  const code = await run(sample.split(" "), { print: console.log, complain: console.error });
  if (code !== 0) process.exitCode = code;
}
