// Where a chunk may get new things, given the land that has been seen. Seen land is settled, except where its count has
// been raised, where it had no land, where the ground has been changed to suit it, and where `regenerate` has asked.
import { NumberSet } from "#platform";
import type { Figure } from "../../core/figures.js";
import { regionOf } from "../../core/region.js";
import type { Bounds } from "../../core/bounds.js";
import { distanceTo, widen } from "../../core/bounds.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import type { ThingRecord } from "../changes/record.js";
import type { SeenChunk, SeenRows, Stamp } from "../land/seen-chunk.js";
import { isSpareTurn, NO_SEEN_ROWS, WHOLE_CHUNK } from "../land/seen-chunk.js";
import type { Tract } from "../land/tract.js";
import type { Layer, PlacementSource } from "../sources/source.js";
import { cellOf } from "./occupancy.js";

/** A chunk that was seen when the layer had other slots or other chunks. */
interface Cover {
  readonly figure: Figure;
  /** How many of the new chunk's turns its count stands for. */
  readonly turns: number;
  readonly isDepleted: boolean;
}

function sizeOfBox({ minX, minZ, maxX, maxZ }: Bounds): number {
  return (maxX - minX) * (maxZ - minZ);
}

/** Whether a player took a thing, and it has not come back. */
export function isTakenAt(time: number, { state, until }: ThingRecord): boolean {
  return state !== undefined && state !== "arriving" && (until ?? Infinity) > time;
}

function isDepleted(source: PlacementSource, key: number, time: number): boolean {
  return source.changes.entriesIn(key).some(({ record }) => isTakenAt(time, record));
}

function setOf(keys: readonly number[]): NumberSet {
  const set = new NumberSet();
  for (const key of keys) set.add(key);
  return set;
}

/** Whether a seen chunk needs no look at any other slot, whatever its ground is like. */
export function isSettled({ stamp, hasOpenSlots, reopened }: SeenChunk, today: Stamp): boolean {
  return !hasOpenSlots && reopened === undefined && stamp.cap >= today.cap && stamp.spares >= today.spares;
}

function coversOf(source: PlacementSource, key: number, time: number): Cover[] {
  const today = source.layer.stamp();
  const box = source.tract.frames.boundsOf(key);
  const covers: Cover[] = [];
  const add = (layer: Layer, tract: Tract, { key: other, stamp }: SeenChunk): void => {
    // A bake's bare ground holds none of the same bake's things, so what is there has yet to be seen.
    if (stamp.cap === 0 || (stamp.isBaked && stamp.recipe === today.recipe && tract.count === 0)) return;
    const { frames } = tract;
    const share = stamp.isBaked ? 1 : sizeOfBox(box) / sizeOfBox(frames.boundsOf(other));
    const turns =
      stamp.isBaked !== today.isBaked ? Infinity : stamp.cap * (frames.size > 0 ? share : Math.max(share, 1));
    const sources = [layer, ...source.children.map((child) => child.layer)].flatMap(({ kept }) => kept);
    const isSameChunk = ({ tract: { frames: theirs } }: PlacementSource): boolean =>
      theirs.size === frames.size;
    covers.push({
      figure: frames.figureOf(other),
      turns: turns - 1e-6,
      isDepleted: sources.some(
        (kept) =>
          isSameChunk(kept) &&
          kept.tract
            .touching(widen(frames.boundsOf(other), -1e-6))
            .some((each) => isDepleted(kept, each.key, time)),
      ),
    });
  };
  // A layer that gains or loses its group is the same layer.
  for (const { layer } of source.layer.rules.isHome === true ? [source, source.children[0]] : [source])
    for (const tract of layer.tracts.slice(1)) {
      if (layer !== source.layer && tract.edition.parent !== undefined) continue;
      for (const chunk of tract.touching(widen(box, -1e-6))) add(layer, tract, chunk);
    }
  return covers;
}

/** What is settled in one chunk, and what is not. */
export class Openings {
  /** How many turns the waves are to have. */
  readonly cap: number;
  /** The count that the chunk will have had. It stays below `cap` while a player's taking holds new things back. */
  readonly settledCap: number;
  /** True if every valid slot is welcome until the count is met, so that turns go on from the last. */
  readonly isAppending: boolean;
  /** Set once a slot that had no land is known to have some. */
  hasNewLand = false;
  readonly rows: SeenRows;
  /** How many of the seen slots the waves plant. */
  readonly planted: number;
  private readonly covers: readonly Cover[];
  private readonly reopened?: Pick<Figure, "contains">;
  private readonly isRaised: boolean;
  private readonly tract: Tract;
  private readonly spare: NumberSet;
  private readonly open: NumberSet;
  /** On all surfaces: where ground that has arrived may be planted. */
  private readonly openCells: readonly Bounds[] = [];

