// Rooms and links by number, and what follows from that alone.
import { DisjointSets } from "../../core/disjoint-sets.js";

export interface Ends {
  readonly from: number;
  readonly to: number;
}

export const NONE = -1;

/** A search from one room, breadth first. */
export interface Tree {
  /** The rooms that it reached, nearest first. */
  readonly order: readonly number[];
  /** The link by which each was reached, or `NONE`. */
  readonly reachedBy: readonly number[];
  /** `NONE` for a room that was not reached. */
  readonly depths: readonly number[];
}

export class Network {
  readonly linksOf: number[][] = [];

  constructor(
    readonly roomCount: number,
    readonly links: readonly Ends[],
  ) {
    for (let room = 0; room < roomCount; room++) this.linksOf.push([]);
    links.forEach(({ from, to }, link) => {
      this.linksOf[from].push(link);
      this.linksOf[to].push(link);
    });
  }

  /** Whether a connected network has no loop. */
  isTree(): boolean {
    return this.links.length < this.roomCount;
  }

  /** The room at a link's other end. */
  across(link: number, room: number): number {
    return this.links[link].from + this.links[link].to - room;
  }

  treeFrom(root: number, isOpen?: (this: void, link: number) => boolean): Tree {
    const order = [root];
    const reachedBy = this.linksOf.map(() => NONE);
    const depths = this.linksOf.map(() => NONE);
    depths[root] = 0;
    for (let index = 0; index < order.length; index++) {
      const room = order[index];
      for (const link of this.linksOf[room]) {
        const other = this.across(link, room);
        if (depths[other] !== NONE || isOpen?.(link) === false) continue;
        depths[other] = depths[room] + 1;
        reachedBy[other] = link;
        order.push(other);
      }
    }
    return { order, reachedBy, depths };
  }

  /** The biconnected components of the part that a tree reaches, each as a list of links. A link on no loop is in none. */
  componentsOf({ reachedBy, depths }: Tree): number[][] {
    const sets = new DisjointSets(this.links.length);
    this.links.forEach(({ from, to }, link) => {
      if (depths[from] === NONE || reachedBy[from] === link || reachedBy[to] === link) return;
      const ends = [from, to];
      while (ends[0] !== ends[1]) {
        const deeper = depths[ends[0]] >= depths[ends[1]] ? 0 : 1;
        sets.join(reachedBy[ends[deeper]], link);
        ends[deeper] = this.across(reachedBy[ends[deeper]], ends[deeper]);
      }
    });
    const groups = this.links.map((): number[] => []);
    this.links.forEach((_, link) => groups[sets.leaderOf(link)].push(link));
    return groups.filter((group) => group.length > 1);
  }
}
