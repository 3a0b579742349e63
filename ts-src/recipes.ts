// Gives a recipe its type where it is not written in the call that uses it.
import { checkWorldRecipe } from "./planting/recipe.generated.js";
import { checkDungeonRecipe } from "./rooms/recipe/recipe.generated.js";
import { checkScatterRecipe } from "./scatter/recipe.generated.js";
import { oneOf } from "./core/values.js";
import type { WorldRecipe } from "./planting/recipe.js";
import type { DungeonRecipe } from "./rooms/recipe/recipe.js";
import type { ScatterRecipe } from "./scatter/recipe.js";
import type { Checked } from "./core/names.js";

/**
 * Returns a world's recipe as it is. Its type keeps the names, for the world that is made from it.
 * @example
 * ```ts
 * const forest = defineWorld({ flat: "xz", layers: [{ name: "tree", chunks: { size: 32 } }] });
 * createWorld(forest).nearest([0, 0, 0], { layer: "tree" });
 * ```
 */
export function defineWorld<const Recipe extends WorldRecipe>(recipe: Checked<Recipe, WorldRecipe>): Recipe {
  return recipe as Recipe;
}

/**
 * As `defineWorld`, for `scatter`, `spawn` or a bake.
 * @example
 * ```ts
 * const mine = defineScatter({ area: { x: 0, z: 0, radius: 20 }, layers: [{ name: "ore", count: 9 }] });
 * scatter(mine, ground);
 * ```
 */
export function defineScatter<const Recipe extends ScatterRecipe>(
  recipe: Checked<Recipe, ScatterRecipe>,
): Recipe {
  return recipe as Recipe;
}

/** The type of each kind of recipe. */
export interface Recipes {
  /** For `scatter` and `spawn`. */
  readonly scatter: ScatterRecipe;
  /** For `createWorld` and `plant`. */
  readonly world: WorldRecipe;
  /** For `generateRooms` and `dungeon`. */
  readonly dungeon: DungeonRecipe;
}

/**
 * Checks a recipe that has no type, such as one that was imported from a JSON file, and returns it with its type.
 * @throws InputError if it is not valid.
 * @example
 * ```ts
 * generateRooms(readRecipe("dungeon", JSON.parse('{"count": 5, "size": [4, 6]}')));
 * ```
 */
export function readRecipe<Kind extends keyof Recipes>(kind: Kind, recipe: unknown): Recipes[Kind] {
  const checks = { scatter: checkScatterRecipe, world: checkWorldRecipe, dungeon: checkDungeonRecipe };
  checks[oneOf(["scatter", "world", "dungeon"])(kind, "kind")](recipe, "");
  return recipe as Recipes[Kind];
}
