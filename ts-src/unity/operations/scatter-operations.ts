import { jsonText, parseEditedJson } from "#host";
import { readScatterRecipe } from "../../scatter/read-recipe.js";
import type { ScatterRecipe } from "../../scatter/recipe.js";
import type { ScatterJob } from "../../scatter/scatter-job.js";
import { startScatter } from "../../scatter/scatter-job.js";
import type { Int } from "../bridge/bridge.js";
import type { Context } from "../hosted/context.js";
import type * as cs from "../settings/csharp-types.js";
import { registry } from "../hosted/registry.js";
import { groundFor, readScriptRecipe } from "../hosted/script-recipe.js";
import { importScatterRecipe, recipeOf } from "../settings/spawner-settings.js";
import { Delivery } from "../hosted/transfers.js";

/** Starts a scatter on a ground. A script's recipe, if there is one, replaces the settings. */
export function start(
  { link }: Context,
  ground: Int,
  settings: cs.SpawnerSettings,
  scriptRecipe: string,
): ScatterJob {
  const given = readScriptRecipe<ScatterRecipe>(scriptRecipe);
  return startScatter(given?.recipe ?? recipeOf(settings), groundFor(given, link, ground), registry);
}

/** The placements of a finished scatter. */
export function deliver(job: ScatterJob): Delivery {
  return new Delivery(job.tables(), job.report());
}

/** Says, for each layer of a finished scatter, why a spot is bare. */
export function explain(job: ScatterJob, spot: cs.Vector2): cs.Explanation[] {
  return job.explain(spot.x, spot.y);
}

/** The same at a point of the world. */
export function explainAt(job: ScatterJob, point: cs.Vector3): cs.Explanation[] {
  return job.explain(point);
}

/** The name of the biome that has most of a spot. Empty where most of it is in none. */
export function biomeAt(job: ScatterJob, spot: cs.Vector2): string {
  return job.biomeAt(spot.x, spot.y) ?? "";
}

/** Every biome that has a share of a spot, the greatest first. */
export function biomesAt(job: ScatterJob, spot: cs.Vector2): cs.BiomeShare[] {
  return job.biomesAt(spot.x, spot.y);
}

/** Checks the settings, and returns the text of a recipe file. */
export function exportRecipe(settings: cs.SpawnerSettings): string {
  const recipe = recipeOf(settings);
  readScatterRecipe(recipe);
  return `${jsonText(recipe, 2)}\n`;
}

/** Reads the text of a recipe file. */
export function importRecipe(file: string): cs.SpawnerSettings {
  return importScatterRecipe(parseEditedJson(file, "The recipe"));
}
