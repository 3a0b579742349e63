import type { Dungeon, DungeonRecipe, LevelGraph, RoomsJob } from "wildseed";
import { startRooms } from "wildseed";
import castleFile from "../../samples/castle/recipe.json";
import levelFile from "../../samples/roguelite/recipe.json";
import { DUNGEON_INKS } from "../../ts-src/headless/maps/dungeon-inks.js";
import { labelsOf, paintDungeon } from "../../ts-src/headless/maps/dungeon-painter.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { counted } from "./shell/counted.js";
import { everyFrame } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";
import { SEEDS } from "./shell/panel.js";
import { jsonText, offer } from "./shell/share.js";

type View = "above" | "the side";

const LEVELS = { above: levelFile, "the side": castleFile } as unknown as Record<View, DungeonRecipe>;
const HINT = "Add a room or a link, and the level is laid out again. Green is the start and red is the exit.";
const MILLISECONDS_A_FRAME = 12;

/** JSON with one room or link to a line. */
function graphText(graph: LevelGraph | undefined): string {
  const line = (item: unknown): string => JSON.stringify(item).replace(/(?<="|\d|\])([:,])/g, "$1 ");
  const fields = Object.entries(graph ?? {}).map(([name, value]) =>
    Array.isArray(value) && typeof value[0] === "object"
      ? `  "${name}": [\n    ${value.map(line).join(",\n    ")}\n  ]`
      : `  "${name}": ${line(value)}`,
  );
  return `{\n${fields.join(",\n")}\n}`;
}

export function start(panel: Panel, usualView: View = "above"): void {
  const plan = new PlanCanvas(panel, `A level that is laid out from a graph. ${HINT}`);
  const seed = panel.slider("seed", "Seed", { ...SEEDS, usual: 11 });
  const view = panel.menu<View>("view", "Seen from", [
    usualView,
    usualView === "above" ? "the side" : "above",
  ]);
  const isSide = (): boolean => view.value === "the side";
  const jump = panel.only(isSide, () =>
    panel.slider("jump", "Jump", { least: 0, most: 8, usual: 4 }, " tiles"),
  );
  const graphs = {
    above: panel.only(
      () => !isSide(),
      () => panel.editor("graph", "The graph", graphText(LEVELS.above.graph)),
    ),
    "the side": panel.only(isSide, () =>
      panel.editor("castle", "The castle", graphText(LEVELS["the side"].graph)),
    ),
  };
  const recipe = (): DungeonRecipe => ({
    ...LEVELS[view.value],
    ...(isSide() ? { gravity: { jump: jump.value } } : {}),
    seed: seed.value,
    graph: JSON.parse(graphs[view.value].value) as LevelGraph,
  });

  let job: RoomsJob | undefined;
  let dungeon: Dungeon | undefined;
  const refresh = offer(panel, {
    recipe,
    command: () => "rooms recipe.json",
    files: { "dungeon.json": () => jsonText(dungeon ?? {}) },
  });
  const restart = (): void => {
    job?.cancel();
    job = undefined;
    panel.report(["The graph has a fault"]);
    job = startRooms(recipe());
    panel.report(["Laying out…"]);
    refresh();
  };
  panel.attempt(restart);
  panel.onChange(restart);
  panel.say(HINT);

  const work = (running: RoomsJob): void => {
    job = undefined;
    for (const end = performance.now() + MILLISECONDS_A_FRAME; !running.step(1);) {
      if (performance.now() > end) return void (job = running);
    }
    dungeon = running.result();
    panel.report([
      counted(dungeon.rooms.length, "room"),
      counted(dungeon.corridors.length, "corridor"),
      counted(dungeon.keys.length, "lock"),
      ...(dungeon.platforms === undefined ? [] : [counted(dungeon.platforms.length, "platform")]),
    ]);
  };
  everyFrame(panel, () => {
    if (job !== undefined) work(job);
    if (dungeon === undefined) return;
    const pixel = plan.begin(
      DUNGEON_INKS.rock,
      { x: 0, y: 0, width: dungeon.tiles[0].length, height: dungeon.tiles.length },
      2,
    );
    paintDungeon(plan.brush, dungeon, pixel / 2);
    for (const { text, x, y } of labelsOf(dungeon)) plan.label(text, [x, y], 11 * pixel * devicePixelRatio);
  });
}
