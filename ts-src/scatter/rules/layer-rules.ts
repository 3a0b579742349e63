import type { Up } from "../../core/frame.js";
import type { Area } from "../../core/shapes.js";
import type { Range } from "../../core/values.js";
import type { Sampler } from "../slots/lattice.js";
import type { Weight } from "../weights/weight.js";
import type { Site, WeightFunction } from "../weights/common/site.js";

/** Where rays start and end, or that there are none. */
export interface GroundOptions {
  /**
   * Places on a plane. In `"xy"`, an area's z is the world's y, and so is a height. Only a layer on all surfaces casts rays there.
   * @default rays find the ground
   */
  readonly flat?: "xz" | "xy";
  /**
   * Where a flat plane lies on its third axis.
   * @format coordinate @default 0 @only flat xz xy
   */
  readonly level?: number;
  /**
   * The height at which rays start. Ground above it is missed.
   * @format coordinate @default 10,000 @only flat none
   */
  readonly rayHeight?: number;
  /**
   * How far rays go down.
   * @unit metres @range 0.01 to 2 * LIMITS.coordinate @default 20,000 @only flat none
   */
  readonly rayDepth?: number;
  /**
   * Which way is up, for slopes, heights and poses. A height is then the distance from the centre.
   * @default along y @start {"awayFrom": [0, 0, 0]}
   */
  readonly up?: Up;
}

/** One of the prefabs that a layer chooses from. */
export interface Variant {
  /**
   * Its share is this weight over the sum of the layer's weights.
   * @range 0 to 1,000,000,000 @default 1
   */
  readonly weight?: number;
  /** The prefab's name, which its placements carry. */
  readonly name: string;
}

/** Keeps a layer to patches made by noise. */
export interface Clumps {
  /**
   * About how far it is from one patch to the next.
   * @unit metres @range LIMITS.leastSpacing to LIMITS.coordinate
   */
  readonly size: number;
  /**
   * The share of the ground that patches cover.
   * @format share @default 0.4
   */
  readonly coverage?: number;
  /** Round patches or winding bands. @default "groves" */
  readonly shape?: "groves" | "veins";
  /**
   * 0 gives hard edges, and 1 thins out all the way from a patch's middle.
   * @format share @default 0.3
   */
  readonly softness?: number;
  /** Layers with the same pattern name and size share their patches. @default the layer's own */
  readonly pattern?: string;
}

/** A distance to keep from an earlier layer, in place of the sum of the two radii. */
export interface Avoidance {
  /** The name of a layer that is listed before this one. @names layer */
  readonly layer: string;
  /** The distance between centres. 0 lets the layers overlap. @format distance */
  readonly distance: number;
}

/** Your own rule, for a spot that has passed the others. For repeatable results it must depend on the site alone. */
export type SiteFilter = (this: void, site: Site) => boolean;

/** What a harvested thing looks like for part of its regrowth. */
export interface Stage {
  /**
   * The share of the respawn time at which it begins. A stage from 0 is the remains, such as a stump.
   * @range 0 to 0.999
   */
  readonly from: number;
  /** The prefab to show, such as `"stump"`. */
  readonly name: string;
}

/** Where a layer's things may stand, how they are posed, and how they return. Scatter and planting share these. */
export interface LayerRules {
  /**
   * Unique among the layers. It seeds the layer and starts its ids.
   * @start "Layer" @main 1
   */
  readonly name: string;
  /**
   * The names that it had before, the oldest first. A renamed layer then keeps its points, their ids and what players did to them.
   * @items 0 to 16 @single @default none
   */
  readonly formerly?: readonly string[];
  /**
   * The prefabs to choose from.
   * @items 1 to LIMITS.variants prefabs @single @default one with the layer's name @start [{}] @main 2
   */
  readonly variants?: readonly (string | Variant)[];

  /**
   * The least distance between two of this layer's points: seen from above, or on all surfaces in three dimensions.
   * @unit metres @range LIMITS.leastSpacing to LIMITS.greatestSpacing @default 2 @group Arrangement @main 4
   */
  readonly spacing?: number;
  /**
   * Change it for another arrangement of this layer alone.
   * @format seed @default 0
   */
  readonly seed?: number;
  /**
   * Blue noise is even with no visible pattern. A grid stands in rows. `"cells"` takes the centres of the area's cells.
   * @default "blueNoise"
   */
  readonly sampler?: Sampler;
  /**
   * The most that a grid's point moves along each axis.
   * @format distance @default a quarter of the spacing @only sampler grid @start 0.5
   */
  readonly jitter?: number;
  /**
   * Keeps the layer to groves or veins.
   * @default it covers all suitable ground @start {"size": 40}
   */
  readonly clumps?: Clumps;
  /**
   * Shapes that this layer stays out of, besides the recipe's.
   * @items 0 to LIMITS.shapes @default none
   */
  readonly exclude?: Area;
  /**
   * The footprint. Two layers stay the sum of their radii apart.
   * @format distance @default half the spacing @start 1
   */
  readonly radius?: number;
  /**
   * Distances from earlier layers, in place of the sum of the radii.
   * @items 0 to LIMITS.layers @single @default none
   */
  readonly avoid?: readonly Avoidance[];
  /** Whether the whole footprint must lie in the area, and not only its centre. @default false */
  readonly keepInside?: boolean;
  /**
   * They multiply, from 0 to 1, and the layer keeps that share of its slots.
   * @items 0 to LIMITS.weights @single @default none
   */
  readonly weights?: readonly Weight[];

