import type { Range } from "../../core/values.js";

/** A room that the level must have. */
export interface GraphRoom {
  /** Unique in the graph. */
  readonly name: string;
  /**
   * The templates that it may use.
   * @items 0 to LIMITS.variants @default those that the graph names nowhere, or else the recipe's size
   * @names template
   */
  readonly templates?: readonly string[];
  /** The name of a key that lies in it. @default none */
  readonly key?: string;
}

/** A way between two rooms. It can be walked in both directions. */
export interface GraphLink {
  /** A room's name. @names room */
  readonly from: string;
  /** Another's. @names room */
  readonly to: string;
  /**
   * How many ordinary rooms lie along it.
   * @whole @range 0 to LIMITS.graphRooms @default 0
   */
  readonly between?: number | Range;
  /**
   * The templates that those rooms may use.
   * @items 0 to LIMITS.variants @default as for a room that names none @names template
   */
  readonly templates?: readonly string[];
  /**
   * The name of the key that opens it. The lock is at the end that is reached first.
   * @default none @names key
   */
  readonly lock?: string;
  /** Whether its doors are walls until your game reveals them. @default false */
  readonly secret?: boolean;
  /** It uses the `namedDoors` of this name, at each end that may have them. @default ordinary doors */
  readonly door?: string;
  /**
   * The steps through its corridor, both doorways included. 0 is door to door. With rooms `between`, it holds for each stretch.
   * @unit tiles @whole @range 0 to LIMITS.linkLength @default the graph's @start [0, 7]
   */
  readonly length?: number | Range;
  /** Whether its corridor may not bend. @default the graph's */
  readonly straight?: boolean;
  /** The wall of `from` by which it leaves. In a side view, north is up. @default any */
  readonly side?: "west" | "east" | "south" | "north";
}

/** The rooms of a level, and the only ways between them. */
export interface LevelGraph {
  /** The name of the room in which the level starts. @default the first room @names room */
  readonly start?: string;
  /** The name of the room in which it ends. @default the farthest that is not secret @names room */
  readonly exit?: string;
  /**
   * They come first in the result, in this order.
   * @items 1 to LIMITS.graphRooms rooms
   */
  readonly rooms: readonly GraphRoom[];
  /**
   * No corridor crosses or joins another.
   * @items 0 to LIMITS.graphRooms + 100 @default none
   */
  readonly links?: readonly GraphLink[];
  /** Whether two linked rooms may have the same template. @default true */
  readonly sameNextDoor?: boolean;
  /**
   * The `length` of each link that has none of its own. 0 is door to door.
   * @unit tiles @whole @range 0 to LIMITS.linkLength @default as short as is found, with a corridor @start [0, 7]
   */
  readonly length?: number | Range;
  /** Whether corridors may not bend, for each link that does not say. @default false */
  readonly straight?: boolean;
}
