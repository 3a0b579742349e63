import type { Quaternion, Vector3 } from "./values.js";
import { cross, dot, scaled } from "./vectors.js";

/** The turn by `second`, and then by `first`. */
export function product(first: Quaternion, second: Quaternion): Quaternion {
  const [ax, ay, az, aw] = first;
  const [bx, by, bz, bw] = second;
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

export function inverse([x, y, z, w]: Quaternion): Quaternion {
  return [-x, -y, -z, w];
}

export function rotated(turn: Quaternion, [x, y, z]: Vector3): Vector3 {
  const turned = product(product(turn, [x, y, z, 0]), inverse(turn));
  return [turned[0], turned[1], turned[2]];
}

/** The part of the turn from one rotation to another that is about an axis of length 1. */
export function twistAbout(axis: Vector3, from: Quaternion, to: Quaternion): Quaternion {
  const whole = product(to, inverse(from));
  const sine = dot([whole[0], whole[1], whole[2]], axis);
  const length = Math.sqrt(sine * sine + whole[3] * whole[3]);
  if (length < 1e-6) return [0, 0, 0, 1];
  const [x, y, z] = scaled(axis, sine / length);
  return [x, y, z, whole[3] / length];
}

/** The rotation that takes y to `up` and z to `forward`. They have a length of 1, and are at right angles. */
export function lookRotation(forward: Vector3, up: Vector3): Quaternion {
  const right = cross(up, forward);
  const [xx, yy, zz] = [right[0], up[1], forward[2]];
  // Each form divides by one part of the answer, so the one with the greatest part is used.
  let turn: Quaternion;
  if (xx + yy + zz > 0)
    turn = [up[2] - forward[1], forward[0] - right[2], right[1] - up[0], 1 + xx + yy + zz];
  else if (xx >= yy && xx >= zz)
    turn = [1 + xx - yy - zz, up[0] + right[1], forward[0] + right[2], up[2] - forward[1]];
  else if (yy >= zz) turn = [up[0] + right[1], 1 + yy - xx - zz, forward[1] + up[2], forward[0] - right[2]];
  else turn = [forward[0] + right[2], forward[1] + up[2], 1 + zz - xx - yy, right[1] - up[0]];
  const length = Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2] + turn[3] * turn[3]);
  return [turn[0] / length, turn[1] / length, turn[2] / length, turn[3] / length];
}
