import { NumberMap } from "#platform";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { sortBy } from "../../core/sort.js";
import type { Corridor, Door, Dungeon, RoomsReport } from "../dungeon.js";
import type { RoomsSettings } from "../read-recipe.js";
import type { TileRect } from "../recipe.js";
import { boundsOfRects } from "../tile-rects.js";
import { Digger } from "./digger.js";
import type { PlacedRoom } from "./door-sites.js";
import { chooseLinks } from "./links.js";
import { planProgression } from "./progression.js";
import { TileGrid } from "./tile-grid.js";

const TILES_TO_A_PIECE = 2000;

/** Joins separated rooms into a dungeon, a corridor or a few rows at a time. */
export class DungeonBuilder {
  private readonly frame: TileRect;
  private readonly rooms: PlacedRoom[];
  private readonly grid: TileGrid;
  private readonly digger: Digger;
  private readonly links: Corridor[];
  private readonly rows: string[] = [];
  private dugLinks = 0;
  private passages: TileRect[] = [];
  /** The part of the grid that is used. Known once the corridors are dug. */
  private crop?: TileRect;

  constructor(
    rooms: readonly PlacedRoom[],
    private readonly settings: RoomsSettings,
  ) {
    const frame = boundsOfRects(rooms, settings.corridorWidth + 2);
    if (frame.width * frame.height > 4 * LIMITS.tiles) {
      throw badValue(
        "The size of the tile map",
        [frame.width, frame.height],
        "Use fewer or smaller rooms, or pin them closer together.",
      );
    }
    this.frame = frame;
    this.rooms = rooms.map(({ x, y, width, height, template }) => ({
      x: x - frame.x,
      y: y - frame.y,
      width,
      height,
      template,
    }));
    this.grid = new TileGrid(frame.width, frame.height);
    for (const room of this.rooms) this.grid.addRoom(room);
    this.digger = new Digger(this.grid, this.rooms, settings.corridorWidth);
    this.links = settings.connect ? chooseLinks(this.rooms, settings) : [];
  }

  progress(): number {
    return (
      (0.8 * this.dugLinks) / Math.max(this.links.length, 1) + (0.2 * this.rows.length) / this.frame.height
    );
  }

  /** Returns whether the dungeon is ready. */
  advance(): boolean {
    const { grid, crop, rows } = this;
    if (this.dugLinks < this.links.length) {
      this.digger.dig(this.links[this.dugLinks]);
      this.dugLinks++;
    } else if (crop === undefined) {
      grid.finishCorridors();
      this.passages = rectsOf(grid);
      this.crop = boundsOfRects(this.passages.concat(this.rooms), 1);
    } else {
      for (let done = 0; done < TILES_TO_A_PIECE && rows.length < crop.height; done += crop.width) {
        rows.push(grid.text(crop.y + rows.length, crop));
      }
      return rows.length === crop.height;
    }
    return false;
  }

  finish(report: RoomsReport): Dungeon {
    const { settings, frame } = this;
    const { doorways } = this.digger;
    const crop = this.crop ?? frame;
    const moved = ({ x, y, width, height }: TileRect): TileRect => ({
      x: x - crop.x,
      y: y - crop.y,
      width,
      height,
    });
    const { start, exit, depths, lockOf, keyRooms } = planProgression(this.grid, doorways, settings.locks);
    const rooms = this.rooms.map((room, index) => ({
      ...moved(room),
      template: room.template?.name,
      depth: depths[index],
      isDeadEnd: doorways[index].length === 1,
    }));
    const doors: Door[] = [];
    for (const site of doorways.flat()) {
      const { x, y, width, height } = moved(site.opening);
      for (let tile = 0; tile < width * height; tile++) {
        doors.push({
          room: site.room,
          x: site.isAlongX ? x : x + tile,
          y: site.isAlongX ? y + tile : y,
          lock: lockOf.get(site),
        });
      }
    }
    const keys = keyRooms.map((room) => {
      const { x, y, width, height } = rooms[room];
      return { room, x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
    });
    const shortfall = `locks is ${settings.locks}, and the way to the exit has room for ${keys.length}. Add rooms, or lower loops.`;
    return {
      version: 1,
      seed: settings.seed,
      origin: { x: frame.x + crop.x, y: frame.y + crop.y },
      padding: settings.padding,
      isConnected: settings.connect,
      rooms,
      doors,
      corridors: this.links,
      passages: this.passages.map((rect) => moved(rect)),
      start,
      exit,
      keys,
      tiles: this.rows,
      report:
        keys.length < settings.locks ? { ...report, warnings: [...report.warnings, shortfall] } : report,
    };
  }
}

/** The corridors' tiles as rectangles: each row's runs, joined to an equal run below. */
function rectsOf({ dug, width }: TileGrid): TileRect[] {
  const tiles = sortBy(dug, (at) => at);
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  const byRunAbove = new NumberMap<(typeof rects)[number]>();
  let index = 0;
  while (index < tiles.length) {
    const first = tiles[index];
    let run = 0;
    while (index + run < tiles.length && tiles[index + run] === first + run) run++;
    index += run;
    let rect = byRunAbove.get(first);
    if (rect?.width !== run) {
      const y = Math.floor(first / width);
      rect = { x: first - y * width, y, width: run, height: 0 };
      rects.push(rect);
    }
    rect.height++;
    byRunAbove.set(first + width, rect);
  }
  return rects;
}
