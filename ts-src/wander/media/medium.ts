import { badValue } from "../../core/input-error.js";
import type { Medium } from "../agents/agent.js";
import type { Space } from "../agents/ports.js";
import type { AgentSettings } from "../agents/settings.js";
import { Air } from "./air.js";
import { Ledge } from "./ledge.js";

/** Undefined for an agent on a mesh or in the open plane. */
export function mediumOf(
  agent: number,
  settings: AgentSettings,
  space: Space | undefined,
): Medium | undefined {
  const { ground } = settings;
  if (ground !== "air" && ground !== "ledge") return undefined;
  if (space === undefined) throw badValue("ground", ground, "Give the system a space port.");
  return ground === "air" ? new Air(space, agent, settings) : new Ledge(space, agent, settings);
}
