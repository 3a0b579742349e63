import { NumberMap } from "#platform";
import { countCells } from "../../core/cells.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Bounds } from "../../core/shapes.js";
import { overlaps, widen } from "../../core/shapes.js";
import { sortBy } from "../../core/sort.js";
import type { Readiness } from "./readiness.js";
import type { Thing } from "./thing.js";
import type { ChunkOwner } from "./chunk.js";
import { Chunk } from "./chunk.js";
import type { PlacementSource } from "../sources/source.js";

/** The chunks in memory: the loaded ones, and some that were only planned. */
export class ChunkStore implements ChunkOwner {
  readonly planning = new Set<Chunk>();
  count = 0;
  /** How many there have ever been. */
  made = 0;
  private readonly bySource = new Map<PlacementSource, NumberMap<Chunk>>();
  /** How many times each pinned chunk is pinned. */
  private readonly pins = new Map<Chunk, number>();
  /** The answers of `isWaiting`, which hold until the readiness changes. */
  private readonly waiting = new Map<Chunk, boolean>();
  private waitingVersion = 0;

  constructor(
    readonly readiness: Readiness,
    readonly onReplanned: (this: void, chunk: Chunk) => void,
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
      chunk = new Chunk(source, key, this.made, this);
      chunks.set(key, chunk);
    }
    return chunk;
  }

  forget(chunk: Chunk): void {
    chunk.stopPlanning();
    this.pins.delete(chunk);
    this.waiting.delete(chunk);
    if (this.of(chunk.source).delete(chunk.key)) this.count--;
  }

  /** Keeps a chunk and its plan in memory, though it is out of view, until `unpin` has been called as often. */
  pin(chunk: Chunk): void {
    this.pins.set(chunk, (this.pins.get(chunk) ?? 0) + 1);
  }

  unpin(chunk: Chunk): void {
    const left = (this.pins.get(chunk) ?? 0) - 1;
    if (left > 0) this.pins.set(chunk, left);
    else this.pins.delete(chunk);
  }

  isPinned(chunk: Chunk): boolean {
    return this.pins.has(chunk);
  }

  /** Call it when a chunk has gained or lost a fixed row, since it then needs other ground. */
  recheckGround(chunk: Chunk): void {
    this.waiting.delete(chunk);
  }

  /** Those in memory that touch a box, oldest first. It costs no more than the box or the memory, whichever is less. */
  touching(source: PlacementSource, box: Bounds): Chunk[] {
    const chunks = this.of(source);
    if (countCells(box, source.layout.widest) >= chunks.size)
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
    const count = layout.isEndless ? Math.floor(countCells(box, layout.widest)) : 0;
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

  /** Whether a chunk must wait for ground: its own, or that of an earlier layer's chunk that it keeps clear of. */
  isWaiting(chunk: Chunk): boolean {
    const { readiness } = this;
    if (readiness.isAllReady()) return false;
    if (this.waitingVersion !== readiness.version) this.waiting.clear();
    this.waitingVersion = readiness.version;
    const known = this.waiting.get(chunk);
    if (known !== undefined) return known;
    const { source, key, bounds } = chunk;
    const isWaiting =
      !readiness.isReady(source.groundOf(key)) ||
      (source.slotsWantedIn(key) > 0 &&
        source.neighbours.some(
          ({ source: other, distance, hasPriority }) =>
            hasPriority &&
            other.hasSlots() &&
            this.allTouching(other, widen(bounds, distance)).some((each) => this.isWaiting(each)),
        ));
    this.waiting.set(chunk, isWaiting);
    return isWaiting;
  }
}
