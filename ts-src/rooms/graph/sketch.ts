// A rough drawing of rooms that share loops, made before they are placed. Short links cannot go round anything, so each
// loop must be left a shape in which the next one can still close. Links act as springs, and loops as soap bubbles.
import { cosDegrees, sinDegrees } from "../../core/math.js";
import type { Tile } from "../shapes/outline.js";
import type { Cluster } from "./moves.js";
import type { Network } from "./network.js";
import type { Walk } from "./planarity.js";

const ROUNDS = 40;
/** The share of a link's error that each of its ends makes up in a round. */
const STIFFNESS = 0.4;
/** How far a flat loop pushes each link in a round, as a share of its length. */
const PRESSURE = 0.1;

export class Sketch {
  private readonly xs: number[];
  private readonly ys: number[];

  /** `spanOf` is the distance between the middles of a link's two rooms. */
  constructor(
    private readonly network: Network,
    private readonly cluster: Cluster,
    private readonly spanOf: (this: void, link: number) => number,
  ) {
    const { outer, inner, links } = cluster;
    this.xs = network.linksOf.map(() => 0);
    this.ys = network.linksOf.map(() => 0);
    const radius = this.perimeterOf(outer) / (2 * Math.PI);
    outer.rooms.forEach((room, index) => {
      this.xs[room] = radius * cosDegrees((360 * index) / outer.rooms.length);
      this.ys[room] = radius * sinDegrees((360 * index) / outer.rooms.length);
    });
    const insideLinks = links.filter((link) => !outer.links.includes(link));
    for (let round = 0; round < ROUNDS && inner.length > 1; round++) {
      for (const link of insideLinks) this.pull(link, 0, outer.rooms);
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const face of inner) this.inflate(face);
      for (const link of links) this.pull(link, spanOf(link), []);
    }
  }

  /**
   * Moves, turns and mirrors the sketch to fit the rooms that have a middle, and says where each other room's belongs.
   * Undefined until two have one. While they lie in a line, `isMirrored` decides.
   */
  fitTo(
    middleOf: (this: void, room: number) => Tile | undefined,
    isMirrored: boolean,
  ): ((this: void, room: number) => Tile) | undefined {
    const { xs, ys } = this;
    const placed = this.cluster.rooms.flatMap((room) => {
      const middle = middleOf(room);
      return middle === undefined ? [] : [{ x: middle.x, y: middle.y, u: xs[room], v: ys[room] }];
    });
    if (placed.length < 2) return undefined;
    const mean = { x: 0, y: 0, u: 0, v: 0 };
    for (const { x, y, u, v } of placed) {
      mean.x += x / placed.length;
      mean.y += y / placed.length;
      mean.u += u / placed.length;
      mean.v += v / placed.length;
    }
    const [usual, other] = (isMirrored ? [-1, 1] : [1, -1]).map((flip) => {
      let cos = 0;
      let sin = 0;
      for (const { x, y, u, v } of placed) {
        cos += flip * (u - mean.u) * (x - mean.x) + (v - mean.v) * (y - mean.y);
        sin += flip * (u - mean.u) * (y - mean.y) - (v - mean.v) * (x - mean.x);
      }
      return { flip, cos, sin, size: Math.sqrt(cos * cos + sin * sin) + 1e-9 };
    });
    const { flip, cos, sin, size } = other.size > 1.001 * usual.size ? other : usual;
    return (room) => {
      const u = flip * (xs[room] - mean.u);
      const v = ys[room] - mean.v;
      return { x: mean.x + (cos * u - sin * v) / size, y: mean.y + (sin * u + cos * v) / size };
    };
  }

  private perimeterOf({ links }: Walk): number {
    let perimeter = 0;
    for (const link of links) perimeter += this.spanOf(link);
    return perimeter;
  }

  /** Moves a link's rooms toward a distance of `span`, unless they are `pinned`. */
  private pull(link: number, span: number, pinned: readonly number[]): void {
    const { xs, ys } = this;
    const { from, to } = this.network.links[link];
    const x = xs[to] - xs[from];
    const y = ys[to] - ys[from];
    const share = STIFFNESS * (1 - span / (Math.sqrt(x * x + y * y) + 1e-9));
    if (!pinned.includes(from)) {
      xs[from] += share * x;
      ys[from] += share * y;
    }
    if (!pinned.includes(to)) {
      xs[to] -= share * x;
      ys[to] -= share * y;
    }
  }

  /** Pushes a loop's rooms outward, the harder the less it encloses. Inner faces run clockwise. */
  private inflate(face: Walk): void {
    const { xs, ys } = this;
    const { rooms } = face;
    const next = (index: number): number => rooms[index + 1 < rooms.length ? index + 1 : 0];
    let area = 0;
    rooms.forEach((room, index) => {
      area += (xs[next(index)] * ys[room] - xs[room] * ys[next(index)]) / 2;
    });
    const perimeter = this.perimeterOf(face);
    const pressure = PRESSURE * Math.min(1 - (4 * Math.PI * area) / (perimeter * perimeter), 1);
    const pushes = rooms.map((room, index) => ({
      x: ys[room] - ys[next(index)],
      y: xs[next(index)] - xs[room],
    }));
    pushes.forEach(({ x, y }, index) => {
      for (const room of [rooms[index], next(index)]) {
        xs[room] += pressure * x;
        ys[room] += pressure * y;
      }
    });
  }
}
