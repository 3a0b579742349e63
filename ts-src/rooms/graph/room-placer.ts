// Makes one move of a layout: finds a corridor, and a position for the room at its end.
import { floorMod } from "../../core/math.js";
import type { FloodStart, Square } from "./flood.js";
import { Flood } from "./flood.js";
import { LinkEnds, nearestOf } from "./link-ends.js";
import type { DoorNeed } from "./link-rules.js";
import { isLoose } from "./link-rules.js";
import type { LoopGoal, Move } from "./moves.js";
import { NONE } from "./network.js";
import type { PartialLayout } from "./partial-layout.js";
import type { Level, LevelLink } from "./read-graph.js";
import { needAt } from "./read-graph.js";
import type { RoomChoices } from "./room-choices.js";
import type { Route } from "./route.js";
import { runsInto, shapeOf } from "./route.js";
import { RuleCosts } from "./rule-costs.js";
import type { Site, WayBack } from "./site-cost.js";
import { loopDetourOf, withCrowding } from "./site-cost.js";
import type { Found, SiteQuery } from "./site-search.js";
import { SiteSearch } from "./site-search.js";
import { farSquareOf, lengthBetween, straightRoute } from "./straight-links.js";

/** What the search decides about a move, beside the move itself. */
export interface MoveOptions extends Pick<SiteQuery, "seed" | "clearance" | "randomness"> {
  /** The rooms in the branch that starts at the new one, itself included. */
  readonly branchSize: number;
}

const ANY_DOOR: DoorNeed = { door: "", way: NONE };
/** Drawing one site takes about as long as flooding this many squares. */
const SQUARES_TO_A_DRAW = 4;
/** The sites that are drawn for a straight link. Few of them line up with a second room. */
const DRAWS = { usual: 50, aligned: 200 } as const;

export class RoomPlacer {
  private readonly ends: LinkEnds;
  private readonly sites: SiteSearch;
  private readonly rules: RuleCosts;
  private outward?: Flood;
  private backward?: Flood;
  private readonly margin: number;

  /** `roomSpacing` is the usual distance between the middles of two linked rooms. */
  constructor(
    private readonly layout: PartialLayout,
    private readonly level: Level,
    private readonly choices: RoomChoices,
    private readonly roomSpacing: number,
    attempt: number,
  ) {
    this.ends = new LinkEnds(layout);
    this.rules = new RuleCosts(layout, level, choices.assignments, attempt);
    this.sites = new SiteSearch(layout.grid);
    let longest = 0;
    for (const { least } of level.links) longest = Math.max(longest, least - layout.grid.corridorWidth - 2);
    this.margin = 2 * roomSpacing + 2 * layout.grid.corridorWidth + longest;
  }

  /** What its moves have cost, in squares that were flooded. */
  work(): number {
    return (
      (this.outward?.squares ?? 0) + (this.backward?.squares ?? 0) + SQUARES_TO_A_DRAW * this.sites.draws
    );
  }

  /** Returns the room that is walled in, or `NONE` if the move is made. */
  make(move: Move, options: MoveOptions): number {
    const { layout } = this;
    const { from, loop } = move;
    const ends = loop === undefined || loop.room === from ? [from] : [from, loop.room];
    for (const room of ends) layout.shutOutCorridors(room, -1);
    const stuck = loop?.missing === 0 ? this.close(move, loop) : this.extend(move, options);
    for (const room of ends) layout.shutOutCorridors(room, 1);
    return stuck;
  }

  /** Whether a link is tried as a straight one first. A flood finds none that is shorter than a square and two doorways. */
  private triesStraight({ isStraight, least }: LevelLink): boolean {
    return isStraight || least < this.layout.grid.corridorWidth + 2;
  }

  private floodBack(starts: readonly FloodStart[], loop: LoopGoal): Flood {
    this.backward ??= new Flood(this.layout.grid);
    this.backward.start(starts, this.ends.rayOf(loop), this.margin);
    return this.backward;
  }

  /**
   * The room to place again after a loop could not be closed. If the flood from its far end died out soon, that end is
   * walled in.
   */
  private stuckRoomOf({ from }: Move, loop: LoopGoal, flood: Flood): number {
    return flood.distance < 4 * this.roomSpacing ? loop.room : from;
  }

  /** The starts at both ends of the link that closes a loop. */
  private closingStarts({ link, from, to }: Move, loop: LoopGoal): [FloodStart[], FloodStart[]] {
    const { ends, layout } = this;
    const closing = this.level.links[link];
    return [
      ends.startsOf(from, needAt(closing, from), loop, layout.parityOf(loop.drawn, ends.rayOf(loop)), true),
      ends.startsOf(to, needAt(closing, to), loop, 0, true),
    ];
  }

  private close(move: Move, loop: LoopGoal): number {
    const { layout } = this;
    const { link, from, to } = move;
    const rule = this.level.links[link];
    let route = this.triesStraight(rule) ? this.closeStraight(move, loop) : undefined;
    if (route === undefined) {
      if (rule.isStraight) return from;
      const [starts, goals] = this.closingStarts(move, loop);
      if (starts.length === 0) return from;
      // Without delays, a distance is the corridor's true length.
      const flood = this.floodBack(
        isLoose(rule) ? goals : goals.map((goal) => ({ ...goal, delay: 0 })),
        loop,
      );
      const shortest = layout.grid.corridorWidth + 2;
      const first = nearestOf(flood, starts, 0, [rule.least - shortest, rule.most - shortest]);
      if (first === undefined) return isLoose(rule) ? this.stuckRoomOf(move, loop, flood) : from;
      const { corners, start } = flood.trace(first, first.way);
      const shape = shapeOf(corners, layout.grid.corridorWidth);
      route = { rooms: [from, to], openings: [first.opening, start.opening], ...shape };
    }
    layout.dig(link, route);
    layout.closeLoop([...loop.drawn, link]);
    return NONE;
  }

