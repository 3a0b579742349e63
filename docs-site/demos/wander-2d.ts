import type { HerdRecipe, Shape2D } from "wildseed";
import { createHerd } from "wildseed";
import { createObstacles } from "../../ts-src/headless/box2d/box2d-obstacles.js";
import type { Piece } from "./plan/draggables.js";
import { Draggables } from "./plan/draggables.js";
import { HerdView } from "./plan/herd-view.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { SEEDS } from "./shell/controls.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";

const HINT = "Drag an obstacle into an animal's way. Each grey dot is a target that was reached.";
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

export async function start(panel: Panel): Promise<Demo> {
  const { controls } = panel;
  const plan = new PlanCanvas(panel, `Animals in a pen with obstacles. ${HINT}`);
  const obstacles = new Draggables(panel.settings, plan, FIELD, OBSTACLES);
  const agents = controls.slider("agents", "Animals", { least: 1, most: 60, usual: 16 });
  const radius = controls.slider("radius", "Radius", { least: 0.2, most: 0.8, step: 0.1, usual: 0.5 }, " m");
  const speed = controls.slider("speed", "Speed", { least: 0.5, most: 6, step: 0.5, usual: 2 }, " m/s");
  const seed = controls.slider("seed", "Seed", SEEDS);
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

  const world = await createObstacles();
  panel.onLeave(() => world.dispose());
  const bodies = obstacles.shapes().map((shape) => world.add(shape));
  plan.onDrag(
    (point) => obstacles.take(point),
    (_, point) => {
      const moved = obstacles.dragTo(point);
      if (moved === undefined) return;
      world.remove(bodies[moved]);
      bodies[moved] = world.add(obstacles.shapes()[moved]);
    },
  );

  let view: HerdView;
  return {
    hint: HINT,
    build() {
      view = new HerdView(createHerd(recipe(), { obstacles: world }), radius.value, ([x, y]) => [x, y]);
      view.skip(HEAD_START);
    },
    advance: (seconds) => view.herd.tick(seconds),
    draw() {
      plan.begin("#4f7d4a", FIELD, 1);
      plan.fill(PEN, "#dcebc0");
      plan.outline(PEN, "#7a5636", 0.22);
      obstacles.paint("#b79a72", "#7a5636");
      view.paint(plan);
    },
    figures: () => view.figures(),
    buttons: { "Skip 60 s": () => view.skip(60) },
    takeaway: { recipe, command: () => "wander recipe.json --seconds 600" },
  };
}
