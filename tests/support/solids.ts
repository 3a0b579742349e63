import { meshOfField } from "../../ts-src/tools/sample-solids.js";
import { SolidGround } from "../portable/solid-ground.js";
import { square } from "./grounds.js";

export const gap = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));
export const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * b[axis], 0);

/** A recipe's fields for a cube about the origin. */
export const cube = (half) => ({ area: square(2 * half, -half, -half), rayHeight: half, rayDepth: 2 * half });

export const ball = (radius) => new SolidGround([{ centre: [0, 0, 0], radius }]);

/** Slabs 1 m thick, 5 m apart, whose tops are at 0, 5 and so on. */
export const floors = (count, half = 10) =>
  new SolidGround(
    Array.from({ length: count }, (_, at) => ({ centre: [0, 5 * at - 0.5, 0], half: [half, 0.5, half] })),
  );

/** It lies aslant, so that no face follows an axis. */
export const ring = () =>
  meshOfField(
    (x, y, z) => Math.hypot(Math.hypot(0.8 * x + 0.6 * y, z) - 20, 0.8 * y - 0.6 * x) - 7,
    [-30, -24, -30],
    [30, 24, 30],
    1.2,
  );

/** Where a rotation takes the y axis. */
export const upOf = ({ rotation: [x, y, z, w] }) => [
  2 * (x * y - z * w),
  1 - 2 * (x * x + z * z),
  2 * (y * z + x * w),
];

export function leastGap(things) {
  const points = things.map(({ position }) => position).sort((a, b) => a[0] - b[0]);
  let least = Infinity;
  points.forEach((point, at) => {
    for (let next = at + 1; next < points.length && points[next][0] - point[0] < least; next++)
      least = Math.min(least, gap(point, points[next]));
  });
  return least;
}

/** The normal and area of each of a mesh's triangles. */
export function facesOf({ vertices, triangles }) {
  return Array.from({ length: triangles.length / 3 }, (_, face) => {
    const [a, b, c] = [0, 1, 2].map((corner) => vertices.subarray(3 * triangles[3 * face + corner]));
    const [u, v] = [b, c].map((end) => [0, 1, 2].map((axis) => end[axis] - a[axis]));
    const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    const length = Math.hypot(...normal);
    return { normal: normal.map((part) => part / length), area: length / 2 };
  });
}
