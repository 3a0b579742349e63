import type { Ground } from "../core/ground.js";
import type { Area } from "../core/shapes.js";
import type { Range } from "../core/values.js";
import type { Placement } from "../scatter/placement-table.js";
import type { ScatterRecipe } from "../scatter/recipe.js";
import type { FilterOptions, GroundOptions, LayerRules } from "../scatter/rules/layer-rules.js";

/** A square chunk around `x`, `z`. */
export interface SquareChunk {
  /** The centre, in metres. */
  readonly x: number;
  /** The centre, in metres. */
  readonly z: number;
  /** The side, in metres. */
  readonly size: number;
}

/** Square chunks side by side, in line with the world's origin. */
export interface ChunkGrid {
  /** A chunk's side, in metres, from 1. */
  readonly size: number;
  /** What the grid covers. Default: a map without bounds, whose chunks load around viewers. */
  readonly area?: Area;
  /**
   * Without bounds, a wave picks its chunks in each region of this many chunks across. From 1 to 256. Default
   * 4.
   */
  readonly region?: number;
}

/** One kind of thing that is planted in waves. */
export interface PlantLayer extends LayerRules {
  /** Where chunks overlap, the one listed first has the ground. */
  readonly chunks: readonly (SquareChunk | Area)[] | ChunkGrid;
  /** Seconds between waves. The first is at 0. From 0.01. Default 10. */
  readonly interval?: number;
  /** How many chunks a wave picks. Every chunk has a turn before a new round begins. Default: all. */
  readonly chunksPerWave?: number;
  /** How many plants a picked chunk gets. From 0 to 100,000. Default 3 to 6. */
  readonly perChunk?: number | Range;
  /** The most plants in a chunk. From 1 to 100,000. Default 20. */
  readonly capPerChunk?: number;
  /**
   * Whether a chunk with little suitable ground still gets its full count. Default: true for a list, and false for a
   * grid, where crowded slivers would show its borders. The counts are then those of a wholly suitable chunk.
   */
  readonly keepCount?: boolean;
  /** Replaces the recipe's view distance for this kind, in metres. */
  readonly viewDistance?: number;
}

/** Everything that a living world depends on, besides the ground and what happens in it. */
export interface WorldRecipe extends GroundOptions {
  /** The format's version. Default 1. */
  readonly version?: 1;
  /** A whole number of 32 bits. A restored save brings its own. Default 0. */
  readonly seed?: number;
  /** Shapes that nothing is planted in. */
  readonly exclude?: Area;
  /** A kind keeps clear of the slots of those before it, occupied or not. Default: none. */
  readonly layers?: readonly PlantLayer[];
  /** Chunks within this many metres of a viewer are loaded. Default 150. */
  readonly viewDistance?: number;
  /** Nothing appears or grows within this many metres of a player. Default 0. */
  readonly playerDistance?: number;
  /** Physics layers, such as buildings', whose colliders are not ground and keep things from appearing. Default 0. */
  readonly obstacleMask?: number;
}

/** A finished scatter, to be harvested and to respawn by its recipe's rules. */
export interface Bake {
  /** The recipe that was scattered. */
  readonly recipe: ScatterRecipe;
  /** Its result. */
  readonly placements: readonly Placement[];
}

/** What a world's recipe cannot hold as data. */
export interface WorldOptions extends FilterOptions {
  /** Not needed by a flat recipe, or by baked things that respawn in place. */
  readonly ground?: Ground;
  /** Baked things. Planted kinds keep clear of them. */
  readonly baked?: Bake;
}
