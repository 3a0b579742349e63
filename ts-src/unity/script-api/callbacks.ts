// C# cannot hold a script's function, so each that is passed directly gets a name.
import { jsonText } from "#host";
import { fieldNames, isRecord } from "#platform";
import { commands } from "../commands/commands.generated.js";
import { registry, UNNAMED } from "../hosted/registry.js";
import type { ScriptRecipe } from "../hosted/script-recipe.js";
import type { WorldScene } from "./scene-types.js";

/** Registers a callback under a new name, and returns that. */
export function nameCallback<T>(table: Record<string, T | undefined>, callback: T): string {
  const name = UNNAMED + commands.newName();
  table[name] = callback;
  return name;
}

/** A recipe that has passed its reader, as plain data and as the text that its component keeps. */
export function packRecipe<Recipe>(
  recipe: Recipe,
  { filters, weights, groundPort }: Pick<WorldScene, "filters" | "weights" | "groundPort"> = {},
): { recipe: Recipe; text: string } {
  const unnamed: string[] = [];
  const nameIn = (table: Record<string, unknown>, callback: unknown): string => {
    unnamed.push(nameCallback(table, callback));
    return unnamed[unnamed.length - 1];
  };
  const pack = (given: unknown, field: string): unknown => {
    const own = field === "filter" ? filters : field === "call" ? weights : undefined;
    const value = typeof given === "string" ? (own?.[given] ?? given) : given;
    if (typeof value === "function")
      return nameIn(
        field === "score" ? registry.scores : field === "call" ? registry.weights : registry.filters,
        value,
      );
    if (Array.isArray(value)) return value.map((item) => pack(item, ""));
    if (!isRecord(value)) return value;
    const copy: Record<string, unknown> = {};
    for (const name of fieldNames(value)) copy[name] = pack(value[name], name.toLowerCase());
    return copy;
  };
  const packed: ScriptRecipe<Recipe> = {
    recipe: pack(recipe, "") as Recipe,
    ground: groundPort === undefined ? undefined : nameIn(registry.grounds, groundPort),
    unnamed,
  };
  return { recipe: packed.recipe, text: jsonText(packed) };
}
