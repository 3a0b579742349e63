import type { Bounds } from "../../core/bounds.js";
import { enclose } from "../../core/bounds.js";
import type { Chunk } from "../chunks/chunk.js";

/** Where the game has changed the ground. */
export class Digs {
  /** A box around all the ground that the game has said it changed. */
  bounds: Bounds = enclose([]);
  /** Where each chunk's ground has changed since its last review. One that waits for its ground stays here, even after it has left memory. */
  readonly unreviewed = new Map<Chunk, Bounds>();

  markChanged(chunk: Chunk, box: Bounds): void {
    this.unreviewed.set(chunk, enclose([box, this.unreviewed.get(chunk) ?? box]));
  }
}
