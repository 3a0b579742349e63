import type { Area } from "../core/shapes.js";
import type { Edit } from "./edits.js";
import type { GroundOptions, LayerRules } from "./rules/layer-rules.js";

/** One kind of thing to scatter. Give a count or a density. With neither, every valid slot is filled. */
export interface ScatterLayer extends LayerRules {
  /** Exactly this many, unless the valid slots run out. From 0 to 5,000,000. */
  readonly count?: number;
  /** Points to a square metre of suitable ground. A change in one place then changes nothing elsewhere. */
  readonly density?: number;
  /** Replaces the recipe's area for this layer. */
  readonly area?: Area;
}

/** Everything that a scatter depends on, besides the ground. */
export interface ScatterRecipe extends GroundOptions {
  /** The format's version. Default 1. */
  readonly version?: 1;
  /** A whole number of 32 bits. Default 0. */
  readonly seed?: number;
  /** Where to scatter, in world space. */
  readonly area: Area;
  /** Shapes that no layer's points stand in. */
  readonly exclude?: Area;
  /** Earlier layers are placed first, and later ones keep clear of them. */
  readonly layers: readonly ScatterLayer[];
  /** Corrections by hand, applied last. */
  readonly edits?: readonly Edit[];
}
