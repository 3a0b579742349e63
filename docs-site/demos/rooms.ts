import type { Dungeon, DungeonRecipe, TileRect } from "wildseed";
import { startRooms } from "wildseed";
import { createBodies } from "../../ts-src/headless/box2d/box2d-bodies.js";
import { DUNGEON_INKS, floorInk } from "../../ts-src/headless/maps/dungeon-inks.js";
import { paintDungeon } from "../../ts-src/headless/maps/dungeon-painter.js";
import { boundsOfRects } from "../../ts-src/rooms/recipe/tile-rects.js";
import { DUNGEON_LEGEND, dungeonFigures } from "./plan/dungeon-figures.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { SEEDS } from "./shell/controls.js";
import type { Demo } from "./shell/demo.js";
import { prefersStillness } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";
import { jsonText } from "./shell/share.js";

const HINT = "Move a slider, and the rooms spread again. Each key opens the doors of its colour.";
const STEPS_A_SECOND = 20;
const SECONDS_TO_DIG = 1;

export async function start(panel: Panel): Promise<Demo> {
  const { controls } = panel;
  const bodies = await createBodies();
  const plan = new PlanCanvas(panel, `Rooms that push apart and are joined by corridors. ${HINT}`);
  const count = controls.slider("rooms", "Rooms", { least: 2, most: 80, usual: 30 });
  const largest = controls.slider("largest", "Largest side", { least: 4, most: 16, usual: 11 });
  const padding = controls.slider("padding", "Padding", { least: 3, most: 9, usual: 4 });
  const loops = controls.slider("loops", "Loops", { least: 0, most: 100, step: 5, usual: 15 }, "%");
  const locks = controls.slider("locks", "Locks", { least: 0, most: 5, usual: 2 });
  const separation = controls.menu("separation", "Separation", ["physics", "solver"]);
  const shape = controls.menu("start", "Start", ["ellipse", "disc", "strip", "square"]);
  const seed = controls.slider("seed", "Seed", SEEDS);
  const recipe = (): DungeonRecipe => ({
    version: 1,
    seed: seed.value,
    count: count.value,
    size: [4, largest.value],
    padding: padding.value,
    separation: separation.value,
    start: shape.value,
    loops: loops.value / 100,
    locks: locks.value,
  });

  let job = startRooms(recipe(), bodies);
  let rooms: readonly TileRect[] = [];
  let dungeon: Dungeon | undefined;
  let frame: TileRect | undefined;
  /** How far the corridors have faded in, from 0 to 1. */
  let dug = 0;
  let [elapsed, stepped] = [0, 0];
  panel.onLeave(() => job.cancel());

  const finish = (): Dungeon => {
    job.finish();
    const { origin, report } = (dungeon = job.result());
    rooms = dungeon.rooms.map((room) => ({ ...room, x: room.x + origin.x, y: room.y + origin.y }));
    panel.say(report.warnings.join("\n"));
    return dungeon;
  };
  const restart = (): void => {
    job.cancel();
    job = startRooms(recipe(), bodies);
    [dungeon, dug, elapsed, stepped] = [undefined, 0, 0, 0];
    if (prefersStillness()) finish();
    else rooms = job.rooms();
  };
  const push = (seconds: number): void => {
    elapsed += seconds;
    // The first steps move the most, so the pace picks up.
    const due = Math.ceil(STEPS_A_SECOND * (elapsed + elapsed ** 3 / 4));
    if (due > stepped && job.step(due - stepped)) return void finish();
    stepped = due;
    rooms = job.rooms();
  };

  return {
    hint: HINT,
    legend: DUNGEON_LEGEND,
    build: restart,
    draw(seconds) {
      if (dungeon === undefined) push(seconds);
      else dug = prefersStillness() ? 1 : Math.min(dug + seconds / SECONDS_TO_DIG, 1);
      if (rooms.length === 0) return;
      frame = approach(frame, boundsOfRects(rooms), prefersStillness() ? 1 : 4 * seconds);
      plan.begin(DUNGEON_INKS.rock, frame, 6);
      for (const room of dug < 1 ? rooms : []) {
        plan.fill(room, floorInk(0.3));
        plan.outline(room, DUNGEON_INKS.wall, 0.5);
      }
      if (dungeon === undefined) return;
      plan.brush.save();
      plan.brush.globalAlpha = dug;
      plan.brush.translate(dungeon.origin.x, dungeon.origin.y);
      paintDungeon(plan.brush, dungeon, plan.pixelSize() / devicePixelRatio / 2);
      plan.brush.restore();
    },
    figures: () =>
      dungeon === undefined
        ? [job.isPushing() ? "Pushing rooms apart…" : "Digging corridors…"]
        : [...dungeonFigures(dungeon), `${dungeon.report.steps} physics steps`],
    buttons: { Replay: restart, "Skip to the end": finish },
    takeaway: {
      recipe,
      command: () => "rooms recipe.json",
      files: { "dungeon.json": () => jsonText(finish()) },
    },
  };
}

function approach(from: TileRect | undefined, to: TileRect, share: number): TileRect {
  if (from === undefined) return to;
  const mix = (side: keyof TileRect): number => from[side] + share * (to[side] - from[side]);
  return { x: mix("x"), y: mix("y"), width: mix("width"), height: mix("height") };
}
