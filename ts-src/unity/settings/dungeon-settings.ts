// A dungeon generator's settings, to and from a rooms recipe.
import { readRoomsRecipe } from "../../rooms/read-recipe.js";
import { checkDungeonRecipe } from "../../rooms/recipe/recipe.generated.js";
import type { DungeonSettingsValue } from "./converters.generated.js";
import { fromDungeonRecipe } from "./converters.generated.js";

export type { DungeonSettingsValue as DungeonSettings } from "./converters.generated.js";
export { toDungeonRecipe as roomsRecipeOf } from "./converters.generated.js";

export function importRoomsRecipe(recipe: unknown): DungeonSettingsValue {
  // The Inspector always has a count.
  const { count } = readRoomsRecipe(recipe);
  return fromDungeonRecipe({ ...checkDungeonRecipe(recipe, ""), count });
}
