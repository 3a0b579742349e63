import type { Area } from "../core/shapes.js";
import type { Edit } from "./placements/edits.js";
import type { Arrangement } from "./places/arrangement.js";
import type { GroundOptions, LayerRules } from "./rules/layer-rules.js";
import type { Landscape } from "./weights/landscape.js";

/** One sort of thing to scatter. Give a count or a density. With neither, every valid slot is filled. */
export interface ScatterLayer extends LayerRules, Arrangement {
  /**
   * Exactly this many, unless the valid slots run out.
   * @whole @range 0 to LIMITS.placements @default none @start 100 @main 3
   */
  readonly count?: number;
  /**
   * Points to a square metre of suitable ground, or to a metre of a 2D outline. A change in one place then changes nothing elsewhere.
   * @range 0 to 1,000,000 @default none @start 0.01 @main 3
   */
  readonly density?: number;
  /** Where to scatter this layer. @default the area of the whole scatter @group Arrangement */
  readonly area?: Area;
}

/** Everything that a scatter depends on, besides the ground. */
export interface ScatterRecipe extends GroundOptions, Landscape {
  /** The format's version. @default 1 */
  readonly version?: 1;
  /**
   * The same seed on the same ground gives the same placements.
   * @format seed @default 0 @start 1
   */
  readonly seed?: number;
  /**
   * Where to scatter, in world space.
   * @default the whole terrain, in the command only @start [{"x": 0, "z": 0, "width": 100, "length": 100}]
   * @main 2
   */
  readonly area: Area;
  /**
   * Shapes that no layer's points stand in.
   * @items 0 to LIMITS.shapes @default none
   */
  readonly exclude?: Area;
  /**
   * Earlier layers are placed first, and later ones keep clear of them.
   * @items 1 to LIMITS.layers @start [{}] @main 3
   */
  readonly layers: readonly ScatterLayer[];
  /**
   * Corrections by hand, applied last.
   * @items 0 to LIMITS.edits @default none @group Hand edits
   */
  readonly edits?: readonly Edit[];
}
