// One try at a layout, with one order of moves. A room that is walled in is placed again with more clearance.
import { combine, hashText } from "../../core/hash.js";
import { floorMod } from "../../core/math.js";
import { sortBy } from "../../core/sort.js";
import type { Assignment, RoomAssigner } from "./assign-rooms.js";
import type { LevelScale } from "./level-scale.js";
import { scaleOf } from "./level-scale.js";
import { isLoose } from "./link-rules.js";
import { Moves } from "./moves.js";
import { NONE } from "./network.js";
import { MOST_SIDE, OccupancyGrid } from "./occupancy-grid.js";
import type { Change } from "./partial-layout.js";
import { PartialLayout } from "./partial-layout.js";
import type { Level } from "./read-graph.js";
import type { Failure } from "./refusal.js";
import { Repair, ROOT } from "./repair.js";
import { RoomChoices } from "./room-choices.js";
import { RoomPlacer } from "./room-placer.js";
import type { Spacing } from "./route.js";

export interface LayoutSettings extends Spacing {
  readonly seed: number;
  readonly effort: number;
}

export interface AttemptOptions {
  readonly number: number;
  /** How many attempts before it found no layout. */
  readonly failed: number;
  /** What the grid's columns and its rows are multiplied by. */
  readonly stretch: readonly [number, number];
}

/** A room with more links than this starts with some clearance. */
const HUB_LINKS = 4;

/** A move that is made, and how to take it back. */
interface Made {
  readonly index: number;
  readonly changes: readonly Change[];
}

export class Attempt {
  readonly layout: PartialLayout;
  readonly assignments: Assignment[];
  readonly scale: LevelScale;
  backtracks = 0;
  /** The last one. */
  failure?: Failure;
  /** The axis along which a level with rules has come near the grid's edge, or `NONE`. */
  crampedAxis = NONE;

  private readonly moves: Moves;
  private readonly choices: RoomChoices;
  private readonly placer: RoomPlacer;
  private readonly repair?: Repair;
  private readonly seed: number;
  private readonly clearances: number[];
  private readonly failures: number[];
  /** The move that places each room. */
  private readonly placedAt: number[];
  /** The last move of each room that is on a loop. */
  private readonly lastLoopMove: number[];
  private made: Made[] = [];
  /** The indexes of the moves that are still to make. The next is the last. */
  private readonly waiting: number[];

  constructor(
    private readonly level: Level,
    assigner: RoomAssigner,
    private readonly settings: LayoutSettings,
    private readonly options: AttemptOptions,
  ) {
    const { padding, corridorWidth } = settings;
    const { links, network } = level;
    this.assignments = assigner.assignments(options.number).slice();
    this.scale = scaleOf(level, this.assignments, settings, options.failed);
    const [columns, rows] = options.stretch.map((factor) => Math.min(factor * this.scale.side, MOST_SIDE));
    this.seed = combine(hashText(settings.seed, "layout"), options.number);
    this.layout = new PartialLayout(new OccupancyGrid(columns, rows, corridorWidth), level, padding);
    this.moves = new Moves(network, options.number, links);
    this.choices = new RoomChoices(level, assigner, this.assignments, this.layout.isPlaced);
    this.placer = new RoomPlacer(this.layout, level, this.choices, this.scale.roomSpacing, options.number);
    this.clearances = network.linksOf.map((each, room) =>
      each.length > HUB_LINKS ? this.clearanceStep(room) : 0,
    );
    this.failures = level.rooms.map(() => 0);
    this.placedAt = level.rooms.map(() => ROOT);
    this.lastLoopMove = level.rooms.map(() => ROOT);
    this.moves.list.forEach(({ from, to, loop }, index) => {
      if (loop?.missing !== 0) this.placedAt[to] = index;
      for (const room of loop === undefined ? [] : [from, to]) this.lastLoopMove[room] = index;
    });
    this.waiting = [...links.map((_, index) => links.length - 1 - index), ROOT];
    if (level.hasRules) this.repair = new Repair(this.moves.list, this.placedAt, this.layout);
  }

  movesLeft(): number {
    return this.waiting.length;
  }

  /** What it has cost, in squares that were flooded. */
  work(): number {
    return this.placer.work();
  }

