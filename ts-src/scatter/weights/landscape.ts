import type { Area } from "../../core/shapes.js";
import type { ImageMask } from "./common/masks.js";
import type { Weight } from "./weight.js";

/** A named region, such as a forest. Layers belong to it through a weight. */
export interface Biome {
  /** What weights and your game call it. @start "Biome" */
  readonly name: string;
  /** Where it lies. @default everywhere */
  readonly area?: Area;
  /**
   * The width of the band, centred on the area's edge, across which it fades into what lies under it.
   * @format distance @default 0
   */
  readonly blend?: number;
  /**
   * They multiply its strength, so that it can follow heights or a mask. They cannot look at layers or biomes.
   * @items 0 to LIMITS.weights @single @default none
   */
  readonly weights?: readonly Weight[];
}

/** What the weights of a recipe's layers can refer to by name. */
export interface Landscape {
  /**
   * Named regions. A later one lies over the earlier ones.
   * @items 0 to LIMITS.biomes @default none @group Landscape
   */
  readonly biomes?: readonly Biome[];
  /**
   * Grey pictures laid over the ground.
   * @items 0 to LIMITS.masks @default none
   */
  readonly masks?: readonly ImageMask[];
}
