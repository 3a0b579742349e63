// `shareWorld` and `joinWorld`, which in Unity take a component's handle too.
import { isRecord } from "#platform";
import type { Listener } from "../../core/emitter.js";
import type { Answer } from "../../sharing/answers.js";
import { WorldClient } from "../../sharing/client.js";
import type { Send } from "../../sharing/line.js";
import type { ShareOptions } from "../../sharing/share-options.js";
import { shareWorld as sharePlainWorld, WorldServer } from "../../sharing/server.js";
import type { World } from "../../world/index.js";
import { coreOf } from "../../world/index.js";
import { awaitable } from "../behaviours/waits.js";
import { commands } from "../commands/commands.generated.js";
import { HostedWorld } from "../hosted/hosted-world.js";
import type { WorldHandle, WorldPoint } from "./handle-types.js";
import { worldPointOf } from "./scene-origin.js";
import { currentContext } from "../commands/connection.js";

function isHandle(world: World): world is WorldHandle {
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

export function shareWorld(world: World, given: ShareOptions<WorldPoint>): WorldServer {
  const options = withWorldPoints(given);
  if (!isHandle(world)) return sharePlainWorld(world, options);
  const hosted = hostedOf(world);
  return new WorldServer(hosted.world, options, hosted.share());
}

/** An awaited request ends with its behaviour, as any wait does. */
class SceneClient extends WorldClient {
  protected override promised(ask: (this: void, onAnswer: Listener<Answer>) => void): Promise<Answer> {
    return awaitable(ask);
  }
}

export function joinWorld(replica: World, send: Send): WorldClient {
  if (!isHandle(replica)) return new SceneClient(coreOf(replica), send);
  const hosted = hostedOf(replica);
  return new SceneClient(hosted.world, send, hosted.share());
}