  /** Undefined for a chunk that no seen land touches. `dug` is where the ground has changed. */
  static of(source: PlacementSource, key: number, time: number, dug?: Bounds): Openings | undefined {
    const seen = source.seenAt(key);
    const covers =
      source.layer.tracts.length > 1 || source.children.length > 0 ? coversOf(source, key, time) : [];
    return seen === undefined && covers.length === 0
      ? undefined
      : new Openings(source, key, time, seen, covers, dug);
  }

  private constructor(
    source: PlacementSource,
    key: number,
    time: number,
    readonly seen: SeenChunk | undefined,
    covers: readonly Cover[],
    private readonly dug?: Bounds,
  ) {
    const today = source.layer.stamp();
    const rows = seen === undefined ? NO_SEEN_ROWS : source.tract.rowsOf(seen);
    const had = seen?.stamp.cap ?? 0;
    const isHeldBack =
      seen !== undefined &&
      today.cap > had &&
      [source, ...source.children].some((member) => isDepleted(member, key, time));
    this.rows = rows;
    this.covers = covers;
    if (seen?.reopened !== undefined)
      this.reopened = seen.reopened === WHOLE_CHUNK ? { contains: () => true } : regionOf(seen.reopened);
    this.isRaised = today.cap > had && !isHeldBack;
    this.cap = isHeldBack && this.reopened === undefined ? had : today.cap;
    const waiting = covers
      .filter((cover) => cover.isDepleted)
      .map(({ turns }) => Math.ceil(Math.min(turns, today.cap)));
    this.settledCap = isHeldBack ? had : Math.max(had, Math.min(today.cap, ...waiting));
    this.isAppending =
      seen !== undefined &&
      source.keepsCount &&
      !today.isBaked &&
      this.reopened === undefined &&
      covers.length === 0;
    this.tract = source.tract;
    this.spare = setOf(rows.keys.filter((_, row) => isSpareTurn(rows.turns[row])));
    this.open = setOf(rows.open);
    // A count by surface is kept by the slots' turns alone.
    this.planted = source.countsBySurface() ? 0 : rows.keys.length - this.spare.size;
    if (source.layer.rules.faces === undefined || seen === undefined || today.isBaked) return;
    // Under the same rules, any slot that the chunk lacks is on new ground.
    this.openCells =
      seen.stamp.recipe === today.recipe
        ? [source.layout.boundsOf(key)]
        : rows.open.map((cell) => cellOf(source, key, cell));
  }

  /** Whether any slot for the waves could be let in. */
  isAnyOpen(): boolean {
    if (this.seen === undefined || this.reopened !== undefined) return true;
    return this.planted < this.cap && (this.isRaised || this.hasNewLand || this.dug !== undefined);
  }

  uses(key: number): boolean {
    return this.seen !== undefined && this.tract.uses(this.seen, key);
  }

  isOpen(key: number): boolean {
    return this.open.has(key);
  }

  isSpare(key: number): boolean {
    return this.spare.has(key);
  }

  /** Whether a slot with this turn lies in land that other slots or chunks have settled. */
  isCovered({ x, z, y }: MapPoint, turn: number): boolean {
    if (this.covers.length === 0 || this.reopened?.contains(x, z, y) === true) return false;
    return this.covers.some(
      (cover) => (cover.isDepleted || turn < cover.turns) && cover.figure.contains(x, z, y),
    );
  }

  /** Whether a slot may be added with a turn, when the chunk has `planted` slots so far. */
  admits(key: number, { x, z, y }: MapPoint, turn: number, planted: number): boolean {
    const { seen, dug } = this;
    if (seen === undefined || this.reopened?.contains(x, z, y) === true) return true;
    if (planted >= this.cap) return false;
    if (this.isAppending ? this.isRaised || this.hasNewLand : this.isRaised && turn >= seen.stamp.cap - 1e-6)
      return true;
    const isIn = (box: Bounds): boolean => distanceTo(box, x, z, y) === 0;
    return (
      this.open.has(key) ||
      (dug !== undefined && isIn(dug)) ||
      (this.hasNewLand && this.openCells.some((cell) => isIn(cell)))
    );
  }
}
