import { NumberMap, numberText } from "#platform";
import type { Figure } from "../core/figures.js";
import type { Ground } from "../core/ground.js";
import { LIMITS } from "../core/limits.js";
import { clamp } from "../core/math.js";
import { PointIndex } from "../core/point-index.js";
import { regionOf } from "../core/region.js";
import { PlacementTable } from "./placement-table.js";
import type { LayerSettings } from "./read-recipe.js";
import type { LayerReport, Shortfall } from "./report.js";
import type { FilterOptions } from "./rules/layer-rules.js";
import { distanceBetween, latticeOf } from "./rules/read-rules.js";
import type { Poser } from "./sites/poser.js";
import { poserFor } from "./sites/poser.js";
import { listRejections, noRejections } from "./sites/rejection.js";
import type { Crowding } from "./sites/site-judge.js";
import { checkNeeds, SiteJudge } from "./sites/site-judge.js";
import type { Lattice } from "./slots/lattice.js";
import { slotsPerSquareMetre } from "./slots/lattice.js";
import { SlotStream } from "./slots/slot-stream.js";

// Large enough to make a crossing into the engine negligible, small enough to keep its buffers in cache.
const LARGEST_BATCH = 2048;
const SMALLEST_BATCH = 32;
/** So many placements tell, to within a few in a hundred, how many the layer will have. */
const SAMPLE = 4096;

interface Neighbour {
  readonly layer: string;
  readonly points: PointIndex;
  readonly distance: number;
}

interface Machinery {
  readonly stream: SlotStream;
  readonly judge: SiteJudge;
  readonly pose: Poser;
}

/** What the layers of a scatter may still use together. The placements are for those that have no count. */
export interface Allowance {
  slots: number;
  placements: number;
}

/** Fills one layer with the first valid slots of its order. */
export class LayerFill {
  readonly lattice: Lattice;
  readonly area: Figure;
  readonly table: PlacementTable;
  readonly isCrowded?: Crowding;
  /** The place in the order up to which slots were examined. */
  reached = 0;
  private readonly neighbours: Neighbour[] = [];
  private readonly indexesBySpacings = new NumberMap<PointIndex>();
  private readonly indexes: PointIndex[] = [];
  private readonly rejected = noRejections();
  private wanted: number;
  private mostSeen: number = LIMITS.slotsExamined;
  /** Slots looked at, with those that fell outside the area. */
  private seen = 0;
  private machinery?: Machinery;
  private placed = 0;
  private examined = 0;
  private hasRunOut = false;

  constructor(
    readonly settings: LayerSettings,
    private readonly ground: Ground | undefined,
    private readonly options: FilterOptions,
    earlier: readonly LayerFill[],
  ) {
    checkNeeds(settings, ground, options);
    this.lattice = latticeOf(settings);
    this.area =
      earlier.find((other) => other.settings.area === settings.area)?.area ?? regionOf(settings.area);
    this.wanted = settings.count ?? LIMITS.placements;
    const variants = settings.variants.map((variant) => variant.name);
    this.table = new PlacementTable(settings.name, this.lattice.generation, variants);
    for (const other of earlier) {
      const distance = distanceBetween(other.settings, settings);
      if (distance > 0)
        this.neighbours.push({ layer: other.table.layer, points: other.indexFor(distance), distance });
    }
    if (this.neighbours.length > 0) this.isCrowded = (x, z) => this.neighbourAt(x, z) !== undefined;
  }

  /** The earlier layer that a point is too near to. */
  neighbourAt(x: number, z: number): Neighbour | undefined {
    for (const neighbour of this.neighbours) {
      if (neighbour.points.findWithin(x, z, neighbour.distance) !== undefined) return neighbour;
    }
    return undefined;
  }

  newJudge(capacity: number): SiteJudge {
    return new SiteJudge(this.settings, this.ground, this.options, capacity);
  }

  /** Sets how far the layer may go, from what the layers before it have left. */
  begin(left: Allowance): void {
    this.mostSeen = clamp(left.slots, LIMITS.slotsExaminedInAll / 500, LIMITS.slotsExamined);
    this.wanted = this.settings.count ?? left.placements;
  }

  /** Takes what a finished layer has used off an allowance. */
  charge(left: Allowance): void {
    // What a last batch saw beyond the count depends on the size of the steps.
    left.slots -= this.placed >= this.wanted ? this.examined : this.seen;
    if (this.settings.count === undefined) left.placements -= this.placed;
  }

  isFinished(): boolean {
    return this.placed >= this.wanted || this.hasRunOut || this.seen >= this.mostSeen;
  }

  progress(): number {
    if (this.isFinished()) return 1;
    return Math.max(this.placed / this.wanted, this.machinery?.stream.progress() ?? 0);
  }

