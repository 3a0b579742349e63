import { Frame } from "../../core/frame.js";
import type { Ground, SpaceQuery } from "../../core/ground.js";
import { SpaceProbe } from "../../core/space-probe.js";
import type { Vector3 } from "../../core/values.js";
import { readBits } from "../../core/values.js";
import { distanceInSpace, moved, unit } from "../../core/vectors.js";
import type { Space } from "../agents/ports.js";

/** Which colliders are which, for creatures that fly, swim or walk ledges. */
export interface SpaceOptions {
  /** The physics layers that they cannot pass. Default: all but Ignore Raycast and Water. */
  readonly obstacleMask?: number;
  /** The physics layers that are water, triggers included. Default: Water. */
  readonly waterMask?: number;
}

type BallCast = (
  this: void,
  query: SpaceQuery,
  from: Vector3,
  to: Vector3,
  radius: number,
) => number | undefined;

const WATER = 16;
const SOLID = ~(WATER | 4) >>> 0;

/** The space port on a ground that can also cast a ball. */
export function spaceOn(
  ground: Ground,
  isPlanar: boolean,
  options: SpaceOptions | undefined,
  cast: BallCast,
): Space {
  const { obstacleMask = SOLID, waterMask = WATER } = options ?? {};
  const frame = new Frame(isPlanar);
  const water = new SpaceProbe(ground, frame, readBits(waterMask, "waterMask"), true);
  const solid = { layerMask: readBits(obstacleMask, "obstacleMask"), hitTriggers: false, isPlanar };
  return {
    isPlanar,
    castBall: (_, from, to, radius) => cast(solid, from, to, radius),
    waterOver(_, point, top) {
      const room = distanceInSpace(point, top);
      const up = unit(frame.mapped(moved(top, point, -1)));
      water.addCube(frame.mapped(top), 0.005);
      water.overlap();
      if (water.found[0] !== 0 || up === undefined) return water.found[0] !== 0 ? room : undefined;
      water.addRay(frame.mapped(point), up, room, room);
      water.cast();
      const dry = water.distanceOf(0);
      return dry === undefined ? undefined : room - dry;
    },
  };
}
