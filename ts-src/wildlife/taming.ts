import { badValue } from "../core/input-error.js";
import type { Agent } from "../wander/agents/agent.js";
import type { CoreWorld } from "../world/index.js";

/**
 * Takes an animal out of its world for good. The caller keeps the body, which the world's event would otherwise free.
 * `agent` is undefined for a body that does not wander yet.
 * @throws InputError if it has no body now, or the world follows a server.
 */
export function tame(world: CoreWorld, id: string, hasBody: boolean, agent: Agent | undefined): void {
  if (!hasBody || !world.remove(id))
    throw badValue("id", id, "No animal with that id has a body now. Tame one that shows.");
  if (agent !== undefined) agent.worldPlayers = undefined;
}
