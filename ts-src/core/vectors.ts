import type { Vector3 } from "./values.js";

export function dot(a: Vector3, b: Vector3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector3, b: Vector3): Vector3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** The point that lies `times` a step from another. */
export function moved(from: Vector3, step: Vector3, times: number): Vector3 {
  return [from[0] + step[0] * times, from[1] + step[1] * times, from[2] + step[2] * times];
}

export function scaled(vector: Vector3, times: number): Vector3 {
  return [vector[0] * times, vector[1] * times, vector[2] * times];
}

export function distanceInSpace(a: Vector3, b: Vector3): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  const dz = a[2] - b[2];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** The same direction with a length of 1. Undefined for a vector too short to have one. */
export function unit(vector: Vector3): Vector3 | undefined {
  const length = Math.sqrt(dot(vector, vector));
  return length < 1e-6 ? undefined : scaled(vector, 1 / length);
}

/** The direction at right angles to `axis` that is nearest to `toward`. If they are parallel, it is a level one or y. */
export function across(axis: Vector3, toward: Vector3): Vector3 {
  const other: Vector3 = Math.abs(axis[1]) > 0.5 ? [0, 0, 1] : [0, 1, 0];
  return unit(moved(toward, axis, -dot(toward, axis))) ?? across(axis, other);
}
