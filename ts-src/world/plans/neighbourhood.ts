// What a slot must keep clear of among the earlier layers. A chunk's plan depends on its neighbours' and those on theirs,
// so asking for every one that is in reach would spread a ring farther with each layer. This asks for a chunk only when
// a slot needs it, and first for a shortlist, which needs no chunk beside it.
import { NumberMap } from "#platform";
import { NearestPoints } from "../../core/nearest-points.js";
import type { Bounds } from "../../core/bounds.js";
import { squareAround, widen } from "../../core/bounds.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { areInSpace, distanceBetween, familyOf } from "../../scatter/rules/rules.js";
import type { Surroundings } from "../../scatter/sites/surroundings.js";
import { Points } from "../land/points.js";
import { FixedSource } from "../sources/fixed-source.js";
import type { Neighbour, PlacementSource } from "../sources/source.js";
import type { PlanContext } from "./plan-context.js";
import type { View } from "./plan.js";

/** One neighbour, with the distance that the top layer keeps from it. */
interface Watched extends Neighbour {
  readonly gap: number;
  /** Whether that is measured in three dimensions. Its chunks are then looked up for each slot. */
  readonly isInSpace: boolean;
}

interface NearbyChunk {
  readonly watched: Watched;
  readonly key: number;
  readonly bounds: Bounds;
  /** True if every slot that is asked about is near it. */
  readonly holdsBox?: boolean;
  view?: View;
  /** Whether `settle` has gathered it. */
  isGathered?: boolean;
}

/** "unknown" means that the answer needs work which the context has no budget or no ground for. */
export type Space = "free" | "crowded" | "doubtful" | "unknown";

function isNear({ minX, minZ, maxX, maxZ }: Bounds, x: number, z: number, distance: number): boolean {
  const dx = x < minX ? minX - x : x > maxX ? x - maxX : 0;
  const dz = z < minZ ? minZ - z : z > maxZ ? z - maxZ : 0;
  return dx * dx + dz * dz < distance * distance;
}

function sharesGround(one: Bounds, other: Bounds): boolean {
  return one.minX < other.maxX && one.maxX > other.minX && one.minZ < other.maxZ && one.maxZ > other.minZ;
}

function holds(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.minX <= inner.minX &&
    outer.maxX >= inner.maxX &&
    outer.minZ <= inner.minZ &&
    outer.maxZ >= inner.maxZ
  );
}

function fixedViewOf(source: PlacementSource, key: number): View {
  const sure = new Points();
  for (const row of source instanceof FixedSource ? source.fixedRowsIn(key) : [])
    sure.add(
      source.eastOf(source.fixed, row),
      source.northOf(source.fixed, row),
      source.heightOf(source.fixed, row),
    );
  return { sure };
}

export class Neighbourhood {
  /** The layer that made the last slot crowded. */
  crowder = "";
  private readonly watched: Watched[] = [];
  private readonly inSpace: Watched[] = [];
  /** The chunks that share ground with the box. */
  private readonly under: NearbyChunk[] = [];
  /**
   * Each neighbour's chunks that lie beside the box, as far as they have been needed. They refer to their neighbour, and
   * a reference back would be a cycle, which QuickJS frees only in a collection.
   */
  private readonly beside = new Map<Watched, NumberMap<NearbyChunk>>();
  private readonly gathered: NearbyChunk[] = [];
  private readonly sights: { readonly layer: string; readonly points: NearestPoints; fed: number }[] = [];
  private widestGap = 0;
  /** The chunks with a doubtful slot too near the one that is being asked about. */
  private readonly doubts: NearbyChunk[] = [];

