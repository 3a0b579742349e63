// Lays out a level graph by backtracking, a move at a time. A room that is walled in is placed again with more
// clearance.
import { floorMod } from "../../core/math.js";
import { combine, hashText } from "../../core/hash.js";
import { InputError } from "../../core/input-error.js";
import { describe } from "../../core/text.js";
import type { RoomAssigner, Assignment } from "./assign-rooms.js";
import { PartialLayout } from "./partial-layout.js";
import { RoomPlacer } from "./room-placer.js";
import { Moves } from "./moves.js";
import { NONE } from "./network.js";
import { MOST_SIDE, OccupancyGrid } from "./occupancy-grid.js";
import type { Level } from "./read-graph.js";

export interface LayoutSettings {
  readonly seed: number;
  readonly padding: number;
  readonly corridorWidth: number;
}

/** A room with more links than this starts with some clearance. */
const HUB_LINKS = 4;
const MOST_ATTEMPTS = 24;
/** A level with long corridors is tried again, up to this often, and a large one until attempts × links³ reaches `POLISH`. */
const MOST_POLISHED = 60;
const POLISH = 6_000_000;

/** One try, with one choice of templates and one order of moves. */
class Attempt {
  readonly layout: PartialLayout;
  readonly moves: Moves;
  /** Corridors no longer than this in all are good enough. */
  readonly goal: number;
  /** The index of the next move. -1 places the first room. */
  next = -1;
  backtracks = 0;
  /** The room that was hemmed in last. */
  stuck = NONE;

  private readonly placer: RoomPlacer;
  private readonly roomSpacing: number;
  private readonly seed: number;
  private readonly clearances: number[];
  private readonly failures: number[];
  /** The move that places each room. */
  private readonly placedAt: number[];
  /** The last move of each room that is on a loop. */
  private readonly lastLoopMove: number[];
  /** The layout's checkpoint before each move. */
  private readonly checkpoints: number[] = [];

  constructor(
    level: Level,
    readonly assignments: readonly Assignment[],
    private readonly settings: LayoutSettings,
    number: number,
    /** How many attempts before it found no layout. */
    private readonly failed: number,
  ) {
    const { padding, corridorWidth } = settings;
    let area = 0;
    let longest = 0;
    for (const { outlines } of assignments) {
      const { width, height } = outlines[0];
      area += (width + padding) * (height + padding);
      longest = Math.max(longest, width, height);
    }
    this.roomSpacing = Math.floor(Math.sqrt(area / assignments.length));
    this.goal =
      level.links.length *
      (level.links.length > assignments.length ? 3 : 2) *
      Math.max(padding, this.roomSpacing / 4);
    const side =
      Math.floor(Math.sqrt(area) * (2.6 + failed / 4)) + 2 * longest + 4 * (padding + corridorWidth) + 20;
    this.seed = combine(hashText(settings.seed, "layout"), number);
    this.layout = new PartialLayout(
      new OccupancyGrid(Math.min(side, MOST_SIDE), corridorWidth),
      level,
      padding,
    );
    this.moves = new Moves(level.network, number);
    this.placer = new RoomPlacer(this.layout, level, assignments, this.roomSpacing);
    this.clearances = level.network.linksOf.map((links) =>
      links.length > HUB_LINKS ? corridorWidth + 1 : 0,
    );
    this.failures = assignments.map(() => 0);
    this.placedAt = assignments.map(() => -1);
    this.lastLoopMove = assignments.map(() => -1);
    this.moves.list.forEach(({ from, to, loop }, index) => {
      if (loop?.missing !== 0) this.placedAt[to] = index;
      for (const room of loop === undefined ? [] : [from, to]) this.lastLoopMove[room] = index;
    });
  }

  advance(): void {
    if (this.next < 0) this.placeRoot();
    else this.move();
  }

