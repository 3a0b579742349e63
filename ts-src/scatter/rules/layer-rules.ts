import type { Area } from "../../core/shapes.js";
import type { Range, Vector3 } from "../../core/values.js";
import type { Sampler } from "../slots/lattice.js";

/** Where rays start and end, or that there are none. */
export interface GroundOptions {
  /** Places on a plane with no rays. In `"xy"`, an area's z is the world's y. Ground filters do not apply. */
  readonly flat?: "xz" | "xy";
  /** Where a flat plane lies on its third axis, in metres. Default 0. */
  readonly level?: number;
  /** The height at which rays start, in metres. Default 10,000. */
  readonly rayHeight?: number;
  /** How far rays go down, in metres. Default 20,000. */
  readonly rayDepth?: number;
}

/** One of the prefabs that a layer chooses from. */
export interface Variant {
  /** The prefab's name, which its placements carry. */
  readonly name: string;
  /** Its share is this weight over the sum of the layer's weights. Default 1. */
  readonly weight?: number;
}

/** Keeps a layer to patches made by noise. */
export interface Clumps {
  /** About how far it is from one patch to the next, in metres. */
  readonly size: number;
  /** The share of the ground that patches cover, 0 to 1. Default 0.4. */
  readonly coverage?: number;
  /** Round patches or winding bands. Default `"groves"`. */
  readonly shape?: "groves" | "veins";
  /** 0 gives hard edges, and 1 thins out all the way from a patch's middle. Default 0.3. */
  readonly softness?: number;
  /** Layers with the same pattern name and size share their patches. Default: the layer's own. */
  readonly pattern?: string;
}

/** A distance to keep from an earlier layer, in place of the sum of the two radii. */
export interface Avoidance {
  /** The name of a layer that is listed before this one. */
  readonly layer: string;
  /** Metres between centres. 0 lets the layers overlap. */
  readonly distance: number;
}

/** A spot that has passed every built-in rule. */
export interface Site {
  /** The layer's name. */
  readonly layer: string;
  /** The point on the ground, before any sinking. */
  readonly position: Vector3;
  /** The ground's normal, of length 1. */
  readonly normal: Vector3;
  /** The ground's tag. Empty in flat mode. */
  readonly tag: string;
}

/** Your own rule. For repeatable results it must depend on the site alone. */
export type SiteFilter = (this: void, site: Site) => boolean;

/** What a harvested thing looks like for part of its regrowth. */
export interface Stage {
  /** The prefab to show, such as `"stump"`. */
  readonly name: string;
  /** The share of the respawn time at which it begins, from 0 up to 1. A stage from 0 is the remains. */
  readonly from: number;
}

/** Where a layer's things may stand, how they are posed, and how they return. Scatter and planting share these. */
export interface LayerRules {
  /** Unique in the recipe. It seeds the layer and starts its ids, so renaming a layer moves its points. */
  readonly name: string;
  /**
   * The least distance between two of this layer's points, seen from above, in metres. From 0.01 to 10,000.
   * Default 2.
   */
  readonly spacing?: number;
  /** Change it for another arrangement of this layer alone. Default 0. */
  readonly seed?: number;
  /** How the slots are arranged. Default `"blueNoise"`. */
  readonly sampler?: Sampler;
  /** Grid only: the most that a point moves along each axis, in metres. Default: a quarter of the spacing. */
  readonly jitter?: number;
  /** Default: one variant with the layer's name. */
  readonly variants?: readonly (string | Variant)[];
  /** Shapes that this layer stays out of, besides the recipe's. */
  readonly exclude?: Area;
  /** Keeps the layer to groves or veins. Default: it covers all suitable ground. */
  readonly clumps?: Clumps;

  /**
   * The footprint, in metres. Two layers stay the sum of their radii apart. From 0 to 10,000. Default: half
   * the spacing.
   */
  readonly radius?: number;
  /** Distances from earlier layers, in place of the sum of the radii. Default: none. */
  readonly avoid?: readonly Avoidance[];

  /** The physics layers that count as ground, as `LayerMask.value`. Default: all but Ignore Raycast and Water. */
  readonly layerMask?: number;
  /** Where surfaces lie above each other, the one that counts. Default `"top"`. */
  readonly surface?: "top" | "bottom";
  /** Physics layers that rule out the ground beneath them, triggers included. Default: Water (16). */
  readonly blockingMask?: number;
  /** The ground must have one of these tags. Default: any. */
  readonly tags?: readonly string[];
  /** Degrees from level, 0 to 90. Default 0. */
  readonly minSlope?: number;
  /** Degrees from level, 0 to 90. Default 90. */
  readonly maxSlope?: number;
  /** The lowest ground, in metres. Default: no limit. */
  readonly minHeight?: number;
  /** The highest ground, in metres. Default: no limit. */
  readonly maxHeight?: number;
  /** Names of terrain layers that must be painted here. Default: any ground. */
  readonly terrainLayers?: readonly string[];
  /** The least sum of those layers' weights, 0 to 1. Default 0.5. */
  readonly minTerrainWeight?: number;
  /** How far the footprint's rim may lie from the plane of its centre, in metres. Default: no limit. */
  readonly maxUnevenness?: number;
  /** Your own rule, or the name of one in the `filters` option. It runs last. */
  readonly filter?: SiteFilter | string;

  /** Degrees about the up axis. From -360 to 360. Default 0 to 360, or 0 in the XY plane. */
  readonly yaw?: number | Range;
  /** A factor on every axis, from 0.0001 to 10,000. Default 1. */
  readonly scale?: number | Range;
  /** 0 stands upright, and 1 follows the ground's normal. Default 0. */
  readonly tilt?: number;
  /** Metres pushed into the ground. From -1,000 to 1,000. Default 0. */
  readonly sink?: number;

  /** Seconds from a harvest until the thing is back. From 0.01. Default: it never returns. */
  readonly respawn?: number | Range;
  /** `"chunk"` returns it on another free slot of its chunk, if there is one. Default `"place"`. */
  readonly respawnIn?: "place" | "chunk";
  /** What shows while it regrows, earliest first. Default: nothing. */
  readonly stages?: readonly Stage[];
}

/** What a recipe cannot hold as data. */
export interface FilterOptions {
  /** The filters that layers refer to by name. */
  readonly filters?: Readonly<Record<string, SiteFilter>>;
}
