import type { HerdRecipe, Navigation, TileRect, Vector3 } from "wildseed";
import { createHerd } from "wildseed";
import type { DetourNavigation } from "../../ts-src/headless/recast/detour-navigation.js";
import { createNavigation } from "../../ts-src/headless/recast/detour-navigation.js";
import { readObj } from "../../ts-src/headless/terrain/read-obj.js";
import type { TriangleMesh } from "../../ts-src/headless/terrain/terrain.js";
import type { Piece } from "./plan/draggables.js";
import { Draggables, gapTo } from "./plan/draggables.js";
import { HerdView } from "./plan/herd-view.js";
import { levelText } from "./plan/level.js";
import type { Point } from "./plan/plan-canvas.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { SEEDS } from "./shell/controls.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";

const HINT = "Drag a wall, and the NavMesh is built again. Drag the home, and the agents follow.";
const LEVEL_FILE = "level.obj";
const FLOOR = { x: 0, y: 0, width: 40, height: 24 };
const HOME = { x: 20, y: 12, radius: 0.5 };
const RADIUS = 0.5;
/** Seconds that are run before the first frame, since all agents start at home. */
const HEAD_START = 20;
const WALLS: readonly TileRect[] = [
  { x: 13, y: 7, width: 1, height: 10 },
  { x: 17, y: 17, width: 10, height: 1 },
  { x: 26, y: 4, width: 1, height: 9 },
  { x: 16, y: 6, width: 7, height: 1 },
  { x: 30, y: 14, width: 7, height: 1 },
  { x: 3, y: 11, width: 7, height: 1 },
];

export async function start(panel: Panel): Promise<Demo> {
  const { controls } = panel;
  const plan = new PlanCanvas(panel, `Agents on a NavMesh among walls. ${HINT}`);
  const pieces = new Draggables<Piece>(panel.settings, plan, FLOOR, [...WALLS, HOME]);
  const walls = (): TileRect[] => pieces.shapes().filter((piece) => "width" in piece);
  const home = (): Vector3 => [pieces.shapes()[WALLS.length].x, 0, pieces.shapes()[WALLS.length].y];
  const level = (): string => levelText(FLOOR, walls());
  const buildMesh = (): Promise<DetourNavigation> =>
    createNavigation(readObj(level(), LEVEL_FILE), { radius: RADIUS });
  let mesh = await buildMesh();
  let surface = mesh.surface();
  panel.onLeave(() => mesh.dispose());
  // The herd keeps this port while the mesh behind it is replaced.
  const navigation: Navigation = {
    nearest: (...query) => mesh.nearest(...query),
    path: (...query) => mesh.path(...query),
  };

  const agents = controls.slider("agents", "Agents", { least: 1, most: 40, usual: 10 });
  const range = controls.slider("range", "Range", { least: 3, most: 30, usual: 14 }, " m");
  const leash = controls.slider("leash", "Leash", { least: 4, most: 24, usual: 15 }, " m");
  const seed = controls.slider("seed", "Seed", SEEDS);
  const recipe = (): HerdRecipe => ({
    version: 1,
    seed: seed.value,
    agents: agents.value,
    radius: RADIUS,
    speed: 3,
    home: home(),
    range: range.value,
    leash: leash.value,
    wait: [0.5, 1.5],
  });

  let view: HerdView;
  let meshed = level();
  plan.onDrag(
    (point) => pieces.take(point),
    async (_, point) => {
      if (pieces.dragTo(point) === WALLS.length)
        for (const agent of view.herd.agents()) view.herd.system.setHome(agent, home());
      if (meshed === level()) return;
      meshed = level();
      const [old, next] = [mesh, await buildMesh()];
      [mesh, surface] = [next, next.surface()];
      old.dispose();
      // A NavMeshAgent reports a closed path by itself. These walkers must be told.
      for (const agent of view.herd.agents())
        if (walls().some((wall) => crosses(view.wayAhead(agent), wall))) view.block(agent);
    },
  );

  return {
    hint: HINT,
    legend: { "home and leash": "#e8890c", NavMesh: "#cbe7f3", "target reached": "#9db4bd" },
    build() {
      view = new HerdView(createHerd(recipe(), { navigation }), RADIUS, ([x, , z]) => [x, z]);
      view.skip(HEAD_START);
    },
    advance: (seconds) => view.herd.tick(seconds),
    draw() {
      plan.begin("#2f3a44", FLOOR, 0.8);
      plan.fill(FLOOR, "#eef1f3");
      paintSurface(plan, surface);
      const [x, , y] = home();
      plan.outline({ x, y, radius: leash.value }, "#e8890c", 0.12);
      pieces.paint("#55626e", "#2f3a44");
      plan.fill({ ...HOME, x, y }, "#e8890c");
      view.paint(plan);
    },
    figures: () => [...view.figures(), `${surface.triangles.length / 3} mesh triangles`],
    buttons: { "Skip 60 s": () => view.skip(60) },
    takeaway: {
      recipe,
      command: () => `wander recipe.json --level ${LEVEL_FILE} --seconds 600`,
      files: { [LEVEL_FILE]: level },
    },
  };
}

function paintSurface(plan: PlanCanvas, { vertices, triangles }: TriangleMesh): void {
  for (let at = 0; at < triangles.length; at += 3) {
    const points = Array.from(triangles.subarray(at, at + 3), (corner): Point => [
      vertices[3 * corner],
      vertices[3 * corner + 2],
    ]);
    plan.fill({ points }, "#cbe7f3");
    plan.outline({ points }, "#b0d6e7", 0.05);
  }
}

function crosses(route: readonly Point[], wall: TileRect): boolean {
  return route.slice(1).some(([toX, toY], index) => {
    const [x, y] = route[index];
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / RADIUS) + 1;
    const shares = Array.from({ length: steps + 1 }, (_, step) => step / steps);
    return shares.some((share) => gapTo(wall, [x + share * (toX - x), y + share * (toY - y)]) < RADIUS / 2);
  });
}
