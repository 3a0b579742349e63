import { NumberMap, NumberSet } from "#platform";
import type { Figure } from "../../core/figures.js";
import { figureOfBox } from "../../core/figures.js";
import { hashDigits } from "../../core/hash.js";
import { hashValue } from "../../core/hash-value.js";
import type { Bounds } from "../../core/bounds.js";
import { overlaps, squareAround, widen } from "../../core/bounds.js";
import { PackedReader } from "../packing/packed-text.js";
import type { Edition } from "./edition.js";
import { groundOf } from "./edition.js";
import type { Frames } from "./frames.js";
import { packRows, readRows, withKeys } from "./packed-rows.js";
import { Points } from "./points.js";
import type { SeenChunk, SeenRows, Stamp } from "./seen-chunk.js";
import { NO_ERA, NO_SEEN_ROWS } from "./seen-chunk.js";

/** Metres by which a baked thing may lie off its slot, since a bake rounds its position. */
export const BAKE_ROUNDING = 0.02;

/** What the tracts of one world share. */
export interface TractOwner {
  /** Of all the tracts together. */
  readonly count: { things: number; chunks: number };
  onWritten(tract: Tract, chunk: SeenChunk): void;
  /** A chunk has come to hold its rows. */
  onUnpacked(tract: Tract, chunk: SeenChunk): void;
}

/** The seen chunks of one layer that have the same edition of slots and the same frames. */
export class Tract {
  readonly chunks = new NumberMap<SeenChunk>();
  /** How many slots its chunks use. */
  count = 0;
  /** The era of all its chunks, or `NO_ERA` if they differ. Undefined while it has none. */
  era?: number;
  private readonly stamps = new Map<string, Stamp>();
  /** Hashing a stamp is slow, and a restore asks about the same one for chunk after chunk. */
  private lastShared?: { readonly given: Stamp; readonly known: Stamp };

  constructor(
    readonly edition: Edition,
    readonly frames: Frames,
    private readonly owner: TractOwner,
  ) {}

  writeSeen(chunk: SeenChunk): void {
    this.eraseSeen(chunk.key);
    this.tally(chunk, 1);
    this.chunks.set(chunk.key, chunk);
    this.owner.onWritten(this, chunk);
    if (chunk.count > 0) this.era = this.era === undefined || this.era === chunk.era ? chunk.era : NO_ERA;
    if (chunk.rows !== undefined && chunk.count > 0) this.owner.onUnpacked(this, chunk);
  }

  eraseSeen(key: number): void {
    const old = this.chunks.get(key);
    if (old === undefined) return;
    this.tally(old, -1);
    this.chunks.delete(key);
  }

  private tally({ count }: SeenChunk, sign: number): void {
    this.count += sign * count;
    this.owner.count.things += sign * count;
    this.owner.count.chunks += sign;
  }

  /** The one stamp with these values, so that a save lists its chunks together. */
  shared(stamp: Stamp): Stamp {
    if (this.lastShared?.given === stamp) return this.lastShared.known;
    const name = `${hashDigits(stamp.recipe)}${hashDigits(hashValue(stamp.rules, stamp))}`;
    const known = this.stamps.get(name) ?? stamp;
    this.stamps.set(name, known);
    this.lastShared = { given: stamp, known };
    return known;
  }

  /** Every stamp that a chunk of it has had. */
  allStamps(): Stamp[] {
    return [...this.stamps.values()];
  }

  /** The seen chunks whose frames touch a box. */
  touching(box: Bounds): SeenChunk[] {
    const { chunks, frames } = this;
    if (chunks.size === 0) return [];
    const keys = frames.keysTouching(box, chunks.size);
    if (keys === undefined)
      return [...chunks.values()].filter(({ key }) => overlaps(frames.boundsOf(key), box));
    const found: SeenChunk[] = [];
    for (let index = 0; index < keys.length; index++) {
      const chunk = chunks.get(keys[index]);
      if (chunk !== undefined) found.push(chunk);
    }
    return found;
  }

  /** The seen chunks that may have a thing in a box. */
  reaching(box: Bounds): SeenChunk[] {
    return this.touching(widen(box, this.edition.reach + BAKE_ROUNDING));
  }

  /** The seen chunk that uses a slot. */
  holderOf(key: number): SeenChunk | undefined {
    const slot = this.count === 0 ? undefined : this.edition.find(key);
    if (slot === undefined) return undefined;
    return this.reaching(squareAround(slot.x, slot.z, 0, slot.y)).find((chunk) => this.uses(chunk, key));
  }

  uses(chunk: SeenChunk, key: number): boolean {
    if (chunk.used === undefined) {
      const used = new NumberSet();
      for (const each of this.rowsOf(chunk).keys) used.add(each);
      chunk.used = used;
    }
    return chunk.used.has(key);
  }

  rowsOf(chunk: SeenChunk): SeenRows {
    if (chunk.rows !== undefined) return chunk.rows;
    const { text = "", stamp } = chunk;
    if (text === "") return { ...NO_SEEN_ROWS, turnCount: stamp.cap };
    const read = readRows(new PackedReader(text), stamp, this.edition.data);
    const rows = withKeys(read, this.edition, this.slotAreaOf(chunk));
    chunk.rows = rows;
    this.owner.onUnpacked(this, chunk);
    return rows;
  }

  textOf(chunk: SeenChunk): string {
    chunk.text ??= packRows(this.rowsOf(chunk), chunk.stamp, this.edition, this.slotAreaOf(chunk));
    return chunk.text;
  }

  pointsOf(chunk: SeenChunk): Points {
    if (chunk.points !== undefined) return chunk.points;
    const points = new Points();
    const rows = this.rowsOf(chunk);
    for (let row = 0; row < rows.keys.length; row++) {
      const [x, y, z] = groundOf(this.edition.slotIn(rows, row), rows.heights[row]);
      points.add(x, z, y);
    }
    chunk.points = points;
    return points;
  }

  /** Leaves a chunk with only its text, which takes a tenth of the memory. */
  compact(chunk: SeenChunk): void {
    if (this.chunks.get(chunk.key) !== chunk) return;
    this.textOf(chunk);
    chunk.rows = undefined;
    chunk.points = undefined;
    chunk.used = undefined;
  }

  /** Where the top layer's slots for a chunk's rows lie. A bake sorts children by their own place, and not their parent's. */
  private slotAreaOf({ key, stamp }: SeenChunk): Figure {
    const { frames, edition } = this;
    return stamp.isBaked
      ? figureOfBox(widen(frames.boundsOf(key), edition.reach + BAKE_ROUNDING))
      : frames.figureOf(key);
  }
}