  /** The slots that it is asked about lie in `box`. */
  constructor(
    private readonly rules: Rules,
    neighbours: readonly Neighbour[],
    private readonly box: Bounds,
  ) {
    const inside = widen(box, -1e-6);
    const watch = (source: PlacementSource, { distance, hasPriority }: Neighbour): void => {
      const gap = hasPriority ? distanceBetween(source.layer.rules, rules) : distance;
      const watched = {
        source,
        distance,
        hasPriority,
        gap,
        isInSpace: areInSpace(source.layer.rules, rules),
      };
      (watched.isInSpace ? this.inSpace : this.watched).push(watched);
      if (watched.isInSpace) return;
      this.widestGap = Math.max(this.widestGap, gap);
      for (const key of source.layout.keysTouching(inside)) {
        const bounds = source.layout.boundsOf(key);
        const holdsBox = gap > 0 && holds(bounds, box);
        if (sharesGround(bounds, box)) this.under.push({ watched, key, bounds, holdsBox });
      }
    };
    for (const neighbour of neighbours) {
      const { source, hasPriority } = neighbour;
      if (source.cap > 0 || source.tract.count > 0 || source instanceof FixedSource) watch(source, neighbour);
      if (hasPriority) for (const kept of source.layer.kept) watch(kept, neighbour);
    }
  }

