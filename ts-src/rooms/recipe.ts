import type { Range } from "../core/values.js";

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

/** A room that the designer made. */
export interface RoomTemplate {
  /** Unique in the recipe. */
  readonly name: string;
  /** The floor's tiles along x. */
  readonly width: number;
  /** The floor's tiles along y. */
  readonly height: number;
  /** Its share is this weight over the sum of the weights. Default 1. */
  readonly weight?: number;
  /** The fewest that a dungeon has. Default 0. */
  readonly least?: number;
  /** The most that a dungeon has. Default: no limit. */
  readonly most?: number;
  /** The only wall tiles that may be doors, from the floor's least corner: `[-1, 2]` is in the west wall. Default: any. */
  readonly doors?: readonly (readonly [x: number, y: number])[];
}

/** A room that the recipe lists itself. Give a template, or a width and a height. */
export interface GivenRoom {
  /** The column of its least corner. */
  readonly x: number;
  /** The row of its least corner. */
  readonly y: number;
  /** The floor's tiles along x. */
  readonly width?: number;
  /** The floor's tiles along y. */
  readonly height?: number;
  /** A template's name. */
  readonly template?: string;
  /** Whether it stays exactly here. Otherwise this is only where it starts. Default false. */
  readonly pinned?: boolean;
}

/** Everything that a dungeon depends on. Lengths are in tiles. */
export interface RoomsRecipe {
  /** The format's version. Default 1. */
  readonly version?: 1;
  /** A whole number of 32 bits. Default: a new one each time, which the result gives. */
  readonly seed?: number;
  /**
   * How many rooms, the given ones included. From 1 to 20,000, or to 1,000 with physics. Default: those
   * given, or 30.
   */
  readonly count?: number;
  /** The inclusive range of a floor's side, where there are no templates. From 1 to 256. Default 4 to 11. */
  readonly size?: number | Range;
  /** Rooms to choose from, in place of `size`. */
  readonly templates?: readonly RoomTemplate[];
  /** Rooms with a place of their own. They come first in the result. */
  readonly rooms?: readonly GivenRoom[];
  /** The least gap between floors. A dungeon needs the corridor's width plus two walls, which is the default. */
  readonly padding?: number;
  /** `"physics"` pushes bodies apart until they sleep. `"solver"` is faster, and the same on every host. Default `"physics"`. */
  readonly separation?: "physics" | "solver";
  /** Where rooms start: in a shape of their total area, or within 5 tiles of the origin (`"square"`). Default `"disc"`. */
  readonly start?: "disc" | "ellipse" | "strip" | "square";
  /** An ellipse's or a strip's width over its height, 0.05 to 20. Default 2 and 5. */
  readonly aspect?: number;
  /** Physics steps after which the solver finishes the job. Default: 1,000 and 15 for each room. */
  readonly stepLimit?: number;
  /** False only separates the rooms, with no corridors or doors. Default true. */
  readonly connect?: boolean;
  /** Tiles across a corridor, 1 to 16. Default 1. */
  readonly corridorWidth?: number;
  /** The share of the other neighbouring pairs that get a corridor beyond the spanning tree, 0 to 1. Default 0.15. */
  readonly loops?: number;
  /** How many locks lie between the start and the exit. From 0 to 64. Default 0. */
  readonly locks?: number;
}
