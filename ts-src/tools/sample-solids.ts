// A cave and a planet for `npm start` and the manual's demo, made as voxel terrain is.
import { Noise } from "../core/noise.js";
import type { Vector3 } from "../core/values.js";
import type { TriangleMesh } from "../headless/terrain/terrain.js";

/** Below 0 in rock, and above 0 in the open. */
export type Field = (x: number, y: number, z: number) => number;

/** The surface of a field inside a box, by surface nets: a vertex in each voxel that it crosses, and a quad across each edge. */
export function meshOfField(field: Field, least: Vector3, most: Vector3, voxel: number): TriangleMesh {
  const counts = least.map((start, axis) => Math.ceil((most[axis] - start) / voxel) + 1);
  const steps = [1, counts[0], counts[0] * counts[1]];
  const cellOf = (at: number): number[] => steps.map((step, axis) => Math.floor(at / step) % counts[axis]);
  const pointOf = (at: number): number[] => cellOf(at).map((index, axis) => least[axis] + index * voxel);
  const values = Float32Array.from({ length: steps[2] * counts[2] }, (_, at) => {
    const [x, y, z] = pointOf(at);
    return field(x, y, z);
  });
  const crossings = new Map<number, { readonly vertex: number; readonly points: number[][] }>();
  const triangles: number[] = [];
  values.forEach((value, at) => {
    for (let axis = 0; axis < 3; axis++) {
      const next = values[at + steps[axis]];
      if (
        value < 0 === next < 0 ||
        cellOf(at).some((index, each) => index === 0 || index === counts[each] - 1)
      )
        continue;
      const point = pointOf(at);
      point[axis] += (voxel * value) / (value - next);
      const [first, second] = [steps[(axis + 1) % 3], steps[(axis + 2) % 3]];
      const [a, b, c, d] = [at - first - second, at - second, at, at - first].map((cell) => {
        const crossing = crossings.get(cell) ?? { vertex: crossings.size, points: [] };
        crossings.set(cell, crossing);
        crossing.points.push(point);
        return crossing.vertex;
      });
      triangles.push(...(value < 0 ? [a, b, c, a, c, d] : [a, c, b, a, d, c]));
    }
  });
  const vertices = [...crossings.values()].flatMap(({ points }) =>
    [0, 1, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length),
  );
  return { kind: "mesh", vertices: Float32Array.from(vertices), triangles: Uint32Array.from(triangles) };
}

/** Two chambers with a pillar and a shelf, 64 m from end to end. The eastern floor dips below 0, where the lake is. */
export function cave(): TriangleMesh {
  const noise = new Noise(3);
  const field: Field = (x, y, z) => {
    const west = 1 - Math.hypot((x + 13) / 17, (y - 7) / (y > 7 ? 10 : 6), z / 13);
    const east = 1 - Math.hypot((x - 14) / 16, (y - 4) / 11, z / 12);
    const hollow = 4 * Math.log(Math.exp(2.5 * west) + Math.exp(2.5 * east)) - 0.5;
    const pillar = Math.hypot(x + 5, z - 4) - 1.6 - 0.04 * (y - 8) ** 2;
    const shelf = 2 * (Math.hypot((x + 24) / 10, (y - 8) / 1.8, (z - 5) / 9) - 1);
    return Math.min(hollow, pillar, shelf) + 1.3 * (noise.at(x / 11, z / 11, y / 11) - 0.5);
  };
  return meshOfField(field, [-35, -11, -17], [35, 21, 17], 0.8);
}

/** A hilly ball about the origin, some 30 m in radius. */
export function planet(): TriangleMesh {
  const noise = new Noise(8);
  const field: Field = (x, y, z) => {
    const far = Math.hypot(x, y, z) + 1e-9;
    return far - 29 - 2.5 * noise.at((1.5 * x) / far, (1.5 * z) / far, (1.5 * y) / far) ** 2;
  };
  return meshOfField(field, [-36, -36, -36], [36, 36, 36], 1.4);
}

export function objOf({ vertices, triangles }: TriangleMesh): string {
  const lines = (mark: string, numbers: string[]): string[] =>
    Array.from(
      { length: numbers.length / 3 },
      (_, at) => `${mark} ${numbers.slice(3 * at, 3 * at + 3).join(" ")}\n`,
    );
  return [
    ...lines(
      "v",
      Array.from(vertices, (part) => part.toPrecision(9)),
    ),
    ...lines(
      "f",
      Array.from(triangles, (corner) => String(corner + 1)),
    ),
  ].join("");
}
