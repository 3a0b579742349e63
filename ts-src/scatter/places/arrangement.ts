import type { Area } from "../../core/shapes.js";
import type { Range } from "../../core/values.js";
import type { LayerRules } from "../rules/layer-rules.js";
import type { GivenPoint } from "../slots/point-slots.js";

/** Puts a layer's slots on lines, as for a fence or lamps. Each faces the next, and its yaw is measured from there. */
export interface Along {
  /**
   * The paths to follow down their middles. Any other shape but cells is followed around its outline.
   * @items 1 to 256
   */
  readonly line: Area;
  /**
   * The straight distance from one point to the next.
   * @unit metres @range LIMITS.leastSpacing to LIMITS.greatestSpacing @default the spacing @start 2
   */
  readonly interval?: number;
  /**
   * How far to the right of a path, or outside an outline. Each number gives a row.
   * @unit metres @range -1,000 to 1,000 @items 0 to 8 @default one row, on the line
   */
  readonly offset?: number | readonly number[];
}

/** Things that stand around each point of their parent. Each faces it, and its yaw is measured from there. */
export interface LeafLayer extends LayerRules {
  /**
   * How many each parent gets. A parent that cannot fit the least is rejected.
   * @whole @range 0 to LIMITS.children @default 1 @main 3
   */
  readonly count?: number | Range;
  /**
   * From the parent's centre. The parent's radius does not apply.
   * @unit metres @range 0 to 1,000 @start [2, 5] @main 3
   */
  readonly distance: number | Range;
}

/** Things around each point of their parent, which may have children of their own. */
export interface ChildLayer extends LeafLayer {
  /**
   * What stands around each of these. That is the last level.
   * @items 0 to 16 @single @default none @group Lines and places
   */
  readonly children?: readonly LeafLayer[];
}

/** What only a layer at the top of a recipe has. */
export interface Arrangement {
  /**
   * Places the layer along paths or outlines, in place of all over its area.
   * @default it covers its area @group Lines and places
   */
  readonly along?: Along;
  /**
   * Your own slots, in their order. `[x, z]` is dropped on the ground, and `{position, normal}` stands as given. Add new ones at the end, since ids follow the list.
   * @items 0 to LIMITS.points @default it covers its area
   */
  readonly points?: readonly GivenPoint[];
  /**
   * What stands around each of its points, which makes each a place. The spacing is raised until places cannot overlap.
   * @items 0 to 16 @single @default none
   */
  readonly children?: readonly ChildLayer[];
  /**
   * Whether a save keeps the layer and its children as players have seen them. Without it, they always follow today's rules, as suits grass.
   * @default true @playOnly @group Other
   */
  readonly remember?: boolean;
}