  private placeRoot(): void {
    const { root } = this.moves;
    const { outlines } = this.assignments[root];
    const outline = outlines[floorMod(combine(this.seed, this.backtracks) >>> 8, outlines.length)];
    const { side } = this.layout.grid;
    this.layout.place(
      root,
      { outline, x: (side - outline.width) >>> 1, y: (side - outline.height) >>> 1 },
      this.clearances[root],
    );
    this.next = 0;
  }

  private move(): void {
    const { layout, next, failures } = this;
    const move = this.moves.list[next];
    const { from, to, loop } = move;
    this.checkpoints[next] = layout.checkpoint();
    if (next > this.lastLoopMove[from] || layout.linksLeft[from] === 1) layout.releaseClearance(from);
    if (loop?.missing === 0 && layout.linksLeft[to] === 1) layout.releaseClearance(to);
    const failureCount = this.failed + failures[from] + failures[loop?.room ?? to];
    const stuck = this.placer.make(move, {
      seed: combine(this.seed, this.backtracks * 4096 + next),
      clearance: layout.linksLeft[to] > 1 ? this.clearances[to] : 0,
      branchSize: this.moves.branchSizes[to],

      randomness: 1 + Math.min(failureCount, 6),
    });
    if (stuck === NONE) this.next++;
    else this.backtrack(stuck);
  }

  private backtrack(stuck: number): void {
    const { clearances, placedAt } = this;
    this.stuck = stuck;
    this.backtracks++;
    this.failures[stuck]++;
    clearances[stuck] = Math.min(clearances[stuck] + this.settings.corridorWidth + 1, 2 * this.roomSpacing);
    this.next = placedAt[stuck];
    this.layout.undoTo(this.next < 0 ? 0 : this.checkpoints[this.next]);
  }
}

export class LayoutSearch {
  private attempt: Attempt;
  private attempts = 0;
  /** The finished attempt with the shortest corridors. */
  private best?: Attempt;

  constructor(
    private readonly level: Level,
    private readonly assigner: RoomAssigner,
    private readonly settings: LayoutSettings,
  ) {
    this.attempt = this.begin();
  }

  layout(): PartialLayout {
    return this.attempt.layout;
  }

  assignments(): readonly Assignment[] {
    return this.attempt.assignments;
  }

  /** The rooms that have a place now. */
  placed(): number[] {
    const { moves, next } = this.attempt;
    const made = moves.list.slice(0, Math.max(next, 0)).filter(({ loop }) => loop?.missing !== 0);
    return next < 0 ? [] : [moves.root, ...made.map(({ to }) => to)];
  }

  /** It falls when moves are taken back. */
  progress(): number {
    return (this.attempt.next + 1) / (this.level.links.length + 1);
  }

  /** Makes one move, and returns whether the level is laid out. */
  advance(): boolean {
    const { level, attempt } = this;
    attempt.advance();
    const count = level.links.length;
    const isLongerThanBest = attempt.layout.length >= (this.best?.layout.length ?? Infinity);
    if (attempt.next === count && !isLongerThanBest) this.best = attempt;
    else if (!isLongerThanBest && attempt.backtracks <= 12 + 4 * this.attempts + count / 2) return false;
    const { best } = this;
    if (
      best !== undefined &&
      (best.layout.length <= best.goal ||
        this.attempts * count * count * count >= POLISH ||
        this.attempts >= MOST_POLISHED)
    ) {
      this.attempt = best;
      return true;
    }
    if (best === undefined && this.attempts === MOST_ATTEMPTS) {
      const { name, field } = level.rooms[attempt.stuck];
      const fix = "Give it fewer links, or templates with doors on more sides.";
      throw new InputError(
        field,
        `No layout was found: room ${describe(name)} of ${field} is always hemmed in. ${fix}`,
      );
    }
    this.attempt = this.begin();
    return false;
  }

  private begin(): Attempt {
    const number = this.attempts++;

    return new Attempt(
      this.level,
      this.assigner.assignments(number),
      this.settings,
      number,
      this.best === undefined ? number : 0,
    );
  }
}
