import { createGround } from "../headless/physx/physx-ground.js";
import { sampleHeights } from "../headless/terrain/terrain.js";
import type { Ground, ScatterLayer, ScatterRecipe } from "../index.js";
import { startScatter } from "../index.js";
import { meshOfField } from "../tools/sample-solids.js";
import { brief, report, time } from "./measure.js";
import { inRig } from "./rig.js";

const COUNT = 20_000;
const SIDE = 640;
const RADIUS = SIDE / Math.sqrt(4 * Math.PI);
const LAYER: ScatterLayer = { name: "ore", count: COUNT, maxSlope: 45 };

/** Both grounds have the same area, and triangles about 5 m across. */
async function benchOnPhysX(): Promise<void> {
  const far = RADIUS + 12;
  const level = await createGround(sampleHeights({ columns: 129, rows: 129, cellSize: 5 }, () => 0));
  const ball = await createGround(
    meshOfField((x, y, z) => Math.hypot(x, y, z) - RADIUS, [-far, -far, -far], [far, far, far], 5),
  );
  const timeOf = (recipe: ScatterRecipe, ground: Ground): number =>
    time(() => startScatter(recipe, ground).finish(), 3).milliseconds;
  const flat = timeOf({ area: { x: 0, z: 0, width: SIDE, length: SIDE }, layers: [LAYER] }, level);
  const area = { x: -far, z: -far, width: 2 * far, length: 2 * far };
  const round = timeOf({ area, up: { awayFrom: [0, 0, 0] }, layers: [{ ...LAYER, surface: "all" }] }, ball);
  report(
    "Node, PhysX: a ball over level ground",
    round / flat,
    "×",
    `${brief(round)} against ${brief(flat)} ms`,
    { most: 4 },
  );
  for (const ground of [level, ball]) ground.dispose();
}

export async function benchSurfaces(): Promise<void> {
  console.log("The same layer on a ball and on level ground, and the streaming scene on a planet");
  await benchOnPhysX();
  const bake = inRig("planetBake", "QuickJS", "Mono");
  const walk = bake && inRig("planetWalk", "QuickJS", "Mono");
  if (bake === undefined || walk === undefined) return;
  const basis = `${brief(bake.milliseconds)} against ${brief(bake.level)} ms, with ${brief(bake.queries)} queries each`;
  report("Mono, QuickJS: a ball over level ground", bake.milliseconds / bake.level, "×", basis, { most: 4 });
  report("the first load: the worst frame", walk.worstOfLoad, " ms", `of ${brief(walk.loadFrames)}`, {
    most: 6,
  });
  report("10 km at 10 m/s: the mean frame", walk.mean, " ms", `${brief(walk.things)} things in view`);
  report("  the 99th percentile", walk.p99, " ms", "", { most: 2 });
  report("  the worst", walk.worst, " ms", "", { most: 6 });
  report("  the longest call into the script", walk.longestCall, " ms", "", { most: 3 });
  report("  the script's heap at the end", walk.heap, " MB");
  report("  process memory at 10 km over that at 2 km", walk.growth, "×", "", { most: 1.1 });
}
