// Chooses the moves to take back when one fails in a level with rules. The rest of the level stays where it is.
import { floorMod } from "../../core/math.js";
import { gapBetween } from "../recipe/tile-rects.js";
import type { Move } from "./moves.js";
import type { PartialLayout } from "./partial-layout.js";
import { boundsOf } from "./route.js";

/** Stands for the move that places the first room. */
export const ROOT = -1;
/** One failure in this many moves a neighbour out of the way, in place of the room that is stuck. */
const BLOCKER_ODDS = 3;

export class Repair {
  /** For each move, the later ones that build on it. */
  private readonly dependents: number[][];
  /** For each move, the last earlier one that it builds on. */
  private readonly parents: number[];
  private readonly failures: number[];

  /** `placedAt` is the move that places each room. */
  constructor(
    private readonly moves: readonly Move[],
    private readonly placedAt: readonly number[],
    private readonly layout: PartialLayout,
  ) {
    const dugAt = moves.map(() => ROOT);
    moves.forEach(({ link }, index) => {
      dugAt[link] = index;
    });
    this.dependents = moves.map(() => []);
    this.failures = moves.map(() => 0);
    this.parents = moves.map(({ from, loop }, index) => {
      const bases = loop === undefined ? [] : [placedAt[loop.room], ...loop.drawn.map((link) => dugAt[link])];
      let parent = ROOT;
      for (const base of [placedAt[from], ...bases]) {
        if (base !== ROOT) this.dependents[base].push(index);
        parent = Math.max(parent, base);
      }
      return parent;
    });
  }

  /** The moves to take back after one has failed, with all that build on them. `[ROOT]` stands for every move. */
  culpritsOf(failed: number, stuck: number, random: number, reach: number): number[] {
    const failures = ++this.failures[failed];
    const blocker =
      floorMod(random >>> 8, BLOCKER_ODDS) === 0 ? this.blockerOf(failed, stuck, random, reach) : undefined;
    if (blocker !== undefined) return blocker;
    // Every third failure goes back one move more, every ninth goes back two more, and so on.
    let culprit = stuck === this.moves[failed].from ? this.parents[failed] : this.placedAt[stuck];
    for (let count = failures; floorMod(count, 3) === 0 && culprit !== ROOT; count /= 3)
      culprit = this.parents[culprit];
    return culprit === ROOT ? [ROOT] : this.builtOn(culprit, Infinity);
  }

  /** A small branch that lies within `reach` of a room, and may be what hems it in. */
  private blockerOf(failed: number, stuck: number, random: number, reach: number): number[] | undefined {
    const { moves, layout } = this;
    const bounds = boundsOf(layout.rooms[stuck]);
    const near: number[] = [];
    moves.forEach(({ link, to, loop }, index) => {
      const isMovable = layout.isDug[link] && loop === undefined && to !== stuck;
      if (isMovable && gapBetween(bounds, boundsOf(layout.rooms[to])) <= reach) near.push(index);
    });
    if (near.length === 0) return undefined;
    const most = 2 * this.failures[failed];
    const branch = this.builtOn(near[floorMod(random >>> 16, near.length)], most);
    return branch.length > most ? undefined : branch;
  }

  /** A move and the made ones that build on it. It stops once there are more than `most`. */
  private builtOn(first: number, most: number): number[] {
    const found = [first];
    const isFound = this.moves.map(() => false);
    for (let index = 0; index < found.length && found.length <= most; index++) {
      for (const next of this.dependents[found[index]]) {
        if (isFound[next] || !this.layout.isDug[this.moves[next].link]) continue;
        isFound[next] = true;
        found.push(next);
      }
    }
    return found;
  }
}
