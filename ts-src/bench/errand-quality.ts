// How well agents get about in the plane. Nothing here is timed, so the tests hold it to the same figures.
import { combine, HASH_RANGE } from "../core/hash.js";
import { createObstacles } from "../headless/index.js";
import type { Herd, Vector3 } from "../index.js";
import { createHerd } from "../index.js";
import { clearanceOf } from "../wander/check-tracks.js";

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

type Point = readonly [number, number];

const RADIUS = 0.5;
const STEP = 0.02;
const apart = (a: readonly number[], b: readonly number[]): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const gapTo = ({ x, y, width, height }: Box, from: Point, to: Point): number =>
  clearanceOf({ x, z: y, width, length: height }, from, to);

/** A grid of cells with thin walls between some. Many such mazes have loops, and some have parts that are shut off. */
function mazeOf(seed: number): { walls: Box[]; side: number; start: Point; goal: Point } {
  let draws = 0;
  const random = (): number => combine(seed, draws++) / HASH_RANGE;
  const [cells, pitch] = [4 + Math.floor(4 * random()), 1.75 + 1.5 * random()];
  const walls: Box[] = [];
  for (let line = 1; line < cells; line++) {
    for (let along = 0; along < cells; along++) {
      if (random() < 0.42)
        walls.push({ x: line * pitch - 0.15, y: along * pitch - 0.15, width: 0.3, height: pitch + 0.3 });
      if (random() < 0.42)
        walls.push({ x: along * pitch - 0.15, y: line * pitch - 0.15, width: pitch + 0.3, height: 0.3 });
    }
  }
  const middle = (cell: number): number => (Math.floor(cell) + 0.5) * pitch;
  return {
    walls,
    side: cells * pitch,
    start: [middle(0), middle(cells * random())],
    goal: [middle(cells - 1), middle(cells * random())],
  };
}

/** Dijkstra's search among points on the rounded corners of the walls. It shares nothing with the product's. */
function shortestWay({ walls, side, start, goal }: ReturnType<typeof mazeOf>): number {
  const isOpen = (from: Point, to: Point): boolean =>
    walls.every(
      (wall) =>
        Math.min(from[0], to[0]) > wall.x + wall.width + RADIUS ||
        Math.max(from[0], to[0]) < wall.x - RADIUS ||
        Math.min(from[1], to[1]) > wall.y + wall.height + RADIUS ||
        Math.max(from[1], to[1]) < wall.y - RADIUS ||
        gapTo(wall, from, to) >= 0.96 * RADIUS,
    );
  const points: Point[] = [start, goal];
  for (const { x, y, width, height } of walls) {
    for (let turn = 15; turn < 360; turn += 30) {
      const [east, north] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
      const point = [
        x + (east > 0 ? width : 0) + RADIUS * east,
        y + (north > 0 ? height : 0) + RADIUS * north,
      ] as const;
      if (Math.min(...point) >= RADIUS && Math.max(...point) <= side - RADIUS && isOpen(point, point))
        points.push(point);
    }
  }
  const costs = points.map((_, index) => (index === 0 ? 0 : Infinity));
  const left = new Set(points.keys());
  for (
    let next = 0;
    next !== 1 && costs[next] < Infinity;
    next = [...left].reduce((a, b) => (costs[b] < costs[a] ? b : a))
  ) {
    left.delete(next);
    for (const other of left) {
      const cost = costs[next] + apart(points[next], points[other]);
      if (cost < costs[other] && isOpen(points[next], points[other])) costs[other] = cost;
    }
  }
  return costs[1];
}

export interface MazeFigures {
  withWay: number;
  arrived: number;
  cameHome: number;
  withoutWay: number;
  refused: number;
  /** The walk over the shortest way, at its worst. */
  longest: number;
  /** Metres between a body and a wall. */
  leastClearance: number;
}

export async function measureMazes(seeds: Iterable<number>): Promise<MazeFigures> {
  const figures = {
    withWay: 0,
    arrived: 0,
    cameHome: 0,
    withoutWay: 0,
    refused: 0,
    longest: 0,
    leastClearance: Infinity,
  };
  for (const seed of seeds) {
    const maze = mazeOf(seed);
    const { walls, side, start, goal } = maze;
    const obstacles = await createObstacles(walls);
    const herd = createHerd(
      {
        agents: 1,
        home: [...start, 0],
        leash: 0.6,
        speed: 6,
        wait: 0.1,
        bounds: { x: 0, y: 0, width: side, height: side },
      },
      { obstacles },
    );
    herd.restore({
      version: 1,
      agents: [{ agent: 0, position: [...start, 0], home: [...start, 0], draws: 0, goal: [...goal, 0] }],
    });
    const { position } = herd.walkers[0];
    const walkUntil = (isDone: () => boolean): number => {
      let length = 0;
      for (let step = 0; step < 3000 && !isDone(); step++) {
        const before = [position[0], position[1]] as const;
        herd.tick(STEP);
        length += apart(before, position);
        const here = [position[0], position[1]] as const;
        for (const wall of walls)
          figures.leastClearance = Math.min(figures.leastClearance, gapTo(wall, here, here) - RADIUS);
      }
      return length;
    };
    const length = walkUntil(() => herd.system.status(0).cause !== "sent");
    const [{ cause }, shortest] = [herd.system.status(0), shortestWay(maze)];
    if (shortest < Infinity) {
      figures.withWay++;
      if (cause === "arrived" && apart(position, goal) < 1e-6) figures.arrived++;
      figures.longest = Math.max(figures.longest, length / shortest);
      walkUntil(() => apart(position, start) <= 0.6);
      if (apart(position, start) <= 0.6) figures.cameHome++;
    } else {
      figures.withoutWay++;
      if (cause === "unreachable") figures.refused++;
    }
    obstacles.dispose();
  }
  return figures;
}

