import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createNavigation, createObstacles, readTerrain } from "../headless/index.js";
import { createHerd } from "../index.js";
import { inRepository } from "../tools/output/paths.js";
import { measureMazes, runGate, runLongMaze, runPen } from "./errand-quality.js";
import { brief, exportsOf, percentile, report, time } from "./measure.js";
import { releasedWorkloads } from "./released.js";
import { besideRelease, inRig, RUNTIMES } from "./rig.js";
import { measureTargets, measureTrips } from "./wander-quality.js";
import type * as Town from "./workloads/town.js";

const LEVEL = inRepository("../shared/terrain/nav_test.obj");
const percent = (share: number): string => `${brief(100 * share)}%`;

async function benchQuality(): Promise<void> {
  if (existsSync(LEVEL)) {
    const mesh = await createNavigation(readTerrain(LEVEL));
    const { ours, classic, evenOnEdge } = measureTargets(
      mesh,
      mesh.nearest(0, [4, -2, -2], 2) ?? [0, 0, 0],
      20_000,
    );
    for (const [name, label] of [
      ["unreachable", "unreachable"],
      ["beyondRange", "beyond range"],
      ["beyondLeash", "with a path beyond the leash"],
    ] as const) {
      report(`targets ${label}`, 100 * ours[name], "%", `classic ${percent(classic[name])}`, { most: 0 });
    }
    report(
      "targets on an edge, over an even spread's",
      ours.onEdge / evenOnEdge,
      "×",
      `${percent(ours.onEdge)}; classic ${percent(classic.onEdge)}`,
      { most: 2 },
    );
    report(
      "targets a square metre, centre over rim",
      ours.centreOverRim,
      "×",
      `classic ${brief(classic.centreOverRim)}`,
      { most: 1.3 },
    );
    mesh.dispose();
  } else console.log(`  skipped the level: ${LEVEL} does not exist`);
  const { trips, ours, classic } = await measureTrips(20_000);
  report(
    `2D trips that overlap an obstacle, of ${brief(trips)}`,
    100 * ours,
    "%",
    `classic ${percent(classic)}`,
    { most: 0 },
  );
}

/** Milliseconds for each order, in a bundle that has not run before. */
async function costOfAnOrder(
  workers: number,
  makePort: typeof createObstacles,
  folder?: string,
): Promise<number> {
  const { HOUSES, prepareOrders } = exportsOf("town", folder) as typeof Town;
  const obstacles = await makePort(HOUSES);
  const { milliseconds, result } = time(prepareOrders(obstacles, workers), 0, 1);
  obstacles.dispose();
  if (result < workers) throw new Error(`Only ${result} of ${workers} workers found a way.`);
  return milliseconds / workers;
}

export async function benchLongPaths(): Promise<void> {
  console.log("Long paths in the plane, on V8 and Box2D, beside the last release");
  const released = releasedWorkloads("town");
  const { createObstacles: releasedPort } = (await import(
    pathToFileURL(`${released}/../../headless/box2d/box2d-obstacles.ts`).href
  )) as { createObstacles: typeof createObstacles };
  for (const workers of [1, 2000]) {
    const now = await costOfAnOrder(workers, createObstacles);
    const then = await costOfAnOrder(workers, releasedPort, released);
    const onOurPort = await costOfAnOrder(workers, createObstacles, released);
    const basis = `${brief(now)} against ${brief(then)} ms each; its searches on today's port ${brief(onOurPort)}`;
    report(`${brief(workers)} sent across a town`, now / then, "×", basis, workers > 1 ? { most: 0.2 } : {});
  }
  for (const walls of [3, 15]) {
    const { cause, shortest, walked, ticksToSetOut } = await runLongMaze(walls, 60);
    if (cause !== "arrived") throw new Error(`The walk through the maze ended as "${cause}".`);
    const basis = `it set out after ${ticksToSetOut} ticks of 60 decisions`;
    report(`a walk of ${brief(shortest)} m in a maze, over the shortest`, walked / shortest, "×", basis, {
      most: 1.1,
    });
  }
}

export async function benchErrands(): Promise<void> {
  console.log("Errands in the plane, for bodies 1 m wide");
  const mazes = await measureMazes(Array(1000).keys());
  const ways = `${mazes.withWay} mazes have a way; ${mazes.refused} of the other ${mazes.withoutWay} were refused`;
  report(
    "agents that arrive and come home",
    (100 * Math.min(mazes.arrived, mazes.cameHome)) / mazes.withWay,
    "%",
    ways,
    { least: 100 },
  );
  report("the longest walk, over the shortest way", mazes.longest, "×", "", { most: 1.15 });
  report("the least gap to a wall", mazes.leastClearance, " m", "", { least: 0 });
  report(
    "the least distance in a pen of 60, over two minutes",
    (await runPen(true, 120)).leastGap,
    " m",
    "",
    { least: 0.9 },
  );
  const gates = [];
  for (let seed = 1; seed <= 20; seed++) gates.push(await runGate(seed));
  const seconds = gates.map((gate) => gate.seconds);
  report(
    "of 30, the fewest through a gate in 20 runs",
    Math.min(...gates.map(({ arrived }) => arrived)),
    "",
    `median ${brief(percentile(seconds, 0.5))} s, worst ${brief(percentile(seconds, 1))}`,
    { least: 30 },
  );
  for (const runtime of RUNTIMES) {
    const paths = inRig("paths", "QuickJS", runtime);
    if (paths === undefined) continue;
    const basis = `99th percentile ${brief(paths.p99)}; ${brief(paths.frames)} frames; the orders ${brief(paths.orders)} ms; worst frame of the first time ${brief(paths.coldWorst)}`;
    report(`${runtime}: the worst frame, 100 paths at once on QuickJS`, paths.worst, " ms", basis, {
      most: 2,
    });
  }
}

export async function benchWander(): Promise<void> {
  console.log("Wander: 20,000 targets at range 10 and leash 15, and frames at 60 a second");
  await benchQuality();

  const herd = createHerd({ agents: 10_000, bounds: { x: 0, y: 0, width: 1000, height: 1000 } });
  const frames = Array.from({ length: 3600 }, () => time(() => herd.tick(1 / 60), 0, 1).milliseconds);
  const extremes = `first ${brief(frames[0])}, worst after it ${brief(Math.max(...frames.slice(1)))}`;
  report("a median frame of 10,000 agents, on V8", percentile(frames, 0.5), " ms", extremes);

  const [pen, released] = besideRelease("pen", "QuickJS") ?? [];
  if (pen === undefined || released === undefined) return;
  const others = (figure: string, classic: string): string =>
    `the release: ${brief(released[figure])}; classic: ${brief(pen[classic])}`;
  console.log("  1,000 agents in 2D, on Mono with QuickJS");
  report(
    "script in a frame",
    pen.script,
    " ms",
    `the release: ${brief(released.script)}; 99th percentile ${brief(pen.scriptP99)}`,
    { most: 1 },
  );
  report("frames that 99% of decisions wait", pen.waitP99, "", "", { most: 3 });
  report(
    "the whole frame, over the classic in C#",
    pen.frame / pen.classic,
    "×",
    `the release: ${brief(released.frame / released.classic)}`,
    { most: 1 },
  );
  report("the first frame", pen.first, " ms", others("first", "classicFirst"));
  report("the worst frame after it", pen.worst, " ms", others("worst", "classicWorst"), { most: 4 });
}
