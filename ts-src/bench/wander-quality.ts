// How well targets are chosen. Nothing here is timed, so the tests hold it to the same figures.
import { combine, HASH_RANGE } from "../core/hash.js";
import { distanceInSpace } from "../core/vectors.js";
import type { DetourNavigation } from "../headless/index.js";
import { createObstacles } from "../headless/index.js";
import { recordTracks } from "../headless/record-tracks.js";
import type { HerdRecipe, Vector3 } from "../index.js";
import { checkTracks, createWanderSystem } from "../index.js";
import { lengthOf } from "../wander/agents/agent.js";
import { clearanceOf } from "../wander/check-tracks.js";
import { readHerdRecipe } from "../wander/herd-recipe.js";

const [RANGE, LEASH] = [10, 15];
const EDGE_BAND = 0.05;

/** Shares of all targets, but for the last, which is a ratio of densities. */
export interface TargetFigures {
  readonly unreachable: number;
  readonly beyondRange: number;
  readonly beyondLeash: number;
  readonly onEdge: number;
  readonly centreOverRim: number;
}

type Hop = readonly [from: Vector3, to: Vector3];

function randomFrom(seed: number): () => number {
  let draws = 0;
  return () => combine(seed, draws++) / HASH_RANGE;
}

function inDisc(random: () => number, [x, y, z]: Vector3, radius: number): Vector3 {
  const [reach, angle] = [radius * Math.sqrt(random()), 2 * Math.PI * random()];
  return [x + reach * Math.cos(angle), y, z + reach * Math.sin(angle)];
}

/** Ours, the classic recipe's, and the edge share of an even spread over the same ground. */
export function measureTargets(
  mesh: DetourNavigation,
  home: Vector3,
  count: number,
): { ours: TargetFigures; classic: TargetFigures; evenOnEdge: number } {
  const random = randomFrom(1);
  const across = (a: Vector3, b: Vector3): number => Math.hypot(a[0] - b[0], a[2] - b[2]);
  const isOnEdge = ([x, y, z]: Vector3): boolean =>
    [0, 1, 2, 3, 4, 5].some((turn) => {
      const beside: Vector3 = [
        x + EDGE_BAND * Math.cos((turn * Math.PI) / 3),
        y,
        z + EDGE_BAND * Math.sin((turn * Math.PI) / 3),
      ];
      return across(mesh.nearest(0, beside, 1) ?? home, beside) > 1e-3;
    });
  const even: Vector3[] = [];
  while (even.length < count) {
    const spot = inDisc(random, home, LEASH);
    const found = mesh.nearest(0, spot, 4);
    const path = found && across(found, spot) < 1e-3 ? mesh.path(0, home, found) : undefined;
    if (found && path?.every((corner) => distanceInSpace(corner, home) <= LEASH) === true) even.push(found);
  }
  const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
    items.filter(test).length / items.length;
  const densityOf = (targets: Vector3[], from: number, to: number): number => {
    const isIn = (point: Vector3): boolean =>
      across(point, home) >= from * LEASH && across(point, home) < to * LEASH;
    return shareOf(targets, isIn) / shareOf(even, isIn);
  };
  const figuresOf = (hops: readonly Hop[]): TargetFigures => {
    const paths = hops.map(([from, to]) => mesh.path(0, from, to));
    const targets = hops.map(([, to]) => to);
    return {
      unreachable: shareOf(paths, (path) => path === undefined),
      beyondRange: shareOf(paths, (path) => path !== undefined && lengthOf(path) > RANGE + 1e-4),
      beyondLeash: shareOf(
        paths,
        (path) => path?.some((corner) => distanceInSpace(corner, home) > LEASH + 1e-4) === true,
      ),
      onEdge: shareOf(targets, isOnEdge),
      centreOverRim: densityOf(targets, 0, 0.3) / densityOf(targets, 0.85, 1),
    };
  };

  const ours: Hop[] = [];
  let at = home;
  const movers = {
    locate: () => at,
    walk: (_: number, corners: readonly Vector3[]) =>
      void ours.push([at, (at = corners[corners.length - 1])]),
    stop: () => undefined,
  };
  const system = createWanderSystem({ navigation: mesh, movers });
  system.add(0, { range: RANGE, leash: LEASH, home });
  while (ours.length < count) {
    system.tickTo(system.nextDue());
    system.signal(0, "arrived");
  }

  // The classic has no home. It gets the usual one: pick again until the point is within the leash.
  const classic: Hop[] = [];
  for (let from = home; classic.length < count;) {
    const spot = inDisc(random, from, RANGE);
    const to = across(spot, home) <= LEASH ? mesh.nearest(0, spot, RANGE) : undefined;
    if (to !== undefined) classic.push([from, to]);
    if (to !== undefined && mesh.path(0, from, to) !== undefined) from = to;
  }
  return { ours: figuresOf(ours), classic: figuresOf(classic), evenOnEdge: shareOf(even, isOnEdge) };
}

/** The share of trips on which a body overlaps an obstacle, in a pen of which obstacles cover a tenth. */
export async function measureTrips(count: number): Promise<{ trips: number; ours: number; classic: number }> {
  const random = randomFrom(2);
  const boxes = Array.from({ length: 16 }, (_, cell) => ({
    x: (cell % 4) * 7.5 + random() * 5,
    y: Math.floor(cell / 4) * 5 + random() * 3.5,
    width: 2.5,
    height: 1.5,
  }));
  const recipe: HerdRecipe = {
    agents: 10,
    radius: 0.4,
    wait: 0.2,
    bounds: { x: 0, y: 0, width: 30, height: 20 },
    obstacles: boxes,
  };
  const settings = readHerdRecipe(recipe, true);
  const [obstacles, bare] = [await createObstacles(boxes), await createObstacles(boxes)];
  const { tracks, report } = recordTracks(settings, { obstacles }, count / 4);
  const trips = report.causes.chose ?? 0;

  let clipped = 0;
  let [x, y] = tracks[0][0].slice(1);
  for (let trip = 0; trip < count;) {
    const [toX, toY] = [30 * random(), 20 * random()];
    if (!bare.isClear(0, toX, toY, 0.4) || !bare.isWayClear(0, x, y, toX, toY, 0.001)) continue;
    if (settings.obstacles.some((shape) => clearanceOf(shape, [x, y], [toX, toY]) < 0.4)) clipped++;
    [x, y] = [toX, toY];
    trip++;
  }
  for (const world of [obstacles, bare]) world.dispose();
  return { trips, ours: checkTracks(recipe, tracks).length / trips, classic: clipped / count };
}
