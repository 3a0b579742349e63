// What a position costs in a level with rules. Short links cannot go round what is in their way, so each new room must
// leave doorways for the links that are still to come, and keep its loop in a shape that can close.
import { gapBetween } from "../recipe/tile-rects.js";
import { WAY_X, WAY_Y } from "../shapes/openings.js";
import type { Tile } from "../shapes/outline.js";
import type { Assignment } from "./assign-rooms.js";
import type { Square } from "./flood.js";
import type { DoorNeed } from "./link-rules.js";
import { isLoose, openingsFor, TOUCHING } from "./link-rules.js";
import type { Cluster, Move } from "./moves.js";
import type { PartialLayout } from "./partial-layout.js";
import type { Level } from "./read-graph.js";
import { needAt } from "./read-graph.js";
import { boundsOf } from "./route.js";
import type { Site } from "./site-cost.js";
import { TOUCHING_COST } from "./site-cost.js";
import { Sketch } from "./sketch.js";
import { lengthBetween } from "./straight-links.js";

/** Links of one room that are still to be made, and that ask the same of their doorways. */
interface Pending {
  readonly need: DoorNeed;
  count: number;
}

/** The squares outside a placed room's free doorways, and how many links are still to leave by them. */
interface Frontage {
  readonly squares: readonly Square[];
  readonly count: number;
}

const COST = { offAim: 2, doorOffAim: 1, bend: 8, covered: 6, blocked: 6 } as const;
/** A doorway counts as open if a corridor could go this much farther from it. */
const LOOK_AHEAD = 3;
/** Rooms with fixed doors follow each other along the axes, so a loop of them may enclose a smaller circle. Every second attempt tries that. */
const ALONG_AXES = 0.74;

type SiteCost = (this: void, site: Site) => number;

export class RuleCosts {
  private readonly sketches = new Map<Cluster, Sketch>();

  constructor(
    private readonly layout: PartialLayout,
    private readonly level: Level,
    private readonly assignments: readonly Assignment[],
    private readonly attempt: number,
  ) {}

  /** The new room's other links that lead to placed rooms, and that have rules. Each will close a loop. */
  closersOf({ link, to }: Move): number[] {
    const { links, network } = this.level;
    return network.linksOf[to].filter(
      (each) => each !== link && !isLoose(links[each]) && this.layout.isPlaced[network.across(each, to)],
    );
  }

  /** The cost of a site for a move, or `Infinity` once that passes `limit`. */
  costsOf(
    move: Move,
    closers: readonly number[],
    seed: number,
  ): (this: void, site: Site, limit: number) => number {
    const { link, from, to, loop } = move;
    const made = [link, ...closers];
    const neighbours = loop === undefined || loop.room === from ? [from] : [from, loop.room];
    const frontages = neighbours.flatMap((room) =>
      this.pendingOf(room, made).map(({ need, count }) => ({
        count,
        squares: this.freeSquaresOf(room, need),
      })),
    );
    const pending = this.pendingOf(to, made);
    const parts: SiteCost[] = [
      ...(loop?.tight === undefined ? [] : this.aimCosts(move, loop.tight, (seed & 1) === 1)),
      ...closers.map((closer) => this.closingCost(closer, to)),
      (site) => this.coverCostOf(site, frontages),
      (site) => this.blockedCostOf(site, pending),
    ];
    return (site, limit) => {
      let cost = 0;
      for (let part = 0; part < parts.length && cost < limit; part++) cost += parts[part](site);
      return cost < limit ? cost : Infinity;
    };
  }

  /** The costs of lying far from where the sketch has the room, and of fixed doors that face away from its next neighbours. */
  private aimCosts({ to }: Move, cluster: Cluster, isMirrored: boolean): SiteCost[] {
    const { links, network } = this.level;
    const aimOf = this.sketchOf(cluster).fitTo((room) => this.middleOf(room), isMirrored);
    if (aimOf === undefined) return [];
    const aim = aimOf(to);
    const onward = network.linksOf[to].filter(
      (link) => !this.layout.isPlaced[network.across(link, to)] && cluster.links.includes(link),
    );
    return [
      ({ x, y, outline }) =>
        COST.offAim * (Math.abs(x + outline.width / 2 - aim.x) + Math.abs(y + outline.height / 2 - aim.y)),
      ...onward.map((link): SiteCost => {
        const next = aimOf(network.across(link, to));
        return ({ x, y, outline, opening: entrance }) => {
          if (outline.isDoorAnywhere) return 0;
          // The next room will lie about half a room beyond its door.
          const beyond = (outline.width + outline.height) / 4;
          let least = Infinity;
          for (const opening of openingsFor(outline, needAt(links[link], to))) {
            const east = x + opening.x + beyond * WAY_X[opening.way] - next.x;
            const north = y + opening.y + beyond * WAY_Y[opening.way] - next.y;
            if (opening !== entrance) least = Math.min(least, Math.abs(east) + Math.abs(north));
          }
          return COST.doorOffAim * least;
        };
      }),
    ];
  }

