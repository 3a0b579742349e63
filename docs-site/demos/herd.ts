import type { HerdRecipe, Vector3 } from "wildseed";
import { createHerd } from "wildseed";
import { createObstacles } from "../../ts-src/headless/box2d/box2d-obstacles.js";
import { HerdView } from "./plan/herd-view.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { counted } from "./shell/counted.js";
import { everyFrame, playFrames } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";
import { offer } from "./shell/share.js";

const HINT = "Click anywhere to send the herd there, or to scare it. Afterwards it walks home.";
const FIELD = { x: 0, y: 0, width: 36, height: 20 };
const HOME = { x: 8, y: 10, radius: 6 };
const TROUGH: Vector3 = [29, 14, 0];
const RADIUS = 0.4;
const FENCES = [
  { x: 17, y: 0, width: 0.5, height: 4 },
  { x: 17, y: 6, width: 0.5, height: 14 },
  { x: 23, y: 9, width: 9, height: 0.5 },
];

export async function start(panel: Panel): Promise<void> {
  const obstacles = await createObstacles(FENCES);
  panel.onLeave(() => obstacles.dispose());
  const plan = new PlanCanvas(panel, `A herd in a field with a fence and a gate. ${HINT}`);
  const click = panel.menu("click", "A click", ["sends", "scares"]);
  const recipe: HerdRecipe = {
    version: 1,
    seed: 7,
    agents: 12,
    radius: RADIUS,
    speed: 2.5,
    home: [HOME.x, HOME.y, 0],
    leash: HOME.radius,
    bounds: FIELD,
    obstacles: FENCES,
  };
  const view = new HerdView(createHerd(recipe, { obstacles }), RADIUS, ([x, y]) => [x, y]);
  const { herd } = view;
  offer(panel, {
    recipe: () => recipe,
    command: () => `wander recipe.json --go ${TROUGH[0]},${TROUGH[1]} --seconds 120`,
  });

  let mark: { point: Vector3; ink: string } | undefined;
  const send = (point: Vector3): void => {
    mark = { point, ink: "#1971c2" };
    for (const agent of herd.agents()) herd.system.goTo(agent, point, { speed: 4 });
  };
  const scare = (point: Vector3): void => {
    mark = { point, ink: "#e03131" };
    for (const agent of herd.agents()) herd.system.flee(agent, point, { distance: 8 });
  };
  plan.onClick(panel, ([x, y]) => (click.value === "sends" ? send : scare)([x, y, 0]));
  playFrames(panel, (seconds) => herd.tick(seconds));
  panel.button("Send to the trough", () => send(TROUGH));
  panel.button("Scare", () => scare([HOME.x + 2, HOME.y, 0]));
  panel.button("Skip 5 s", () => view.skip(5));
  panel.say(HINT);

  everyFrame(panel, () => {
    plan.begin("#4f7d4a", FIELD, 1);
    plan.fill(FIELD, "#dcebc0");
    plan.outline(HOME, "#e8890c", 0.1);
    plan.fill({ x: TROUGH[0] - 1, y: TROUGH[1] - 0.4, width: 2, height: 0.8 }, "#8fb8d4");
    for (const fence of FENCES) plan.fill(fence, "#7a5636");
    if (mark !== undefined) plan.outline({ x: mark.point[0], y: mark.point[1], radius: 0.9 }, mark.ink, 0.2);
    view.paint(plan);
    const atHome = herd.walkers.filter(
      ({ position: [x, y] }) => Math.hypot(x - HOME.x, y - HOME.y) <= HOME.radius,
    );
    const isPast = ({ position }: { position: Vector3 }): boolean => position[0] > FENCES[0].x;
    panel.report([
      counted(herd.walkers.length, "animal"),
      `${atHome.length} at home`,
      `${herd.walkers.filter(isPast).length} past the gate`,
    ]);
  });
}
