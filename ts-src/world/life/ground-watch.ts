import type { Queued } from "../../core/heap.js";
import { Heap, NOT_QUEUED } from "../../core/heap.js";
import type { Chunk } from "../chunks/chunk.js";
import { hasGroundArrived, RAYS_TO_A_TRY } from "../plans/late-ground.js";
import { COST } from "../plans/plan-context.js";
import type { Plan } from "../plans/plan.js";
import type { Clock } from "./clock.js";

/** Seconds before the first look for missing ground, and between looks once that has doubled enough. */
const DELAY = { first: 0.25, longest: 16 } as const;

interface Watch extends Queued {
  readonly chunk: Chunk;
  readonly plan: Plan;
  delay: number;
}

/** What a watch needs of the world. */
export interface WatchedWorld {
  /** Whether a viewer or a client has it, and the game has not said that its ground is away. */
  isInUse(chunk: Chunk): boolean;
  onGroundArrived(chunk: Chunk): void;
}

/** Looks again, less and less often, for the ground that the chunks in view found missing. */
export class GroundWatch {
  private readonly due = new Heap<Watch>();
  private readonly byChunk = new Map<Chunk, Watch>();

  constructor(
    private readonly clock: Clock,
    private readonly world: WatchedWorld,
  ) {}

  /** It does nothing for a chunk that missed no ground. */
  watch(chunk: Chunk): void {
    const { plan } = chunk;
    const old = this.byChunk.size === 0 ? undefined : this.byChunk.get(chunk);
    if (plan === undefined || old?.plan === plan) return;
    if (old !== undefined) this.drop(old);
    if (plan.misses.length === 0) return;
    const watch = { chunk, plan, delay: DELAY.first, priority: Infinity, heapIndex: NOT_QUEUED };
    this.byChunk.set(chunk, watch);
    this.schedule(watch);
  }

  nextDue(): number {
    return this.due.least();
  }

  /** Looks for one chunk's ground, and returns the cost. */
  advance(): number {
    const { world, clock } = this;
    const watch = this.due.first() as Watch;
    const { chunk, plan } = watch;
    if (chunk.plan !== plan || !world.isInUse(chunk)) {
      this.drop(watch);
      return 1;
    }
    // A long list is gone through once before the pace slows.
    if (plan.probed.rays + RAYS_TO_A_TRY >= plan.misses.length)
      watch.delay = Math.min(2 * watch.delay, DELAY.longest);
    this.schedule(watch);
    if (hasGroundArrived(chunk.source.layer, plan, clock.time)) world.onGroundArrived(chunk);
    return COST.judged * Math.min(plan.misses.length, RAYS_TO_A_TRY);
  }

  /** Chunks with the same delay fall due together, so that most frames have nothing to do. */
  private schedule(watch: Watch): void {
    this.due.set(watch, (Math.floor(this.clock.time / watch.delay) + 1) * watch.delay);
  }

  private drop(watch: Watch): void {
    this.due.remove(watch);
    this.byChunk.delete(watch.chunk);
  }
}
