import type { Quaternion, Vector3 } from "./values.js";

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

function inverse([x, y, z, w]: Quaternion): Quaternion {
  return [-x, -y, -z, w];
}

export function rotated(turn: Quaternion, [x, y, z]: Vector3): Vector3 {
  const turned = product(product(turn, [x, y, z, 0]), inverse(turn));
  return [turned[0], turned[1], turned[2]];
}

/** The part of the turn from one rotation to another that is about the map's normal: z if it is upright, and else y. */
export function turnAboutUp(from: Quaternion, to: Quaternion, isUpright: boolean): Quaternion {
  const whole = product(to, inverse(from));
  const sine = whole[isUpright ? 2 : 1];
  const length = Math.sqrt(sine * sine + whole[3] * whole[3]);
  if (length < 1e-6) return [0, 0, 0, 1];
  return isUpright ? [0, 0, sine / length, whole[3] / length] : [0, sine / length, 0, whole[3] / length];
}