  advance(): void {
    const index = this.waiting.pop() as number;
    const stuck = index === ROOT ? this.placeRoot() : this.move(index);
    this.made.push({ index, changes: this.layout.takeChanges() });
    if (stuck !== NONE) this.backtrack(index, stuck);
    else if (this.level.hasRules) this.noteEdge(index === ROOT ? this.moves.root : this.moves.list[index].to);
  }

  /** Clearance would keep out the very rooms that short links lead to. */
  private clearanceStep(room: number): number {
    const { links, network } = this.level;
    return network.linksOf[room].every((link) => isLoose(links[link])) ? this.settings.corridorWidth + 1 : 0;
  }

  private placeRoot(): number {
    const { root } = this.moves;
    const random = combine(this.seed, this.backtracks);
    const choices = this.choices.offer(root, random);
    this.choices.take(root, choices[this.backtracks === 0 ? 0 : floorMod(random & 255, choices.length)]);
    const { outlines } = this.assignments[root];
    const outline = outlines[floorMod(random >>> 8, outlines.length)];
    const { columns, rows } = this.layout.grid;
    const placement = { outline, x: (columns - outline.width) >>> 1, y: (rows - outline.height) >>> 1 };
    this.layout.place(root, placement, this.clearances[root]);
    return NONE;
  }

  private move(index: number): number {
    const { layout, failures } = this;
    const move = this.moves.list[index];
    const { from, to, loop } = move;
    if (index > this.lastLoopMove[from] || layout.linksLeft[from] === 1) layout.releaseClearance(from);
    if (loop?.missing === 0 && layout.linksLeft[to] === 1) layout.releaseClearance(to);
    const failureCount = this.options.failed + failures[from] + failures[loop?.room ?? to];
    const seed = combine(this.seed, (this.backtracks * 4096 + index) >>> 0);
    return this.placer.make(move, {
      seed,
      clearance:
        layout.linksLeft[to] > 1 && (!this.level.hasRules || this.clearanceStep(from) > 0)
          ? this.clearances[to]
          : 0,
      branchSize: this.moves.branchSizes[to],
      randomness: 1 + Math.min(failureCount, 6),
    });
  }

  private noteEdge(room: number): void {
    const { layout } = this;
    const { edge } = this.scale;
    const { x, y, outline } = layout.rooms[room];
    if (x < edge || x + outline.width + edge > layout.grid.columns) this.crampedAxis = 0;
    else if (y < edge || y + outline.height + edge > layout.grid.rows) this.crampedAxis = 1;
  }

  private backtrack(index: number, stuck: number): void {
    const { clearances, made, waiting } = this;
    this.failure = { move: this.moves.list[index], room: stuck };
    this.backtracks++;
    this.failures[stuck]++;
    clearances[stuck] = Math.min(clearances[stuck] + this.clearanceStep(stuck), 2 * this.scale.roomSpacing);
    const culprits = this.repair?.culpritsOf(
      index,
      stuck,
      combine(this.seed, this.backtracks),
      this.scale.roomSpacing,
    );
    // Without rules, everything goes that was made since the stuck room was placed.
    if (culprits === undefined) this.takeBack(made.splice(this.placedAt[stuck] - ROOT));
    else if (culprits[0] === ROOT) this.takeBack(made.splice(0));
    else {
      const isUndone = (each: Made): boolean => each.index === index || culprits.includes(each.index);
      this.made = made.filter((each) => !isUndone(each));
      this.takeBack(made.filter((each) => isUndone(each)));
      // If only a neighbour had to go, the failed move takes its space before it comes back.
      if (this.canMake(index)) waiting.push(...waiting.splice(waiting.indexOf(index), 1));
    }
  }

  /** Undoes some moves, the latest first, and puts them next in line. */
  private takeBack(moves: Made[]): void {
    for (const { changes } of moves.reverse())
      for (let at = changes.length - 1; at >= 0; at--) changes[at](-1);
    for (const { index } of this.repair === undefined ? moves : sortBy(moves, (each) => -each.index))
      this.waiting.push(index);
  }

  private canMake(index: number): boolean {
    const { isPlaced, isDug } = this.layout;
    const { from, loop } = this.moves.list[index];
    const hasLoop = loop === undefined || (isPlaced[loop.room] && loop.drawn.every((link) => isDug[link]));
    return isPlaced[from] && hasLoop;
  }
}