  private closeStraight(move: Move, loop: LoopGoal): Route | undefined {
    const { layout } = this;
    const { grid, rooms } = layout;
    const { link, from, to } = move;
    const ray = this.ends.rayOf(loop);
    // The square outside a doorway of one room may lie on the floor of the other.
    for (const room of [from, to]) layout.keepFloor(room, -1);
    const [starts, goals] = this.closingStarts(move, loop);
    let best: Route | undefined;
    let least = Infinity;
    for (const start of starts) {
      for (const goal of goals) {
        const length = lengthBetween(grid, start, goal, this.level.links[link]);
        if (
          length === 0 ||
          farSquareOf(start, length, grid.corridorWidth, ray).parity !== goal.parity ||
          length + start.delay + goal.delay >= least
        )
          continue;
        const route = straightRoute([from, to], start, goal.opening, length, grid.corridorWidth);
        if (runsInto(rooms[from], route.legs) || runsInto(rooms[to], route.legs)) continue;
        best = route;
        least = length + start.delay + goal.delay;
      }
    }
    for (const room of [from, to]) layout.keepFloor(room, 1);
    return best;
  }

  private extend(move: Move, options: MoveOptions): number {
    const { layout, ends, level } = this;
    const { from, to, loop } = move;
    const link = level.links[move.link];
    const ray = ends.rayOf(loop);
    const parity = loop === undefined ? 0 : layout.parityOf(loop.drawn, ray);
    const starts = ends.startsOf(
      from,
      needAt(link, from),
      loop,
      parity,
      loop !== undefined || (options.branchSize > 1 && isLoose(link)),
    );
    if (starts.length === 0) return from;
    let wayBack: WayBack | undefined;
    if (loop !== undefined && loop.room !== from && loop.tight === undefined) {
      const flood = this.floodBack(ends.startsOf(loop.room, ANY_DOOR, loop, 0, true), loop);
      if (nearestOf(flood, starts, Math.floor(1.2 * this.roomSpacing), [0, Infinity]) === undefined)
        return this.stuckRoomOf(move, loop, flood);
      wayBack = { flood, ray, missing: loop.missing };
    }

    const closers = level.hasRules ? this.rules.closersOf(move) : [];
    const spacing = { branchSize: options.branchSize, roomSpacing: this.roomSpacing };
    const ruleCostOf = level.hasRules ? this.rules.costsOf(move, closers, options.seed) : undefined;
    const addCost = (base: number, site: Site, square: Square, limit: number): number => {
      let cost = loop?.tight === undefined ? withCrowding(base, layout.grid, site, move, spacing) : base;
      if (wayBack !== undefined) cost += loopDetourOf(site, square, wayBack, this.roomSpacing);
      return cost < limit && ruleCostOf !== undefined ? cost + ruleCostOf(site, limit - cost) : cost;
    };
    const { seed, clearance, randomness } = options;
    const query = {
      seed,
      clearance,
      randomness,
      link,
      from,
      to,
      need: needAt(link, to),
      starts,
      ray,
      addCost,
    };
    this.keepPadding(move, closers, -1);
    const found = this.findSite(move, query, options, closers.length > 0);
    this.keepPadding(move, closers, 1);
    if (found === undefined) return from;
    this.choices.take(to, found.assignment);
    layout.dig(move.link, found.route);
    layout.place(to, found.site, options.clearance);
    return NONE;
  }

  /** A link's own length counts for more than the padding. */
  private keepPadding({ link, to }: Move, closers: readonly number[], change: number): void {
    const { links, network } = this.level;
    for (const each of [link, ...closers]) {
      if (links[each].most < Infinity)
        this.layout.keepPadding(network.across(each, to), links[each].least, change);
    }
  }

  private findSite(
    move: Move,
    query: SiteQuery,
    { branchSize }: MoveOptions,
    mustAlign: boolean,
  ): Found | undefined {
    const { link, starts, ray, randomness } = query;
    const assignments = this.choices.offer(move.to, query.seed);
    if (this.triesStraight(link)) {
      const most = Math.min(link.most, link.least + randomness * this.roomSpacing);
      const found = this.sites.straight(query, assignments, mustAlign ? DRAWS.aligned : DRAWS.usual, most);
      if (found !== undefined || link.isStraight) return found;
    }
    this.outward ??= new Flood(this.layout.grid);
    this.outward.start(starts, ray, this.margin);
    // A room with a large branch is worth a longer corridor, to reach open space.
    const extraSteps = move.loop === undefined ? Math.min(Math.floor(2 * Math.sqrt(branchSize - 1)), 20) : 6;
    const assignment = assignments[randomness > 1 ? floorMod(query.seed >>> 8, assignments.length) : 0];
    return this.sites.bent(query, assignment, this.outward, extraSteps);
  }
}