/** Returns the least distance between two bodies' centres. */
function runCrowd(herd: Herd, seconds: number, isDone: () => boolean): number {
  let least = Infinity;
  for (let step = 0; step * STEP < seconds && !isDone(); step++) {
    herd.tick(STEP);
    herd.walkers.forEach(({ position }, agent) => {
      for (let other = 0; other < agent; other++)
        least = Math.min(least, apart(position, herd.walkers[other].position));
    });
  }
  return least;
}

/** 60 bodies that are 1 m wide, at 6 m a second in a pen of 20 by 20 m. */
export async function runPen(
  hasPort: boolean,
  seconds: number,
): Promise<{ leastGap: number; arrivals: number }> {
  const obstacles = hasPort ? await createObstacles() : undefined;
  const herd = createHerd(
    { agents: 60, speed: 6, bounds: { x: 0, y: 0, width: 20, height: 20 } },
    { obstacles },
  );
  let arrivals = 0;
  herd.system.on(({ cause }) => (arrivals += cause === "arrived" ? 1 : 0));
  const leastGap = runCrowd(herd, seconds, () => false);
  obstacles?.dispose();
  return { leastGap, arrivals };
}

/** 30 are sent through a gate 1.6 m wide. Those that have fed walk home through it, against the rest. */
export async function runGate(
  seed: number,
): Promise<{ arrived: number; farthest: number; leastGap: number; seconds: number }> {
  const obstacles = await createObstacles([
    { x: 14, y: 0, width: 0.4, height: 9.2 },
    { x: 14, y: 10.8, width: 0.4, height: 9.2 },
  ]);
  const trough: Vector3 = [24, 10, 0];
  const herd = createHerd(
    { seed, agents: 30, home: [7, 10, 0], leash: 6, bounds: { x: 0, y: 0, width: 30, height: 20 } },
    { obstacles },
  );
  const sent = new Set(herd.agents());
  const figures = { arrived: 0, farthest: 0, seconds: 0 };
  for (const agent of sent) herd.system.goTo(agent, trough);
  herd.system.on(({ agent, cause }) => {
    if (cause === "sent" || !sent.delete(agent) || cause !== "arrived") return;
    figures.arrived++;
    figures.farthest = Math.max(figures.farthest, apart(herd.walkers[agent].position, trough));
  });
  const leastGap = runCrowd(herd, 300, () => ((figures.seconds += STEP), sent.size === 0));
  obstacles.dispose();
  return { ...figures, leastGap };
}

/** Walls that wind to and fro across a map of 512 m, with lanes of 30 m between them. */
export async function runLongMaze(
  walls: number,
  budget: number,
): Promise<{ cause: string; shortest: number; walked: number; ticksToSetOut: number }> {
  const maze: ReturnType<typeof mazeOf> = {
    side: 512,
    walls: Array.from({ length: walls }, (_, at) => ({
      x: at % 2 === 0 ? 0 : 30,
      y: 31 * at + 30,
      width: 482,
      height: 1,
    })),
    start: [15, 15],
    goal: [256, 31 * walls + 15],
  };
  const obstacles = await createObstacles(maze.walls);
  const bounds = { x: 0, y: 0, width: maze.side, height: maze.side };
  const herd = createHerd({ agents: 1, bounds, speed: 20 }, { obstacles });
  herd.restore({
    version: 1,
    agents: [{ agent: 0, position: [...maze.start, 0], draws: 0, goal: [...maze.goal, 0] }],
  });
  const { position } = herd.walkers[0];
  const figures = { shortest: shortestWay(maze), walked: 0, ticksToSetOut: 0 };
  while (herd.system.status(0).cause === "sent") {
    const before = [...position];
    herd.tick(STEP, budget);
    figures.walked += apart(before, position);
    if (figures.walked === 0) figures.ticksToSetOut++;
  }
  obstacles.dispose();
  return { ...figures, cause: herd.system.status(0).cause };
}
