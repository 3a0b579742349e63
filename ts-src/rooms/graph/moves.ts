// The order in which a level is laid out. Loops are added one face at a time, each to the outside of what is drawn,
// so that nothing that is still to come is ever walled in.
import { floorMod } from "../../core/math.js";
import { combine, HASH_RANGE } from "../../core/hash.js";
import { sortBy } from "../../core/sort.js";
import type { LinkRule } from "./link-rules.js";
import { isLoose, slackOf } from "./link-rules.js";
import type { Network, Tree } from "./network.js";
import { NONE } from "./network.js";
import type { Walk } from "./planarity.js";
import { facesOf } from "./planarity.js";

/** Rooms that share loops, and how those loops lie in the plane. */
export interface Cluster {
  readonly rooms: readonly number[];
  readonly links: readonly number[];
  readonly outer: Walk;
  readonly inner: readonly Walk[];
}

/** What a move needs to know about the loop that it is part of. */
export interface LoopGoal {
  /** The placed room at which the rest of the loop arrives. */
  readonly room: number;
  /** The links that are then still missing. 0 if this move closes the loop. */
  readonly missing: number;
  /** Its cluster, if the link that closes it cannot go round what is in the way. */
  readonly tight?: Cluster;
  /** All of the loop's links. */
  readonly links: readonly number[];
  /** Those that are drawn already. */
  readonly drawn: readonly number[];
  /** A drawn link that must stay outside the loop, or `NONE`. */
  readonly outsideLink: number;
}

/** Makes one link from a placed room, and places the room at its other end if that is new. */
export interface Move {
  readonly link: number;
  readonly from: number;
  readonly to: number;
  readonly loop?: LoopGoal;
  /** Whether a loop that comes later has to go round it. */
  readonly isEnclosed: boolean;
}

/** A biconnected component: links that share loops. */
interface Component {
  readonly links: readonly number[];
  readonly faces: readonly Walk[];
}

export class Moves {
  readonly list: Move[] = [];
  readonly root: number;
  /** For each room, the rooms in the branches that leave it by links on none of its loops, itself included. */
  readonly branchSizes: number[];

  private readonly componentOf: (Component | undefined)[] = [];
  private readonly isDrawn: boolean[];
  private readonly placedBy: number[];
  private tree: Tree;
  private enclosures = 0;

  /** Another attempt may lay the loops in another way. */
  constructor(
    private readonly network: Network,
    private readonly attempt: number,
    private readonly rules: readonly LinkRule[],
  ) {
    this.isDrawn = network.links.map(() => false);
    this.placedBy = network.linksOf.map(() => NONE);
    this.branchSizes = network.linksOf.map(() => 1);
    this.tree = network.treeFrom(0);
    let largest: Component | undefined;
    for (const found of network.isTree() ? [] : network.componentsOf(this.tree)) {
      const links = attempt === 0 ? found : sortBy(found, (link) => combine(attempt, link));
      const component = { links, faces: facesOf(network, links) as Walk[] };
      for (const link of links) this.componentOf[link] = component;
      if (links.length > (largest?.links.length ?? 0)) largest = component;
    }
    this.root = largest === undefined ? this.middleRoom() : this.rootOf(largest);
    this.tree = network.treeFrom(this.root);
    this.measureBranches();
    this.grow([this.root]);
  }

  /** Returns the size of each room's branch of the tree. */
  private measureBranches(): number[] {
    const { network, branchSizes, componentOf } = this;
    const { order, reachedBy } = this.tree;
    const sizes = branchSizes.map(() => 1);
    for (const room of order) branchSizes[room] = 1;
    for (let index = order.length - 1; index > 0; index--) {
      const room = order[index];
      const parent = network.across(reachedBy[room], room);
      const component = componentOf[reachedBy[room]];
      sizes[parent] += sizes[room];
      if (
        component === undefined ||
        reachedBy[parent] === NONE ||
        component !== componentOf[reachedBy[parent]]
      )
        branchSizes[parent] += sizes[room];
    }
    return sizes;
  }

  private middleRoom(): number {
    const sizes = this.measureBranches();
    return this.tree.order.filter((room) => 2 * sizes[room] > sizes.length).pop() as number;
  }

  /** The room with the largest branch on the component's outer face. */
  private rootOf(component: Component): number {
    const { network } = this;
    const { from } = network.links[component.links[0]];
    this.tree = network.treeFrom(from);
    this.measureBranches();
    this.branchSizes[from] = network.treeFrom(
      from,
      (link) => this.componentOf[link] !== component,
    ).order.length;
    return sortBy(this.outerOf(component.faces).rooms, (room) => -this.branchSizes[room])[0];
  }