  /**
   * The physics layers that count as ground.
   * @format layerMask @default -21 (all but Ignore Raycast and Water) @group Ground @needs hasGround
   */
  readonly layerMask?: number;
  /**
   * Which counts where surfaces lie above each other. `"all"` takes every floor, wall and ceiling, or in the XY plane the outlines of 2D colliders.
   * @default "top" @needs hasGround
   */
  readonly surface?: "top" | "bottom" | "all";
  /**
   * Physics layers that rule out the ground beneath them, triggers included.
   * @format layerMask @default 16 (Water) @needs hasGround
   */
  readonly blockingMask?: number;
  /**
   * The ground must have one of these tags.
   * @format tag @items 0 to 256 @single @default any @needs hasGround
   */
  readonly tags?: readonly string[];
  /**
   * The ground's least angle from level: 0 on a floor, 90 on a wall and 180 on a ceiling.
   * @unit degrees @range 0 to 180 @default 0
   */
  readonly minSlope?: number;
  /**
   * The ground's greatest angle from level.
   * @unit degrees @range 0 to 180 @default 180
   */
  readonly maxSlope?: number;
  /**
   * The lowest ground.
   * @format coordinate @default no limit @needs hasGround
   */
  readonly minHeight?: number;
  /**
   * The highest ground.
   * @format coordinate @default no limit @start 100 @needs hasGround
   */
  readonly maxHeight?: number;
  /**
   * Names of terrain layers that must be painted here.
   * @items 0 to 256 @single @default any ground @needs hasGround @names terrainLayer
   */
  readonly terrainLayers?: readonly string[];
  /**
   * The least sum of those layers' weights.
   * @format share @default 0.5 @needs terrainLayers
   */
  readonly minTerrainWeight?: number;
  /**
   * How far the footprint's rim may lie from the plane of its centre.
   * @format distance @default no limit @start 0.25 @needs hasGround
   */
  readonly maxUnevenness?: number;
  /** Your own rule, or the name of one in the `filters` option. It runs last. @default none */
  readonly filter?: SiteFilter | string;

  /**
   * The turn about the up axis.
   * @unit degrees @range -360 to 360 @default any, or none for a child, along a line or in the XY plane
   * @start [0, 360] @group Pose
   */
  readonly yaw?: number | Range;
  /**
   * The turn about its own x axis, after the yaw.
   * @unit degrees @range -360 to 360 @default 0
   */
  readonly pitch?: number | Range;
  /**
   * The turn about its own z axis, after the pitch.
   * @unit degrees @range -360 to 360 @default 0
   */
  readonly roll?: number | Range;
  /**
   * Multiplies the prefab's own scale, on every axis.
   * @range 0.0001 to 10,000 @default 1 @main 8
   */
  readonly scale?: number | Range;
  /**
   * Weights that multiply the scale. Their curves may go above 1.
   * @items 0 to LIMITS.weights @single @default none
   */
  readonly scaleBy?: readonly Weight[];
  /**
   * Multiplies the height alone.
   * @range 0.01 to LIMITS.stretch @default 1 @tick
   */
  readonly stretch?: number | Range;
  /**
   * 0 stands upright, and 1 follows the ground's normal.
   * @format share @default 0
   */
  readonly tilt?: number;
  /**
   * How far it is pushed into the ground.
   * @unit metres @range -1,000 to 1,000 @default 0
   */
  readonly sink?: number;
  /**
   * Whether it is lowered until its footprint, times its scale, touches the ground all round.
   * @default false @needs hasGround
   */
  readonly embed?: boolean;

  /**
   * The time from a harvest until the thing is back.
   * @unit seconds @range 0.01 to LIMITS.seconds @default it never returns @start 60 @playOnly
   * @group After a harvest
   */
  readonly respawn?: number | Range;
  /**
   * Things return only at a multiple of this, such as the length of a day: the first after any `respawn` time.
   * @unit seconds @range 0.01 to LIMITS.seconds @default any time @start 1200 @playOnly
   */
  readonly respawnPeriod?: number;
  /**
   * How far into each `respawnPeriod` they return, such as the time of dawn.
   * @unit seconds @range 0 to LIMITS.seconds @default 0 @playOnly @needs respawnPeriod
   */
  readonly respawnOffset?: number;
  /**
   * Where it returns. `"chunk"` takes another free slot of its chunk, if there is one.
   * @default "place" @playOnly @needs respawn respawnPeriod refill
   */
  readonly respawnIn?: "place" | "chunk";
  /**
   * What shows while it regrows, earliest first.
   * @items 0 to 16 @default nothing @playOnly
   */
  readonly stages?: readonly Stage[];
  /**
   * How much damage a fully grown thing takes before it is harvested.
   * @range 0.001 to LIMITS.health @default 1 @start 100 @tick @playOnly
   */
  readonly health?: number;
  /**
   * The health that a damaged thing regains, until it is whole.
   * @unit points a second @range 0 to LIMITS.health @default 0 @playOnly
   */
  readonly recovery?: number;
}

/** What a recipe cannot hold as data. */
export interface FilterOptions {
  /** The filters that layers refer to by name. */
  readonly filters?: Readonly<Record<string, SiteFilter>>;
  /** The functions that weights refer to by name. */
  readonly weights?: Readonly<Record<string, WeightFunction>>;
}
