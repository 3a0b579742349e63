// `shareWorld` and `joinWorld`, which in Unity take a component's handle too.
import { isRecord } from "#platform";
import { joinWorld as joinPlainWorld, WorldClient } from "../../sharing/client.js";
import type { Send } from "../../sharing/line.js";
import type { ShareOptions } from "../../sharing/server.js";
import { shareWorld as sharePlainWorld, WorldServer } from "../../sharing/server.js";
import type { World } from "../../world/index.js";
import { commands } from "../commands/commands.generated.js";
import { HostedWorld } from "../hosted/hosted-world.js";
import type { WorldHandle } from "./api.js";
import { currentContext } from "../commands/connection.js";

function isHandle(world: World | WorldHandle): world is WorldHandle {
  return isRecord(world) && world.component !== undefined;
}

function hostedOf({ component }: WorldHandle): HostedWorld {
  return currentContext().objects.get(commands.openWorldUnloaded(component), HostedWorld);
}

export function shareWorld(world: World | WorldHandle, options: ShareOptions = {}): WorldServer {
  if (!isHandle(world)) return sharePlainWorld(world, options);
  const hosted = hostedOf(world);
  return new WorldServer(hosted.world, options, hosted.share());
}

export function joinWorld(replica: World | WorldHandle, send: Send): WorldClient {
  if (!isHandle(replica)) return joinPlainWorld(replica, send);
  const hosted = hostedOf(replica);
  return new WorldClient(hosted.world, send, hosted.share());
}
