import type { ScatterLayer, ScatterRecipe } from "wildseed";
import { LIMITS } from "wildseed";
import { area, COMMON, RULES, scale } from "./layers.js";
import type { FieldsOf } from "./parts.js";
import * as is from "./parts.js";

const id = is.text(LIMITS.nameLength + 40);
const POSE = {
  position: is.list(is.coordinate, 3, 3),
  rotation: is.list(is.number(-1.001, 1.001), 4, 4),
  scale,
};
const edit = is.either(
  is.object("TransformEdit", { kind: is.choice("transform"), id, ...POSE }, ["kind", "id"]),
  is.objectWithAll("DeleteEdit", { kind: is.choice("delete"), id }),
  is.object("AddEdit", { kind: is.choice("add"), id, layer: is.name, variant: is.name, ...POSE }, [
    "kind",
    "id",
    "layer",
    "position",
  ]),
);

const LAYER: FieldsOf<ScatterLayer> = {
  ...RULES,
  count: is.whole(0, LIMITS.placements),
  density: is.number(0, 1e6),
  area,
};
const RECIPE: FieldsOf<ScatterRecipe> = {
  ...COMMON,
  area,
  layers: is.list(is.object("ScatterLayer", LAYER, ["name"]), 1, LIMITS.layers),
  edits: is.list(edit, 0, LIMITS.edits),
};

// The area is not required, since the command line takes the terrain's.
export const scatter = is.object("ScatterRecipe", RECIPE, ["layers"]);