  /** How many layers it holds. */
  size(): number {
    return this.watched.length + this.inSpace.length;
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** For a shortlist, a slot is "doubtful" if only a chunk beside the box could tell. */
  spaceAt(context: PlanContext, x: number, z: number, y: number, isForShortlist: boolean): Space {
    const { under, box, doubts, inSpace } = this;
    for (let index = 0; index < inSpace.length; index++) {
      const { gap, source } = inSpace[index];
      for (const chunk of gap > 0 ? this.besideOf(inSpace[index], x, z, y, gap) : []) {
        if (!this.makeExact(context, chunk)) return "unknown";
        if (chunk.view?.sure.hasWithin(x, z, gap, y) !== true) continue;
        this.crowder = source.layer.rules.name;
        return "crowded";
      }
    }
    if (doubts.length > 0) doubts.length = 0;
    for (let index = 0; index < under.length; index++) {
      const space = this.spaceBy(context, under[index], x, z);
      if (space !== "free") return space;
    }
    const edge = Math.min(x - box.minX, box.maxX - x, z - box.minZ, box.maxZ - z);
    if (edge >= this.widestGap && doubts.length === 0) return "free";
    const unknown: NearbyChunk[] = [];
    for (let index = 0; edge < this.widestGap && index < this.watched.length; index++) {
      const watched = this.watched[index];
      if (edge >= watched.gap) continue;
      for (const chunk of this.besideOf(watched, x, z, y, watched.gap)) {
        if (chunk.view === undefined && watched.hasPriority)
          chunk.view = context.knownViewOf(watched.source, chunk.key);
        if (chunk.view === undefined && watched.hasPriority) unknown.push(chunk);
        else if (this.spaceBy(context, chunk, x, z) === "crowded") return "crowded";
      }
    }
    const isDoubtful = isForShortlist && unknown.length > 0;
    for (const chunk of isForShortlist ? [] : unknown) {
      const space = this.spaceBy(context, chunk, x, z);
      if (space !== "free") return space;
    }
    for (const chunk of isDoubtful ? [] : doubts) {
      if (!this.makeExact(context, chunk)) return "unknown";
      if (this.spaceBy(context, chunk, x, z) === "crowded") return "crowded";
    }
    return isDoubtful ? "doubtful" : "free";
  }

  /** Gathers all that a slot's children and weights can look at. Returns false if that is not finished. */
  settle(context: PlanContext, x: number, z: number, y = 0): boolean {
    const beside = [...this.watched, ...this.inSpace].flatMap((watched) =>
      this.besideOf(watched, x, z, y, watched.distance),
    );
    for (const chunk of [...this.under, ...beside]) {
      if (chunk.isGathered === true || !isNear(chunk.bounds, x, z, chunk.watched.distance)) continue;
      if (!this.makeExact(context, chunk)) return false;
      context.spent++;
      chunk.isGathered = true;
      this.gathered.push(chunk);
    }
    return true;
  }

  /** For the layer, and then for the rest of its family. They hold what has been settled. */
  surroundings(): Surroundings[] {
    return familyOf(this.rules).map((member): Surroundings => {
      const crowderAt = (x: number, z: number, y: number): ReturnType<Surroundings["crowderAt"]> => {
        for (const { watched, view } of this.gathered) {
          const { rules } = watched.source.layer;
          const distance = watched.hasPriority ? distanceBetween(rules, member) : watched.distance;
          if (
            distance > 0 &&
            view?.sure.hasWithin(x, z, distance, watched.isInSpace ? y : undefined) === true
          )
            return { layer: rules.name, distance };
        }
        return undefined;
      };
      return {
        isCrowded: this.isEmpty() ? undefined : (x, z, y) => crowderAt(x, z, y) !== undefined,
        crowderAt: (x, z, y) => crowderAt(x, z, y),
        pointsOf: (layer, reach) => this.nearestPointsOf(layer, reach),
      };
    });
  }

  private nearestPointsOf(layer: string, reach: number): NearestPoints {
    let sight = this.sights.find((each) => each.layer === layer && each.points.reach === reach);
    if (sight === undefined) {
      const isInSpace = this.inSpace.some(({ source }) => source.layer.rules.name === layer);
      sight = { layer, points: new NearestPoints(reach, isInSpace), fed: 0 };
      this.sights.push(sight);
    }
    for (; sight.fed < this.gathered.length; sight.fed++) {
      const { watched, view } = this.gathered[sight.fed];
      if (view === undefined || watched.source.layer.rules.name !== layer) continue;
      const { xs, ys, zs } = view.sure;
      for (let point = 0; point < xs.length; point++) sight.points.add(xs[point], zs[point], ys[point]);
    }
    return sight.points;
  }

  /** Adds the chunk to `doubts` if one of its doubtful slots is too near. */
  private spaceBy(context: PlanContext, chunk: NearbyChunk, x: number, z: number): Space {
    const { source, gap, hasPriority } = chunk.watched;
    if (chunk.holdsBox !== true && !isNear(chunk.bounds, x, z, gap)) return "free";
    chunk.view ??= hasPriority ? context.viewOf(source, chunk.key, false) : fixedViewOf(source, chunk.key);
    const { view } = chunk;
    if (view === undefined) return "unknown";
    if (view.sure.hasWithin(x, z, gap)) {
      this.crowder = source.layer.rules.name;
      return "crowded";
    }
    if (view.doubtful !== undefined && view.doubtful.hasWithin(x, z, gap)) this.doubts.push(chunk);
    return "free";
  }

  private makeExact(context: PlanContext, chunk: NearbyChunk): boolean {
    const { source, hasPriority, isInSpace } = chunk.watched;
    if (chunk.view !== undefined && chunk.view.doubtful === undefined) return true;
    // Seen land rounds its heights, so a view from there would depend on what has been seen.
    const plan = hasPriority && isInSpace ? context.planOf(source, chunk.key) : undefined;
    const view = !hasPriority
      ? fixedViewOf(source, chunk.key)
      : isInSpace
        ? plan?.viewOf(source.frame)
        : context.viewOf(source, chunk.key, true);
    chunk.view = view ?? chunk.view;
    return view !== undefined;
  }

  private besideOf(watched: Watched, x: number, z: number, y: number, distance: number): NearbyChunk[] {
    const { layout } = watched.source;
    const { isInSpace } = watched;
    const found: NearbyChunk[] = [];
    const known = this.beside.get(watched) ?? new NumberMap<NearbyChunk>();
    this.beside.set(watched, known);
    for (const key of layout.keysTouching(squareAround(x, z, distance, isInSpace ? y : undefined))) {
      const chunk = known.get(key) ?? { watched, key, bounds: layout.boundsOf(key) };
      known.set(key, chunk);
      if ((isInSpace || !sharesGround(chunk.bounds, this.box)) && isNear(chunk.bounds, x, z, distance))
        found.push(chunk);
    }
    return found;
  }
}
