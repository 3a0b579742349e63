// `shareWorld` and `joinWorld`, which in Unity take a component's handle too.
import { isRecord } from "#platform";
import { joinWorld as joinPlainWorld, WorldClient } from "../../sharing/client.js";
import type { Send } from "../../sharing/line.js";
import type { ShareOptions } from "../../sharing/share-options.js";
import { shareWorld as sharePlainWorld, WorldServer } from "../../sharing/server.js";
import type { World } from "../../world/index.js";
import { commands } from "../commands/commands.generated.js";
import { HostedWorld } from "../hosted/hosted-world.js";
import type { WorldHandle, WorldPoint } from "./api.js";
import { worldPointOf } from "./scene-origin.js";
import { currentContext } from "../commands/connection.js";

function isHandle(world: World | WorldHandle): world is WorldHandle {
  return isRecord(world) && world.component !== undefined;
}

function hostedOf({ component }: WorldHandle): HostedWorld {
  return currentContext().objects.get(commands.openWorldUnloaded(component), HostedWorld);
}

/** Anything but a function that returns a list is left for the server to refuse. */
function withWorldPoints(options: ShareOptions<WorldPoint>): ShareOptions {
  const locate = isRecord(options) ? options.locate : undefined;
  if (typeof locate !== "function") return options as ShareOptions;
  return {
    ...options,
    locate: (peer) => {
      const points = locate(peer);
      return Array.isArray(points)
        ? points.map((point: WorldPoint) => worldPointOf(point))
        : (points as undefined);
    },
  };
}

export function shareWorld(world: World | WorldHandle, given: ShareOptions<WorldPoint>): WorldServer {
  const options = withWorldPoints(given);
  if (!isHandle(world)) return sharePlainWorld(world, options);
  const hosted = hostedOf(world);
  return new WorldServer(hosted.world, options, hosted.share());
}

export function joinWorld(replica: World | WorldHandle, send: Send): WorldClient {
  if (!isHandle(replica)) return joinPlainWorld(replica, send);
  const hosted = hostedOf(replica);
  return new WorldClient(hosted.world, send, hosted.share());
}
