// Seen land as it is saved and sent. A parcel is a head with an edition and a stamp, and then chunks that share them.
import { jsonText } from "#json";
import { overlaps, squareAround } from "../../core/bounds.js";
import { columnOf, Grid, gridKey, MOST_ROWS, rowOf } from "../../core/cells.js";
import { LIMITS } from "../../core/limits.js";
import type { Shape } from "../../core/shapes.js";
import { isCells } from "../../core/shapes.js";
import { sortBy } from "../../core/sort.js";
import * as read from "../../core/values.js";
import { readId } from "../../scatter/placements/edits.js";
import { isStacked } from "../../scatter/rules/rules.js";
import { readGivenPoint } from "../../scatter/slots/point-slots.js";
import type { SlotPattern } from "../../scatter/slots/slot-pattern.js";
import { packArea, packShapes, unpackArea, unpackJson, unpackShapes } from "../packing/packed-changes.js";
import type { PackedReader } from "../packing/packed-text.js";
import { PackedWriter, PackingError } from "../packing/packed-text.js";
import type { ChildPattern, EditionData } from "./edition.js";
import type { Outline } from "./frames.js";
import { ListedFrames } from "./frames.js";
import { readRows } from "./packed-rows.js";
import type { SeenChunk, Stamp } from "./seen-chunk.js";
import { WHOLE_CHUNK } from "./seen-chunk.js";
import type { Tract } from "./tract.js";

/** Sorting more chunks than this would be too long a step. */
const CHUNKS_TO_A_PARCEL = 512;
const SAMPLERS = ["blueNoise", "grid", "cells"] as const;
const SLOTS_LIE = { anywhere: 0, onCells: 1, alongLines: 2, onFaces: 3, atPoints: 4 } as const;
/** What a chunk's first digit adds up: three flags, and how many cells lie between it and the chunk before. */
const FORM = { isEmpty: 1, isGrowing: 2, isReopened: 4, gap: 8 } as const;
/** In place of a gap: the step from the chunk before follows. */
const FAR = 10;
const DROPS = ["fromAbove", "inSideView"] as const;
const HASH_DIGITS = 5;
const MOST_VARIANTS = 4 * LIMITS.variants;

const readSpacing = read.numberFrom(LIMITS.leastSpacing / 2, 4 * LIMITS.greatestSpacing);
const readSize = read.numberFrom(0, 32 * LIMITS.greatestSpacing);
const readLine = read.listOf(
  read.pairOf(read.numberFrom(-2 * LIMITS.coordinate, 2 * LIMITS.coordinate)),
  1,
  LIMITS.placements,
);
const readPoints = read.listOf(readGivenPoint, 1, LIMITS.points);
const readLines = read.listOf(readLine, 1, LIMITS.shapes);

/** Chunks of one tract with one stamp. */
export interface Parcel {
  readonly tract: Tract;
  readonly chunks: readonly SeenChunk[];
}

/** How many of a chunk's turns the waves have planted. */
export type TurnsPlanted = (this: void, chunk: SeenChunk) => number;

export function parcelsOf(tract: Tract, chunks: readonly SeenChunk[]): Parcel[] {
  const parcels: Parcel[] = [];
  const filling = new Map<Stamp, SeenChunk[]>();
  for (const chunk of chunks) {
    let parcel = filling.get(chunk.stamp);
    if (parcel === undefined || parcel.length === CHUNKS_TO_A_PARCEL) {
      parcel = [];
      filling.set(chunk.stamp, parcel);
      parcels.push({ tract, chunks: parcel });
    }
    parcel.push(chunk);
  }
  return parcels;
}

function packLie(out: PackedWriter, { along, cells, faces, points }: SlotPattern): void {
  if (along !== undefined) {
    out.whole(SLOTS_LIE.alongLines);
    out.text(jsonText(along.lines));
    out.number(along.interval);
  } else if (cells !== undefined) {
    out.whole(SLOTS_LIE.onCells);
    packArea(out, [cells]);
  } else if (faces !== undefined) {
    for (const whole of [SLOTS_LIE.onFaces, faces.isSideView ? 1 : 0, faces.range]) out.whole(whole);
  } else if (points !== undefined) {
    for (const whole of [SLOTS_LIE.atPoints, points.drop === undefined ? 0 : DROPS.indexOf(points.drop) + 1])
      out.whole(whole);
    out.text(jsonText(points.list));
  } else out.whole(SLOTS_LIE.anywhere);
}

