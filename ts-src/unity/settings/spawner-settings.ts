// A spawner asset's settings, to and from a scatter recipe.
import { typedDecimal } from "#host";
import type { Edit } from "../../scatter/edits.js";
import type { LayerSettings, ScatterSettings } from "../../scatter/read-recipe.js";
import type { ScatterLayer, ScatterRecipe } from "../../scatter/recipe.js";
import { signedBits } from "../link.js";
import type { GroundSettings, RuleSettings } from "./rule-settings.js";
import { groundOptionsOf, groundSettingsOf, layerRulesOf, ruleSettingsOf } from "./rule-settings.js";
import type { Optional, QuaternionValue, ShapeValue, Vector3Value } from "./unity-values.js";
import * as values from "./unity-values.js";

const AMOUNT = { count: 0, density: 1, fill: 2 } as const;
const EDIT_KINDS = ["transform", "delete", "add"] as const;

interface SpawnerLayer extends RuleSettings {
  readonly amount: number;
  readonly count: number;
  readonly density: number;
  readonly area: readonly ShapeValue[];
}

export interface HandEdit {
  readonly kind: number;
  readonly id: string;
  readonly layer: string;
  readonly variant: string;
  readonly position: Optional<Vector3Value>;
  readonly rotation: Optional<QuaternionValue>;
  readonly scale: Optional<number>;
}

/** `SpawnerSettings` in C#. */
export interface SpawnerSettings {
  readonly seed: number;
  readonly area: readonly ShapeValue[];
  readonly exclude: readonly ShapeValue[];
  readonly ground: GroundSettings;
  readonly layers: readonly SpawnerLayer[];
  readonly edits: readonly HandEdit[];
}

export function recipeOf(settings: SpawnerSettings): ScatterRecipe {
  return {
    version: 1,
    seed: settings.seed,
    area: values.shapesOf(settings.area),
    exclude: values.ifAny(values.shapesOf(settings.exclude)),
    ...groundOptionsOf(settings.ground),
    layers: settings.layers.map((layer) => scatterLayerOf(layer)),
    edits: values.ifAny(settings.edits.map((edit) => editOf(edit))),
  };
}

function scatterLayerOf(layer: SpawnerLayer): ScatterLayer {
  return {
    ...layerRulesOf(layer),
    count: layer.amount === AMOUNT.count ? layer.count : undefined,
    density: layer.amount === AMOUNT.density ? typedDecimal(layer.density) : undefined,
    area: values.ifAny(values.shapesOf(layer.area)),
  };
}

export function editOf(edit: HandEdit): Edit {
  const { id, layer } = edit;
  const kind = EDIT_KINDS[edit.kind];
  if (kind === "delete") return { kind, id };
  const rotation = values.ifEnabled(edit.rotation, values.rotationOf);
  const scale = values.ifEnabled(edit.scale, typedDecimal);
  const position = values.positionOf(edit.position.value);
  if (kind === "add")
    return { kind, id, layer, variant: values.ifGiven(edit.variant), position, rotation, scale };
  return { kind, id, position: edit.position.enabled ? position : undefined, rotation, scale };
}

export function spawnerSettingsOf(recipe: ScatterSettings): SpawnerSettings {
  return {
    seed: signedBits(recipe.common.seed),
    area: values.shapeValuesOf(recipe.area),
    exclude: values.shapeValuesOf(recipe.common.exclude),
    ground: groundSettingsOf(recipe.common),
    layers: recipe.layers.map((layer) => spawnerLayerOf(layer, layer.area !== recipe.area)),
    edits: recipe.edits.map((edit) => handEditOf(edit)),
  };
}

function spawnerLayerOf(layer: LayerSettings, hasOwnArea: boolean): SpawnerLayer {
  const { count, density } = layer;
  return {
    ...ruleSettingsOf(layer),
    amount: count !== undefined ? AMOUNT.count : density !== undefined ? AMOUNT.density : AMOUNT.fill,
    count: count ?? 100,
    density: density ?? 0.01,
    area: hasOwnArea ? values.shapeValuesOf(layer.area) : [],
  };
}

function handEditOf(edit: Edit): HandEdit {
  const pose = edit.kind === "delete" ? undefined : edit;
  const [x, y, z] = pose?.position ?? [0, 0, 0];
  const [i, j, k, w] = pose?.rotation ?? [0, 0, 0, 1];
  return {
    kind: EDIT_KINDS.indexOf(edit.kind),
    id: edit.id,
    layer: edit.kind === "add" ? edit.layer : "",
    variant: edit.kind === "add" ? (edit.variant ?? "") : "",
    position: { enabled: pose?.position !== undefined, value: { x, y, z } },
    rotation: { enabled: pose?.rotation !== undefined, value: { x: i, y: j, z: k, w } },
    scale: values.optionalOf(pose?.scale, 1),
  };
}
