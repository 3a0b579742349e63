// A living world's component and its layers, to and from a world recipe.
import { typedDecimal } from "#host";
import { badValue } from "../../core/input-error.js";
import type { PlantedLayer } from "../../planting/read-recipe.js";
import { readWorldRecipe } from "../../planting/read-recipe.js";
import type { CheckedPlantLayer } from "../../planting/recipe.generated.js";
import { checkWorldRecipe } from "../../planting/recipe.generated.js";
import type { PlantLayer, WorldRecipe } from "../../planting/recipe.js";
import { readLandscape } from "../../scatter/weights/read-landscape.js";
import type { PlantRulesValue, SpawnerSettingsValue, WorldRecipeValue } from "./converters.generated.js";
import { fromPlantLayer, fromWorldRecipe, toPlantLayer, toWorldRecipe } from "./converters.generated.js";
import { withVariants } from "./layer-settings.js";
import type { ShapeValue } from "./unity-values.js";
import { shapesOf, shapeValuesOf } from "./unity-values.js";

const SOURCE = { grid: 0, children: 1, shapes: 2, endless: 3 } as const;

/** A layer with its chunks. C# has already turned a transform's children into shapes. */
interface KindValue {
  readonly rules: PlantRulesValue;
  readonly source: number;
  readonly chunkSize: number;
  readonly region: number;
  readonly shapes: readonly ShapeValue[];
}

/** `WorldRecipe` in C#. */
export interface WorldValue extends WorldRecipeValue {
  readonly kinds: readonly KindValue[];
  /** Read only if placements come with it. */
  readonly baked?: SpawnerSettingsValue;
}

export function worldRecipeOf(world: WorldValue): WorldRecipe {
  return { ...toWorldRecipe(world), layers: world.kinds.map((kind) => plantLayerOf(kind)) };
}

function plantLayerOf({ rules, source, chunkSize, region, shapes }: KindValue): PlantLayer {
  const size = typedDecimal(chunkSize);
  const area = shapesOf(shapes);
  const chunks =
    source === SOURCE.endless ? { size, region } : source === SOURCE.grid ? { size, area } : area;
  return { ...toPlantLayer(rules), chunks };
}

export function importWorldRecipe(recipe: unknown): WorldValue {
  const { layers } = readWorldRecipe(recipe);
  for (const { name, list } of layers) {
    const union = list.find((area) => area.length > 1);
    if (union !== undefined)
      throw badValue(`A chunk of "${name}"`, union, "In the Inspector a chunk is one shape. Use a polygon.");
  }
  return worldValueOf(recipe, layers);
}

/** What the Inspector shows of a recipe. A chunk of several shapes is shown as several chunks. */
export function worldValueOf(recipe: unknown, layers: readonly PlantedLayer[]): WorldValue {
  const checked = checkWorldRecipe(recipe, "");
  return {
    ...fromWorldRecipe({ ...checked, masks: readLandscape(checked).masks }),
    kinds: layers.map((kind, index) => kindValueOf(checked.layers[index], kind)),
  };
}

function kindValueOf(layer: CheckedPlantLayer, { grid, list }: PlantedLayer): KindValue {
  return {
    rules: fromPlantLayer(withVariants(layer)),
    source: grid === undefined ? SOURCE.shapes : grid.area === undefined ? SOURCE.endless : SOURCE.grid,
    chunkSize: grid?.size ?? 32,
    region: grid?.region ?? 4,
    shapes: shapeValuesOf(grid?.area ?? list.flat()),
  };
}