  /** Examines one batch of at most `budget` slots, and returns how many it looked at. */
  advance(budget: number): number {
    this.machinery ??= this.start();
    const { stream, judge, pose } = this.machinery;
    // Enough to finish at the rate so far, so that a small count casts few surplus rays.
    const likely = Math.ceil(((this.wanted - this.placed) * (this.examined + 1)) / (this.placed + 1));
    const most = Math.min(budget, Math.max(likely, SMALLEST_BATCH), this.mostSeen - this.seen);
    const seen = stream.read(judge.batch, most);
    this.seen += seen;
    judge.judge(this.isCrowded);
    const placedBefore = this.placed;
    const taken = this.take(judge, pose);
    if (this.placed >= this.wanted) {
      this.reached = this.lattice.placeOf(judge.batch.tiles[taken - 1], judge.batch.ranks[taken - 1]);
    } else {
      this.hasRunOut = stream.isFinished();
      this.reached = stream.progress() * this.lattice.slotsPerTileAt(this.settings.density ?? Infinity);
    }
    if (this.isFinished()) this.machinery = undefined;
    else if (this.placed >= SAMPLE && placedBefore < SAMPLE) this.reserveForRest(stream.progress());
    return seen;
  }

  report(): LayerReport {
    const { placed, examined, rejected } = this;
    const { name, count, density } = this.settings;
    const hasSeenAll = this.hasRunOut && (density ?? Infinity) >= slotsPerSquareMetre(this.settings);
    const capacity = hasSeenAll ? placed : undefined;
    return { name, requested: count, placed, examined, capacity, rejected, shortfall: this.shortfall() };
  }

  private start(): Machinery {
    const judge = this.newJudge(clamp(this.wanted * 4, 8 * SMALLEST_BATCH, LARGEST_BATCH));
    return {
      stream: new SlotStream(this.lattice, this.area, this.settings.density),
      judge,
      pose: poserFor(judge),
    };
  }

  /** Growing a large table step by step would copy it, and touch twice the memory. */
  private reserveForRest(shareRead: number): void {
    const likely = (1.05 * this.placed) / Math.max(shareRead, this.seen / this.mostSeen);
    this.table.reserve(Math.ceil(Math.min(likely, this.wanted)) - this.placed);
  }

  /** Places the batch's valid slots until the count is met. Later ones are not counted, even as rejected. */
  private take(judge: SiteJudge, pose: Poser): number {
    const { rejected } = this;
    const { verdicts, chosen } = judge;
    const { count, xs, zs } = judge.batch;
    const hasFilter = judge.filter !== undefined;
    const most = this.wanted - this.placed;
    let taken = 0;
    let index = 0;
    for (; index < count && taken < most; index++) {
      const verdict = hasFilter ? judge.confirm(index) : verdicts[index];
      if (verdict === "valid") {
        chosen[taken] = index;
        taken++;
      } else rejected[verdict]++;
    }
    pose(this.table, taken);
    for (const points of this.indexes)
      for (let at = 0; at < taken; at++) points.add(xs[chosen[at]], zs[chosen[at]]);
    this.placed += taken;
    this.examined += index;
    return index;
  }

  /** Later layers that keep similar distances share one index. */
  private indexFor(distance: number): PointIndex {
    const { spacing } = this.settings;
    let spacings = 1;
    while (spacings * spacing < distance * 1.5) spacings *= 2;
    let points = this.indexesBySpacings.get(spacings);
    if (points === undefined) {
      points = new PointIndex(spacings * spacing);
      this.indexesBySpacings.set(spacings, points);
      this.indexes.push(points);
    }
    return points;
  }

  private shortfall(): Shortfall | undefined {
    const { placed, examined } = this;
    const { name, count, density, spacing } = this.settings;
    const rejections = listRejections(this.rejected);
    const tally = `Of ${examined} slots, ${rejections === "" ? "none was rejected" : `rejected: ${rejections}`}.`;
    const has = `Layer "${name}" has ${placed}${count === undefined ? "" : ` of ${count}`} points`;
    if (!this.hasRunOut && placed < this.wanted) {
      return {
        cause: "searchLimit",
        message: `${has}: the search stopped at its limit. ${tally} Narrow the area.`,
      };
    }
    if (count === undefined && placed >= this.wanted) {
      const message = `${has}: a scatter holds at most ${LIMITS.placements}. Lower the density, or raise the spacing.`;
      return { cause: "searchLimit", message };
    }
    if (count !== undefined ? placed < count : placed === 0 && examined > 0) {
      const fix =
        this.rejected.noGround * 2 > examined
          ? "Check that the area lies over the ground, and check the layer mask and the ray height."
          : "Lower the spacing, widen the area or loosen a rule.";
      return { cause: "capacity", message: `${has}: the valid slots ran out. ${tally} ${fix}` };
    }
    const densest = slotsPerSquareMetre(this.settings);
    if (density === undefined || density <= densest) return undefined;
    const most = numberText(Math.floor(densest * 1e6) / 1e6);
    const limit = `a spacing of ${numberText(spacing)} holds a density of ${most}, not ${numberText(density)}`;
    return { cause: "spacing", message: `${has}: ${limit}. Lower one of them.` };
  }
}
