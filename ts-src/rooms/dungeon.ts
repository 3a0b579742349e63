import type { TileRect } from "./recipe.js";

/** A room's floor, in the tile map. */
export interface Room extends TileRect {
  /** Its template's name, if it has one. */
  readonly template?: string;
  /** How many rooms one must enter to reach it from the start. */
  readonly depth: number;
  /** Whether it has only one doorway. */
  readonly isDeadEnd: boolean;
}

/** One tile of a doorway, in a room's wall. */
export interface Door {
  /** The room's index. */
  readonly room: number;
  /** Its column. */
  readonly x: number;
  /** Its row. */
  readonly y: number;
  /** The index of the key that opens it. Absent if it is not locked. */
  readonly lock?: number;
}

/** The tile on which a key lies. It can be reached with the keys before it. */
export interface Key {
  /** The room's index. */
  readonly room: number;
  /** Its column. */
  readonly x: number;
  /** Its row. */
  readonly y: number;
}

/** Two rooms that a corridor was dug between. Corridors that meet join more rooms than these. */
export interface Corridor {
  /** A room's index. */
  readonly from: number;
  /** Another's. */
  readonly to: number;
  /** False for an edge of the spanning tree. */
  readonly isLoop: boolean;
}

/** How the rooms were separated, and what fell short. */
export interface RoomsReport {
  /** What did the work. `"both"` means that the solver finished what physics began. */
  readonly separatedBy: "physics" | "solver" | "both";
  /** Physics steps taken. */
  readonly steps: number;
  /** The rooms' floors over their bounding box. */
  readonly fill: number;
  /** Empty if the recipe was met in full. */
  readonly warnings: readonly string[];
}

/** A finished level. As JSON, it is a dungeon file. */
export interface Dungeon {
  /** The format's version. */
  readonly version: 1;
  /** The recipe's seed, or the one that was drawn for it. */
  readonly seed: number;
  /** Where tile 0, 0 lies in the recipe's coordinates, in which pinned rooms are given. */
  readonly origin: {
    /** A column. */
    readonly x: number;
    /** A row. */
    readonly y: number;
  };
  /** The least gap between floors. */
  readonly padding: number;
  /** False if the rooms were only separated. */
  readonly isConnected: boolean;
  /** The recipe's given rooms first. */
  readonly rooms: readonly Room[];
  /** Every opening in a room's wall. */
  readonly doors: readonly Door[];
  /** The graph that was dug. */
  readonly corridors: readonly Corridor[];
  /** The corridors' floor, as rectangles that do not overlap. */
  readonly passages: readonly TileRect[];
  /** The index of the first room. */
  readonly start: number;
  /** The index of a room that is far from the start. */
  readonly exit: number;
  /** One for each lock, in the order in which they are found. */
  readonly keys: readonly Key[];
  /** `tiles[y][x]` is `.` floor, `+` door, `#` wall or a space for nothing. */
  readonly tiles: readonly string[];
  /** How it went. */
  readonly report: RoomsReport;
}
