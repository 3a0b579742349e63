import { allocate } from "#platform";
import type { Vector3 } from "../core/values.js";
import type { WanderPorts } from "../wander/wander-system.js";
import type { Link } from "./link.js";

const PENDING = -1;

/** The wander ports on Unity's agents. An agent's number is its C# `Wanderer`'s handle. */
export function bridgeWanderPorts({ bridge, channel }: Link): WanderPorts {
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
      walk(agent, corners) {
        const target = corners[corners.length - 1];
        bridge.WalkAgent(agent, target[0], target[1], target[2]);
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
        const numbers = allocate(count * 3);
        const corners: Vector3[] = [];
        channel.receive(numbers, 0);
        for (let at = 0; at < count * 3; at += 3)
          corners.push([numbers[at], numbers[at + 1], numbers[at + 2]]);
        return corners;
      },
    },
    obstacles: {
      isClear(agent, x, y, radius) {
        return bridge.IsClear(agent, x, y, radius);
      },
      isWayClear(agent, _fromX, _fromY, x, y, radius) {
        return bridge.IsWayClear(agent, x, y, radius);
      },
    },
  };
}
