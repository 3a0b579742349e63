import { NumberMap } from "#platform";
import { countCells } from "../../core/cells.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Bounds } from "../../core/bounds.js";
import { isVolume, overlaps } from "../../core/bounds.js";
import { sortBy } from "../../core/sort.js";
import type { Plan } from "../plans/plan.js";
import type { PlacementSource } from "../sources/source.js";
import type { Draft } from "./chunk.js";
import { Chunk } from "./chunk.js";
import type { Readiness } from "./readiness.js";
import type { Thing } from "./thing.js";

/** What a planned chunk costs in memory before its first row, in rows. */
export const CHUNK_ROWS = 24;
/** About a megabyte of plans. */
const MOST_MADE_ROWS = 6000;

/** The chunks in memory: the loaded ones, and some that were only planned. */
export class ChunkStore {
  count = 0;
  /** How many there have ever been. */
  made = 0;
  /** Goes up whenever a plan is dropped, since the next may differ from what other plans were made from. */
  era = 0;
  /** On a server: the chunks that were made or unpinned since the streamer last reset this, weighed in rows of a plan. */
  turnover = 0;
  /** The chunks that were made, and that `turnover` has yet to count. */
  private madeRows = 0;
  private readonly bySource = new Map<PlacementSource, NumberMap<Chunk>>();
  /** How many times each pinned chunk is pinned. */
  private readonly pins = new Map<Chunk, number>();
  /** The chunks with a draft, a shortlist, or a plan that has not been shown. */
  private readonly unshown = new Set<Chunk>();
  /** The chunks whose plans need missing ground of another chunk, until the readiness changes. */
  private readonly blocked = new Set<Chunk>();

  constructor(
    readonly readiness: Readiness,
    private readonly onReplanned: (this: void, chunk: Chunk) => void,
  ) {}

  /** One source's chunks, by key. */
  of(source: PlacementSource): NumberMap<Chunk> {
    let chunks = this.bySource.get(source);
    if (chunks === undefined) {
      chunks = new NumberMap<Chunk>();
      this.bySource.set(source, chunks);
    }
    return chunks;
  }

  /** Makes the chunk if it is not in memory. */
  at(source: PlacementSource, key: number): Chunk {
    const chunks = this.of(source);
    let chunk = chunks.get(key);
    if (chunk === undefined) {
      if (this.count >= LIMITS.chunksInAll) {
        const fix = `A world holds at most ${LIMITS.chunksInAll}. Use larger chunks, fewer viewers or a shorter viewDistance.`;
        throw badValue("The number of chunks in memory", this.count + 1, fix);
      }
      this.count++;
      this.made++;
      chunk = new Chunk(source, key, this.made);
      chunks.set(key, chunk);
      this.madeRows += CHUNK_ROWS + chunk.capacity;
    }
    return chunk;
  }

  forget(chunk: Chunk): void {
    if ((chunk.plan ?? chunk.shortlist) !== undefined) this.era++;
    this.pins.delete(chunk);
    this.unshown.delete(chunk);
    this.blocked.delete(chunk);
    if (this.of(chunk.source).delete(chunk.key)) this.count--;
  }

  /** Keeps a chunk and its plan in memory, though it is out of view, until `unpin` has been called as often. */
  pin(chunk: Chunk): void {
    this.pins.set(chunk, (this.pins.get(chunk) ?? 0) + 1);
  }

  unpin(chunk: Chunk): void {
    const left = (this.pins.get(chunk) ?? 0) - 1;
    if (left > 0) this.pins.set(chunk, left);
    else if (this.pins.delete(chunk)) this.turnover += CHUNK_ROWS + chunk.capacity;
  }

  /**
   * Call it when a piece of a server's work is done. A plan needs those of its neighbours, and if they were dropped
   * before it is done, it might never be.
   */
  countMade(): void {
    if (this.madeRows <= MOST_MADE_ROWS) return;
    this.turnover += this.madeRows;
    this.madeRows = 0;
  }

  isPinned(chunk: Chunk): boolean {
    return this.pins.has(chunk);
  }

