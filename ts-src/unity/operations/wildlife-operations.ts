// A world's animals in a scene. C# gives them bodies, and these say which things are animals and how they wander.
import type { Vector3 } from "../../core/values.js";
import { REACH } from "../../wander/agents/routes.js";
import { startOf } from "../../wildlife/start.js";
import { tame as tameAnimal } from "../../wildlife/taming.js";
import type { Int } from "../bridge/bridge.js";
import { receivePoints } from "../bridge/link.js";
import type { Context } from "../hosted/context.js";
import type { HostedWorld } from "../hosted/hosted-world.js";
import { fromAgentOptions } from "../settings/converters.generated.js";
import type * as cs from "../settings/csharp-types.js";
import { positionOf, positionValueOf } from "../settings/unity-values.js";

/** What an animal's wanderer is given. */
export interface AnimalOrders {
  readonly settings: cs.WanderSettings;
  readonly home: cs.Vector3;
}

/** The names of the layers whose things wander. */
export function layers({ world }: HostedWorld): string[] {
  return [...world.host.blueprint.settings.animals.keys()];
}

/** Those of them whose things fly or swim. */
export function layersInAir(hosted: HostedWorld): string[] {
  const { animals } = hosted.world.host.blueprint.settings;
  return layers(hosted).filter((name) => animals.get(name)?.settings.ground === "air");
}

/** For an animal that has got a body at a position. `own` is what its prefab's wanderer has. */
export function ordersFor(
  { world, bodies }: HostedWorld,
  bodyNumber: Int,
  id: string,
  layer: string,
  position: cs.Vector3,
  own: cs.WanderSettings,
): AnimalOrders {
  const animal = world.host.blueprint.settings.animals.get(layer);
  const settings = animal?.wander === undefined ? own : fromAgentOptions(animal.wander);
  const spread = settings.together.enabled ? undefined : animal?.usualSpread;
  // The scene can lag behind the world, in which the animal may be gone by now.
  const home = world.homeOf(id);
  const body = world.host.embody(id);
  if (body === undefined) bodies.delete(bodyNumber);
  else bodies.set(bodyNumber, body);
  return {
    settings: spread === undefined ? settings : { ...settings, together: { enabled: true, value: spread } },
    home: home === undefined ? position : positionValueOf(home),
  };
}

/** Makes an agent flee from a world's players too. Returns where it is to start, since it may stand in an obstacle, or in its ground. */
export function adopt(
  { wanderers, link }: Context,
  hosted: HostedWorld,
  agent: Int,
  bodyNumber: Int,
  at: cs.Vector3,
  home: cs.Vector3,
): cs.Vector3 {
  const found = wanderers.system.find(agent);
  const body = hosted.bodies.get(bodyNumber);
  if (found !== undefined) found.worldPlayers = () => hosted.players;
  if (found?.medium !== undefined)
    return positionValueOf(found.medium.nearest(agent, positionOf(at), REACH) ?? positionOf(at));
  if (found?.settings.isPlanar !== true || body === undefined) return at;
  const { bridge } = link;
  const hasRoom = ([x, y]: Vector3): boolean =>
    bridge.IsWayOpen(agent, x, y, x, y, found.settings.radius) && !bridge.IsEnclosed(agent, x, y);
  body.position = positionOf(at);
  const start = startOf(body, positionOf(home), found.settings, (point) =>
    hasRoom(point) ? point : undefined,
  );
  return start === undefined ? at : positionValueOf(start);
}

/** Takes a block of positions. */
export function setPlayers({ link }: Context, hosted: HostedWorld, count: Int): void {
  hosted.players = receivePoints(link, count);
}

/** Throws if it cannot be tamed. Its agent is 0 if it has none. */
export function tame(
  { wanderers }: Context,
  hosted: HostedWorld,
  time: number,
  id: string,
  hasBody: boolean,
  agent: Int,
): void {
  hosted.actAt(time, ({ world }) => tameAnimal(world, id, hasBody, wanderers.system.find(agent)));
}
