// `shareWorld` and `joinWorld`, which in Unity take a component's handle too.
import { isRecord } from "#platform";
import type { Listener } from "../../core/emitter.js";
import type { Answer } from "../../sharing/answers.js";
import type { Ask } from "../../sharing/client.js";
import { WorldClient } from "../../sharing/client.js";
import type { Send } from "../../sharing/line.js";
import type { ShareOptions } from "../../sharing/share-options.js";
import { shareWorld as sharePlainWorld, WorldServer } from "../../sharing/server.js";
import type { World } from "../../world/index.js";
import { coreOf } from "../../world/index.js";
import type { Owner } from "../behaviours/owner.js";
import { currentOwner } from "../behaviours/owner.js";
import { awaitable } from "../behaviours/waits.js";
import { commands } from "../commands/commands.generated.js";
import { HostedWorld } from "../hosted/hosted-world.js";
import type { WorldHandle, WorldPoint } from "./handle-types.js";
import { listenOnce } from "./listeners.js";
import { worldPointOf } from "./scene-origin.js";
import { currentContext } from "../commands/connection.js";

const servers = new WeakMap<HostedWorld, { readonly server: WorldServer; readonly owner: Owner }>();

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
  // A behaviour that starts again takes the place of its last start, as it would in a new environment.
  const last = servers.get(hosted);
  if (last?.owner.isStopped === true) last.server.close();
  const server = new WorldServer(hosted.world, options, hosted.share());
  servers.set(hosted, { server, owner: currentOwner() });
  return server;
}

/** An answer is not heard once the behaviour that asked has stopped. */
class SceneClient extends WorldClient {
  protected override answered(ask: Ask, onAnswer?: Listener<Answer>): Promise<Answer> | void {
    if (onAnswer === undefined) return awaitable(ask);
    listenOnce<Answer>((listener) => {
      let isListening = true;
      ask((answer) => isListening && listener(answer));
      return () => (isListening = false);
    }, onAnswer);
  }
}

export function joinWorld(replica: World, send: Send): WorldClient {
  if (!isHandle(replica)) return new SceneClient(coreOf(replica), send);
  const hosted = hostedOf(replica);
  return new SceneClient(hosted.world, send, hosted.share());
}
