import type { Vector3 } from "../../../core/values.js";

/** A spot on the ground, as your own filter or weight sees it. */
export interface Site {
  /** The layer's name, or the biome's. */
  readonly layer: string;
  /** The point on the ground, before any sinking. */
  readonly position: Vector3;
  /** The ground's normal, of length 1. */
  readonly normal: Vector3;
  /** The ground's tag. Empty in flat mode. */
  readonly tag: string;
}

/** Your own source for a weight. For repeatable results it must depend on the site alone. */
export type WeightFunction = (this: void, site: Site) => number;