  /** The chunk must have no loaded things. A shortlist is kept apart. */
  setPlan(chunk: Chunk, plan: Plan, isFinal: boolean): void {
    const isShortlist = plan.view?.doubtful !== undefined;
    chunk.draft = undefined;
    chunk.shortlist = isShortlist ? { plan, isFinal } : undefined;
    if (isShortlist || (plan.top ?? plan).isNew) this.unshown.add(chunk);
    if (isShortlist) return;
    if (chunk.plan !== undefined && chunk.plan !== plan) this.era++;
    chunk.plan = plan;
    chunk.isFinal = isFinal;
    if (this.pins.size > 0 && this.pins.has(chunk)) this.countMade();
    this.onReplanned(chunk);
  }

  /** The chunk must have no loaded things. */
  forgetPlan(chunk: Chunk): void {
    const hadPlan = chunk.plan !== undefined;
    if (hadPlan || chunk.shortlist !== undefined) this.era++;
    chunk.plan = undefined;
    chunk.shortlist = undefined;
    chunk.draft = undefined;
    chunk.isFinal = false;
    if (hadPlan) this.onReplanned(chunk);
  }

  setDraft(chunk: Chunk, draft: Draft | undefined): void {
    chunk.draft = draft;
    if (draft !== undefined) this.unshown.add(chunk);
  }

  /** Drops every plan that has not been shown, and every one under way. Any of them may have used ground that has changed. */
  forgetUnshown(): void {
    for (const chunk of [...this.unshown]) {
      const { plan } = chunk;
      chunk.draft = undefined;
      if (plan === undefined || ((plan.top ?? plan).isNew && chunk.loadedCount() === 0))
        this.forgetPlan(chunk);
    }
    this.unshown.clear();
  }

  /** Those in memory that touch a box, oldest first. It costs no more than the box or the memory, whichever is less. */
  touching(source: PlacementSource, box: Bounds): Chunk[] {
    const chunks = this.of(source);
    if (countCells(box, source.layout.widest, source.isStacked()) >= chunks.size)
      return [...chunks.values()].filter(({ bounds }) => overlaps(bounds, box));
    const found: Chunk[] = [];
    for (const key of source.layout.keysTouching(box)) {
      const chunk = chunks.get(key);
      if (chunk !== undefined) found.push(chunk);
    }
    return found.length > 1 ? sortBy(found, ({ serial }) => serial) : found;
  }

  /** Every chunk that touches a box. Those that are not in memory are made. */
  allTouching(source: PlacementSource, box: Bounds): Chunk[] {
    const { layout, layer } = source;
    const count = layout.isEndless
      ? Math.floor(countCells(box, layout.widest, source.isStacked() && isVolume(box)))
      : 0;
    if (count > LIMITS.chunks) {
      const fix = `The limit is ${LIMITS.chunks}. Use a smaller area.`;
      throw badValue(`The number of chunks of "${layer.rules.name}" that the area reaches`, count, fix);
    }
    return layout.keysTouching(box).map((key) => this.at(source, key));
  }

  /** Visits the loaded things in a box, whether they show or not. */
  visitThings(source: PlacementSource, box: Bounds, visit: (this: void, thing: Thing) => void): void {
    const { minX, minZ, maxX, maxZ } = box;
    for (const chunk of this.touching(source, box)) {
      for (const thing of chunk.thingsNear(box)) {
        const { east, north } = thing;
        if (east >= minX && east <= maxX && north >= minZ && north <= maxZ) visit(thing);
      }
    }
  }

  /** Whether all the ground that a chunk's own rays can reach is ready. */
  hasGround({ source, key }: Chunk): boolean {
    return this.readiness.isAllReady() || this.readiness.isReady(source.groundOf(key));
  }

  /** Whether a chunk must wait for ground: its own, or that of an earlier layer's chunk which its plan has needed. */
  isWaiting(chunk: Chunk): boolean {
    return !this.hasGround(chunk) || (this.blocked.size > 0 && this.blocked.has(chunk));
  }

  block(chunk: Chunk): void {
    this.blocked.add(chunk);
  }

  /** Returns the chunks that were blocked. */
  unblockAll(): Chunk[] {
    const chunks = [...this.blocked];
    this.blocked.clear();
    return chunks;
  }
}
