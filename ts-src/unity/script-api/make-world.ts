// `spawn` and `plant`. The input is checked here, so that a fault has the caller's stack.
import { badValue } from "../../core/input-error.js";
import { readWorldRecipe } from "../../planting/read-recipe.js";
import type { WorldRecipe } from "../../planting/recipe.js";
import { readTables } from "../../scatter/read-placements.js";
import { readScatterRecipe } from "../../scatter/read-recipe.js";
import { familyOf } from "../../scatter/rules/rules.js";
import type { ScatterRecipe } from "../../scatter/recipe.js";
import type { LayerRules } from "../../scatter/rules/layer-rules.js";
import { commands } from "../commands/commands.generated.js";
import { importScatterRecipe } from "../settings/spawner-settings.js";
import { worldValueOf } from "../settings/world-settings.js";
import { Delivery } from "../hosted/transfers.js";
import type { Wildseed } from "./api.js";
import { packRecipe } from "./callbacks.js";
import { currentContext } from "../commands/connection.js";
import type { WorldHandle } from "./handle-types.js";
import type { WorldScene } from "./scene-types.js";
import { readMask } from "./scene-values.js";
import { worldHandle } from "./world-handle.js";
import { readWorldSetup } from "./world-setup.js";

interface Parent extends LayerRules {
  readonly children?: readonly Parent[];
}

/** Gives the scene's ground mask to each layer and child that names none. */
function onGround<Recipe extends { readonly layers?: readonly LayerRules[] }>(
  recipe: Recipe,
  scene: WorldScene,
): Recipe {
  if (scene.ground === undefined) return recipe;
  const layerMask = readMask(scene.ground, "scene.ground");
  const grounded = (layer: Parent): Parent => {
    const children =
      layer.children === undefined ? undefined : [layer.children].flat().map((child) => grounded(child));
    return { ...layer, layerMask: layer.layerMask ?? layerMask, children };
  };
  return { ...recipe, layers: recipe.layers?.map((layer) => grounded(layer)) };
}

// The names of a recipe matter only to the compiler.
export const spawn = spawnAny as Wildseed["spawn"];
export const plant = plantAny as Wildseed["plant"];

function spawnAny(recipe: ScatterRecipe, scene: WorldScene): WorldHandle {
  const setup = readWorldSetup(scene, readScatterRecipe(recipe).layers);
  if (scene.baked !== undefined)
    throw badValue("scene.baked", scene.baked, "Pass a bake to plant, not to spawn.");
  const packed = packRecipe(onGround(recipe, scene), scene);
  const shown = importScatterRecipe(packed.recipe);
  return worldHandle(commands.createSpawner(shown, packed.text, setup), true);
}

function plantAny(recipe: WorldRecipe, scene: WorldScene): WorldHandle {
  const { baked } = scene;
  const bakedLayers = baked === undefined ? [] : readScatterRecipe(baked.recipe).layers;
  const { layers, viewDistance } = readWorldRecipe(recipe, bakedLayers);
  const setup = readWorldSetup(
    scene,
    [...bakedLayers, ...layers.flatMap((planted) => familyOf(planted))],
    viewDistance,
  );
  const packed = packRecipe(onGround(recipe, scene), scene);
  const shown = worldValueOf(packed.recipe, readWorldRecipe(packed.recipe, bakedLayers).layers);
  if (baked === undefined) return worldHandle(commands.createPlanter(shown, packed.text, 0, "", setup), true);

  const { objects } = currentContext();
  const bake = packRecipe(onGround(baked.recipe, scene), scene);
  const withBake = { ...shown, baked: importScatterRecipe(bake.recipe) };
  const delivery = objects.add(
    new Delivery(readTables(baked.placements, "scene.baked.placements"), { warnings: [] }),
  );
  try {
    return worldHandle(commands.createPlanter(withBake, packed.text, delivery, bake.text, setup), true);
  } finally {
    objects.release(delivery);
  }
}
