// The entry of the bundles that the Unity package ships. Its exports become the global `Wildseed`.
import type { Pipe } from "#host";
import { channelOver, ownText } from "#host";
import { VERSION } from "../core/version.js";
import { promises } from "./behaviours/owner.js";
import { dropWaits } from "./behaviours/waits.js";
import type { Bridge } from "./bridge/bridge.js";
import { bridgeBodies } from "./adapters/bridge-bodies.js";
import { BridgeGround } from "./adapters/bridge-ground.js";
import { Handles } from "./hosted/context.js";
import type { Entry } from "./dispatcher.js";
import { dispatcherFor } from "./dispatcher.js";
import { commands } from "./commands/commands.generated.js";
import { HostedWanderers } from "./hosted/hosted-wanderers.js";
import { register, registry } from "./hosted/registry.js";
import type { Wildseed } from "./script-api/api.js";
import { connection, currentContext } from "./commands/connection.js";
import { dungeonHandle } from "./script-api/handles.js";
import { wandererHandle } from "./script-api/wanderer-handle.js";
import { worldHandle } from "./script-api/world-handle.js";

export * from "../index.js";
export { registerBehaviour, registerHandler } from "./behaviours/running-entry.js";
export { nextFrame, wait } from "./behaviours/waits.js";
export { dungeon } from "./script-api/make-dungeon.js";
export { wander } from "./script-api/make-wanderer.js";
export { plant, spawn } from "./script-api/make-world.js";
export {
  originOffset,
  positionOf,
  absolutePositionOf,
  setWanderPlayers,
  setWanderViewers,
  shiftOrigin,
} from "./script-api/scene-origin.js";
export { joinWorld, shareWorld } from "./script-api/share-world.js";
export { cellsOf, pathsOf, pixelsOf, templateOf } from "./script-api/scene-shapes.js";

/** The starter's build uses it in place of `Promise`, so that no rejection in a user's script is lost. */
export const WatchedPromise = promises.type;

let entry: Entry | undefined;
let nextText = "";

/** Called by the script host. A bundle of another version refuses it, and C# checks the same from its side. */
export function connect(bridge: Bridge, pipe: Pipe, version: string): void {
  if (version !== VERSION) {
    // Some hosts would drop a thrown error's message.
    bridge.Fail(
      "",
      `Wildseed's bundle is version ${VERSION}, and its C# is ${version}. Reinstall the package.`,
    );
    return;
  }
  const link = { bridge, tray: pipe, channel: channelOver(pipe) };
  connection.context = { link, objects: new Handles(), wanderers: new HostedWanderers(link) };
  entry = dispatcherFor(connection.context);
}

/** Called by the host of an environment that the game owns, which goes on without Wildseed. */
export function disconnect(): void {
  dropWaits();
  connection.context = undefined;
  entry = undefined;
}

export function isConnected(): boolean {
  return entry !== undefined;
}

/**
 * Gives the next operation its text. It is no fourth argument of `call`, because PuerTS 3.0.2's QuickJS backend
 * leaks 32 bytes on each call that has four.
 */
export function say(text: string): void {
  nextText = ownText(text);
}

/** Called by the script host for every operation. */
export function call(operation: string, handle: number, amount: number): number {
  if (entry === undefined) throw new Error("Wildseed is not connected to Unity. Call connect() first.");
  const text = nextText;
  nextText = "";
  return entry(operation, handle, amount, text);
}

export const registerFilter: Wildseed["registerFilter"] = (name, filter) =>
  register(registry.filters, "filter", name, filter);
export const registerWeight: Wildseed["registerWeight"] = (name, weight) =>
  register(registry.weights, "weight", name, weight);
export const registerScore: Wildseed["registerScore"] = (name, score) =>
  register(registry.scores, "score", name, score);

export const ground: Wildseed["ground"] = () =>
  new BridgeGround(currentContext().link, commands.openGround());
export const bodies: Wildseed["bodies"] = () => bridgeBodies(currentContext().link, commands.openBodies());

export const worldOf: Wildseed["worldOf"] = (owner) => worldHandle(commands.findWorld(owner), false);
export const dungeonOf: Wildseed["dungeonOf"] = (owner) => dungeonHandle(commands.findDungeon(owner), false);
export const wandererOf: Wildseed["wandererOf"] = (owner) => wandererHandle(commands.findWanderer(owner));
