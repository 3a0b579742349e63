// The last stage of any dungeon: its tiles as text, and its rooms and doors in the coordinates of that text.
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { withoutAbsent } from "../../core/records.js";
import { sortBy } from "../../core/sort.js";
import type { Door, Room } from "./dungeon.js";
import type { NamedTile, TileRect } from "../recipe/recipe.js";
import type { Tile } from "../shapes/outline.js";
import { boundsOfRects, holds, movedBy, rectsOfTiles, tilesOf } from "../recipe/tile-rects.js";
import type { PlacedRoom } from "./door-sites.js";
import { TileGrid } from "./tile-grid.js";

const TILES_TO_A_PIECE = 2000;

export class TileMap {
  readonly grid: TileGrid;
  /** In the grid's coordinates. */
  readonly rooms: readonly PlacedRoom[];
  readonly rows: string[] = [];
  private floors: TileRect[] = [];
  /** The part of the grid that is used. Known once the corridors are dug. */
  private crop?: TileRect;

  /** `frame` holds the rooms, and all that will be dug. */
  constructor(
    rooms: readonly PlacedRoom[],
    readonly frame: TileRect,
  ) {
    if (frame.width * frame.height > 4 * LIMITS.tiles) {
      throw badValue(
        "The size of the tile map",
        [frame.width, frame.height],
        "Use fewer or smaller rooms, or pin them closer together.",
      );
    }
    this.rooms = rooms.map(({ x, y, width, height, template, outline }) => ({
      x: x - frame.x,
      y: y - frame.y,
      width,
      height,
      template,
      outline,
    }));
    this.grid = new TileGrid(frame.width, frame.height);
    for (const { x, y, outline } of this.rooms)
      for (const rect of outline.rects) this.grid.addRoom(movedBy(rect, x, y));
  }

  progress(): number {
    return this.rows.length / this.frame.height;
  }

  /** Call it once all is dug. It writes a few rows, and returns whether that was the last. */
  advance(): boolean {
    const { grid, crop, rows } = this;
    if (crop === undefined) {
      grid.finishCorridors();
      this.floors = rectsOfTiles(
        sortBy(grid.dug, (at) => at),
        grid.width,
      );
      this.crop = boundsOfRects(this.floors.concat(this.rooms), 1);
      return false;
    }
    for (let done = 0; done < TILES_TO_A_PIECE && rows.length < crop.height; done += crop.width)
      rows.push(grid.text(crop.y + rows.length, crop));
    return rows.length === crop.height;
  }

  /** Where the text's first tile lies, in the coordinates that the rooms were given in. */
  origin(): Tile {
    const { frame, crop = frame } = this;
    return { x: frame.x + crop.x, y: frame.y + crop.y };
  }

  passages(): TileRect[] {
    return this.floors.map((rect) => this.cropped(rect));
  }

  /** One door for each tile of an opening. */
  doorsOf(room: number, opening: TileRect, lock?: number, secret?: number): Door[] {
    return tilesOf(this.cropped(opening)).map(({ x, y }) => ({
      room,
      x,
      y,
      lock,
      ...(secret === undefined ? {} : { secret }),
    }));
  }

  /** `openings` are its doorways, in the grid's coordinates. */
  roomOf(index: number, depth: number, openings: readonly TileRect[], name?: string): Room {
    const placed = this.rooms[index];
    const { template, outline } = placed;
    const { x, y, width, height } = this.cropped(placed);
    const moved = (tile: NamedTile): NamedTile => ({ name: tile.name, x: tile.x + x, y: tile.y + y });
    const isUnused = (door: Tile): boolean =>
      !openings.some((opening) => holds(opening, placed.x + door.x, placed.y + door.y));
    return {
      x,
      y,
      width,
      height,
      template: template?.name,
      depth,
      isDeadEnd: openings.length === 1,
      ...withoutAbsent({
        name,
        floor: outline.isRectangle ? undefined : outline.rects.map((rect) => movedBy(rect, x, y)),
        turn: outline.quarters === 0 ? undefined : 90 * outline.quarters,
        isMirrored: outline.isMirrored ? true : undefined,
        markers: outline.markers.length === 0 ? undefined : outline.markers.map((marker) => moved(marker)),
        closedDoors:
          template?.hasWalls === true
            ? outline.doors.filter((door) => isUnused(door)).map((door) => ({ x: door.x + x, y: door.y + y }))
            : undefined,
      }),
    };
  }

  private cropped(rect: TileRect): TileRect {
    const { crop = this.frame } = this;
    return movedBy(rect, -crop.x, -crop.y);
  }
}