  private middleOf(room: number): Tile | undefined {
    if (!this.layout.isPlaced[room]) return undefined;
    const { x, y, outline } = this.layout.rooms[room];
    return { x: x + outline.width / 2, y: y + outline.height / 2 };
  }

  private sketchOf(cluster: Cluster): Sketch {
    const { links, network } = this.level;
    const sideOf = (room: number): number => {
      const { width, height } = this.assignments[room].outlines[0];
      return (width + height) / 2;
    };
    const spanOf = (link: number): number => {
      const { from, to, least, most } = links[link];
      const between = (sideOf(from) + sideOf(to)) / 2;
      const isFixed = [from, to].every((room) => !this.assignments[room].outlines[0].isDoorAnywhere);
      return (
        (isFixed && (this.attempt & 1) === 0 ? ALONG_AXES : 1) *
        (between + (least + Math.min(most, least + between)) / 2)
      );
    };
    const sketch = this.sketches.get(cluster) ?? new Sketch(network, cluster, spanOf);
    this.sketches.set(cluster, sketch);
    return sketch;
  }

  /** A room's links that are not made yet, apart from some, grouped by what they ask of their doorways. */
  private pendingOf(room: number, except: readonly number[]): Pending[] {
    const groups: Pending[] = [];
    for (const link of this.level.network.linksOf[room]) {
      if (this.layout.isDug[link] || except.includes(link)) continue;
      const need = needAt(this.level.links[link], room);
      const group = groups.find((each) => each.need.door === need.door && each.need.way === need.way);
      if (group === undefined) groups.push({ need, count: 1 });
      else group.count++;
    }
    return groups;
  }

  private freeSquaresOf(room: number, need: DoorNeed): Square[] {
    const { grid, rooms } = this.layout;
    const { x, y, outline } = rooms[room];
    return openingsFor(outline, need)
      .filter((opening) => grid.isFree(x + opening.x, y + opening.y))
      .map((opening) => ({ x: x + opening.x, y: y + opening.y, way: opening.way, parity: 0 }));
  }

  /** The cost of the link that would close a loop from a site. A straight one needs two doorways that face each other. */
  private closingCost(link: number, room: number): SiteCost {
    const { grid, rooms } = this.layout;
    const closer = this.level.links[link];
    const other = this.level.network.across(link, room);
    const goals = this.freeSquaresOf(other, needAt(closer, other));
    const bounds = boundsOf(rooms[other]);
    return (site) => {
      if (gapBetween(boundsOf(site), bounds) > closer.most) return Infinity;
      let least = closer.isStraight ? Infinity : COST.bend;
      for (const opening of openingsFor(site.outline, needAt(closer, room))) {
        const end = { x: site.x + opening.x, y: site.y + opening.y, way: opening.way };
        for (const goal of opening === site.opening ? [] : goals) {
          const length = goal.way === (end.way ^ 1) ? lengthBetween(grid, goal, end, closer) : 0;
          if (length === TOUCHING) least = TOUCHING_COST;
          else if (length > 0) return 0;
        }
      }
      return least;
    };
  }

  /** The cost of the doorways that a site would cover. It must leave one for each link that needs one. */
  private coverCostOf({ x, y, outline }: Site, frontages: readonly Frontage[]): number {
    const margin = this.layout.grid.corridorWidth;
    let cost = 0;
    for (const { squares, count } of frontages) {
      let free = 0;
      for (const square of squares) {
        const isBeside = square.x < x - margin || square.x > x + outline.width;
        if (isBeside || square.y < y - margin || square.y > y + outline.height) free++;
      }
      if (free < count) return Infinity;
      cost += COST.covered * count * (squares.length / free - 1);
    }
    return cost;
  }

  /** The cost of a site's own doorways that are blocked. It needs one for each of its other links. */
  private blockedCostOf({ x, y, outline, opening: entrance }: Site, pending: readonly Pending[]): number {
    const { grid } = this.layout;
    let cost = 0;
    for (const { need, count } of pending) {
      let free = 0;
      let open = 0;
      for (const opening of openingsFor(outline, need)) {
        const gap = Math.max(Math.abs(opening.x - entrance.x), Math.abs(opening.y - entrance.y));
        if (gap <= grid.corridorWidth || !grid.isFree(x + opening.x, y + opening.y)) continue;
        free++;
        const { way } = opening;
        if (grid.isFree(x + opening.x + LOOK_AHEAD * WAY_X[way], y + opening.y + LOOK_AHEAD * WAY_Y[way]))
          open++;
      }
      if (free < count) return Infinity;
      cost += (COST.blocked * count * count) / Math.sqrt(open + 0.1);
    }
    return cost;
  }
}
