import type { Corridor, Door, Dungeon } from "../dungeon/dungeon.js";
import type { PlacedRoom } from "../dungeon/door-sites.js";
import { TileMap } from "../dungeon/tile-map.js";
import type { Maker } from "../dungeon/maker.js";
import { fillOf } from "../dungeon/maker.js";
import type { RoomsSettings } from "../dungeon/settings.js";
import type { TileRect } from "../recipe/recipe.js";
import { spotOf } from "../dungeon/room-tiles.js";
import { boundsOfRects, movedBy } from "../recipe/tile-rects.js";
import type { RoomAssigner } from "./assign-rooms.js";
import type { Route } from "./partial-layout.js";
import { legsOf, lengthOf } from "./partial-layout.js";
import { LayoutSearch } from "./layout-search.js";
import type { Level } from "./read-graph.js";

const LAYOUT_SHARE = 0.9;

/** Makes the dungeon of a level graph. */
export class GraphMaker implements Maker {
  private readonly search: LayoutSearch;
  private map?: TileMap;
  private farthest = 0;

  constructor(
    private readonly level: Level,
    assigner: RoomAssigner,
    private readonly settings: RoomsSettings,
  ) {
    this.search = new LayoutSearch(level, assigner, settings);
  }

  progress(): number {
    return LAYOUT_SHARE * this.farthest + (1 - LAYOUT_SHARE) * (this.map?.progress() ?? 0);
  }

  isPushing(): boolean {
    return false;
  }

  rooms(): TileRect[] {
    const middle = this.middle();
    return this.search.placed().map((room) => movedBy(this.placedRoom(room), -middle, -middle));
  }

  close(): void {
    // It holds nothing of the engine's.
  }

  advance(): Dungeon | undefined {
    if (this.map !== undefined) return this.map.advance() ? this.finish(this.map) : undefined;
    if (this.search.advance()) this.map = this.dig();
    this.farthest = Math.max(this.farthest, this.search.progress());
    return undefined;
  }

  /** The grid's middle is the recipe's 0, 0. */
  private middle(): number {
    return this.search.layout().grid.side >>> 1;
  }

  private placedRoom(room: number): PlacedRoom {
    const { x, y, outline } = this.search.layout().rooms[room];
    return {
      x,
      y,
      width: outline.width,
      height: outline.height,
      outline,
      template: this.search.assignments()[room].template,
    };
  }

  private routes(): Route[] {
    return this.level.links.map((_, link) => this.search.layout().routes[link]);
  }

  private dig(): TileMap {
    const rooms = this.level.rooms.map((_, room) => this.placedRoom(room));
    const routes = this.routes();
    const legs = routes.flatMap(({ corners }) => legsOf(corners, this.settings.corridorWidth));
    const frame = boundsOfRects(legs.concat(rooms), 2);
    const map = new TileMap(rooms, frame);
    for (const leg of legs) map.grid.digOut(movedBy(leg, -frame.x, -frame.y));
    routes.forEach((route, link) => {
      for (const room of this.level.links[link].isSecret ? [] : route.rooms)
        map.grid.open(openingOf(map, route, room));
    });
    return map;
  }

  private finish(map: TileMap): Dungeon {
    const { level, settings } = this;
    const routes = this.routes();
    const { depths, reachedBy } = level.network.treeFrom(level.start);
    const doors: Door[] = [];
    const rooms = level.rooms.map(({ name }, room) => {
      const openings = level.network.linksOf[room].map((link) => {
        const { from, lock, isSecret } = level.links[link];
        const opening = openingOf(map, routes[link], room);
        for (const door of map.doorsOf(
          room,
          opening,
          room === from ? lock : undefined,
          isSecret ? link : undefined,
        ))
          doors.push(door);
        return opening;
      });
      return map.roomOf(room, depths[room], openings, name);
    });
    const corridors = level.links.map(({ from, to, lock, isSecret }, link): Corridor => ({
      from,
      to,
      isLoop: reachedBy[from] !== link && reachedBy[to] !== link,
      lock,
      isSecret: isSecret ? true : undefined,
      length: lengthOf(routes[link], settings.corridorWidth),
    }));
    const origin = map.origin();
    return {
      version: 1,
      seed: settings.seed,
      origin: { x: origin.x - this.middle(), y: origin.y - this.middle() },
      padding: settings.padding,
      isConnected: true,
      hasGraph: true,
      rooms,
      doors,
      corridors,
      passages: map.passages(),
      start: level.start,
      exit: level.exit,
      keys: level.keys.map(({ name, room }) => ({ name, room, ...spotOf(rooms[room], "key") })),
      tiles: map.rows,
      report: { separatedBy: "solver", steps: 0, fill: fillOf(map.rooms), warnings: [] },
    };
  }
}

function openingOf(map: TileMap, { rooms, openings }: Route, room: number): TileRect {
  return movedBy(openings[rooms.indexOf(room)].tiles, map.rooms[room].x, map.rooms[room].y);
}
