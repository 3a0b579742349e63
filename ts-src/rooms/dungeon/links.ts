import { DisjointSets } from "../../core/disjoint-sets.js";
import { hashCell, hashText } from "../../core/hash.js";
import { sortBy } from "../../core/sort.js";
import type { Corridor } from "./dungeon.js";
import type { RoomsSettings } from "./settings.js";
import type { TileRect } from "../recipe/recipe.js";
import { delaunayEdges } from "./delaunay.js";

/** About how long a corridor between two rooms is. */
function lengthBetween(a: TileRect, b: TileRect): number {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width, -1);
  return across + Math.max(a.y - b.y - b.height, b.y - a.y - a.height, -1);
}

/** The pairs of rooms to join: a least spanning tree of the Delaunay graph, and then a share of its other edges. */
export function chooseLinks(rooms: readonly TileRect[], settings: RoomsSettings): Corridor[] {
  const seed = hashText(settings.seed, "links");
  const centres = rooms.map(({ x, y, width, height }) => ({ x: 2 * x + width, y: 2 * y + height }));
  const edges = delaunayEdges(centres).map(([from, to]) => ({
    from,
    to,
    length: lengthBetween(rooms[from], rooms[to]),
    luck: hashCell(seed, from, to) >>> 8,
  }));

  const groups = new DisjointSets(rooms.length);
  const links: Corridor[] = [];
  const others: typeof edges = [];
  for (const edge of sortBy(edges, ({ length, luck }) => length * 16777216 + luck)) {
    const { from, to, length } = edge;
    const sides = rooms[from].width + rooms[from].height + rooms[to].width + rooms[to].height;
    if (groups.join(from, to)) links.push({ from, to, isLoop: false });
    // The hull has long edges between rooms that are no neighbours.
    else if (length <= 2 * settings.padding + sides / 2) others.push(edge);
  }
  const loops = sortBy(others, ({ luck }) => luck).slice(0, Math.ceil(settings.loops * others.length));
  return links.concat(loops.map(({ from, to }) => ({ from, to, isLoop: true })));
}
