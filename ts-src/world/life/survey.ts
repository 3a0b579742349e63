import { hasHeights } from "../plans/footing.js";
import type { ChunkStore } from "../chunks/chunk-store.js";
import type { PlacementSource } from "../sources/source.js";

/** The most slots that the survey of one world looks at. */
export const SURVEY_SLOTS = 20_000;
/** What a chunk costs before its first slot, in slots. */
const CHUNK_SLOTS = 20;

/**
 * In a small world, plans the chunks that are out of view once nothing else is due. A dig is detected by comparing
 * plans, so a dig out of view then has the same effect as one beside a viewer.
 */
export class Survey {
  /** Their chunks' plans are never forgotten. */
  readonly surveyed = new Set<PlacementSource>();
  private readonly decided = new Set<PlacementSource>();
  private slotsLeft = SURVEY_SLOTS;
  private nextSource = 0;
  private keys: number[] = [];

  constructor(
    private readonly chunks: ChunkStore,
    private readonly sources: readonly PlacementSource[],
  ) {}

  restart(): void {
    this.nextSource = 0;
    this.keys = [];
  }

  /** Skips the chunks that need no plan. It calls no port. */
  isDone(): boolean {
    const { sources, chunks } = this;
    for (;;) {
      if (this.keys.length > 0) {
        const chunk = chunks.at(sources[this.nextSource - 1], this.keys[this.keys.length - 1]);
        if (chunk.plan === undefined && !chunks.isWaiting(chunk)) return false;
        this.keys.pop();
      } else if (this.nextSource < sources.length) {
        const source = sources[this.nextSource];
        this.keys = this.isSurveyed(source) ? source.layout.allKeys() : [];
        this.nextSource++;
      } else return true;
    }
  }

  /** Does one small piece of the work, and returns its cost. */
  advance(): number {
    if (this.isDone()) return 0;
    return this.chunks
      .at(this.sources[this.nextSource - 1], this.keys[this.keys.length - 1])
      .advancePlan(false);
  }

  private isSurveyed(source: PlacementSource): boolean {
    if (this.decided.has(source)) return this.surveyed.has(source);
    this.decided.add(source);
    const isKnowable = source.neighbours.every(
      (each) => !each.hasPriority || !each.source.hasSlots() || this.surveyed.has(each.source),
    );
    if (source.layout.isEndless || !hasHeights(source.layer) || !isKnowable) return false;
    let slots = 0;
    let isNeeded = source.hasSlots();
    for (const key of source.layout.allKeys()) {
      slots += CHUNK_SLOTS + source.slotsJudgedIn(key) + source.fixedRowsIn(key).length;
      if (slots > this.slotsLeft) return false;
      isNeeded ||= source.fixedRowsIn(key).some((row) => source.isPlacedByHand(row));
    }
    if (!isNeeded) return false;
    this.slotsLeft -= slots;
    this.surveyed.add(source);
    return true;
  }
}
