// Lays out a tree that is too bushy for the search, a room at a time from the leaves up. It never backtracks.
import { NumberMap } from "#platform";
import { combine, hashText } from "../../core/hash.js";
import { floorMod } from "../../core/math.js";
import { sortBy } from "../../core/sort.js";
import type { TileRect } from "../recipe/recipe.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline, Tile } from "../shapes/outline.js";
import type { Assignment } from "./assign-rooms.js";
import type { Arm, Branch, Fork } from "./branch-box.js";
import { branchOf, turned } from "./branch-box.js";
import { hubOf } from "./hub.js";
import { openingsFor } from "./link-rules.js";
import type { Tree } from "./network.js";
import { NONE } from "./network.js";
import type { Level } from "./read-graph.js";
import { needAt } from "./read-graph.js";
import { hemmedIn } from "./refusal.js";
import type { Layout, Placement, Route, Spacing } from "./route.js";
import { shapeOf } from "./route.js";

const WAYS = [0, 1, 2, 3];
/** What a tile of corridor costs, in tiles of a branch's box. */
const CORRIDOR_COST = 150;
/** What a box's height costs beyond its area, so that long branches all lie one way and do not cross at right angles. */
const HEIGHT_COST = 0.25;

/** A room, with the doorways that its links can all use at once. */
interface Junction {
  readonly outline: Outline;
  readonly core: TileRect;
  /** The link to its parent first, if it has one, and then the others by the size of their branches. */
  readonly links: readonly number[];
  /** For each of those links. */
  readonly doorways: readonly (readonly Opening[])[];
}

export class TreeLayout {
  private readonly tree: Tree;
  private readonly sizes: number[];
  /** For each room, its best branch by the way in which that is left. */
  private readonly branches: Branch[][];
  private left: number;

  constructor(
    private readonly level: Level,
    private readonly assignments: readonly Assignment[],
    private readonly settings: Spacing & { readonly seed: number },
  ) {
    this.tree = level.network.treeFrom(level.start);
    this.sizes = level.rooms.map(() => 1);
    this.branches = level.rooms.map(() => []);
    this.left = level.rooms.length;
  }

  /** Does one room. The last returns the layout. */
  advance(): Layout | undefined {
    const room = this.tree.order[--this.left];
    const parent = this.tree.reachedBy[room];
    const junction = this.junctionOf(room);
    if (parent === NONE) return this.layoutOf(this.bestOf(room, junction, NONE) as Branch);
    this.sizes[this.level.network.across(parent, room)] += this.sizes[room];
    const direct = WAYS.map((way) => ({ way, branch: this.bestOf(room, junction, way) })).filter(
      ({ branch }) => branch !== undefined,
    );
    this.branches[room] = WAYS.map((way) => {
      const [near] = sortBy(direct, (each) => (each.way === way ? 0 : each.way === (way ^ 1) ? 2 : 1));
      const branch = near.branch as Branch;
      if (near.way === way) return branch;
      if (near.way !== (way ^ 1)) return turned(branch, near.way, way, this.settings);
      return turned(turned(branch, near.way, way ^ 2, this.settings), way ^ 2, way, this.settings);
    });
    return undefined;
  }

  private junctionOf(room: number): Junction {
    const { network, links: all } = this.level;
    const { corridorWidth, seed } = this.settings;
    const { outlines } = this.assignments[room];
    const outline = outlines[floorMod(combine(hashText(seed, "tree"), room) >>> 8, outlines.length)];
    const parent = this.tree.reachedBy[room];
    const links = sortBy(network.linksOf[room], (link) =>
      link === parent ? -Infinity : -this.sizes[network.across(link, room)],
    );
    const wanted = links.map((link) => openingsFor(outline, needAt(all[link], room)));
    const { core, doorways: usable } = hubOf(outline, [...new Set(wanted.flat())], corridorWidth);
    const names = wanted.map((openings) => openings[0].name);
    const doorways = names.map((name) => usable.filter((opening) => opening.name === name));
    if (names.some((name, index) => names.filter((other) => other === name).length > doorways[index].length))
      throw hemmedIn(this.level.rooms[room]);
    return { outline, core, links, doorways };
  }

  /** Tries each wall for the two largest branches. Undefined if the room has no doorway toward `exitWay`. */
  private bestOf(room: number, junction: Junction, exitWay: number): Branch | undefined {
    const first = exitWay === NONE ? [] : [exitWay];
    if (exitWay !== NONE && junction.doorways[0].every(({ way }) => way !== exitWay)) return undefined;
    const others = WAYS.filter((way) => way !== exitWay);
    let plans = [first];
    for (let count = 0; count < Math.min(junction.links.length - first.length, 2); count++)
      plans = plans.flatMap((plan) => others.map((way) => [...plan, way]));
    const branches = plans.map((plan) =>
      branchOf(junction.outline, junction.core, this.forksOf(room, junction, plan), this.settings),
    );
    const { padding } = this.settings;
    const costOf = ({ box: { width, height }, length }: Branch): number =>
      (width + padding + HEIGHT_COST * height) * (height + padding) + CORRIDOR_COST * length;
    return sortBy(branches, costOf)[0];
  }

  /** Gives each link a doorway: in the wall that the plan names, or else in the one that has the fewest. */
  private forksOf(room: number, { links, doorways }: Junction, plan: readonly number[]): Fork[] {
    const parent = this.tree.reachedBy[room];
    const loads = WAYS.map(() => 0);
    const used = new Set<Opening>();
    const forks = links.map((link, index): Fork => {
      let opening = doorways[index][0];
      let least = Infinity;
      for (const each of doorways[index]) {
        const cost =
          1000 * (index < plan.length && each.way === plan[index] ? -1 : loads[each.way]) + each.offCentre;
        if (cost >= least || used.has(each)) continue;
        opening = each;
        least = cost;
      }
      used.add(opening);
      loads[opening.way] += link === parent ? 2 : 1;
      if (link === parent) return { link, opening };
      return { link, opening, branch: this.branches[this.level.network.across(link, room)][opening.way ^ 1] };
    });
    return parent === NONE ? forks : [...forks.slice(1), forks[0]];
  }

  private layoutOf(whole: Branch): Layout {
    const { network, start, links } = this.level;
    const rooms: Placement[] = this.level.rooms.map(() => ({ outline: whole.outline, x: 0, y: 0 }));
    const routes = new NumberMap<Route>();
    const moved = ({ corners }: Arm, by: Tile): Tile[] =>
      corners.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
    const queue = [{ room: start, branch: whole }];
    for (let index = 0; index < queue.length; index++) {
      const { room, branch } = queue[index];
      for (const child of branch.children) {
        const other = network.across(child.link, room);
        const exit = child.branch.exit as Arm;
        rooms[other] = {
          outline: child.branch.outline,
          x: rooms[room].x + child.at.x,
          y: rooms[room].y + child.at.y,
        };
        const corners = [...moved(child, rooms[room]), ...moved(exit, rooms[other]).reverse()];
        const shape = shapeOf(corners, this.settings.corridorWidth);
        routes.set(child.link, { rooms: [room, other], openings: [child.opening, exit.opening], ...shape });
        queue.push({ room: other, branch: child.branch });
      }
    }
    const { x, y, width, height } = whole.box;
    const middle = { x: x + (width >>> 1), y: y + (height >>> 1) };
    return {
      rooms,
      routes: links.map((_, link) => routes.get(link) as Route),
      assignments: this.assignments,
      middle,
    };
  }
}
