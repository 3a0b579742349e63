import { BoundsGrid } from "../core/bounds-grid.js";
import { figureOf } from "../core/figures.js";
import { clamp } from "../core/math.js";
import { regionOf } from "../core/region.js";
import type { PlainShape } from "../core/shapes.js";
import { widen } from "../core/bounds.js";
import { boundsOf, isCircle, isPolygon } from "../core/shapes.js";
import { rounded } from "../core/text.js";
import type { Vector3 } from "../core/values.js";
import { distanceInSpace } from "../core/vectors.js";
import { readHerdRecipe } from "./herd-recipe.js";
import type { HerdRecipe } from "./agents/recipe.js";

/** An agent's samples, `[t, x, y]` or `[t, x, y, z]`, with straight motion between them. */
export type Track = readonly (readonly number[])[];

type Point = readonly [number, number];

const SLACK = 0.005;

export function distanceToLine([x, y]: Point, from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const share = clamp(((x - from[0]) * dx + (y - from[1]) * dy) / Math.max(dx * dx + dy * dy, 1e-12), 0, 1);
  return distanceInSpace([x, y, 0], [from[0] + dx * share, from[1] + dy * share, 0]);
}

function gapBetweenLines(a: Point, b: Point, c: Point, d: Point): number {
  const side = (p: Point, q: Point, r: Point): number =>
    (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
  if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return 0;
  return Math.min(
    distanceToLine(a, c, d),
    distanceToLine(b, c, d),
    distanceToLine(c, a, b),
    distanceToLine(d, a, b),
  );
}

/** How near a straight walk comes to a shape. */
export function clearanceOf(shape: PlainShape, from: Point, to: Point): number {
  if (isCircle(shape)) return distanceToLine([shape.x, shape.z], from, to) - shape.radius;
  if (figureOf(shape).contains(from[0], from[1])) return 0;
  const { minX, minZ, maxX, maxZ } = boundsOf(shape);
  const corners: readonly Point[] = isPolygon(shape)
    ? shape.points
    : [
        [minX, minZ],
        [maxX, minZ],
        [maxX, maxZ],
        [minX, maxZ],
      ];
  let least = Infinity;
  corners.forEach((corner, index) => {
    least = Math.min(
      least,
      gapBetweenLines(from, to, corner, corners[index + 1 < corners.length ? index + 1 : 0]),
    );
  });
  return least;
}

/**
 * Checks tracks against their recipe, by geometry alone: speed, leash, bounds and obstacles. Returns a line for each fault.
 * @example
 * ```ts
 * console.log(checkTracks({ speed: 2 }, [[[0, 1, 1], [2.5, 4, 5]]])); // []
 * ```
 */
export function checkTracks(recipe: HerdRecipe, tracks: readonly Track[]): string[] {
  const { agent, bounds, obstacles } = readHerdRecipe(
    recipe,
    tracks.length === 0 || tracks[0][0].length === 3,
  );
  const area = bounds.length > 0 ? regionOf(bounds) : undefined;
  const near = new BoundsGrid(
    obstacles.map((shape) => ({ shape, bounds: widen(boundsOf(shape), agent.radius) })),
  );
  const problems: string[] = [];
  const pointOf = (sample: readonly number[]): Vector3 => [
    sample[1],
    sample[2],
    agent.isPlanar ? 0 : sample[3],
  ];
  tracks.forEach((track, number) => {
    const home =
      agent.home === undefined
        ? area === undefined
          ? ([0, 0, 0] as const)
          : pointOf(track[0])
        : pointOf([0, ...agent.home]);
    track.forEach((sample, index) => {
      const last = track[Math.max(index - 1, 0)];
      const from = pointOf(last);
      const to = pointOf(sample);
      const complain = (fault: string): number =>
        problems.push(`Agent ${number} ${fault} at ${rounded(sample[0])} s.`);
      if (distanceInSpace(from, to) > (sample[0] - last[0]) * agent.speed * (1 + SLACK) + SLACK)
        complain("is too fast");
      if (distanceInSpace(to, home) > agent.leash + SLACK) complain("is beyond its leash");
      if (
        area !== undefined &&
        ![0.25, 0.5, 0.75, 1].every((share) =>
          area.contains(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share),
        )
      ) {
        complain("leaves its bounds");
      }
      const ends = [
        [from[0], from[1]],
        [to[0], to[1]],
      ] as const;
      if (
        near
          .touching(boundsOf({ points: ends }))
          .some(({ shape }) => clearanceOf(shape, ends[0], ends[1]) < agent.radius - SLACK)
      ) {
        complain("overlaps an obstacle");
      }
    });
  });
  return problems;
}
