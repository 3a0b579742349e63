import type { HerdRecipe, Vector3 } from "wildseed";
import { createHerd } from "wildseed";
import { clamp } from "../../ts-src/core/math.js";
import { createObstacles } from "../../ts-src/headless/box2d/box2d-obstacles.js";
import { HerdView } from "./plan/herd-view.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { counted } from "./shell/counted.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";

const HINT = "Click anywhere to send the herd there, or to scare it. Afterwards it walks home.";
const FIELD = { x: 0, y: 0, width: 36, height: 20 };
const HOME = { x: 8, y: 10, radius: 6 };
const TROUGH: Vector3 = [29, 14, 0];
const RADIUS = 0.4;
/** The first parts the field. An errand may leave a herd's bounds, so the last four go all round it. */
const FENCES = [
  { x: 17, y: 0, width: 0.5, height: 4 },
  { x: 17, y: 6, width: 0.5, height: 14 },
  { x: 23, y: 9, width: 9, height: 0.5 },
  ...[-0.5, FIELD.height].map((y) => ({ x: -0.5, y, width: FIELD.width + 1, height: 0.5 })),
  ...[-0.5, FIELD.width].map((x) => ({ x, y: 0, width: 0.5, height: FIELD.height })),
];

export async function start(panel: Panel): Promise<Demo> {
  const { controls } = panel;
  const obstacles = await createObstacles(FENCES);
  panel.onLeave(() => obstacles.dispose());
  const plan = new PlanCanvas(panel, `A herd in a field with a fence and a gate. ${HINT}`);
  const click = controls.menu("click", "A click", ["sends", "scares"]);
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

  let mark: { point: Vector3; ink: string } | undefined;
  const send = (point: Vector3): void => {
    mark = { point, ink: "#1971c2" };
    for (const agent of herd.agents()) herd.system.goTo(agent, point, { speed: 4 });
  };
  const scare = (point: Vector3): void => {
    mark = { point, ink: "#e03131" };
    for (const agent of herd.agents()) herd.system.flee(agent, point, { distance: 8 });
  };
  const middleOfHerd = (axis: 0 | 1): number =>
    herd.walkers.reduce((sum, { position }) => sum + position[axis], 0) / herd.walkers.length;
  const count = (isSo: (x: number, y: number) => boolean): number =>
    herd.walkers.filter(({ position: [x, y] }) => isSo(x, y)).length;
  plan.onClick(([x, y]) => {
    const point: Vector3 = [clamp(x, 1, FIELD.width - 1), clamp(y, 1, FIELD.height - 1), 0];
    (click.value === "sends" ? send : scare)(point);
  });

  return {
    hint: HINT,
    advance: (seconds) => herd.tick(seconds),
    draw() {
      plan.begin("#4f7d4a", FIELD, 1);
      plan.fill(FIELD, "#dcebc0");
      plan.outline(HOME, "#e8890c", 0.1);
      plan.fill({ x: TROUGH[0] - 1, y: TROUGH[1] - 0.4, width: 2, height: 0.8 }, "#8fb8d4");
      for (const fence of FENCES) plan.fill(fence, "#7a5636");
      if (mark !== undefined)
        plan.outline({ x: mark.point[0], y: mark.point[1], radius: 0.9 }, mark.ink, 0.2);
      view.paint(plan);
    },
    figures: () => [
      counted(herd.walkers.length, "animal"),
      `${count((x, y) => Math.hypot(x - HOME.x, y - HOME.y) <= HOME.radius)} at home`,
      `${count((x) => x > FENCES[0].x)} past the gate`,
    ],
    buttons: {
      "Send to the trough": () => send(TROUGH),
      Scare: () => scare([middleOfHerd(0), middleOfHerd(1), 0]),
      "Skip 5 s": () => view.skip(5),
    },
    takeaway: {
      recipe: () => recipe,
      command: () => `wander recipe.json --go ${TROUGH[0]},${TROUGH[1]} --seconds 120`,
    },
  };
}
