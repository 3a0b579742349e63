// A* over the cells of a plane map. A path enters an open cell at the nearest point, so large cells cost no detour.

import type { Queued } from "../../core/heap.js";
import { Heap, NOT_QUEUED } from "../../core/heap.js";
import type { Pair, Vector3 } from "../../core/values.js";
import type { Clearance } from "./clearance.js";
import type { Cell, Link, PlaneMap } from "./plane-map.js";

/** The best way that is known into one cell. */
interface Visit extends Queued {
  readonly cell: Cell;
  x: number;
  y: number;
  cost: number;
  /** That and the straight way on to the goal. */
  estimate: number;
  isDone: boolean;
  previous: Visit | undefined;
  /** A corner on the step from `previous`. */
  elbow: Pair | undefined;
}

/** A little haste breaks the ties of open ground. */
const HASTE = 1.08;
/** The start is joined to the smallest cells within this many of its own. */
const START_REACH = 2;
const START_CELLS = (2 * START_REACH + 1) * (2 * START_REACH + 1);

function lengthOfStep(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export class MapSearch {
  /** From the start to the goal, once it is found. */
  corners?: Vector3[];
  private readonly visits = new Map<Cell, Visit>();
  private readonly open = new Heap<Visit>();
  private startsTried = 0;
  private current?: Visit;
  private nextLink = 0;

  constructor(
    private readonly map: PlaneMap,
    private readonly clearance: Clearance,
    private readonly start: Vector3,
    private readonly goal: Vector3,
  ) {}

  size(): number {
    return this.visits.size;
  }

  /** Takes one small step. Returns false once it has found the goal, or run out of ground. */
  advance(): boolean {
    const { current } = this;
    if (this.startsTried < START_CELLS) this.joinStart();
    else if (current === undefined) return this.takeNext();
    else if (this.nextLink < current.cell.links.length) {
      this.follow(current, current.cell.links[this.nextLink]);
      this.nextLink++;
    } else if (!this.map.findLink(this.clearance, current.cell)) this.current = undefined;
    return true;
  }

  private joinStart(): void {
    const { map, clearance } = this;
    const [x, y] = this.start;
    const north = Math.floor(this.startsTried / (2 * START_REACH + 1));
    const east = this.startsTried - north * (2 * START_REACH + 1);
    const [column, row] = [Math.floor(x / map.side), Math.floor(y / map.side)];
    const own = map.cellAt(clearance, column, row);
    const cell =
      own.ground === "open"
        ? own
        : map.cellAt(clearance, column + east - START_REACH, row + north - START_REACH);
    const [toX, toY] = [map.nearestX(cell, x), map.nearestY(cell, y)];
    this.startsTried = own.ground === "open" ? START_CELLS : this.startsTried + 1;
    if (cell.ground === "shut" || this.visits.has(cell)) return;
    if (own.ground === "open" || clearance.isOpen(x, y, toX, toY))
      this.reach(this.newVisit(cell), toX, toY, lengthOfStep(toX - x, toY - y));
  }

  private takeNext(): boolean {
    const { goal, map } = this;
    const visit = this.open.first();
    if (visit === undefined) return false;
    this.open.remove(visit);
    visit.isDone = true;
    this.current = visit;
    this.nextLink = 0;
    const x = map.nearestX(visit.cell, goal[0]);
    const y = map.nearestY(visit.cell, goal[1]);
    const isNear = Math.max(Math.abs(goal[0] - x), Math.abs(goal[1] - y)) <= 2 * map.side;
    if (!isNear || !this.clearance.isOpen(x, y, goal[0], goal[1])) return true;
    const points: Pair[] = [
      [goal[0], goal[1]],
      [x, y],
    ];
    for (let at: Visit | undefined = visit; at !== undefined; at = at.previous) {
      points.push([at.x, at.y]);
      if (at.elbow !== undefined) points.push(at.elbow);
    }
    points.push([this.start[0], this.start[1]]);
    const isNew = ([east, north]: Pair, index: number): boolean =>
      index === 0 || east !== points[index - 1][0] || north !== points[index - 1][1];
    this.corners = points
      .filter((point, index) => isNew(point, index))
      .map(([east, north]): Vector3 => [east, north, goal[2]])
      .reverse();
    return false;
  }

  private follow(from: Visit, link: Link): void {
    const { map } = this;
    const { to } = link;
    const known = this.visits.get(to);
    if (link.isOpen === false || known?.isDone === true) return;
    const x = map.nearestX(to, from.x);
    const y = map.nearestY(to, from.y);
    // The way to a tight cell leaves an open one at the nearest point. Any other step is straight.
    const leaves = from.cell.ground === "open" && to.ground === "tight";
    const viaX = leaves ? map.nearestX(from.cell, x) : x;
    const viaY = leaves ? map.nearestY(from.cell, y) : y;
    const cost = from.cost + lengthOfStep(viaX - from.x, viaY - from.y) + lengthOfStep(x - viaX, y - viaY);
    if (known !== undefined && cost + this.wayOn(x, y) >= known.estimate - 1e-9) return;
    if (!map.isOpen(this.clearance, from.cell, link)) return;
    const visit = known ?? this.newVisit(to);
    visit.previous = from;
    visit.elbow = leaves ? [viaX, viaY] : link.elbow;
    this.reach(visit, x, y, cost);
  }

  /** The distance to the goal in steps along the axes and the diagonals, as most steps are. */
  private wayOn(x: number, y: number): number {
    const across = Math.abs(this.goal[0] - x);
    const along = Math.abs(this.goal[1] - y);
    return Math.max(across, along) + 0.41421356 * Math.min(across, along);
  }

  private newVisit(cell: Cell): Visit {
    const visit = {
      cell,
      x: 0,
      y: 0,
      cost: 0,
      estimate: 0,
      isDone: false,
      previous: undefined,
      elbow: undefined,
      priority: 0,
      heapIndex: NOT_QUEUED,
    };
    this.visits.set(cell, visit);
    return visit;
  }

  private reach(visit: Visit, x: number, y: number, cost: number): void {
    const wayOn = this.wayOn(x, y);
    visit.x = x;
    visit.y = y;
    visit.cost = cost;
    visit.estimate = cost + wayOn;
    this.open.set(visit, cost + HASTE * wayOn);
  }
}
