import { withoutAbsent } from "../../core/records.js";
import type { Corridor, Dungeon, RoomsReport } from "./dungeon.js";
import type { RoomsSettings } from "./settings.js";
import { boundsOfRects } from "../recipe/tile-rects.js";
import { Digger } from "./digger.js";
import type { PlacedRoom } from "./door-sites.js";
import { placeGoals } from "./goals.js";
import { chooseLinks } from "./links.js";
import { planProgression } from "./progression.js";
import { TileMap } from "./tile-map.js";

/** Joins separated rooms into a dungeon, a corridor or a few rows at a time. */
export class DungeonBuilder {
  private readonly map: TileMap;
  private readonly digger: Digger;
  private readonly links: Corridor[];
  private dugLinks = 0;

  constructor(
    rooms: readonly PlacedRoom[],
    private readonly settings: RoomsSettings,
  ) {
    this.map = new TileMap(rooms, boundsOfRects(rooms, settings.corridorWidth + 2));
    this.digger = new Digger(this.map.grid, this.map.rooms, settings.corridorWidth);
    this.links = settings.connect ? chooseLinks(this.map.rooms, settings) : [];
  }

  progress(): number {
    return (0.8 * this.dugLinks) / Math.max(this.links.length, 1) + 0.2 * this.map.progress();
  }

  /** Returns whether the dungeon is ready. */
  advance(): boolean {
    if (this.dugLinks === this.links.length) return this.map.advance();
    this.digger.dig(this.links[this.dugLinks]);
    this.dugLinks++;
    return false;
  }

  finish(report: RoomsReport): Dungeon {
    const { settings, map } = this;
    const { doorways } = this.digger;
    const { start, exit, depths, lockOf, keyRooms } = planProgression(map, doorways, settings);
    const rooms = doorways.map((sites, room) =>
      map.roomOf(
        room,
        depths[room],
        sites.map(({ opening }) => opening),
      ),
    );
    const keys = keyRooms.map((room) => ({ room }));
    const hasLoops = this.links.some(({ isLoop }) => isLoop);
    const fix = hasLoops ? "Add rooms, or lower locks or loops." : "Add rooms, or lower locks.";
    const shortfall = `locks is ${settings.locks}, and the way to the exit has room for ${keys.length}. ${fix}`;
    return placeGoals({
      version: 1,
      seed: settings.seed,
      origin: map.origin(),
      padding: settings.padding,
      isConnected: settings.connect,
      ...withoutAbsent({ gravity: settings.gravity }),
      rooms,
      doors: doorways.flat().flatMap((site) => map.doorsOf(site.room, site.opening, lockOf.get(site))),
      corridors: this.links,
      passages: map.passages(),
      start,
      exit,
      keys,
      tiles: map.rows,
      report:
        keys.length < settings.locks ? { ...report, warnings: [...report.warnings, shortfall] } : report,
    });
  }
}
