// How a component runs its world. What the game does to one is in action-operations.ts.
import { jsonText, parseEditedJson } from "#host";
import { readWorldRecipe } from "../../planting/read-recipe.js";
import { readScatterRecipe } from "../../scatter/read-recipe.js";
import type { FindOptions, RestoreJob, SaveJob } from "../../world/index.js";
import { CoreWorld } from "../../world/index.js";
import type { Int } from "../bridge/bridge.js";
import type { Context } from "../hosted/context.js";
import type * as cs from "../settings/csharp-types.js";
import { NEWS } from "../hosted/event-rows.js";
import { HostedWorld, saveFrom } from "../hosted/hosted-world.js";
import { receivePoints } from "../bridge/link.js";
import { registry } from "../hosted/registry.js";
import { groundFor, readScriptRecipe } from "../hosted/script-recipe.js";
import { recipeOf } from "../settings/spawner-settings.js";
import { positionOf, shapesOf } from "../settings/unity-values.js";
import { importWorldRecipe, worldRecipeOf } from "../settings/world-settings.js";
import type { Upload } from "../hosted/transfers.js";

/** About a quarter of a millisecond on QuickJS. C# takes as many steps as fit its frame. */
const STEP_BUDGET = 100;
/** Its events still fit one small block. */
const LONG_STEP_BUDGET = 4000;

/** The recipes that a script gave for a world and for its bake. Each is empty where the Inspector's settings apply. */
export interface WorldScriptRecipes {
  readonly world: string;
  readonly bake: string;
}

/** Makes the world of a C# `ScriptWorld`, which is also its ground. */
export function start(
  { link }: Context,
  owner: Int,
  bake: Upload | undefined,
  settings: cs.WorldRecipe,
  scriptRecipes: WorldScriptRecipes,
): HostedWorld {
  const given = readScriptRecipe(scriptRecipes.world);
  const givenForBake = readScriptRecipe(scriptRecipes.bake);
  const baked =
    bake === undefined || settings.baked === undefined
      ? undefined
      : {
          settings: readScatterRecipe(givenForBake?.recipe ?? recipeOf(settings.baked)),
          tables: bake.tables,
        };
  const world = new CoreWorld({
    settings: readWorldRecipe(given?.recipe ?? worldRecipeOf(settings), baked?.settings.layers),
    baked,
    ground: groundFor(given ?? givenForBake, link, owner),
    filters: registry.filters,
    weights: registry.weights,
  });
  return new HostedWorld(world, link, owner);
}

/** Does some of the work that is due by a time: a little, or much more where no frame budget holds. */
export function step(hosted: HostedWorld, isUnlimited: boolean, time: number): void {
  hosted.actAt(time, () => undefined, isUnlimited ? LONG_STEP_BUDGET : STEP_BUDGET);
}

/** Takes a block of positions. A count of -1 turns streaming off. */
export function setViewers({ link }: Context, hosted: HostedWorld, count: Int): void {
  hosted.act((world) => world.setViewers(count < 0 ? undefined : receivePoints(link, count)));
}

/** Takes a block of positions. */
export function setPlayers({ link }: Context, hosted: HostedWorld, count: Int): void {
  hosted.act((world) => world.setPlayers(receivePoints(link, count)));
}

export function progress({ world }: HostedWorld): number {
  return world.progress();
}

export function warnings(hosted: HostedWorld, time: number): readonly string[] {
  return hosted.frozenAt(time).report().warnings;
}

export function save(hosted: HostedWorld, time: number): string {
  return hosted.frozenAt(time).save();
}

export function startSave(hosted: HostedWorld, time: number): SaveJob {
  return hosted.frozenAt(time).startSave();
}

/** Does what is left of the job, and returns the packed save. */
export function finishSave(job: SaveJob): string {
  job.finish();
  return job.result();
}

export function restore(hosted: HostedWorld, onlyDifferences: boolean, save: string): void {
  hosted.restore(save, { onlyDifferences });
}

export function startRestore(hosted: HostedWorld, save: string): RestoreJob {
  return hosted.world.startRestore(saveFrom(save));
}

export function watchChanges(hosted: HostedWorld, isWatching: boolean): void {
  hosted.watchChanges(isWatching);
}

/** Answers with a row, if the thing shows. */
export function get(hosted: HostedWorld, time: number, id: string): void {
  hosted.actAt(time, ({ world, rows }) => {
    const thing = world.host.get(id);
    if (thing !== undefined) rows.add(NEWS.found, thing);
  });
}

/** A `WorldQuery`. With no layers, all count. */
export interface QueryRequest {
  readonly layers: readonly string[];
  readonly onlyGrown: boolean;
  /** Whether C# is to be asked about each thing. */
  readonly hasTest: boolean;
}

function optionsOf({ layers, onlyGrown }: QueryRequest): FindOptions {
  return { layer: layers.length === 0 ? undefined : layers.length === 1 ? layers[0] : layers, onlyGrown };
}

/** Answers with a row for each thing. */
export function find(
  hosted: HostedWorld,
  time: number,
  area: cs.Shape[],
  query: QueryRequest,
  limit: Int,
): void {
  hosted.actAt(time, ({ world, rows, askGame }) => {
    const things = world.host.find(
      shapesOf(area),
      { ...optionsOf(query), limit },
      query.hasTest ? askGame : undefined,
    );
    for (const thing of things) rows.add(NEWS.found, thing);
  });
}

/** Answers with a row, if there is such a thing. */
export function nearest(
  hosted: HostedWorld,
  time: number,
  point: cs.Vector3,
  query: QueryRequest,
  within: number,
): void {
  hosted.actAt(time, ({ world, rows, askGame }) => {
    const thing = world.host.nearest(
      positionOf(point),
      { ...optionsOf(query), within },
      query.hasTest ? askGame : undefined,
    );
    if (thing !== undefined) rows.add(NEWS.found, thing);
  });
}

/** Checks the settings, and returns the text of a recipe file. */
export function exportRecipe(settings: cs.WorldRecipe): string {
  const recipe = worldRecipeOf(settings);
  readWorldRecipe(recipe);
  return `${jsonText(recipe, 2)}\n`;
}

/** Reads the text of a recipe file. */
export function importRecipe(file: string): cs.WorldRecipe {
  return importWorldRecipe(parseEditedJson(file, "The recipe"));
}