function packEdition(out: PackedWriter, { idName, pattern, children }: EditionData): void {
  out.text(idName);
  out.digits(pattern.seed, HASH_DIGITS);
  out.number(pattern.spacing);
  out.number(pattern.jitter);
  out.whole(SAMPLERS.indexOf(pattern.sampler));
  packLie(out, pattern);
  out.whole(children.length);
  for (const child of children) {
    out.text(child.idName);
    out.digits(child.seed, HASH_DIGITS);
    for (const metres of child.distance) out.number(metres);
  }
}

function unpackHash(from: PackedReader): number {
  return read.readBits(from.digits(HASH_DIGITS), "hash");
}

function unpackPattern(from: PackedReader): SlotPattern {
  const seed = unpackHash(from);
  const spacing = readSpacing(from.number(), "spacing");
  const jitter = read.readDistance(from.number(), "jitter");
  const pattern = { seed, spacing, jitter, sampler: SAMPLERS[from.whole(SAMPLERS.length - 1)] };
  const lie = from.whole(SLOTS_LIE.atPoints);
  if (lie === SLOTS_LIE.anywhere) return pattern;
  if (lie === SLOTS_LIE.onFaces) {
    const isSideView = from.whole(1) === 1;
    return { ...pattern, faces: { isSideView, range: from.whole(2 * LIMITS.coordinate) } };
  }
  if (lie === SLOTS_LIE.atPoints) {
    const drop = from.whole(DROPS.length);
    return {
      ...pattern,
      points: {
        list: readPoints(unpackJson(from), "points"),
        drop: drop === 0 ? undefined : DROPS[drop - 1],
      },
    };
  }
  if (lie === SLOTS_LIE.alongLines) {
    const lines = readLines(unpackJson(from), "lines");
    return { ...pattern, along: { lines, interval: readSpacing(from.number(), "interval") } };
  }
  const [cells] = unpackArea(from);
  if (!isCells(cells)) throw new PackingError("an area is not valid");
  return { ...pattern, cells };
}

function unpackEdition(from: PackedReader): EditionData {
  const idName = readId(from.text(), "layer");
  const pattern = unpackPattern(from);
  const children: ChildPattern[] = [];
  for (let left = from.whole(LIMITS.childLevels); left > 0; left--) {
    const childName = readId(from.text(), "layer");
    const seed = unpackHash(from);
    const [near, far] = [0, 1].map(() =>
      read.numberFrom(0, 16 * LIMITS.greatestSpacing)(from.number(), "distance"),
    );
    children.push({ idName: childName, seed, distance: [near, far] });
  }
  return { idName, pattern, children };
}

function packStamp(out: PackedWriter, stamp: Stamp): void {
  out.digits(stamp.rules, HASH_DIGITS);
  out.digits(stamp.recipe, HASH_DIGITS);
  for (const whole of [
    stamp.cap,
    stamp.spares,
    stamp.isBaked ? 1 : 0,
    stamp.hasHeights ? 1 : 0,
    stamp.variants.length,
  ])
    out.whole(whole);
  for (const variant of stamp.variants) out.text(variant);
}

function unpackStamp(from: PackedReader): Stamp {
  const [rules, recipe] = [0, 1].map(() => unpackHash(from));
  const [cap, spares] = [0, 1].map(() => from.whole(LIMITS.placements));
  const [isBaked, hasHeights] = [0, 1].map(() => from.whole(1) === 1);
  const variants: string[] = [];
  for (let left = from.whole(MOST_VARIANTS); left > 0; left--) variants.push(readId(from.text(), "variant"));
  if (variants.length === 0) throw new PackingError("a variant is not listed");
  return { rules, recipe, cap, spares, isBaked, hasHeights, variants };
}

/** Writes a parcel's head at once, and then a chunk at a time. */
export class ParcelWriter {
  readonly chunks: readonly SeenChunk[];
  private readonly tract: Tract;
  private lastKey = 0;

  constructor(
    private readonly out: PackedWriter,
    { tract, chunks }: Parcel,
    private readonly turnsPlanted: TurnsPlanted,
  ) {
    this.tract = tract;
    this.chunks = sortBy(chunks, ({ key }) => key);
    packEdition(out, tract.edition.data);
    out.number(tract.frames.size);
    packStamp(out, chunks[0].stamp);
    out.whole(chunks.length);
  }

