// Finds how links can lie in a plane without crossing, by the method of Demoucron, Malgrange and Pertuiset.
import { floorMod } from "../../core/math.js";
import type { Ends } from "./network.js";
import { Network, NONE } from "./network.js";

/** A loop with nothing across it, or a path. `links[i]` leads on from `rooms[i]`. */
export interface Walk {
  readonly rooms: number[];
  readonly links: number[];
}

/** A fragment: undrawn links that are connected to each other, and so must lie in one face. */
interface Fragment {
  readonly contacts: number[];
  /** A way through it, between two contacts. */
  path?: Walk;
}

class Embedding {
  readonly faces: Walk[];
  /** Empty for a room that is not drawn. */
  private readonly facesAt: Walk[][];
  private readonly isUndrawn: boolean[];

  constructor(
    private readonly network: Network,
    private readonly component: readonly number[],
  ) {
    const { from, to } = network.links[component[0]];
    this.facesAt = network.linksOf.map(() => []);
    this.isUndrawn = network.links.map(() => false);
    for (const link of component) this.isUndrawn[link] = link !== component[0];
    this.faces = [];
    this.add({ rooms: [from, to], links: [component[0], component[0]] });
  }

  /** Returns false if some fragment fits no face. */
  complete(): boolean {
    for (let fragments = this.fragments(); fragments.length > 0; fragments = this.fragments()) {
      let best = fragments[0];
      let homes: Walk[] | undefined;
      for (const fragment of fragments) {
        const { contacts } = fragment;
        const faces = this.facesAt[contacts[0]].filter((face) =>
          contacts.every((room) => this.facesAt[room].includes(face)),
        );
        if (homes !== undefined && faces.length >= homes.length) continue;
        best = fragment;
        homes = faces;
      }
      if (homes === undefined || homes.length === 0) return false;
      this.split(homes[0], best.path as Walk);
    }
    return true;
  }

  private fragments(): Fragment[] {
    const { network, facesAt } = this;
    const isWaiting = this.isUndrawn.slice();
    const reachedBy = facesAt.map(() => NONE);
    const fragments: Fragment[] = [];
    for (const first of this.component) {
      const { from, to } = network.links[first];
      const start = facesAt[from].length > 0 ? from : to;
      if (!isWaiting[first] || facesAt[start].length === 0) continue;
      const fragment: Fragment = { contacts: [start] };
      const queue = [start];
      for (let index = 0; index < queue.length; index++) {
        for (const link of index === 0 ? [first] : network.linksOf[queue[index]]) {
          const other = network.across(link, queue[index]);
          if (!isWaiting[link]) continue;
          isWaiting[link] = false;
          if (facesAt[other].length === 0 && reachedBy[other] === NONE) {
            reachedBy[other] = link;
            queue.push(other);
          } else if (facesAt[other].length > 0 && !fragment.contacts.includes(other)) {
            fragment.contacts.push(other);
            fragment.path ??= this.pathBack(other, link, reachedBy);
          }
        }
      }
      fragments.push(fragment);
    }
    return fragments;
  }

  private pathBack(end: number, last: number, reachedBy: readonly number[]): Walk {
    const path: Walk = { rooms: [end], links: [] };
    for (let link = last; link !== NONE; link = reachedBy[path.rooms[path.links.length]]) {
      path.rooms.push(this.network.across(link, path.rooms[path.links.length]));
      path.links.push(link);
    }
    return path;
  }

  private split(face: Walk, path: Walk): void {
    this.faces.splice(this.faces.indexOf(face), 1);
    for (const room of face.rooms) this.facesAt[room].splice(this.facesAt[room].indexOf(face), 1);
    for (const link of path.links) this.isUndrawn[link] = false;
    const back = { rooms: path.rooms.slice().reverse(), links: path.links.slice().reverse() };
    for (const { rooms, links } of [path, back]) {
      const half = { rooms: rooms.slice(0, -1), links: links.slice() };
      let at = face.rooms.indexOf(rooms[links.length]);
      for (; face.rooms[at] !== rooms[0]; at = floorMod(at + 1, face.rooms.length)) {
        half.rooms.push(face.rooms[at]);
        half.links.push(face.links[at]);
      }
      this.add(half);
    }
  }

  private add(face: Walk): void {
    this.faces.push(face);
    for (const room of face.rooms) this.facesAt[room].push(face);
  }
}

/** The faces of a biconnected component, the outer one among them. Undefined if it cannot be drawn without a crossing. */
export function facesOf(network: Network, component: readonly number[]): Walk[] | undefined {
  const embedding = new Embedding(network, component);
  return embedding.complete() ? embedding.faces : undefined;
}

function isPlanar(roomCount: number, links: readonly Ends[]): boolean {
  const network = new Network(roomCount, links);
  const isSeen = network.linksOf.map((each) => each.length === 0);
  for (let room = 0; room < roomCount; room++) {
    if (isSeen[room]) continue;
    const tree = network.treeFrom(room);
    for (const each of tree.order) isSeen[each] = true;
    // The smallest graph that needs a crossing has nine links.
    if (
      network
        .componentsOf(tree)
        .some((component) => component.length >= 9 && facesOf(network, component) === undefined)
    )
      return false;
  }
  return true;
}

/** Links that need a crossing together, and of which none can be spared. Empty if the network needs none. */
export function crossingLinks({ roomCount, links }: Network): number[] {
  // It has four loops too.
  if (links.length < roomCount + 3 || isPlanar(roomCount, links)) return [];
  let kept = links.map((_, link) => link);
  for (let size = kept.length >>> 1; size >= 1; size >>>= 1) {
    let first = 0;
    while (first < kept.length) {
      const rest = kept.slice(0, first).concat(kept.slice(first + size));
      if (
        isPlanar(
          roomCount,
          rest.map((link) => links[link]),
        )
      )
        first += size;
      else kept = rest;
    }
  }
  return kept;
}
