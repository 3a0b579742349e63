import type { ScatterRecipe, ScatterResult } from "wildseed";
import { scatter } from "wildseed";
import { createGround } from "../../ts-src/headless/physx/physx-ground.js";
import { ISLAND, ISLAND_FILE, islandGrid, islandText } from "./island/terrain.js";
import { island } from "./island/scenery.js";
import { LandView } from "./island/view.js";
import { SEEDS } from "./shell/controls.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";
import { jsonText } from "./shell/share.js";

const HINT = "Click a bare spot to ask why it is bare. Drag to turn the island.";

export async function start(panel: Panel): Promise<Demo> {
  const { controls } = panel;
  const ground = await createGround(islandGrid());
  panel.onLeave(() => ground.dispose());
  const view = new LandView(panel, island(), `An island with trees, ore and rocks. ${HINT}`);

  const trees = controls.slider("trees", "Trees", { least: 0, most: 1200, step: 10, usual: 300 });
  const spacing = controls.slider(
    "spacing",
    "Tree spacing",
    { least: 2, most: 8, step: 0.5, usual: 3 },
    " m",
  );
  const slope = controls.slider("slope", "Tree max slope", { least: 5, most: 60, usual: 28 }, "°");
  const coverage = controls.slider(
    "groves",
    "Clumps cover",
    { least: 10, most: 100, step: 5, usual: 60 },
    "%",
  );
  const ore = controls.slider("ore", "Ore", { least: 0, most: 99, usual: 24 });
  const sampler = controls.menu("sampler", "Sampler", ["blueNoise", "grid"]);
  const seed = controls.slider("seed", "Seed", SEEDS);

  const recipe = (): ScatterRecipe => ({
    version: 1,
    seed: seed.value,
    area: ISLAND,
    layers: [
      { name: "ore", count: ore.value, spacing: 4, minHeight: 12, tilt: 1 },
      {
        name: "tree",
        count: trees.value,
        spacing: spacing.value,
        sampler: sampler.value,
        minHeight: 2,
        maxHeight: 22,
        maxSlope: slope.value,
        clumps: { size: 45, coverage: coverage.value / 100 },
        variants: [{ name: "pine", weight: 2 }, "birch"],
        scale: [0.8, 1.3],
      },
      { name: "rock", count: 40, spacing: 4, minHeight: 0, maxHeight: 2, tilt: 1, scale: [0.6, 1.3] },
    ],
  });

  let result: ScatterResult;
  view.onPick((x, z) => {
    const reasons = result.explain(x, z).map(({ layer, message }) => `${layer}: ${message}`);
    panel.say([`At x ${x.toFixed(1)}, z ${z.toFixed(1)}`, ...reasons].join("\n"));
  });
  return {
    hint: HINT,
    build() {
      result = scatter(recipe(), ground);
      view.show(result.placements);
      panel.say(result.report.warnings.join("\n"));
    },
    draw: () => view.draw(),
    figures: () =>
      result.report.layers.map(({ name, placed, requested }) => `${name} ${placed} of ${requested}`),
    takeaway: {
      recipe,
      command: () => `scatter recipe.json --terrain ${ISLAND_FILE}`,
      files: { [ISLAND_FILE]: islandText, "placements.json": () => jsonText(result) },
    },
  };
}
