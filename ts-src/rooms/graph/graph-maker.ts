import { withoutAbsent } from "../../core/records.js";
import type { Corridor, Door, Dungeon } from "../dungeon/dungeon.js";
import type { PlacedRoom } from "../dungeon/door-sites.js";
import { placeGoals } from "../dungeon/goals.js";
import { TileMap } from "../dungeon/tile-map.js";
import type { Maker } from "../dungeon/maker.js";
import { fillOf } from "../dungeon/maker.js";
import type { RoomsSettings } from "../dungeon/settings.js";
import type { TileRect } from "../recipe/recipe.js";
import { boundsOfRects, movedBy } from "../recipe/tile-rects.js";
import type { RoomAssigner } from "./assign-rooms.js";
import { LayoutSearch } from "./layout-search.js";
import type { Level } from "./read-graph.js";
import type { Layout, Route } from "./route.js";
import { boundsOf } from "./route.js";
import { TreeLayout } from "./tree-layout.js";

const LAYOUT_SHARE = 0.9;

/** Makes the dungeon of a level graph. */
export class GraphMaker implements Maker {
  private readonly search: LayoutSearch;
  private tree?: TreeLayout;
  private done?: { readonly layout: Layout; readonly map: TileMap };

  constructor(
    private readonly level: Level,
    private readonly assigner: RoomAssigner,
    private readonly settings: RoomsSettings,
  ) {
    this.search = new LayoutSearch(level, assigner, settings);
  }

  progress(): number {
    return LAYOUT_SHARE * this.search.progress() + (1 - LAYOUT_SHARE) * (this.done?.map.progress() ?? 0);
  }

  isPushing(): boolean {
    return false;
  }

  rooms(): TileRect[] {
    const { rooms, middle } = this.done?.layout ?? this.search.layout();
    const placed = this.done === undefined ? this.search.placed().map((room) => rooms[room]) : rooms;
    return placed.map((room) => movedBy(boundsOf(room), -middle.x, -middle.y));
  }

  close(): void {
    // It holds nothing of the engine's.
  }

  advance(): Dungeon | undefined {
    const { done } = this;
    if (done !== undefined) return done.map.advance() ? this.finish(done.layout, done.map) : undefined;
    const layout = this.tree === undefined ? this.searchOn() : this.tree.advance();
    if (layout !== undefined) this.dig(layout);
    return undefined;
  }

  private searchOn(): Layout | undefined {
    const { search, level } = this;
    const state = search.advance();
    if (state !== "failed") return state === "found" ? search.layout() : undefined;
    if (level.hasRules || !level.network.isTree()) throw search.failures.refusal();
    this.tree = new TreeLayout(level, this.assigner.assignments(0), this.settings);
    return undefined;
  }

  private dig(layout: Layout): void {
    const { level } = this;
    const rooms = level.rooms.map((_, room): PlacedRoom => {
      const placement = layout.rooms[room];
      return {
        ...boundsOf(placement),
        outline: placement.outline,
        template: layout.assignments[room].template,
      };
    });
    const legs = level.links.flatMap((_, link) => layout.routes[link].legs);
    const frame = boundsOfRects(legs.concat(rooms), 2);
    const map = new TileMap(rooms, frame);
    for (const leg of legs) map.grid.digOut(movedBy(leg, -frame.x, -frame.y));
    level.links.forEach(({ from, to, isSecret }, link) => {
      for (const room of isSecret ? [] : [from, to]) map.grid.open(openingOf(map, layout.routes[link], room));
    });
    this.done = { layout, map };
  }

  private finish({ routes, middle }: Layout, map: TileMap): Dungeon {
    const { level, settings } = this;
    const { depths, reachedBy } = level.network.treeFrom(level.start);
    const doors: Door[] = [];
    const rooms = level.rooms.map(({ name }, room) => {
      const openings = level.network.linksOf[room].map((link) => {
        const { from, lock, isSecret } = level.links[link];
        const opening = openingOf(map, routes[link], room);
        // A wall that two rooms share has one door.
        if (room === from || routes[link].length > 1)
          doors.push(
            ...map.doorsOf(room, opening, room === from ? lock : undefined, isSecret ? link : undefined),
          );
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
      length: routes[link].length,
    }));
    let { padding } = settings;
    for (const { least, most } of level.links) if (most < Infinity) padding = Math.min(padding, least);
    const origin = map.origin();
    return placeGoals({
      version: 1,
      seed: settings.seed,
      origin: { x: origin.x - middle.x, y: origin.y - middle.y },
      padding,
      isConnected: true,
      hasGraph: true,
      ...withoutAbsent({ gravity: settings.gravity }),
      rooms,
      doors,
      corridors,
      passages: map.passages(),
      start: level.start,
      exit: level.exit,
      keys: level.keys,
      tiles: map.rows,
      report: { separatedBy: "solver", steps: 0, fill: fillOf(map.rooms), warnings: [] },
    });
  }
}

function openingOf(map: TileMap, { rooms, openings }: Route, room: number): TileRect {
  return movedBy(openings[rooms.indexOf(room)].tiles, map.rooms[room].x, map.rooms[room].y);
}
