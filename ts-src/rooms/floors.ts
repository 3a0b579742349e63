import { NumberSet } from "#platform";
import { combine } from "../core/hash.js";
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Pair } from "../core/values.js";
import { listOf } from "../core/values.js";
import type { Dungeon } from "./dungeon/dungeon.js";
import type { DungeonSettings } from "./read-recipe.js";
import { settingsOf } from "./read-recipe.js";
import { checkDungeonRecipe } from "./recipe/recipe.generated.js";
import type { DungeonRecipe } from "./recipe/recipe.js";
import { spotOf } from "./dungeon/room-tiles.js";
import { RoomsJob } from "./rooms-job.js";
import type { Bodies } from "./separation/bodies.js";

/**
 * The tile of a dungeon's exit, in its recipe's coordinates. It is the `startAt` of the floor below.
 * @example
 * ```ts
 * const below = generateRooms({ separation: "solver", startAt: exitTile(dungeon) });
 * ```
 */
export function exitTile({ rooms, exit, origin }: Dungeon): Pair {
  const { x, y } = spotOf(rooms[exit], "exit");
  return [origin.x + x, origin.y + y];
}

/** Reads every floor before any is made, so that a fault in the last wastes no work. */
export function readFloors(recipes: unknown): DungeonSettings[] {
  const seeds = new NumberSet();
  return listOf(
    (recipe, field) => {
      const isFirst = seeds.size === 0;
      try {
        const given = checkDungeonRecipe(recipe, "");
        let seed = given.seed;
        while (seed !== undefined && seeds.has(seed)) seed = combine(seed, 1);
        const settings = settingsOf({ ...given, seed, startAt: isFirst ? given.startAt : [0, 0] });
        seeds.add(settings.seed);
        return settings;
      } catch (error) {
        throw error instanceof InputError && !isFirst
          ? new InputError(`${field}.${error.field}`, `${field}: ${error.message}`)
          : error;
      }
    },
    1,
    LIMITS.floors,
    "floor",
  )(recipes, "floors");
}

export function startFloor(
  settings: DungeonSettings,
  above: Dungeon | undefined,
  bodies: Bodies | undefined,
): RoomsJob {
  return new RoomsJob(above === undefined ? settings : { ...settings, startAt: exitTile(above) }, bodies);
}

/**
 * Makes a dungeon of each recipe, with each start under the exit before it. A floor that repeats an earlier one's seed
 * gets another, which follows from it.
 * @throws InputError if a recipe is not valid or cannot be met.
 * @example
 * ```ts
 * const level: DungeonRecipe = { seed: 7, count: 12, separation: "solver" };
 * const [top, middle, bottom] = generateFloors([level, level, { ...level, locks: 1 }]);
 * ```
 */
export function generateFloors(recipes: readonly DungeonRecipe[], bodies?: Bodies): Dungeon[] {
  const floors: Dungeon[] = [];
  let above: Dungeon | undefined;
  for (const settings of readFloors(recipes)) {
    const job = startFloor(settings, above, bodies);
    job.finish();
    above = job.result();
    floors.push(above);
  }
  return floors;
}
