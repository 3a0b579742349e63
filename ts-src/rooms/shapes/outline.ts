import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import type { NamedTile, TileRect } from "../recipe/recipe.js";
import type { DoorRules, Opening } from "./openings.js";
import { openingsOf } from "./openings.js";

export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** A floor as it was drawn, counted from the least corner of its bounds. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** `.` is floor. A rectangle has none. */
  readonly rows?: readonly string[];
  readonly rects: readonly TileRect[];
  /** An ordinary door's name is empty. */
  readonly doors: readonly NamedTile[];
  /** Whether an ordinary door may be in any wall, and not only where it is listed. */
  readonly isDoorAnywhere: boolean;
  readonly markers: readonly NamedTile[];
}

function rectangleDrawing(width: number, height: number): Drawing {
  return {
    width,
    height,
    rects: [{ x: 0, y: 0, width, height }],
    doors: [],
    isDoorAnywhere: true,
    markers: [],
  };
}

/** A drawing in one orientation: mirrored along x first, and then turned from x toward y. */
export class Outline {
  readonly width: number;
  readonly height: number;
  readonly isRectangle: boolean;
  readonly isDoorAnywhere: boolean;
  readonly rects: readonly TileRect[];
  readonly doors: readonly NamedTile[];
  readonly markers: readonly NamedTile[];
  private found?: Opening[];

  constructor(
    private readonly drawing: Drawing,
    private readonly rules: DoorRules,
    readonly quarters = 0,
    readonly isMirrored = false,
  ) {
    const isAcross = (quarters & 1) === 1;
    this.width = isAcross ? drawing.height : drawing.width;
    this.height = isAcross ? drawing.width : drawing.height;
    this.isRectangle = drawing.rects.length === 1;
    this.isDoorAnywhere = drawing.isDoorAnywhere;
    this.rects = drawing.rects.map(({ x, y, width, height }) => {
      const one = this.turned(x, y);
      const other = this.turned(x + width - 1, y + height - 1);
      return {
        x: Math.min(one.x, other.x),
        y: Math.min(one.y, other.y),
        width: isAcross ? height : width,
        height: isAcross ? width : height,
      };
    });
    this.doors = drawing.doors.map(({ name, x, y }) => ({ name, ...this.turned(x, y) }));
    this.markers = drawing.markers.map(({ name, x, y }) => ({ name, ...this.turned(x, y) }));
  }

  hasFloor(x: number, y: number): boolean {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return false;
    const { rows, width, height } = this.drawing;
    if (rows === undefined) return true;
    const { quarters } = this;
    const column = quarters === 0 ? x : quarters === 1 ? y : width - 1 - (quarters === 2 ? x : y);
    const row = quarters === 0 ? y : quarters === 3 ? x : height - 1 - (quarters === 2 ? y : x);
    return rows[row].charAt(this.isMirrored ? width - 1 - column : column) === ".";
  }

  /** Every place where a doorway could be. */
  openings(): readonly Opening[] {
    this.found ??= openingsOf(this, this.rules);
    return this.found;
  }

  private turned(drawnX: number, y: number): Tile {
    const { width, height } = this.drawing;
    const x = this.isMirrored ? width - 1 - drawnX : drawnX;
    if (this.quarters === 0) return { x, y };
    if (this.quarters === 1) return { x: height - 1 - y, y: x };
    return this.quarters === 2 ? { x: width - 1 - x, y: height - 1 - y } : { x: y, y: width - 1 - x };
  }
}

/** The outlines of rooms that have no template. Rooms of one size share theirs. */
export class Rectangles {
  private readonly made = new NumberMap<Outline>();

  constructor(private readonly rules: DoorRules) {}

  of(width: number, height: number): Outline {
    const outline =
      this.made.get(gridKey(width, height)) ?? new Outline(rectangleDrawing(width, height), this.rules);
    this.made.set(gridKey(width, height), outline);
    return outline;
  }
}
