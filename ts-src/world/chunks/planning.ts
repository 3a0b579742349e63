import type { Bounds } from "../../core/bounds.js";
import { isTurned } from "../../scatter/rules/rules.js";
import { Points } from "../land/points.js";
import { hasGroundArrived } from "../plans/late-ground.js";
import { isSettled } from "../plans/openings.js";
import type { Migration, PlanContext } from "../plans/plan-context.js";
import type { Plan, View } from "../plans/plan.js";
import type { PlanOptions } from "../plans/planner.js";
import { Planner } from "../plans/planner.js";
import { BakeSource } from "../sources/bake-source.js";
import type { Layer, PlacementSource } from "../sources/source.js";
import type { ChunkStore } from "./chunk-store.js";
import type { Chunk } from "./chunk.js";

/** A shortlist pays only if a chunk's slots cover less than this share of it. Otherwise its doubts are soon in the way. */
const SPARSE = 0.15;
const NO_VIEW: View = { sure: new Points() };

/** What planning needs of the world's state. */
export interface PlanningWorld {
  readonly clock: { readonly time: number };
  readonly layers: readonly Layer[];
  readonly migration?: Migration;
  readonly hasLoadedLand: boolean;
  /** Makes a chunk and the rest of its family be planned again, since ground that it missed has arrived. */
  onGroundArrived(chunk: Chunk): void;
}

function isSparse({ cap, layer }: PlacementSource, { minX, minZ, maxX, maxZ }: Bounds): boolean {
  const gap = 2 * layer.rules.radius;
  return cap * Math.PI * gap * gap < SPARSE * (maxX - minX) * (maxZ - minZ);
}

/** One piece of planning: the work on a chunk, and on the chunks that it turns out to need, within a budget. */
export class Planning implements PlanContext {
  spent = 0;
  readonly time: number;
  readonly layers: readonly Layer[];
  readonly migration?: Migration;
  readonly hasLoadedLand: boolean;
  /** Whether it has met a chunk that waits for its ground. */
  private isBlocked = false;

  constructor(
    private readonly chunks: ChunkStore,
    private readonly world: PlanningWorld,
    private readonly isFinal: boolean,
    private readonly budget = Infinity,
  ) {
    this.time = world.clock.time;
    this.layers = world.layers;
    this.migration = world.migration;
    this.hasLoadedLand = world.hasLoadedLand;
  }

  /** Works on a chunk's plan, and returns it once it is finished. A chunk that needs missing ground waits from then on. */
  advance(chunk: Chunk): Plan | undefined {
    const plan = this.chunks.isWaiting(chunk) ? undefined : this.workOn(chunk, false);
    if (this.isBlocked) this.chunks.block(chunk);
    return plan;
  }

  /** Makes a plan and returns it. The chunk keeps its own. Undefined if that needs ground which is missing. */
  trial({ source, key }: Chunk, options: PlanOptions): Plan | undefined {
    return new Planner(source, key, options).advance(this);
  }

  era(): number {
    return this.chunks.era;
  }

  canWork(): boolean {
    return !this.isBlocked && this.spent < this.budget;
  }

  planOf(source: PlacementSource, key: number): Plan | undefined {
    return this.workOn(this.chunks.at(source, key), false);
  }

  viewOf(source: PlacementSource, key: number, mustBeExact: boolean): View | undefined {
    const seen = this.seenViewOf(source, key);
    if (seen !== undefined) return seen;
    const chunk = this.chunks.at(source, key);
    const plan = this.workOn(chunk, !mustBeExact && this.mayShortlist(chunk));
    return plan?.viewOf(source.frame);
  }

  knownViewOf(source: PlacementSource, key: number): View | undefined {
    const chunk = this.chunks.of(source).get(key);
    const plan = chunk === undefined ? undefined : this.cached(chunk, true);
    return this.seenViewOf(source, key) ?? plan?.viewOf(source.frame);
  }

  /** A settled chunk's things are known without its ground. */
  private seenViewOf(source: PlacementSource, key: number): View | undefined {
    // Where a turned layer's things stand on the map depends on their ground.
    if (isTurned(source.layer.rules)) return undefined;
    const top = source.topSource();
    const decider = top.seenAt(key);
    const isKept = top.tract !== top.layer.tracts[0];
    if (decider === undefined && top.cap > 0) return undefined;
    if (
      source instanceof BakeSource ||
      (decider !== undefined && !isKept && !isSettled(decider, top.layer.stamp()))
    )
      return undefined;
    const seen = source.seenAt(key);
    return seen === undefined ? NO_VIEW : { sure: source.tract.pointsOf(seen) };
  }

  /** Only plain slots on new land can be shortlisted, and a chunk in view needs its true plan anyway. */
  private mayShortlist({ source, key, bounds, priority }: Chunk): boolean {
    const { rules, tracts, scaledBy } = source.layer;
    const isPlain =
      source.parentage === undefined &&
      !isTurned(rules) &&
      !rules.looksInSpace &&
      rules.children.length + scaledBy.length === 0 &&
      !rules.weights.some(({ by }) => by === "near");
    const isNewLand =
      tracts.length === 1 && source.seenAt(key) === undefined && !source.changes.byChunk.has(key);
    return (
      isPlain &&
      isNewLand &&
      priority === Infinity &&
      source.cap > 0 &&
      source.neighbours.length > 0 &&
      isSparse(source, bounds)
    );
  }

  /** A plan that missed some ground is used only after a look for that. */
  private cached(chunk: Chunk, mayBeShortlist: boolean): Plan | undefined {
    const { shortlist } = chunk;
    const isListed = mayBeShortlist && shortlist !== undefined && (shortlist.isFinal || !this.isFinal);
    const plan = chunk.planIf(this.isFinal) ?? (isListed ? shortlist.plan : undefined);
    if (plan === undefined || plan.misses.length === 0 || plan.probed.time >= this.time) return plan;
    if (!hasGroundArrived(chunk.source.layer, plan, this.time)) return plan;
    this.world.onGroundArrived(chunk);
    return undefined;
  }

  private workOn(chunk: Chunk, isShortlist: boolean): Plan | undefined {
    const { chunks } = this;
    const { source, key, draft: begun } = chunk;
    const known = this.cached(chunk, isShortlist);
    if (known !== undefined) return known;
    const hasGround = chunks.hasGround(chunk);
    // A bake's rows are known without the ground. Its plan is then made again when that has come.
    if (!hasGround && (source.hasSlots() || !(source instanceof BakeSource))) this.isBlocked = true;
    if (!this.canWork()) return undefined;
    const isFinal = this.isFinal && hasGround;
    const canGoOn = begun !== undefined && (begun.isFinal || !isFinal) && (isShortlist || !begun.isShortlist);
    const draft = canGoOn
      ? begun
      : { planner: new Planner(source, key, { isShortlist }), isFinal, isShortlist };
    // If the ground or a filter throws, the next try starts over and skips no slot.
    chunks.setDraft(chunk, undefined);
    const plan = draft.planner.advance(this);
    if (plan === undefined) chunks.setDraft(chunk, this.isBlocked ? undefined : draft);
    else chunks.setPlan(chunk, plan, draft.isFinal);
    return plan;
  }
}
