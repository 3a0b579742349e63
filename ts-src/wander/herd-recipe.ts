import { badValue } from "../core/input-error.js";
import type { PlainShape } from "../core/shapes.js";
import { checkHerdRecipe } from "./agents/recipe.generated.js";
import type { AgentSettings, Ports } from "./agents/settings.js";
import { agentSettingsOf, isPlanarOn } from "./agents/settings.js";

/** `HerdRecipe`, checked. The shapes' z is the plane's y. */
export interface HerdSettings {
  readonly agent: AgentSettings;
  readonly count: number;
  readonly bounds: readonly PlainShape[];
  readonly obstacles: readonly PlainShape[];
}

/** `on` is its ports, or whether it lives in the XY plane. */
export function readHerdRecipe(recipe: unknown, on: Ports | boolean): HerdSettings {
  const { agents, bounds, obstacles, ...options } = checkHerdRecipe(recipe, "");
  const isPlanar = typeof on === "boolean" ? on : isPlanarOn(on, options.ground);
  const fix = "That is for 2D. Remove it, or run this recipe with no level.";
  if (!isPlanar && bounds !== undefined) throw badValue("bounds", bounds, fix);
  if (!isPlanar && obstacles.length > 0) throw badValue("obstacles", obstacles, fix);
  const agent = agentSettingsOf({ ...options, area: bounds }, isPlanar);
  return { agent, count: agents, bounds: bounds ?? [], obstacles };
}
