// Where a slot that can lie on any face looks for its ground. All points are in map space.
import type { Vector3 } from "../../core/values.js";

/** The six ways that a face can mostly look. A side view has only those from `FIRST_SIDE_ON_MAP` on. */
export const SIDES: readonly Vector3[] = [
  [0, 1, 0],
  [0, -1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];
export const FIRST_SIDE_ON_MAP = 2;
const AXES = [
  { along: 1, first: 0, second: 2 },
  { along: 0, first: 2, second: 1 },
  { along: 2, first: 0, second: 1 },
] as const;
export const SIDE = { top: 0, north: 4 } as const;

/** A short ray, which comes at a point from one side. */
export interface Aim {
  readonly point: Vector3;
  /** An index into `SIDES`. */
  readonly side: number;
  /** Metres from the ray's start to the point. Infinity makes it the recipe's own ray from above. */
  readonly front: number;
  /** Metres that it goes on for. */
  readonly back: number;
  /** True takes the face that is nearest to the point, and not the first. */
  readonly seeksNearest?: boolean;
  /** With this, no ray is cast, and the point is the ground. */
  readonly normal?: Vector3;
  /** The direction that a yaw is measured from. */
  readonly heading?: Vector3;
}

/** A point of the ground. */
export interface Stance {
  readonly position: Vector3;
  readonly normal: Vector3;
}

/** The side that a normal mostly looks to. The weights settle a ramp of exactly 45 degrees, whatever its rounding. */
export function sideOf(x: number, y: number, z: number): number {
  const east = 1.001 * Math.abs(x);
  const up = 1.002 * Math.abs(y);
  const north = Math.abs(z);
  if (up >= east && up >= north) return y > 0 ? 0 : 1;
  return east >= north ? (x > 0 ? 2 : 3) : z > 0 ? 4 : 5;
}

/** The axis that a side looks along, and the two that its lattice lies in. */
export function axesOf(side: number): (typeof AXES)[number] {
  return AXES[side >>> 1];
}

export function aimFromAbove(x: number, z: number): Aim {
  return { point: [x, 0, z], side: SIDE.top, front: Infinity, back: Infinity };
}
