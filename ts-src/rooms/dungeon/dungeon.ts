import type { Gravity, NamedTile, TileRect } from "../recipe/recipe.js";

/** A room, in the tile map. Its rectangle is the least that holds its floor. */
export interface Room extends TileRect {
  /** Its name in the level graph, if there is one. The second room along a link from `a` to `b` is `"a-b 2"`. */
  readonly name?: string;
  /** Its template's name, if it has one. */
  readonly template?: string;
  /** How many rooms one must enter to reach it from the start. */
  readonly depth: number;
  /** Whether it has only one doorway. */
  readonly isDeadEnd: boolean;
  /** Its floor, as rectangles that do not overlap. Absent if it fills its rectangle. */
  readonly floor?: readonly TileRect[];
  /** Degrees by which its template is turned, from x toward y. Absent for 0. */
  readonly turn?: number;
  /** Whether its template is mirrored along x, before it is turned. Absent if not. */
  readonly isMirrored?: boolean;
  /** Its template's markers, in the tile map. Under gravity, the start and the exit always have one. Absent if there are none. */
  readonly markers?: readonly NamedTile[];
  /** If its template has walls of its own, the gaps in them that no corridor uses. */
  readonly closedDoors?: readonly Pick<TileRect, "x" | "y">[];
}

/** One tile of a doorway, in a room's wall. Where two rooms share the wall, it belongs to the one that is reached first. */
export interface Door {
  /** The room's index. */
  readonly room: number;
  /** Its column. */
  readonly x: number;
  /** Its row. */
  readonly y: number;
  /** The index of the key that opens it. Absent if it is not locked. */
  readonly lock?: number;
  /** The index of its corridor, while that is a secret. Its tile is then a wall. */
  readonly secret?: number;
}

/** The tile on which a key lies. It can be reached with the keys before it. */
export interface Key {
  /** Its name in the level graph, if there is one. */
  readonly name?: string;
  /** The room's index. */
  readonly room: number;
  /** Its column. */
  readonly x: number;
  /** Its row. */
  readonly y: number;
}

/** Two rooms that a corridor was dug between. Without a graph, corridors that meet join more rooms than these. */
export interface Corridor {
  /** A room's index. */
  readonly from: number;
  /** Another's. */
  readonly to: number;
  /** False for an edge of the spanning tree. */
  readonly isLoop: boolean;
  /** With a graph, the index of the key that opens it. Absent if it is not locked. */
  readonly lock?: number;
  /** Whether it is a secret that has not been revealed. Absent if not. */
  readonly isSecret?: boolean;
  /** With a graph, the steps through it, both doorways included: 1 through a shared wall, and 2 where two doorways touch. */
  readonly length?: number;
}

/** A ladder, or a platform that the player can jump up through and stand on top of. */
export interface Climb extends TileRect {
  /** The index of the room that it is in, or -1 in a corridor. */
  readonly room: number;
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
  /** Whether a level graph directed it, so that its corridors are the only ways between its rooms. Absent if not. */
  readonly hasGraph?: boolean;
  /** The recipe's gravity, if the level is seen from the side. Row 0 is then the lowest. */
  readonly gravity?: Gravity;
  /** The recipe's given rooms first, or those of its graph. */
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
  /** Under gravity, its ladders. Each is one tile wide. */
  readonly ladders?: readonly Climb[];
  /** Under gravity, its platforms. Each is one tile high. */
  readonly platforms?: readonly Climb[];
  /** `tiles[y][x]` is `.` floor, `+` door, `#` wall or a space for nothing. */
  readonly tiles: readonly string[];
  /** How it went. */
  readonly report: RoomsReport;
}
