// A wanderer's settings, to an agent's options and from a herd's recipe.
import { typedDecimal } from "#host";
import { readHerdRecipe } from "../../wander/herd-recipe.js";
import { checkHerdRecipe } from "../../wander/agents/recipe.generated.js";
import type { AgentOptions } from "../../wander/agents/recipe.js";
import type { WanderSettingsValue } from "./converters.generated.js";
import { fromAgentOptions, toAgentOptions } from "./converters.generated.js";

/** `AgentRequest` in C#. */
export interface AgentRequest {
  readonly settings: WanderSettingsValue;
  readonly isPlanar: boolean;
  readonly radius: number;
}

export function agentOptionsOf({ settings, isPlanar, radius }: AgentRequest): AgentOptions {
  return {
    ...toAgentOptions(settings),
    ground: isPlanar ? "plane" : "navigation",
    radius: typedDecimal(radius),
  };
}

/** The scene has its own agents, home and obstacles, so a recipe's are left out. */
export function importHerdRecipe(recipe: unknown, isPlanar: boolean): AgentRequest {
  const { radius } = readHerdRecipe(recipe, isPlanar).agent;
  const checked = checkHerdRecipe(recipe, "");
  return { settings: fromAgentOptions({ ...checked, area: checked.bounds }), isPlanar, radius };
}
