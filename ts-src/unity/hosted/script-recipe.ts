// A recipe that a user's script gave. Its component keeps it as a text, so that it outlasts the environment.
import { parseUnityJson } from "#host";
import type { Ground } from "../../core/ground.js";
import { InputError } from "../../core/input-error.js";
import { BridgeGround } from "../adapters/bridge-ground.js";
import type { Link } from "../bridge/link.js";
import { registry } from "./registry.js";

export interface ScriptRecipe<Recipe> {
  /** With a name in place of each function. */
  readonly recipe: Recipe;
  /** The name of the script's own ground port. */
  readonly ground?: string;
  /** The names that were given to functions and ports. They end with their environment. */
  readonly unnamed: readonly string[];
}

/** Undefined for an empty text, which means that the Inspector's settings apply. */
export function readScriptRecipe<Recipe>(text: string): ScriptRecipe<Recipe> | undefined {
  if (text === "") return undefined;
  const given = parseUnityJson(text) as ScriptRecipe<Recipe>;
  const { filters, weights, scores, grounds } = registry;
  if (
    given.unnamed.every(
      (name) => (filters[name] ?? weights[name] ?? scores[name] ?? grounds[name]) !== undefined,
    )
  )
    return given;
  throw new InputError(
    "recipe",
    "The recipe holds a function of a script environment that has ended. Make the component on a Script Entry's start, or register the function by name.",
  );
}

/** The script's own ground if it gave one, or else the C# ground that `handle` names. */
export function groundFor(given: ScriptRecipe<unknown> | undefined, link: Link, handle: number): Ground {
  return registry.grounds[given?.ground ?? ""] ?? new BridgeGround(link, handle);
}
