import type { NumberSet } from "#platform";
import { allocate } from "#platform";
import type { Vector3 } from "../../core/values.js";
import type { Mark } from "../../wander/agents/errand.js";
import type { WanderPorts } from "../../wander/agents/status.js";
import type { Link } from "../bridge/link.js";
import { receivePoints } from "../bridge/link.js";

const PENDING = -1;

const unlessNone = (metres: number): number | undefined => (metres < 0 ? undefined : metres);

export function inAxes(isUpright: boolean, point: Vector3): Vector3 {
  return isUpright ? [point[0], point[2], point[1]] : point;
}

/** Where the point or the transform is that C# holds for an agent's errand. */
export function markOf({ bridge, channel }: Link, agent: number): Mark {
  const found = allocate(3);
  return () => {
    if (!bridge.LocateMark(agent)) return undefined;
    channel.receive(found, 0);
    return [found[0], found[1], found[2]];
  };
}

/**
 * The wander ports on Unity's agents. An agent's number is its C# `Wanderer`'s handle. Those in `upright`
 * walk an A* graph in the XY plane, which C# shows to the script with y and z swapped.
 */
export function bridgeWanderPorts(link: Link, upright: NumberSet): WanderPorts {
  const { bridge, channel } = link;
  const located = allocate(6);
  const nearest = allocate(3);
  return {
    movers: {
      locate(agent) {
        if (!bridge.LocateAgent(agent)) return undefined;
        channel.receive(located, 0);
        return [located[0], located[1], located[2]];
      },
      homeOf() {
        return [located[3], located[4], located[5]];
      },
      walk(agent, corners, speed) {
        const target = corners[corners.length - 1];
        if (corners.length > 2) {
          const numbers = allocate(3 * (corners.length - 2));
          for (let at = 0; at < numbers.length; at++) numbers[at] = corners[1 + Math.floor(at / 3)][at % 3];
          channel.send(numbers, 0, numbers.length);
          bridge.TakeCorners(agent);
        }
        bridge.WalkAgent(agent, target[0], target[1], target[2], speed);
      },
      hasRoom(agent, fromX, fromY, toX, toY) {
        return bridge.HasRoom(agent, fromX, fromY, toX, toY);
      },
      isUpright(agent) {
        return upright.has(agent);
      },
      stop(agent) {
        bridge.StopAgent(agent);
      },
    },
    navigation: {
      nearest(agent, [x, y, z], reach) {
        if (!bridge.FindNearest(agent, x, y, z, reach)) return undefined;
        channel.receive(nearest, 0);
        return [nearest[0], nearest[1], nearest[2]];
      },
      path(agent, _from, [x, y, z]) {
        const count = bridge.FindPath(agent, x, y, z);
        if (count <= 0) return count === PENDING ? "pending" : undefined;
        return receivePoints(link, count);
      },
    },
    space: {
      castBall(agent, from, to, radius) {
        return unlessNone(bridge.CastBall(agent, from[0], from[1], from[2], to[0], to[1], to[2], radius));
      },
      waterOver(agent, [x, y, z], top) {
        return unlessNone(bridge.WaterOver(agent, x, y, z, top[0], top[1], top[2]));
      },
    },
    obstacles: {
      isClear(agent, x, y, radius) {
        return bridge.IsClear(agent, x, y, radius);
      },
      isWayClear(agent, _fromX, _fromY, x, y, radius) {
        return bridge.IsWayClear(agent, x, y, radius);
      },
      isWayOpen(agent, fromX, fromY, toX, toY, radius) {
        return bridge.IsWayOpen(agent, fromX, fromY, toX, toY, radius);
      },
      groupOf(agent) {
        return bridge.ObstacleGroupOf(agent);
      },
    },
  };
}
