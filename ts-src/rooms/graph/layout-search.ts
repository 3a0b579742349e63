// Lays out a level graph in one attempt after another, a move at a time, and keeps the one with the shortest corridors.
import { LIMITS } from "../../core/limits.js";
import type { RoomAssigner } from "./assign-rooms.js";
import type { LayoutSettings } from "./attempt.js";
import { Attempt } from "./attempt.js";
import { NONE } from "./network.js";
import { MOST_SIDE } from "./occupancy-grid.js";
import type { Level } from "./read-graph.js";
import { Failures } from "./refusal.js";
import type { Layout } from "./route.js";

const MOST_ATTEMPTS = 24;
/** A level with long corridors is tried again, up to this often, and a large one until attempts × links³ reaches `POLISH`. */
const MOST_POLISHED = 60;
const POLISH = 6_000_000;
/** The work, in squares, after which a level with rules is refused: much for each of its first links, and less for the rest. */
const RULED_WORK = { first: 150_000, firstLinks: 25, later: 30_000 } as const;
/** Rules seldom make a tree impossible, so it gets this many times as much. */
const TREE_PATIENCE = 5;
/**
 * A tree without rules goes to `TreeLayout` once the moves made, times those that no attempt has got to, pass this. Of 121
 * trees of 120 to 1,000 rooms that the search laid out, none came so far, so a seed keeps the layout that the search gives it.
 */
const HOPELESS = 7_000_000;
/** Below the usual effort, it goes there after this much work for each link. */
const QUICK_WORK = 3000;
/** What a move costs besides its floods, in squares. */
const MOVE_WORK = 200;

export class LayoutSearch {
  readonly failures: Failures;
  private attempt: Attempt;
  private attempts = 0;
  /** The finished attempt with the shortest corridors. */
  private best?: Attempt;
  /** The work of the attempts that have ended. */
  private spent = 0;
  private moves = 0;
  private fewestLeft = Infinity;
  private readonly stretch: [number, number] = [1, 1];

  constructor(
    private readonly level: Level,
    private readonly assigner: RoomAssigner,
    private readonly settings: LayoutSettings,
  ) {
    this.failures = new Failures(level);
    this.attempt = this.begin();
  }

  /** The level as far as it is laid out. */
  layout(): Layout {
    const { layout, assignments } = this.attempt;
    const { rooms, routes, grid } = layout;
    return { rooms, routes, assignments, middle: { x: grid.columns >>> 1, y: grid.rows >>> 1 } };
  }

  /** The rooms that have a place now. */
  placed(): number[] {
    return this.attempt.layout.isPlaced.flatMap((isPlaced, room) => (isPlaced ? [room] : []));
  }

  /** It never falls, though moves are taken back. */
  progress(): number {
    return Math.max(1 - this.fewestLeft / (this.level.links.length + 1), 0);
  }

  /** Makes one move. */
  advance(): "searching" | "found" | "failed" {
    const { attempt } = this;
    const { backtracks } = attempt;
    attempt.advance();
    this.moves++;
    this.fewestLeft = Math.min(this.fewestLeft, attempt.movesLeft());
    if (attempt.backtracks > backtracks && attempt.failure !== undefined) this.failures.note(attempt.failure);
    const isLongerThanBest = attempt.layout.length >= (this.best?.layout.length ?? Infinity);
    if (attempt.movesLeft() === 0 && !isLongerThanBest) this.best = attempt;
    else if (
      !isLongerThanBest &&
      !this.isSpent() &&
      !this.grow() &&
      attempt.backtracks <= this.mostBacktracks()
    )
      return "searching";
    const { best } = this;
    if (best !== undefined && (this.isPolished(best) || this.isSpent())) {
      this.attempt = best;
      return "found";
    }
    if (best === undefined && (this.isSpent() || (!this.level.hasRules && this.attempts === MOST_ATTEMPTS)))
      return "failed";
    this.spent += attempt.work();
    this.attempt = this.begin();
    return "searching";
  }

  private mostBacktracks(): number {
    const count = this.level.links.length;
    return this.level.hasRules ? 8 + 3 * this.attempts + 0.7 * count : 12 + 4 * this.attempts + count / 2;
  }

  private isPolished({ layout, scale }: Attempt): boolean {
    const count = this.level.links.length;
    const { effort } = this.settings;
    return (
      layout.length <= scale.goal ||
      this.attempts * count * count * count >= effort * POLISH ||
      this.attempts >= effort * MOST_POLISHED
    );
  }

  private isSpent(): boolean {
    const { hasRules, links, network } = this.level;
    const { effort } = this.settings;
    const work = this.spent + this.attempt.work() + MOVE_WORK * this.moves;
    if (hasRules) {
      if (!this.failures.hasAny()) return false;
      const patience = Math.max(effort, 1) * (network.isTree() ? TREE_PATIENCE : 1);
      const first = Math.min(links.length, RULED_WORK.firstLinks);
      return work > patience * (RULED_WORK.first * first + RULED_WORK.later * (links.length - first));
    }
    if (!network.isTree() || this.best !== undefined) return false;
    return effort < 1
      ? work > (1 + 4 * effort) * QUICK_WORK * links.length
      : this.moves * this.fewestLeft > HOPELESS;
  }

  /** Sides and fixed doors can draw a level out along one axis. Returns whether the next attempt gets a longer grid. */
  private grow(): boolean {
    const { crampedAxis, layout } = this.attempt;
    const { columns, rows } = layout.grid;
    if (
      crampedAxis === NONE ||
      [columns, rows][crampedAxis] === MOST_SIDE ||
      columns * rows > 2 * LIMITS.tiles
    )
      return false;
    this.stretch[crampedAxis] *= 2;
    return true;
  }

  private begin(): Attempt {
    const number = this.attempts++;
    const failed = this.best === undefined && !this.level.hasRules ? number : 0;
    return new Attempt(this.level, this.assigner, this.settings, { number, failed, stretch: this.stretch });
  }
}