  /** Call it for each of `chunks`, in order. */
  write(chunk: SeenChunk): void {
    const { out, tract, turnsPlanted, lastKey } = this;
    const { frames } = tract;
    const { key, reopened, stamp } = chunk;
    const text = tract.textOf(chunk);
    const planted = chunk.count === 0 ? stamp.cap : turnsPlanted(chunk);
    const gap = frames instanceof ListedFrames ? 0 : key > lastKey ? Math.min(key - lastKey - 1, FAR) : FAR;
    const flags = (text === "" ? FORM.isEmpty : 0) + (planted === stamp.cap ? 0 : FORM.isGrowing);
    out.digit(gap * FORM.gap + flags + (reopened === undefined ? 0 : FORM.isReopened));
    if (frames instanceof ListedFrames) {
      const { area, under } = frames.outlineOf(key);
      packShapes(out, area);
      out.whole(under);
    } else if (gap === FAR) {
      out.signed(columnOf(key) - columnOf(lastKey));
      out.signed(rowOf(key) - rowOf(lastKey));
    }
    if (planted !== stamp.cap) out.whole(planted);
    if (reopened !== undefined) out.whole(reopened === WHOLE_CHUNK ? 0 : 1);
    if (reopened !== undefined && reopened !== WHOLE_CHUNK) packShapes(out, reopened);
    out.append(text);
    this.lastKey = key;
  }
}

/** A whole parcel as a text that ends with a checksum. */
export function parcelText(parcel: Parcel, turnsPlanted: TurnsPlanted): string {
  const out = new PackedWriter();
  const writer = new ParcelWriter(out, parcel, turnsPlanted);
  for (const chunk of writer.chunks) writer.write(chunk);
  out.checksum();
  return out.result();
}

/** A chunk as it is read, before it has a tract. */
export interface SavedChunk extends Pick<SeenChunk, "count" | "hasOpenSlots"> {
  /** Its key on a grid, or else its outline. */
  readonly frame: number | Outline;
  readonly turnsPlanted: number;
  readonly reopened?: readonly Shape[];
  readonly text: string;
}

/** It checks each chunk, and throws a `PackingError` or an `InputError` at one that no world could have made. */
export class ParcelReader {
  readonly edition: EditionData;
  /** As `Frames.size`. */
  readonly size: number;
  readonly stamp: Stamp;
  private left: number;
  private lastKey = 0;

  constructor(private readonly from: PackedReader) {
    this.edition = unpackEdition(from);
    this.size = readSize(from.number(), "size");
    this.stamp = unpackStamp(from);
    this.left = from.whole(CHUNKS_TO_A_PARCEL);
  }

  /** Undefined after the last. */
  read(): SavedChunk | undefined {
    const { from, stamp } = this;
    if (this.left === 0) return undefined;
    this.left--;
    const form = from.digit();
    const frame = this.size === 0 ? this.readOutline() : this.readKey(Math.floor(form / FORM.gap));
    const turnsPlanted = (form & FORM.isGrowing) === 0 ? stamp.cap : from.whole(LIMITS.placements);
    const reopened =
      (form & FORM.isReopened) === 0 ? undefined : from.whole(1) === 0 ? WHOLE_CHUNK : unpackShapes(from);
    const start = from.at;
    const rows = (form & FORM.isEmpty) === 0 ? readRows(from, stamp, this.edition) : undefined;
    const count = rows === undefined ? 0 : rows.keys.length;
    const hasOpenSlots = rows !== undefined && rows.open.length > 0;
    return { frame, turnsPlanted, reopened, count, hasOpenSlots, text: from.readSince(start) };
  }

  private readOutline(): Outline {
    const area = unpackShapes(this.from);
    return { area, under: read.readBits(this.from.whole(), "hash") };
  }

  private readKey(gap: number): number {
    const { from, lastKey } = this;
    const column = columnOf(lastKey) + (gap < FAR ? gap + 1 : from.signed(4 * LIMITS.coordinate));
    const row = rowOf(lastKey) + (gap < FAR ? 0 : from.signed(2 * MOST_ROWS));
    this.lastKey = gridKey(column, row);
    const bounds = new Grid(this.size, isStacked(this.edition.pattern)).boundsOf(this.lastKey);
    if (!overlaps(bounds, squareAround(0, 0, 4 * LIMITS.coordinate + this.size, 0)) || this.size < 1)
      throw new PackingError("a chunk in it lies off the map");
    return this.lastKey;
  }
}
