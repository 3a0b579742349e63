import type { Range } from "../../core/values.js";
import type { LevelGraph } from "./level-graph.js";

/** A rectangle of whole tiles. `x`, `y` is its least corner. */
export interface TileRect {
  /** Its first column. */
  readonly x: number;
  /** Its first row. */
  readonly y: number;
  /** Tiles along x. */
  readonly width: number;
  /** Tiles along y. */
  readonly height: number;
}

/** A tile of a template that has a name. */
export interface NamedTile {
  /** What a link or your game calls it. */
  readonly name: string;
  /**
   * Its column in the template.
   * @whole @range -1 to LIMITS.roomSide
   */
  readonly x: number;
  /**
   * Its row in the template.
   * @whole @range -1 to LIMITS.roomSide
   */
  readonly y: number;
}

/** A room that the designer made. Give its tiles, or a width and a height. */
export interface RoomDesign {
  /** Unique in the recipe. @main 1 */
  readonly name: string;
  /**
   * The floor's tiles along x.
   * @whole @range 1 to LIMITS.roomSide @default that of its tiles @start 7 @only tiles none @main 3
   */
  readonly width?: number;
  /**
   * The floor's tiles along y.
   * @whole @range 1 to LIMITS.roomSide @default that of its tiles @start 7 @only tiles none @main 3
   */
  readonly height?: number;
  /**
   * Its outline, as a text for each row from row 0. `.` is floor, `+` a place for a door, and `#` or a space neither.
   * @items 0 to LIMITS.roomSide @range 1 to LIMITS.roomSide @default a rectangle @group Tiles and doors
   */
  readonly tiles?: readonly string[];
  /**
   * Its share is this weight over the sum of the weights.
   * @range 0 to 1,000,000,000 @default 1 @main 4
   */
  readonly weight?: number;
  /**
   * The fewest that a dungeon has.
   * @whole @range 0 to LIMITS.rooms @default 0 @group How many
   */
  readonly least?: number;
  /**
   * The most that a dungeon has.
   * @whole @range 0 to LIMITS.rooms @default no limit @start 1
   */
  readonly most?: number;
  /**
   * The only wall tiles that may be doors, from the floor's least corner: `[-1, 2]` is in the west wall. Those that cannot be used are passed over.
   * @whole @range -LIMITS.roomSide to LIMITS.roomSide @items 0 to 256 @default any @group Tiles and doors
   */
  readonly doors?: readonly (readonly [x: number, y: number])[];
  /**
   * Wall tiles that are doors only for a link whose `door` has the same name.
   * @items 0 to 256 @default none
   */
  readonly namedDoors?: readonly NamedTile[];
  /**
   * Floor tiles that your game wants to find. Those named `start`, `exit` and `key` say where these go.
   * @items 0 to 256 @default none
   */
  readonly markers?: readonly NamedTile[];
  /** Whether it may be turned by quarters. @default false */
  readonly rotate?: boolean;
  /** Whether it may be mirrored. @default false */
  readonly mirror?: boolean;
  /** Whether its model has walls of its own, with a gap at each door. Unused gaps are closed. @default false */
  readonly hasWalls?: boolean;
}

/** A room with a place of its own. Give a template, or a width and a height. */
export interface GivenRoom {
  /** A template's name. @default it has a width and a height of its own @names template */
  readonly template?: string;
  /**
   * The column of its least corner.
   * @whole @range -LIMITS.roomPlace to LIMITS.roomPlace
   */
  readonly x: number;
  /**
   * The row of its least corner.
   * @whole @range -LIMITS.roomPlace to LIMITS.roomPlace
   */
  readonly y: number;
  /**
   * The floor's tiles along x, if it has no template.
   * @whole @range 1 to LIMITS.roomSide @default the template's @only template none
   */
  readonly width?: number;
  /**
   * The floor's tiles along y, if it has no template.
   * @whole @range 1 to LIMITS.roomSide @default the template's @only template none
   */
  readonly height?: number;
  /** Whether it stays exactly here. Otherwise this is only where it starts. @default false */
  readonly pinned?: boolean;
}

/** How a player moves in a level that is seen from the side. */
export interface Gravity {
  /**
   * The highest ledge that the player can jump onto.
   * @unit tiles @whole @range 0 to LIMITS.roomSide @start 4
   */
  readonly jump: number;
}

