// Start, exit, depths and locks. They are read from the tiles as dug, since corridors that meet make shortcuts.
import { NumberMap } from "#platform";
import type { RoomsSettings } from "./settings.js";
import type { TileRect } from "../recipe/recipe.js";
import type { DoorSite } from "./door-sites.js";
import type { TileGrid } from "./tile-grid.js";
import { TILE } from "./tile-grid.js";
import type { TileMap } from "./tile-map.js";

const UNREACHED = -1;
/** A key that is no more steps than this from its lock lies beside it. */
const BESIDE = 10;
/** Steps from a lock at which fetching its key is a full detour. */
const DETOUR = 16;

/** A doorway, between its room and a network of corridors. Both are nodes: the rooms first, and then the networks. */
interface Gate {
  readonly site: DoorSite;
  readonly network: number;
}

export interface Progression {
  readonly start: number;
  readonly exit: number;
  readonly depths: readonly number[];
  readonly lockOf: ReadonlyMap<DoorSite, number>;
  /** The room that holds each lock's key. */
  readonly keyRooms: readonly number[];
}

class Graph {
  readonly gatesOf: Gate[][];

  constructor(
    grid: TileGrid,
    readonly doorways: readonly (readonly DoorSite[])[],
  ) {
    this.gatesOf = doorways.map(() => []);
    const networkOf = new NumberMap<number>();
    for (const sites of doorways) {
      for (const site of sites) {
        const outside = site.y * grid.width + site.x;
        if (!networkOf.has(outside)) {
          flood(grid, outside, this.gatesOf.length, networkOf);
          this.gatesOf.push([]);
        }
        const gate = { site, network: networkOf.get(outside) ?? 0 };
        this.gatesOf[site.room].push(gate);
        this.gatesOf[gate.network].push(gate);
      }
    }
  }

  /** Each node's distance in gates. Two gates lie between one room and the next. */
  levelsFrom(source: number, isOpen: (this: void, gate: Gate) => boolean = () => true): number[] {
    const levels = this.gatesOf.map(() => UNREACHED);
    const queue = [source];
    levels[source] = 0;
    for (let index = 0; index < queue.length; index++) {
      const node = queue[index];
      for (const gate of this.gatesOf[node]) {
        const other = gate.network === node ? gate.site.room : gate.network;
        if (levels[other] !== UNREACHED || !isOpen(gate)) continue;
        levels[other] = levels[node] + 1;
        queue.push(other);
      }
    }
    return levels;
  }

  /** The room with the highest score. */
  bestRoom(scoreOf: (this: void, room: number) => number): number {
    let best = 0;
    for (let room = 1; room < this.doorways.length; room++) if (scoreOf(room) > scoreOf(best)) best = room;
    return best;
  }
}

function flood(
  { tiles, width }: TileGrid,
  first: number,
  network: number,
  networkOf: NumberMap<number>,
): void {
  const queue = [first];
  networkOf.set(first, network);
  for (let index = 0; index < queue.length; index++) {
    for (const offset of [1, -1, width, -width]) {
      const at = queue[index] + offset;
      if (tiles[at] !== TILE.corridor || networkOf.has(at)) continue;
      networkOf.set(at, network);
      queue.push(at);
    }
  }
}

export function planProgression(
  { grid, rooms }: TileMap,
  doorways: readonly (readonly DoorSite[])[],
  { locks, startTemplate, exitTemplate }: RoomsSettings,
): Progression {
  const graph = new Graph(grid, doorways);
  const farthest = (from: readonly number[], template: string | undefined, except: number): number =>
    graph.bestRoom((room) =>
      room === except || (template !== undefined && rooms[room].template?.name !== template)
        ? -2
        : from[room],
    );
  const anExit =
    exitTemplate === undefined
      ? UNREACHED
      : rooms.findIndex(({ template }) => template?.name === exitTemplate);
  const start = farthest(graph.levelsFrom(Math.max(anExit, 0)), startTemplate, anExit);
  const levels = graph.levelsFrom(start);
  const exit = farthest(levels, exitTemplate, exitTemplate === undefined ? UNREACHED : start);

  const lockOf = new Map<DoorSite, number>();
  const keyRooms: number[] = [];
  const deepest = levels[exit] / 2;
  const count = Math.min(locks, deepest);
  let reachedBefore = levels.map(() => UNREACHED);
  let depth = 0;
  for (let lock = 0; lock < count; lock++) {
    // Of the depths near this lock's even share of the way, the one with the fewest doors.
    const aim = Math.floor(((lock + 1) * (deepest + 1)) / (count + 1) + 0.5);
    const slack = Math.floor(deepest / (count + 1) / 3);
    const last = Math.min(Math.max(aim + slack, depth + 1), deepest - (count - 1 - lock));
    let cut: Gate[] = [];
    for (let each = Math.min(Math.max(aim - slack, depth + 1), last); each <= last; each++) {
      const gates = cutAt(graph, levels, exit, each);
      if (cut.length > 0 && gates.length >= cut.length) continue;
      cut = gates;
      depth = each;
    }
    const barred = cut;
    for (const { site } of barred) lockOf.set(site, lock);
    const reached = graph.levelsFrom(start, (gate) => !barred.includes(gate));
    keyRooms.push(
      graph.bestRoom((room) => {
        if (reached[room] === UNREACHED) return -Infinity;
        const distance = distanceTo(barred, rooms[room]);
        const isNextDoor = graph.gatesOf[room].some(({ network }) =>
          barred.some((gate) => gate.network === network),
        );
        return keyScore(
          [room !== start, distance > BESIDE, !isNextDoor, !keyRooms.includes(room)],
          distance,
          [reachedBefore[room] === UNREACHED, doorways[room].length === 1],
        );
      }),
    );
    reachedBefore = reached;
  }
  return {
    start,
    exit,
    depths: doorways.map((_, room) => Math.max(Math.floor(levels[room] / 2), 0)),
    lockOf,
    keyRooms,
  };
}

/** Every doorway by which the exit's side is entered at a depth. With loops there may be several. */
function cutAt(graph: Graph, levels: readonly number[], exit: number, depth: number): Gate[] {
  const isBeyond = ({ site, network }: Gate): boolean =>
    Math.min(levels[site.room], levels[network]) >= 2 * depth;
  const side = graph.levelsFrom(exit, isBeyond);
  const cut: Gate[] = [];
  for (let room = 0; room < graph.doorways.length; room++) {
    for (const gate of graph.gatesOf[room]) if (side[room] !== UNREACHED && !isBeyond(gate)) cut.push(gate);
  }
  return cut;
}

/** Steps from a room's middle to the nearest door of a lock, as if there were no walls. */
function distanceTo(lock: readonly Gate[], { x, y, width, height }: TileRect): number {
  let distance = Infinity;
  for (const { site } of lock)
    distance = Math.min(distance, Math.abs(x + width / 2 - site.x) + Math.abs(y + height / 2 - site.y));
  return distance;
}

/** Ranks a room for a key: by `needs`, then by whether it is a detour, and then by `merits`. Each list has its greatest first. */
function keyScore(needs: readonly boolean[], distance: number, merits: readonly boolean[]): number {
  let score = 0;
  for (const need of needs) score = 2 * score + (need ? 1 : 0);
  score = (DETOUR + 1) * score + Math.min(Math.floor(distance), DETOUR);
  for (const merit of merits) score = 2 * score + (merit ? 1 : 0);
  return score * 1e6 + distance;
}
