import type { HerdRecipe, Shape2D } from "wildseed";
import { createHerd } from "wildseed";
import type { Box2DObstacles } from "../../ts-src/headless/box2d/box2d-obstacles.js";
import { createObstacles } from "../../ts-src/headless/box2d/box2d-obstacles.js";
import type { Piece } from "./plan/draggables.js";
import { DRAG_KEYS, Draggables } from "./plan/draggables.js";
import { HerdView } from "./plan/herd-view.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { everyFrame, playFrames } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";
import { SEEDS } from "./shell/panel.js";
import { offer } from "./shell/share.js";

const HINT = `Drag an obstacle into an animal's way. ${DRAG_KEYS}`;
const FIELD = { x: 0, y: 0, width: 32, height: 20 };
const PEN: Shape2D = {
  points: [
    [0, 0],
    [32, 0],
    [32, 12],
    [24, 12],
    [24, 20],
    [4, 20],
    [0, 15],
  ],
};
const HEAD_START = 5;
const OBSTACLES: readonly Piece[] = [
  { x: 16, y: 10, radius: 2 },
  { x: 5, y: 4, width: 3, height: 4 },
  { x: 13, y: 15, width: 7, height: 1.5 },
  { x: 7, y: 14, radius: 1.3 },
  { x: 24, y: 4, width: 4, height: 2 },
];

/** A herd, and the Box2D world that holds its bodies and the obstacles. */
interface Pen {
  readonly view: HerdView;
  readonly world: Box2DObstacles;
  readonly bodies: number[];
}

export async function start(panel: Panel): Promise<void> {
  const plan = new PlanCanvas(panel, `Animals in a pen with obstacles. ${HINT}`);
  const obstacles = new Draggables(panel, plan, FIELD, OBSTACLES);
  const agents = panel.slider("agents", "Animals", { least: 1, most: 60, usual: 16 });
  const radius = panel.slider("radius", "Radius", { least: 0.2, most: 0.8, step: 0.1, usual: 0.5 }, " m");
  const speed = panel.slider("speed", "Speed", { least: 0.5, most: 6, step: 0.5, usual: 2 }, " m/s");
  const seed = panel.slider("seed", "Seed", SEEDS);
  const recipe = (): HerdRecipe => ({
    version: 1,
    seed: seed.value,
    agents: agents.value,
    radius: radius.value,
    speed: speed.value,
    wait: [0.5, 2],
    bounds: PEN,
    obstacles: obstacles.shapes(),
  });

  const buildPen = async (): Promise<Pen> => {
    const world = await createObstacles();
    try {
      const bodies = obstacles.shapes().map((shape) => world.add(shape));
      const view = new HerdView(createHerd(recipe(), { obstacles: world }), radius.value, ([x, y]) => [x, y]);
      view.skip(HEAD_START);
      return { view, world, bodies };
    } catch (error) {
      world.dispose();
      throw error;
    }
  };
  let pen = await buildPen();
  panel.onLeave(() => pen.world.dispose());
  const refresh = offer(panel, { recipe, command: () => "wander recipe.json --seconds 600" });
  const restart = async (): Promise<void> => {
    const next = await buildPen();
    if (panel.leaving.aborted) return next.world.dispose();
    pen.world.dispose();
    pen = next;
    refresh();
  };
  panel.onChange(() => void restart().catch((error: unknown) => panel.complain(error)));
  panel.say(HINT);

  obstacles.onMove = (index) => {
    pen.world.remove(pen.bodies[index]);
    pen.bodies[index] = pen.world.add(obstacles.shapes()[index]);
    refresh();
  };
  playFrames(panel, (seconds) => pen.view.herd.tick(seconds));
  panel.button("Skip 60 s", () => pen.view.skip(60));
  everyFrame(panel, () => {
    plan.begin("#4f7d4a", FIELD, 1);
    plan.fill(PEN, "#dcebc0");
    plan.outline(PEN, "#7a5636", 0.22);
    obstacles.paint("#b79a72", "#7a5636");
    pen.view.paint(plan);
    panel.report(pen.view.figures());
  });
}
