// A living world's component and its kinds, to and from a world recipe.
import { typedDecimal } from "#host";
import { badValue } from "../../core/input-error.js";
import type { KindSettings, WorldSettings } from "../../planting/read-recipe.js";
import type { PlantLayer, WorldRecipe } from "../../planting/recipe.js";
import { signedBits } from "../link.js";
import type { GroundSettings, RuleSettings } from "./rule-settings.js";
import { groundOptionsOf, groundSettingsOf, layerRulesOf, ruleSettingsOf } from "./rule-settings.js";
import type { SpawnerSettings } from "./spawner-settings.js";
import type { Optional, RangeValue, ShapeValue } from "./unity-values.js";
import * as values from "./unity-values.js";

const SOURCE = { grid: 0, children: 1, shapes: 2, endless: 3 } as const;

interface PlantRules extends RuleSettings {
  readonly interval: number;
  readonly chunksPerWave: Optional<number>;
  readonly perChunk: RangeValue;
  readonly capPerChunk: number;
  readonly keepCount: number;
  readonly viewDistance: Optional<number>;
}

/** A kind with its chunks. C# has already turned a transform's children into shapes. */
interface KindValue {
  readonly rules: PlantRules;
  readonly source: number;
  readonly chunkSize: number;
  readonly region: number;
  readonly shapes: readonly ShapeValue[];
}

/** `WorldRecipe` in C#. */
export interface WorldValue {
  readonly seed: number;
  readonly ground: GroundSettings;
  readonly exclude: readonly ShapeValue[];
  readonly viewDistance: number;
  readonly playerDistance: number;
  readonly obstacleMask: number;
  readonly kinds: readonly KindValue[];
  /** Read only if placements come with it. */
  readonly baked?: SpawnerSettings;
}

export function worldRecipeOf(world: WorldValue): WorldRecipe {
  return {
    version: 1,
    seed: world.seed,
    exclude: values.ifAny(values.shapesOf(world.exclude)),
    ...groundOptionsOf(world.ground),
    viewDistance: typedDecimal(world.viewDistance),
    playerDistance: typedDecimal(world.playerDistance),
    obstacleMask: world.obstacleMask,
    layers: world.kinds.map((kind) => plantLayerOf(kind)),
  };
}

function plantLayerOf({ rules, source, chunkSize, region, shapes }: KindValue): PlantLayer {
  const size = typedDecimal(chunkSize);
  const area = values.shapesOf(shapes);
  return {
    ...layerRulesOf(rules),
    chunks: source === SOURCE.endless ? { size, region } : source === SOURCE.grid ? { size, area } : area,
    interval: typedDecimal(rules.interval),
    chunksPerWave: values.ifEnabled(rules.chunksPerWave, typedDecimal),
    perChunk: values.rangeOf(rules.perChunk),
    capPerChunk: rules.capPerChunk,
    keepCount: rules.keepCount === 0 ? undefined : rules.keepCount === 1,
    viewDistance: values.ifEnabled(rules.viewDistance, typedDecimal),
  };
}

export function worldValueOf(world: WorldSettings): WorldValue {
  return {
    seed: signedBits(world.common.seed),
    ground: groundSettingsOf(world.common),
    exclude: values.shapeValuesOf(world.common.exclude),
    viewDistance: world.viewDistance,
    playerDistance: world.playerDistance,
    obstacleMask: signedBits(world.obstacleMask),
    kinds: world.layers.map((kind) => kindValueOf(kind, world)),
  };
}

function kindValueOf(kind: KindSettings, world: WorldSettings): KindValue {
  const { grid, list, keepCount, viewDistance } = kind;
  const union = list.find((area) => area.length > 1);
  if (union !== undefined) {
    throw badValue(
      `A chunk of "${kind.name}"`,
      union,
      "In the Inspector a chunk is one shape. Use a polygon.",
    );
  }
  return {
    rules: {
      ...ruleSettingsOf(kind),
      interval: kind.interval,
      chunksPerWave: values.optionalOf(kind.chunksPerWave, 2),
      perChunk: values.rangeValueOf(kind.perChunk),
      capPerChunk: kind.capPerChunk,
      keepCount: keepCount === (grid === undefined) ? 0 : keepCount ? 1 : 2,
      viewDistance: { enabled: viewDistance !== world.viewDistance, value: viewDistance },
    },
    source: grid === undefined ? SOURCE.shapes : grid.area === undefined ? SOURCE.endless : SOURCE.grid,
    chunkSize: grid?.size ?? 32,
    region: grid?.region ?? 4,
    shapes: values.shapeValuesOf(grid?.area ?? list.map((area) => area[0])),
  };
}