/** Everything that a dungeon depends on. Lengths are in tiles. */
export interface DungeonRecipe {
  /** The format's version. @default 1 */
  readonly version?: 1;
  /**
   * The source of all its choices.
   * @format seed @default a new one each time, which the result gives @start 1 @main 1
   */
  readonly seed?: number;
  /**
   * The rooms and links that the level must have. It takes the place of the count, the given rooms, the separation, the loops and the locks.
   * @default rooms are joined by nearness @replacedBy graphAsset
   */
  readonly graph?: LevelGraph;
  /**
   * How long a graph's valid layout is polished for shorter corridors. 0 takes the first that is found. Above 1, links with rules are also searched for longer.
   * @range 0 to 10 @default 1 @tick @needs graph graphAsset
   */
  readonly effort?: number;
  /**
   * Makes it a level that is seen from the side, with ladders and platforms wherever a jump is not enough.
   * @default it is seen from above @group Side view
   */
  readonly gravity?: Gravity;
  /**
   * How many rooms, the given ones included. Physics separates up to 1,000.
   * @whole @range 1 to LIMITS.rooms @default those given, or 30 @start 30 @group Rooms
   * @main 2 @replacedBy graph graphAsset
   */
  readonly count?: number;
  /**
   * A floor's side, where there are no templates.
   * @unit tiles @whole @range 1 to LIMITS.roomSide @default [4, 11] @main 3 @replacedBy templates
   */
  readonly size?: number | Range;
  /**
   * Rooms to choose from, in place of the size.
   * @items 0 to LIMITS.variants @default none
   */
  readonly templates?: readonly RoomDesign[];
  /**
   * Rooms with a place of their own. They come first in the result.
   * @items 0 to LIMITS.physicsRooms @default none @replacedBy graph graphAsset
   */
  readonly rooms?: readonly GivenRoom[];
  /**
   * Without a graph, the template of the room in which the level starts.
   * @default any @replacedBy graph graphAsset @names template
   */
  readonly startTemplate?: string;
  /**
   * Without a graph, the template of the room in which it ends.
   * @default any @replacedBy graph graphAsset @names template
   */
  readonly exitTemplate?: string;
  /**
   * The tile on which the start lies, such as that under the exit of the floor above.
   * @whole @range -LIMITS.coordinate to LIMITS.coordinate @default the level lies around 0, 0
   */
  readonly startAt?: readonly [x: number, y: number];
  /**
   * `"physics"` pushes bodies apart until they sleep. `"solver"` is faster, and the same on every host, so
   * that players can share a seed.
   * @default "physics" @group Separation @replacedBy graph graphAsset
   */
  readonly separation?: "physics" | "solver";
  /**
   * The least gap between floors. A link's `length` may bring its own two rooms nearer.
   * @unit tiles @whole @range 0 to LIMITS.roomSide
   * @default the corridor's width and two walls, or the shortest link that a graph allows @start 3
   */
  readonly padding?: number;
  /**
   * Where rooms start: in a shape of their total area, or with `"square"` within 5 tiles of the origin.
   * @default "disc" @replacedBy graph graphAsset
   */
  readonly start?: "disc" | "ellipse" | "strip" | "square";
  /**
   * An ellipse's or a strip's width over its height.
   * @range 0.05 to 20 @default 2 and 5 @only start ellipse strip @start 2
   */
  readonly aspect?: number;
  /**
   * Physics steps after which the solver finishes the job.
   * @whole @range 0 to 100,000 @default 1,000 and 15 for each room @start 2000 @replacedBy graph graphAsset
   */
  readonly stepLimit?: number;
  /**
   * Whether it has corridors and doors. If not, the rooms are only separated.
   * @default true @group Corridors
   */
  readonly connect?: boolean;
  /**
   * Tiles across a corridor.
   * @whole @range 1 to 16 @default 1 @main 4 @needs connect
   */
  readonly corridorWidth?: number;
  /**
   * Whether a template's doors that lie side by side make one doorway, up to the corridor's width.
   * @default only with a graph @needs connect
   */
  readonly wideDoors?: boolean;
  /**
   * The share of other neighbouring pairs that get a corridor, beyond those that must.
   * @format share @default 0.15 @needs connect @replacedBy graph graphAsset
   */
  readonly loops?: number;
  /**
   * How many locks lie between the start and the exit.
   * @whole @range 0 to 64 @default 0 @main 5 @needs connect @replacedBy graph graphAsset
   */
  readonly locks?: number;
}