  /**
   * The face whose rooms have the largest branches. It becomes the outer face, since any other room's branch must fit
   * inside a loop.
   */
  private outerOf(faces: readonly Walk[]): Walk {
    return sortBy(faces, ({ rooms, links }) => {
      let branchSize = 0;
      for (const room of rooms) branchSize += this.branchSizes[room];
      // Short links may not reach round that face, so later attempts try others.
      const isOpen = this.attempt === 0 || links.some((link) => isLoose(this.rules[link]));
      return (
        -branchSize *
        (isOpen ? 1 : 1 + combine(this.attempt, links[0] * links.length + links[1]) / HASH_RANGE / 2)
      );
    })[0];
  }

  /** Adds the moves for every branch of some placed rooms, the largest first. */
  private grow(waiting: number[], except?: Component): void {
    const { network, branchSizes, isDrawn, componentOf } = this;
    while (waiting.length > 0) {
      let heaviest = 0;
      for (let index = 1; index < waiting.length; index++)
        if (branchSizes[waiting[index]] > branchSizes[waiting[heaviest]]) heaviest = index;
      const room = waiting.splice(heaviest, 1)[0];
      for (const link of network.linksOf[room]) {
        const component = componentOf[link];
        if (component !== undefined && component !== except && !isDrawn[link])
          this.addComponent(component, room, waiting);
      }
      const branches = network.linksOf[room].filter(
        (link) => !isDrawn[link] && componentOf[link] === undefined,
      );
      for (const link of branches.length > 1
        ? sortBy(branches, (each) => -branchSizes[network.across(each, room)])
        : branches) {
        const to = this.add(link, room);
        if (branchSizes[to] > 1) waiting.push(to);
      }
    }
  }

  private add(link: number, from: number, loop?: LoopGoal): number {
    const to = this.network.across(link, from);
    this.list.push({ link, from, to, loop, isEnclosed: this.enclosures > 0 });
    this.isDrawn[link] = true;
    if (this.placedBy[to] === NONE && to !== this.root) this.placedBy[to] = link;
    return to;
  }

  private addComponent(component: Component, entry: number, waiting: number[]): void {
    const outer = this.outerOf(component.faces.filter(({ rooms }) => rooms.includes(entry)));
    const left = component.faces.filter((face) => face !== outer);
    const rooms = [...new Set(left.flatMap((face) => face.rooms))];
    const cluster = { rooms, links: component.links, outer, inner: left.slice() };
    while (left.length > 0) {
      let next: Walk | undefined;
      let least = Infinity;
      for (const face of left) {
        const placed = face.rooms.filter((room) => room === entry || this.placedBy[room] !== NONE).length;
        const links = face.links.filter((link) => this.isDrawn[link]).length;
        // The face must touch what is already drawn along one unbroken path.
        const isReady = placed === links + 1 && (links > 0 || left.length === component.faces.length - 1);
        const missing =
          face.links.length -
          links +
          floorMod(combine(this.attempt, face.links[0] + face.links[1]), 1 + 3 * Math.min(this.attempt, 1));
        if (!isReady || missing >= least) continue;
        next = face;
        least = missing;
      }
      left.splice(left.indexOf(next as Walk), 1);
      this.addFace(next as Walk, component, cluster, entry);
    }
    for (const room of new Set([...outer.rooms, ...rooms])) if (room !== entry) waiting.push(room);
  }

  /** Builds from both ends in turn, which keeps them near each other. They meet at the link with the most slack. */
  private addFace({ rooms, links }: Walk, component: Component, cluster: Cluster, entry: number): void {
    const { isDrawn, rules } = this;
    const count = links.length;
    const isAfterDrawn = (at: number): boolean => isDrawn[links[floorMod(at + count - 1, count)]];
    const drawn = links.filter((link) => isDrawn[link]);
    const isTight = links.every((link) => isDrawn[link] || !isLoose(rules[link]));
    // Short links could not reach round a branch, so their loop comes first and the branch takes what space is left.
    this.enclosures++;
    this.grow(
      rooms.filter((_, at) => !isTight && isDrawn[links[at]] && isAfterDrawn(at)),
      component,
    );
    this.enclosures--;
    const outsideLink =
      component.links.find((link) => isDrawn[link] && !drawn.includes(link)) ?? this.placedBy[entry];
    let low =
      drawn.length === 0
        ? rooms.indexOf(entry)
        : links.findIndex((link, at) => !isDrawn[link] && isAfterDrawn(at));
    let high = low + count - drawn.length;
    const middle = low + ((high - low - 1) >>> 1);
    let last = middle;
    const rankOf = (at: number): number =>
      slackOf(rules[links[floorMod(at, count)]]) * count - Math.abs(at - middle);
    for (let at = low; at < high; at++) if (rankOf(at) > rankOf(last)) last = at;
    while (low < high) {
      const isLow = high - 1 === last || (low < last && ((high - low) & 1) === 1);
      const link = links[floorMod(isLow ? low : high - 1, count)];
      const loop = {
        room: rooms[floorMod(isLow ? high : low, count)],
        missing: high - low - 1,
        tight: isTight ? cluster : undefined,
        links,
        drawn: drawn.slice(),
        outsideLink,
      };
      this.add(link, rooms[floorMod(isLow ? low++ : high--, count)], loop);
      drawn.push(link);
    }
  }
}
