import type { Bounds } from "../../core/shapes.js";
import { enclose } from "../../core/shapes.js";
import type { ChunkStore } from "../chunks/chunk-store.js";
import type { Chunk } from "../chunks/chunk.js";

/** Where the game has changed the ground, or is about to. The chunks there stay in memory until they are reviewed. */
export class Digs {
  /** A box around all the ground that the game has said it changed. */
  bounds: Bounds = enclose([]);
  /** A box around the chunks that a new slot of an earlier layer reaches, until they have been reviewed. */
  disturbed: Bounds = enclose([]);
  private readonly unreviewed = new Map<Chunk, Bounds>();
  private readonly expected = new Set<Chunk>();

  constructor(private readonly chunks: ChunkStore) {}

  /** Keeps a chunk's plan until `endExpecting`, so that the new ground can be compared with the old. */
  expectIn(chunk: Chunk): void {
    if (!this.expected.has(chunk)) this.chunks.pin(chunk);
    this.expected.add(chunk);
  }

  endExpecting(): void {
    for (const chunk of this.expected) this.chunks.unpin(chunk);
    this.expected.clear();
  }

  markChanged(chunk: Chunk, box: Bounds): void {
    const earlier = this.unreviewed.get(chunk);
    if (earlier === undefined) this.chunks.pin(chunk);
    this.unreviewed.set(chunk, enclose([box, earlier ?? box]));
  }

  /** Where a chunk's ground has changed since its last review. */
  changedPartOf(chunk: Chunk): Bounds | undefined {
    return this.unreviewed.get(chunk);
  }

  markReviewed(chunk: Chunk): void {
    if (this.unreviewed.delete(chunk)) this.chunks.unpin(chunk);
  }
}
