import type { Vector3 } from "../../core/values.js";
import type { Agent } from "./agent.js";
import type { Navigation, Obstacles, Space } from "./ports.js";
import { SKIN } from "./ports.js";

/** The grounds that a system has. A plane with no obstacles is an open field. */
export interface Grounds {
  /** For agents on a mesh or graph. */
  readonly navigation?: Navigation;
  /** For agents in the XY plane. */
  readonly obstacles?: Obstacles;
  /** For agents in the air, in water or on ledges. */
  readonly space?: Space;
}

export type Route = readonly Vector3[] | undefined | "pending";

/** Metres up or down that one query reaches. Much more would find other floors. */
export const REACH = 4;
/** A point that lies farther than this to the side was pulled onto an edge, and is not the one that was asked for. */
const ON_SPOT = 0.02;
const MOST_QUERIES = 4;

/** The walkable point straight above or below a spot, on the floor nearest to the spot's height. */
export function groundAt(
  navigation: Navigation,
  agent: number,
  [x, start, z]: Vector3,
  rise: number,
): Vector3 | undefined {
  let y = start;
  // On a long slope the ground may be out of reach of the first query.
  const otherHeights =
    rise > REACH ? [start + Math.min(rise, 2 * REACH), start - Math.min(rise, 2 * REACH)] : [];
  for (let query = 0; query < MOST_QUERIES; query++) {
    const found = navigation.nearest(agent, [x, y, z], REACH);
    if (found === undefined) {
      if (otherHeights.length === 0) return undefined;
      y = otherHeights.pop() ?? y;
    } else {
      const aside = (found[0] - x) * (found[0] - x) + (found[2] - z) * (found[2] - z);
      const above = y - found[1];
      if (aside <= ON_SPOT * ON_SPOT) return found;
      if (4 * above * above < aside) return undefined;
      // The nearest point of a slope lies along its normal, which gives the slope's height at the spot.
      y = found[1] - aside / above;
    }
  }
  return undefined;
}

/** The way to a point that is already on the ground. */
export function routeTo({ navigation, obstacles }: Grounds, agent: Agent, from: Vector3, to: Vector3): Route {
  const { number, settings } = agent;
  if (agent.medium !== undefined) return agent.medium.path(number, from, to);
  if (!settings.isPlanar) return navigation?.path(number, from, to);
  const radius = settings.radius + SKIN;
  const isOpen =
    obstacles === undefined ||
    (obstacles.isClear(number, to[0], to[1], radius) &&
      obstacles.isWayClear(number, from[0], from[1], to[0], to[1], radius));
  return isOpen ? [from, to] : undefined;
}
