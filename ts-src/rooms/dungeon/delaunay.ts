// Guibas and Stolfi's divide and conquer (1985). Whole-number points keep its tests exact, so points in a line or
// on a circle need no special case.
import { sortBy } from "../../core/sort.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Site extends Point {
  readonly index: number;
}

/** One direction of an edge. `next` and `previous` go round its start, anticlockwise and clockwise. */
class Edge {
  next: Edge = this;
  previous: Edge = this;
  twin: Edge = this;
  isCut = false;

  constructor(readonly from: Site) {}
}

function splice(a: Edge, b: Edge): void {
  const afterA = a.next;
  a.next = b.next;
  a.next.previous = a;
  b.next = afterA;
  afterA.previous = b;
}

function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function isInCircle(a: Point, b: Point, c: Point, d: Point): boolean {
  const lift = (point: Point): number =>
    (point.x - d.x) * (point.x - d.x) + (point.y - d.y) * (point.y - d.y);
  return lift(a) * turn(d, b, c) + lift(b) * turn(d, c, a) + lift(c) * turn(d, a, b) > 0;
}

const isRightOf = (point: Point, edge: Edge): boolean => turn(point, edge.twin.from, edge.from) > 0;
const isLeftOf = (point: Point, edge: Edge): boolean => turn(point, edge.from, edge.twin.from) > 0;

class Triangulation {
  readonly edges: Edge[] = [];

  constructor(private readonly sites: readonly Site[]) {}

  /** Returns the hull's edges out of its first and its last site. */
  build(start: number, end: number): [Edge, Edge] {
    const { sites } = this;
    if (end - start > 3) {
      const middle = Math.floor((start + end) / 2);
      const left = this.build(start, middle);
      return this.merge(left, this.build(middle, end));
    }
    const first = this.add(sites[start], sites[start + 1]);
    if (end - start === 2) return [first, first.twin];
    const second = this.add(sites[start + 1], sites[start + 2]);
    splice(first.twin, second);
    const bend = turn(sites[start], sites[start + 1], sites[start + 2]);
    const third = bend === 0 ? undefined : this.join(second, first);
    return third !== undefined && bend < 0 ? [third.twin, third] : [first, second.twin];
  }

  private merge(left: [Edge, Edge], right: [Edge, Edge]): [Edge, Edge] {
    let leftInner = left[1];
    let rightInner = right[0];
    for (;;) {
      if (isLeftOf(rightInner.from, leftInner)) leftInner = leftInner.twin.previous;
      else if (isRightOf(leftInner.from, rightInner)) rightInner = rightInner.twin.next;
      else break;
    }
    let base = this.join(rightInner.twin, leftInner);
    const hull: [Edge, Edge] = [
      leftInner.from === left[0].from ? base.twin : left[0],
      rightInner.from === right[1].from ? base : right[1],
    ];
    for (;;) {
      const onLeft = this.candidate(base, base.twin.next, "next");
      const onRight = this.candidate(base, base.previous, "previous");
      const isRightBetter =
        onRight !== undefined &&
        (onLeft === undefined || isInCircle(onLeft.twin.from, onLeft.from, onRight.from, onRight.twin.from));
      if (isRightBetter) base = this.join(onRight, base.twin);
      else if (onLeft !== undefined) base = this.join(base.twin, onLeft.twin);
      else return hull;
    }
  }

  /** The edge on one side that may form the next triangle over `base`. Those that it rules out are cut. */
  private candidate(base: Edge, first: Edge, way: "next" | "previous"): Edge | undefined {
    let edge = first;
    if (!isRightOf(edge.twin.from, base)) return undefined;
    while (isInCircle(base.twin.from, base.from, edge.twin.from, edge[way].twin.from)) {
      const following = edge[way];
      splice(edge, edge.previous);
      splice(edge.twin, edge.twin.previous);
      edge.isCut = true;
      edge.twin.isCut = true;
      edge = following;
    }
    return isRightOf(edge.twin.from, base) ? edge : undefined;
  }

  private add(from: Site, to: Site): Edge {
    const edge = new Edge(from);
    edge.twin = new Edge(to);
    edge.twin.twin = edge;
    this.edges.push(edge);
    return edge;
  }

  /** Adds an edge from the end of `a` to the start of `b`. */
  private join(a: Edge, b: Edge): Edge {
    const edge = this.add(a.twin.from, b.from);
    splice(edge, a.twin.previous);
    splice(edge.twin, b);
    return edge;
  }
}

/** The edges of the Delaunay triangulation of distinct whole-number points, as pairs of indexes. */
export function delaunayEdges(points: readonly Point[]): [number, number][] {
  if (points.length < 2) return [];
  const sites = sortBy(
    points.map(({ x, y }, index) => ({ x, y, index })),
    ({ x, y }) => x * 16777216 + y,
  );
  const triangulation = new Triangulation(sites);
  triangulation.build(0, sites.length);
  return triangulation.edges
    .filter(({ isCut }) => !isCut)
    .map(({ from, twin }) => [from.index, twin.from.index]);
}
