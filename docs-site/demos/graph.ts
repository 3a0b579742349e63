import type { Dungeon, DungeonRecipe } from "wildseed";
import { startRooms } from "wildseed";
import castleFile from "../../samples/castle/recipe.json";
import levelFile from "../../samples/roguelite/recipe.json";
import { DUNGEON_INKS } from "../../ts-src/headless/maps/dungeon-inks.js";
import { labelsOf, paintDungeon } from "../../ts-src/headless/maps/dungeon-painter.js";
import { SIDE_INKS } from "../../ts-src/headless/maps/side-view-painter.js";
import { graphText, readGraph } from "./graph-text.js";
import { DUNGEON_LEGEND, dungeonFigures } from "./plan/dungeon-figures.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { SEEDS } from "./shell/controls.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";
import { jsonText } from "./shell/share.js";
import { finishInSlices } from "./shell/slices.js";

type View = "above" | "the side";

const LEVELS = { above: levelFile, "the side": castleFile } as unknown as Record<View, DungeonRecipe>;
const HINT = "Add a room or a link, and the level is laid out again. Each key opens the doors of its colour.";

export function start(panel: Panel, usualView: View = "above"): Demo {
  const { controls } = panel;
  const plan = new PlanCanvas(panel, `A level that is laid out from a graph. ${HINT}`);
  const seed = controls.slider("seed", "Seed", { ...SEEDS, usual: 11 });
  const view = controls.menu<View>("view", "Seen from", [
    usualView,
    usualView === "above" ? "the side" : "above",
  ]);
  const isSide = (): boolean => view.value === "the side";
  const jump = controls.only(isSide, () =>
    controls.slider("jump", "Jump", { least: 0, most: 8, usual: 4 }, " tiles"),
  );
  const graphs = {
    above: controls.only(
      () => !isSide(),
      () => controls.editor("graph", "The graph", graphText(LEVELS.above.graph)),
    ),
    "the side": controls.only(isSide, () =>
      controls.editor("castle", "The castle", graphText(LEVELS["the side"].graph)),
    ),
  };
  const recipe = (): DungeonRecipe => ({
    ...LEVELS[view.value],
    ...(isSide() ? { gravity: { jump: jump.value } } : {}),
    seed: seed.value,
    graph: readGraph(graphs[view.value].value),
  });

  let dungeon: Dungeon;
  return {
    hint: HINT,
    legend: { ...DUNGEON_LEGEND, "secret door": DUNGEON_INKS.secret, ladder: SIDE_INKS.ladder },
    async build(isStale) {
      const job = startRooms(recipe());
      if (await finishInSlices(job, 1, isStale)) dungeon = job.result();
    },
    draw() {
      const { tiles } = dungeon;
      plan.begin(DUNGEON_INKS.rock, { x: 0, y: 0, width: tiles[0].length, height: tiles.length }, 2);
      paintDungeon(plan.brush, dungeon, plan.pixelSize() / devicePixelRatio / 2);
      for (const { text, x, y } of labelsOf(dungeon)) plan.label(text, [x, y], 11 * plan.pixelSize());
    },
    figures: () => dungeonFigures(dungeon),
    takeaway: {
      recipe,
      command: () => "rooms recipe.json",
      files: { "dungeon.json": () => jsonText(dungeon) },
    },
  };
}
