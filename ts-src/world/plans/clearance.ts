// New things keep clear of seen ones, in every layer. With nothing changed no slot is ever turned down by this, since
// each seen thing kept clear of the same plans when it was new.
import type { Bounds } from "../../core/bounds.js";
import { isVolume, squareAround, widen } from "../../core/bounds.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import { areInSpace, distanceBetween, isInSpace, isTurned, sinkageOf } from "../../scatter/rules/rules.js";
import { groundOf } from "../land/edition.js";
import type { SeenChunk } from "../land/seen-chunk.js";
import { NO_ERA, SAME_HEIGHT } from "../land/seen-chunk.js";
import type { Tract } from "../land/tract.js";
import { BAKE_ROUNDING } from "../land/tract.js";
import type { Layer, PlacementSource } from "../sources/source.js";
import type { Plan } from "./plan.js";

interface Obstacle {
  readonly layer: Layer;
  readonly tract: Tract;
  readonly distance: number;
  /** Metres by which the rounding of a seen height may change a distance. */
  readonly doubt: number;
  readonly isInSpace: boolean;
  /** True for the layer's own tract. */
  readonly isOwn?: boolean;
}

/** Metres by which a seen height may be off. */
const SEEN_ROUNDING = SAME_HEIGHT + 0.002;

/** Whether a thing of a seen chunk is too near to a point, by the true heights that rays find. */
function isTrulyNear(obstacle: Obstacle, chunk: SeenChunk, x: number, z: number, y: number): boolean {
  const { layer, tract, distance, doubt, isInSpace } = obstacle;
  const rows = tract.rowsOf(chunk);
  const { xs, ys, zs } = tract.pointsOf(chunk);
  const gapTo = ([east, height, north]: Vector3): number =>
    distanceInSpace([x, y, z], [east, isInSpace ? height : y, north]);
  // Rays answer in float32, and that must not turn down a slot which was far enough when its neighbour was new.
  const least = distance - 1e-4 - 2.4e-7 * Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  return rows.heights.some((seen, row) => {
    if (gapTo([xs[row], ys[row], zs[row]]) >= distance + doubt) return false;
    const slot = tract.edition.slotIn(rows, row);
    const height = layer.tools.heightOf(slot) ?? Infinity;
    // With its ground away, it counts as too near only if it is of an older edition, which was never spaced from this.
    return Math.abs(height - seen) > SAME_HEIGHT
      ? tract !== layer.tracts[0]
      : gapTo(groundOf(slot, height)) < least;
  });
}

function distanceApart(one: Layer, other: Layer): number {
  if (one === other) return one.rules.spacing;
  return one.index < other.index
    ? distanceBetween(one.rules, other.rules)
    : distanceBetween(other.rules, one.rules);
}

/** The seen things that one chunk of a layer and its children may run into. */
export class Clearance {
  private readonly family: readonly PlacementSource[];
  private readonly obstacles: Obstacle[][] = [];
  private readonly box: Bounds;

  /** Seen chunks of the same `era` are passed over, and so are the layers before `first`. */
  constructor(
    source: PlacementSource,
    key: number,
    private readonly layers: readonly Layer[],
    private readonly era: number,
    private readonly first: number,
  ) {
    this.family = [source, ...source.children];
    this.box = source.layout.boundsOf(key);
    for (const member of this.family) this.obstacles.push(this.obstaclesOf(member));
  }

  isEmpty(): boolean {
    return this.obstacles.every((obstacles) => obstacles.length === 0);
  }

  /** The layer of a seen thing that is too near to a new one. `member` counts as `familyOf` does. */
  obstacleAt(member: number, x: number, z: number, y: number, isOwnCounted = true): Layer | undefined {
    const { era } = this;
    const isBaked = this.family[0].layer.stamp().isBaked;
    for (const obstacle of this.obstacles[member]) {
      const { layer, tract, distance, doubt, isInSpace, isOwn = false } = obstacle;
      const height = isInSpace ? y : undefined;
      for (const chunk of isOwn && !isOwnCounted
        ? []
        : tract.reaching(squareAround(x, z, distance + doubt, height))) {
        if (chunk.count === 0 || (chunk.era === era && era !== NO_ERA && !isOwn)) continue;
        // The things of one bake stay together, even if its recipe has changed since it was made.
        if (isBaked && chunk.stamp.isBaked && chunk.stamp.recipe === layer.stamp().recipe) continue;
        const points = tract.pointsOf(chunk);
        if (!points.hasWithin(x, z, distance + doubt, height)) continue;
        const isSure = doubt === 0 || points.hasWithin(x, z, Math.max(distance - doubt, 0), height);
        if (isSure || isTrulyNear(obstacle, chunk, x, z, y)) return layer;
      }
    }
    return undefined;
  }

  /** Whether every new thing of a plan, and of its children, is clear. */
  allows(plan: Plan): boolean {
    return [plan, ...plan.children].every(({ table, newRows }, member) => {
      const source = this.family[member];
      return newRows.every(
        (row) =>
          this.obstacleAt(
            member,
            source.eastOf(table, row),
            source.northOf(table, row),
            source.heightOf(table, row),
            false,
          ) === undefined,
      );
    });
  }

  private obstaclesOf({ layer: own, edition }: PlacementSource): Obstacle[] {
    const { layers, era, family } = this;
    const obstacles: Obstacle[] = [];
    for (let index = this.first; index < layers.length; index++) {
      const layer = layers[index];
      for (const tract of layer.tracts) {
        // A family's own slots are spaced from each other.
        if (
          tract.count === 0 ||
          (tract.era === era && era !== NO_ERA) ||
          family.some((member) => member.tract === tract)
        )
          continue;
        const isRounded = own.stamp().isBaked || layer.stamp().isBaked;
        const isInSpace = areInSpace(own.rules, layer.rules);
        const isSunk = isInSpace || isTurned(own.rules) || isTurned(layer.rules);
        const slack = isSunk ? sinkageOf(own.rules) + sinkageOf(layer.rules) : 0;
        const doubt = isSunk ? SEEN_ROUNDING : 0;
        const distance = distanceApart(own, layer) - (isRounded ? BAKE_ROUNDING / 4 : 1e-5) - slack;
        // Any land may lie above or below a chunk that has every height, and to look would go through it all.
        const isTall = tract.edition.isStacked && !isVolume(this.box);
        const around = widen(this.box, edition.reach + distance + doubt);
        if (distance > 0 && (isTall || tract.reaching(around).length > 0))
          obstacles.push({ layer, tract, distance, doubt, isInSpace });
      }
    }
    // Slots on faces are spaced on one ground, and the ground may have changed since their neighbours were seen.
    if (own.rules.faces !== undefined && !own.stamp().isBaked && own.tracts[0].count > 0) {
      obstacles.push({
        layer: own,
        tract: own.tracts[0],
        distance: own.rules.spacing,
        doubt: SEEN_ROUNDING,
        isInSpace: isInSpace(own.rules),
        isOwn: true,
      });
    }
    return obstacles;
  }
}
