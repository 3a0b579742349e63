// Where an animal's body starts: where it was left, or the nearest spot that is free.

import { cosDegrees, floorMod, sinDegrees } from "../core/math.js";
import { directionOf } from "../core/polyline.js";
import type { Vector3 } from "../core/values.js";
import { moved } from "../core/vectors.js";
import type { AgentSettings } from "../wander/agents/settings.js";
import type { AnimalBody } from "../world/index.js";

/** Metres. An animal with no free spot this near waits for one. */
const FARTHEST = 64;
const DIRECTIONS = 12;
/** Each ring of spots is this much wider than the last. */
const WIDENING = 1.3;

/** The spot on which a body would stand at a point. Undefined if it has no room there. */
export type Fit = (this: void, point: Vector3) => Vector3 | undefined;

/** An animal stays on its side of a blocker's edge, so that it is neither put into a farm nor out of its pen. */
export function startOf(
  body: AnimalBody,
  home: Vector3,
  { radius, frame }: AgentSettings,
  fit: Fit,
): Vector3 | undefined {
  const { position } = body;
  const { north } = frame;
  const isInside = body.isBlockedAt(position);
  const spotAt = (east: number, onward: number): Vector3 | undefined => {
    const spot = fit(moved(position, frame.mapped([east, 0, onward]), 1));
    return spot !== undefined && body.isBlockedAt(spot) === isInside ? spot : undefined;
  };
  // Each ring is tried from the side of its home, so that a group starts on one side of a fence.
  const [east, onward] = directionOf([position[0], position[north]], [home[0], home[north]]);
  let spot = spotAt(0, 0);
  for (let reach = 2 * radius; spot === undefined && reach <= FARTHEST; reach *= WIDENING) {
    for (let step = 0; spot === undefined && step < DIRECTIONS; step++) {
      const degrees = ((360 * Math.ceil(step / 2)) / DIRECTIONS) * (floorMod(step, 2) === 0 ? 1 : -1);
      const [cos, sin] = [reach * cosDegrees(degrees), reach * sinDegrees(degrees)];
      spot = spotAt(east * cos - onward * sin, east * sin + onward * cos);
    }
  }
  return spot;
}
