import type { Ground } from "../core/ground.js";
import type { Area } from "../core/shapes.js";
import type { Range } from "../core/values.js";
import type { Placement } from "../scatter/placements/placement-table.js";
import type { Arrangement } from "../scatter/places/arrangement.js";
import type { ScatterRecipe } from "../scatter/recipe.js";
import type { FilterOptions, GroundOptions, LayerRules } from "../scatter/rules/layer-rules.js";
import type { Landscape } from "../scatter/weights/landscape.js";
import type { AgentOptions } from "../wander/agents/recipe.js";

/** A square chunk around `x`, `z`. */
export interface SquareChunk {
  /** The centre. @format coordinate */
  readonly x: number;
  /** The centre. @format coordinate */
  readonly z: number;
  /** The side. @format extent */
  readonly size: number;
}

/** Square chunks side by side, in line with the world's origin. For a layer on all surfaces they are cubes. */
export interface ChunkGrid {
  /**
   * A chunk's side.
   * @unit metres @range 1 to LIMITS.greatestSpacing
   */
  readonly size: number;
  /** What the grid covers. @default a map without bounds, whose chunks load around viewers */
  readonly area?: Area;
  /**
   * Without bounds, a wave picks its chunks in each region of this many chunks across.
   * @whole @range 1 to 256 @default 4
   */
  readonly region?: number;
}

/** One sort of thing that is planted in waves. */
export interface PlantLayer extends LayerRules, Arrangement {
  /** Where chunks overlap, the one listed first has the ground. @items 1 to LIMITS.chunks */
  readonly chunks: readonly (SquareChunk | Area)[] | ChunkGrid;
  /**
   * The time between waves. The first is at the start.
   * @unit seconds @range 0.01 to LIMITS.seconds @default 10 @group Waves @main 5
   */
  readonly interval?: number;
  /**
   * How many chunks a wave picks. Every chunk has a turn before a new round begins.
   * @whole @range 1 to 2,147,483,647 @default all @start 2
   */
  readonly chunksPerWave?: number;
  /**
   * How many plants a picked chunk gets. 0 makes a layer that only players plant.
   * @whole @range 0 to LIMITS.capPerChunk @default [3, 6] @main 6
   */
  readonly perChunk?: number | Range;
  /**
   * The most plants in a chunk. On all surfaces, it is for each part of the surface as large as the chunk's floor.
   * @whole @range 1 to LIMITS.capPerChunk @default 20 @main 7
   */
  readonly capPerChunk?: number;
  /**
   * Whether waves plant harvested slots again, at their usual pace. With `respawn`, no sooner than that.
   * @default false
   */
  readonly refill?: boolean;
  /**
   * Whether the layer is switched off until `setLayerActive` switches it on, as for a later season.
   * @default false
   */
  readonly startsInactive?: boolean;
  /**
   * Whether a chunk with little suitable ground still gets its full count. If not, the counts are those of a
   * wholly suitable chunk.
   * @default yes for a list, and no for a grid, where crowded slivers would show its borders
   */
  readonly keepCount?: boolean;
  /**
   * This layer's own view distance. A short one suits grass.
   * @format distance @default the world's @start 60
   */
  readonly viewDistance?: number;
  /**
   * Makes each slot the home of this many animals. Waves and caps count homes, and each animal is harvested alone.
   * @whole @range 1 to LIMITS.children @default a slot holds one thing @start [3, 6] @group Wildlife
   */
  readonly group?: number | Range;
  /** How its things wander around their slot. @default they stand still, unless they have a group */
  readonly wander?: AgentOptions;
}

/** Everything that a living world depends on, besides the ground and what happens in it. */
export interface WorldRecipe extends GroundOptions, Landscape {
  /** The format's version. @default 1 */
  readonly version?: 1;
  /**
   * The same seed on the same ground gives the same world. A restored save brings its own.
   * @format seed @default 0
   */
  readonly seed?: number;
  /**
   * Shapes that nothing is planted in.
   * @items 0 to LIMITS.shapes @default none
   */
  readonly exclude?: Area;
  /**
   * A layer keeps clear of the slots of those before it, occupied or not.
   * @items 0 to LIMITS.layers @default none, beside baked placements
   */
  readonly layers?: readonly PlantLayer[];
  /**
   * Chunks this near to a viewer are loaded.
   * @format distance @default 150
   */
  readonly viewDistance?: number;
  /**
   * Nothing appears or grows this near to a player.
   * @format distance @default 0
   */
  readonly playerDistance?: number;
  /**
   * Physics layers, such as buildings', whose colliders are not ground and keep things from appearing.
   * @format layerMask @default 0 (none)
   */
  readonly obstacleMask?: number;
}

/** A finished scatter, to be harvested and to respawn by its recipe's rules. */
export interface Bake<Recipe extends ScatterRecipe = ScatterRecipe> {
  /** The recipe that was scattered. */
  readonly recipe: Recipe;
  /** Its result. */
  readonly placements: readonly Placement[];
}

/** What a world's recipe cannot hold as data. */
export interface WorldOptions<Baked extends ScatterRecipe = ScatterRecipe> extends FilterOptions {
  /** Not needed by a flat recipe, or by baked things that respawn in place. */
  readonly ground?: Ground;
  /** Baked things. Planted layers keep clear of them. */
  readonly baked?: Bake<Baked>;
}
