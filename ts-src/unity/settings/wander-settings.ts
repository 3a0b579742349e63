// A wanderer's settings, to an agent's options and from a herd's recipe.
import { typedDecimal } from "#host";
import { badValue } from "../../core/input-error.js";
import type { AgentSettings } from "../../wander/agents/settings.js";
import { agentSettingsOf } from "../../wander/agents/settings.js";
import { readHerdRecipe } from "../../wander/herd-recipe.js";
import { checkAgentOptions, checkHerdRecipe } from "../../wander/agents/recipe.generated.js";
import type { AgentOptions } from "../../wander/agents/recipe.js";
import type { WanderSettingsValue } from "./converters.generated.js";
import { fromAgentOptions, toAgentOptions } from "./converters.generated.js";

/** `AgentRequest` in C#. */
export interface AgentRequest {
  readonly settings: WanderSettingsValue;
  readonly isPlanar: boolean;
  /** True for an Air Wanderer. */
  readonly isInAir: boolean;
  readonly radius: number;
}

/** A script's recipe replaces the fields that it has. */
export function readAgentRequest(
  { settings, isPlanar, isInAir, radius }: AgentRequest,
  recipe?: AgentOptions,
): AgentSettings {
  const own = { ...toAgentOptions(settings), radius: typedDecimal(radius), ...recipe };
  const { ground = isInAir ? "air" : undefined } = own;
  if (!isPlanar && isInAir !== (ground === "air")) {
    const fix = isInAir
      ? "An Air Wanderer flies or swims. Leave it to the component."
      : "Use an Air Wanderer for that.";
    throw badValue("ground", ground, fix);
  }
  return agentSettingsOf(checkAgentOptions({ ...own, ground }, ""), isPlanar);
}

/** The scene has its own agents, home and obstacles, so a recipe's are left out. */
export function importHerdRecipe(recipe: unknown, isPlanar: boolean): AgentRequest {
  const { radius } = readHerdRecipe(recipe, isPlanar).agent;
  const checked = checkHerdRecipe(recipe, "");
  return {
    settings: fromAgentOptions({ ...checked, area: checked.bounds }),
    isPlanar,
    isInAir: checked.ground === "air" && !isPlanar,
    radius,
  };
}
