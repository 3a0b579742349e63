import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import * as read from "../../core/values.js";
import { checkAgentOptions, WANDER_OPTIONS_FIELDS } from "../../wander/agents/recipe.generated.js";
import { agentSettingsOf } from "../../wander/agents/settings.js";
import { currentOwner } from "../behaviours/owner.js";
import { commands } from "../commands/commands.generated.js";
import { signedBits } from "../bridge/link.js";
import { fromAgentOptions } from "../settings/converters.generated.js";
import { packRecipe } from "./callbacks.js";
import type { UnityObject } from "../settings/unity-types.js";
import type { WandererHandle } from "./handle-types.js";
import { worldPointOf } from "./scene-origin.js";
import type { WanderScene } from "./scene-types.js";
import { wandererHandle } from "./wanderer-handle.js";
import { readMask, readObject, readVector } from "./scene-values.js";

const AGENT_FIELDS = [...WANDER_OPTIONS_FIELDS, "area", "score"] as const;
const GROUNDS = ["navMesh", "astar", "plane", "air", "ledge"] as const;
const WATER = 16;
const ALL_BUT_IGNORE_RAYCAST = 0xfffffffb;

/** The input is checked here, so that a fault has the caller's stack. */
export function wander(creature: UnityObject, options: WanderScene = {}): WandererHandle {
  const fields = new Fields(options, "", [
    ...AGENT_FIELDS,
    "flat",
    "water",
    "follow",
    "confiner",
    "obstacles",
    "sleepDistance",
  ]);
  const ground = fields.optional("ground", read.oneOf(GROUNDS)) ?? "navMesh";
  const isPlanar =
    ground === "plane" || ground === "ledge" || fields.optional("flat", read.oneOf(["xy"])) !== undefined;
  const given: Record<string, unknown> = {};
  for (const name of AGENT_FIELDS) given[name] = fields.optional(name, (value) => value);
  given.ground = ground === "navMesh" || ground === "astar" ? "navigation" : ground;
  if (options.home !== undefined && !Array.isArray(options.home))
    given.home = worldPointOf(options.home, "home");
  const agent = agentSettingsOf(checkAgentOptions(given, ""), isPlanar);

  // The component has these, and the game may change them there.
  for (const name of ["home", "radius"]) delete given[name];
  const { recipe, text } = packRecipe(given);
  const request = {
    settings: fromAgentOptions(checkAgentOptions(recipe, "")),
    isPlanar,
    isInAir: ground === "air" && !isPlanar,
    radius: fields.has("radius") ? agent.radius : 0,
  };
  const setup = {
    ground,
    hasHome: agent.home !== undefined,
    home: readVector(agent.home ?? [0, 0, 0], "home"),
    obstacleMask: signedBits(fields.optional("obstacles", readMask) ?? ALL_BUT_IGNORE_RAYCAST),
    waterMask: signedBits(fields.optional("water", readMask) ?? WATER),
    sleepDistance: fields.optional("sleepDistance", read.numberFrom(0, LIMITS.coordinate)) ?? 0,
    owner: currentOwner().entry(),
    follow: fields.optional("follow", readObject),
    confiner: fields.optional("confiner", readObject),
  };
  return wandererHandle(commands.createWanderer(creature, request, text, setup));
}
