import type { Dungeon, RoomsJob, DungeonRecipe, TileRect } from "wildseed";
import { startRooms } from "wildseed";
import { createBodies } from "../../ts-src/headless/box2d/box2d-bodies.js";
import { DUNGEON_INKS, floorInk } from "../../ts-src/headless/maps/dungeon-inks.js";
import { paintDungeon } from "../../ts-src/headless/maps/dungeon-painter.js";
import { boundsOfRects } from "../../ts-src/rooms/recipe/tile-rects.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { counted } from "./shell/counted.js";
import { everyFrame, prefersStillness } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";
import { SEEDS } from "./shell/panel.js";
import { jsonText, offer } from "./shell/share.js";

const LEGEND =
  "Green is the start and red is the exit. Each small disc is the key to the doors of its colour.";
const STEPS_A_SECOND = 20;
const SECONDS_TO_DIG = 1;

export async function start(panel: Panel): Promise<void> {
  const bodies = await createBodies();
  const plan = new PlanCanvas(panel, `Rooms that push apart and are joined by corridors. ${LEGEND}`);
  const count = panel.slider("rooms", "Rooms", { least: 2, most: 80, usual: 30 });
  const largest = panel.slider("largest", "Largest side", { least: 4, most: 16, usual: 11 });
  const padding = panel.slider("padding", "Padding", { least: 3, most: 9, usual: 4 });
  const loops = panel.slider("loops", "Loops", { least: 0, most: 100, step: 5, usual: 15 }, "%");
  const locks = panel.slider("locks", "Locks", { least: 0, most: 5, usual: 2 });
  const separation = panel.menu("separation", "Separation", ["physics", "solver"]);
  const shape = panel.menu("start", "Start", ["ellipse", "disc", "strip", "square"]);
  const seed = panel.slider("seed", "Seed", SEEDS);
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

  let job: RoomsJob = startRooms(recipe(), bodies);
  let rooms = job.rooms();
  let dungeon: Dungeon | undefined;
  /** How far the corridors have faded in, from 0 to 1. */
  let dug = 0;
  let elapsed = 0;
  let stepped = 0;
  const finish = (): Dungeon => {
    job.finish();
    const done = (dungeon = job.result());
    const { corridors, keys, origin, report } = done;
    rooms = done.rooms.map((room) => ({ ...room, x: room.x + origin.x, y: room.y + origin.y }));
    panel.report([
      counted(rooms.length, "room"),
      counted(corridors.length, "corridor"),
      counted(keys.length, "lock"),
      `${report.steps} physics steps`,
    ]);
    panel.say(report.warnings.join("\n") || LEGEND);
    return done;
  };
  const refresh = offer(panel, {
    recipe,
    command: () => "rooms recipe.json",
    files: { "dungeon.json": () => jsonText(finish()) },
  });
  const restart = (): void => {
    job.cancel();
    job = startRooms(recipe(), bodies);
    [dungeon, dug, elapsed, stepped] = [undefined, 0, 0, 0];
    refresh();
  };
  panel.onChange(restart);
  panel.onLeave(() => job.cancel());
  panel.button("Replay", restart);
  panel.button("Skip to the end", finish);
  panel.say(LEGEND);

  const advance = (seconds: number): void => {
    elapsed += seconds;
    // The first steps move the most, so the pace picks up.
    const due = Math.ceil(STEPS_A_SECOND * (elapsed + elapsed ** 3 / 4));
    if (prefersStillness() || (due > stepped && job.step(due - stepped))) return void finish();
    stepped = due;
    rooms = job.rooms();
    panel.report([job.isPushing() ? "Pushing rooms apart…" : "Digging corridors…"]);
  };
  let frame: TileRect | undefined;
  everyFrame(panel, (seconds) => {
    if (dungeon === undefined) advance(seconds);
    else dug = prefersStillness() ? 1 : Math.min(dug + seconds / SECONDS_TO_DIG, 1);
    if (rooms.length === 0) return;
    frame = approach(frame, boundsOfRects(rooms), prefersStillness() ? 1 : 4 * seconds);
    const pixel = plan.begin(DUNGEON_INKS.rock, frame, 6);
    for (const room of dug < 1 ? rooms : []) {
      plan.fill(room, floorInk(0.3));
      plan.outline(room, DUNGEON_INKS.wall, 0.5);
    }
    if (dungeon === undefined) return;
    plan.brush.save();
    plan.brush.globalAlpha = dug;
    plan.brush.translate(dungeon.origin.x, dungeon.origin.y);
    paintDungeon(plan.brush, dungeon, pixel / 2);
    plan.brush.restore();
  });
}

function approach(from: TileRect | undefined, to: TileRect, share: number): TileRect {
  if (from === undefined) return to;
  const mix = (side: keyof TileRect): number => from[side] + share * (to[side] - from[side]);
  return { x: mix("x"), y: mix("y"), width: mix("width"), height: mix("height") };
}
