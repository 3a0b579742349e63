// A layer with a group is read as a layer of homes that show nothing, whose children are the animals.
import { badValue, InputError } from "../core/input-error.js";
import { arrangedRulesOf } from "../scatter/places/read-arrangement.js";
import type { Scope } from "../scatter/rules/read-rules.js";
import type { Common, Rules } from "../scatter/rules/rules.js";
import type { CheckedAgentOptions } from "../wander/agents/recipe.generated.js";
import { checkAgentOptions } from "../wander/agents/recipe.generated.js";
import type { AgentSettings } from "../wander/agents/settings.js";
import { agentSettingsOf } from "../wander/agents/settings.js";
import type { CheckedPlantLayer } from "./recipe.generated.js";

/** Metres within which a group's targets lie, unless the recipe says. */
const TOGETHER = 5;

/** A layer whose things wander. */
export interface Animal {
  /** The layer's own options. Without them, a prefab's wanderer keeps those that it has. */
  readonly wander?: CheckedAgentOptions;
  /** The `together` of an animal whose options give none. */
  readonly usualSpread?: number;
  /** For an animal that has no prefab. */
  readonly settings: AgentSettings;
}

/** Undefined for a layer whose things stand still. */
export function animalOf(
  { wander, group }: CheckedPlantLayer,
  field: string,
  { frame, up }: Common,
): Animal | undefined {
  if ((wander ?? group) === undefined) return undefined;
  const own = wander ?? checkAgentOptions({}, "");
  const options = own.ground === "air" ? { ...own, up: own.up ?? up } : own;
  if (options.home !== undefined)
    throw badValue(`${field}.wander.home`, options.home, "Each has its slot for a home. Remove it.");
  const usualSpread = group === undefined ? undefined : TOGETHER;
  try {
    const settings = agentSettingsOf(
      { ...options, together: options.together ?? usualSpread },
      frame.isSideView,
    );
    return { wander: wander === undefined ? undefined : options, usualSpread, settings };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${field}.wander.${error.field}`, `${field}.wander.${error.message}`)
      : error;
  }
}

export function homeNameOf(layer: string): string {
  return `${layer} home`;
}

export function plantedRulesOf(
  layer: CheckedPlantLayer,
  field: string,
  scope: Omit<Scope, "kin" | "remember" | "isSpatial">,
): Rules {
  const { isSideView } = scope.common.frame;
  // The layer is read as it was written first, so that a fault is named where the user can find it.
  const alone = arrangedRulesOf(layer, field, scope);
  const { group, name, spacing, children } = layer;
  if (group === undefined) return alone;
  if (layer.respawnIn === "chunk")
    throw badValue(`${field}.respawnIn`, "chunk", 'A group stays together. Use "place".');
  const reach = spacing * (0.5 + Math.sqrt(group[1]));
  const animals = {
    ...layer,
    count: group,
    distance: [0, reach] as const,
    yaw: layer.yaw ?? (isSideView ? undefined : ([0, 360] as const)),
    // The home has already been weighed.
    weights: [],
    clumps: undefined,
    sampler: "blueNoise" as const,
    jitter: undefined,
    children: [],
  };
  const homes = {
    ...layer,
    name: homeNameOf(name),
    formerly: layer.formerly.map((former) => homeNameOf(former)),
    variants: undefined,
    stages: [],
    respawn: undefined,
    children: [animals, ...children],
  };
  return { ...arrangedRulesOf(homes, field, scope), isHome: true };
}
