import type { HerdRecipe, Navigation, TileRect, Vector3 } from "wildseed";
import { createHerd } from "wildseed";
import type { DetourNavigation } from "../../ts-src/headless/recast/detour-navigation.js";
import { createNavigation } from "../../ts-src/headless/recast/detour-navigation.js";
import { readObj } from "../../ts-src/headless/terrain/read-obj.js";
import type { TriangleMesh } from "../../ts-src/headless/terrain/terrain.js";
import type { Piece } from "./plan/draggables.js";
import { DRAG_KEYS, Draggables, gapTo } from "./plan/draggables.js";
import { HerdView } from "./plan/herd-view.js";
import { levelText } from "./plan/level.js";
import type { Point } from "./plan/plan-canvas.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { everyFrame, playFrames } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";
import { SEEDS } from "./shell/panel.js";
import { offer } from "./shell/share.js";

const HINT = `Drag a wall, and the NavMesh is built again. Drag the home, and the agents follow. ${DRAG_KEYS}`;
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

export async function start(panel: Panel): Promise<void> {
  const plan = new PlanCanvas(panel, `Agents on a NavMesh among walls. ${HINT}`);
  const pieces = new Draggables<Piece>(panel, plan, FLOOR, [...WALLS, HOME]);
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

  const agents = panel.slider("agents", "Agents", { least: 1, most: 40, usual: 10 });
  const range = panel.slider("range", "Range", { least: 3, most: 30, usual: 14 }, " m");
  const leash = panel.slider("leash", "Leash", { least: 4, most: 24, usual: 15 }, " m");
  const seed = panel.slider("seed", "Seed", SEEDS);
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
  const refresh = offer(panel, {
    recipe,
    command: () => `wander recipe.json --level ${LEVEL_FILE} --seconds 600`,
    files: { [LEVEL_FILE]: level },
  });

  let view: HerdView;
  const restart = (): void => {
    const herd = createHerd(recipe(), { navigation });
    view = new HerdView(herd, RADIUS, ([x, , z]) => [x, z]);
    view.skip(HEAD_START);
    refresh();
  };
  restart();
  panel.onChange(restart);
  panel.say(HINT);

  let meshed = level();
  let isBuilding = false;
  /** Builds again until the mesh has caught up with a wall that is still moving. */
  const rebuildMesh = async (): Promise<void> => {
    for (isBuilding = true; meshed !== level();) {
      meshed = level();
      const next = await buildMesh();
      if (panel.leaving.aborted) return next.dispose();
      mesh.dispose();
      [mesh, surface] = [next, next.surface()];
      // A NavMeshAgent reports a closed path by itself. These walkers must be told.
      for (const [agent, route] of [...view.routes])
        if (walls().some((wall) => crosses(route, wall))) view.herd.system.signal(agent, "blocked");
    }
    isBuilding = false;
  };
  pieces.onMove = (index) => {
    if (index === WALLS.length)
      for (const agent of view.herd.agents()) view.herd.system.setHome(agent, home());
    else if (!isBuilding) rebuildMesh().catch((error: unknown) => panel.complain(error));
    refresh();
  };

  playFrames(panel, (seconds) => view.herd.tick(seconds));
  panel.button("Skip 60 s", () => view.skip(60));
  everyFrame(panel, () => {
    plan.begin("#2f3a44", FLOOR, 0.8);
    plan.fill(FLOOR, "#eef1f3");
    paintSurface(plan, surface);
    const [x, , y] = home();
    plan.outline({ x, y, radius: leash.value }, "#e8890c", 0.12);
    pieces.paint("#55626e", "#2f3a44");
    plan.fill({ ...HOME, x, y }, "#e8890c");
    view.paint(plan);
    panel.report([...view.figures(), `${surface.triangles.length / 3} mesh triangles`]);
  });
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
