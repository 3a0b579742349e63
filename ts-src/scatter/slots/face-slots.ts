// The slots of a layer on all surfaces. Each side has a lattice of lines that cross the world from that side, and each
// line is cut into short bands. A slot is one band of one line, so its id does not depend on any other storey.
import type { Figure } from "../../core/figures.js";
import { combine, HASH_RANGE, hashCell, hashDigits, hashText } from "../../core/hash.js";
import { floorMod } from "../../core/math.js";
import { sortBy } from "../../core/sort.js";
import type { Vector3 } from "../../core/values.js";
import { axesOf, SIDES } from "../placements/aim.js";
import { CHILD_SLOTS_ACROSS, slotKey, slotOfKey, TILE_REACH } from "../placements/slot-id.js";
import type { SlotSettings } from "./lattice.js";
import { Lattice } from "./lattice.js";
import { GOLDEN_FRACTION, ListReader, RANKS } from "./listed-slots.js";
import type { Slot, SlotGroup, SlotSource } from "./slots.js";
import { TILE_SIDE } from "./tile-format.js";

/** What a layer's faces add to its pattern. */
export interface FacePattern {
  readonly isSideView: boolean;
  /** Metres from the origin, on every axis, that its ids have room for. */
  readonly range: number;
}

/** The lines from one side. A line's x and z are its place in that side's two axes. */
export interface Lines {
  /** What a place in the order is divided by to give a density. */
  readonly placesToDensity: number;
  find(column: number, row: number, rank: number): Slot | undefined;
  placeOf(tile: SlotGroup, rank: number): number;
  inChunk(area: Figure): SlotSource;
}

/** Metres. Two faces that look the same way and are nearer than this may share a band, which holds only the first. */
const LONGEST_BAND = 1;
const GREATEST_RANGE = 131072;
/** In spacings: from one line of a side view to the next, and how far each is moved off its row. */
const ROW = { pitch: 4 / 3, jitter: 1 / 6 } as const;

function bandOf(spacing: number): number {
  return Math.min(spacing, LONGEST_BAND);
}

/** A slot's side and band are folded into its column and row, as two digits of this base. */
function baseOf(range: number, spacing: number): number {
  return Math.ceil(Math.sqrt(SIDES.length * (2 * Math.ceil(range / bandOf(spacing)) + 8)));
}

/** The greatest range at which the ids of a layer, and of its levels of children, still fit. */
export function faceRangeOf(spacing: number, childLevels: number): number {
  let room = TILE_REACH;
  for (let level = 0; level < childLevels; level++) room /= CHILD_SLOTS_ACROSS;
  let range = GREATEST_RANGE;
  while ((range / (TILE_SIDE * spacing) + 3) * baseOf(range, spacing) > room) range /= 2;
  return range;
}

/** The most slots to a metre of a side view's outline. */
export function slotsPerMetre(spacing: number): number {
  return 1 / (ROW.pitch * spacing);
}

/** A side view's lines from one side, which lie in one row. */
class RowOfLines implements Lines {
  readonly placesToDensity: number;

  constructor(
    private readonly seed: number,
    private readonly spacing: number,
  ) {
    this.placesToDensity = 1 / slotsPerMetre(spacing);
  }

  find(column: number, _row: number, rank: number): Slot {
    const { seed, spacing } = this;
    const hash = hashCell(seed, column, 0);
    const shift = ROW.jitter * ((2 * combine(hash, rank)) / HASH_RANGE - 1);
    const x = ((column * RANKS + rank + seed / HASH_RANGE) * ROW.pitch + shift) * spacing;
    return { tile: { column, row: 0, hash }, rank, x, z: 0 };
  }

  placeOf({ column }: SlotGroup, rank: number): number {
    return floorMod((column * RANKS + rank) * GOLDEN_FRACTION + this.seed / HASH_RANGE, 1);
  }

  inChunk({ bounds }: Figure): SlotSource {
    const pitch = ROW.pitch * this.spacing;
    const lines: Slot[] = [];
    for (let number = Math.floor(bounds.minX / pitch) - 1; number <= bounds.maxX / pitch + 1; number++) {
      const column = Math.floor(number / RANKS);
      lines.push(this.find(column, 0, number - column * RANKS));
    }
    return new ListReader(sortBy(lines, ({ tile, rank }) => this.placeOf(tile, rank)));
  }
}

class LatticeOfLines extends Lattice implements Lines {
  readonly placesToDensity: number;

  constructor(settings: SlotSettings) {
    super(settings);
    this.placesToDensity = this.tileSize * this.tileSize;
  }
}

export class FaceSlots {
  /** Names this set of slots in ids. */
  readonly generation: string;
  /** By side. */
  readonly lines: readonly Lines[];
  /** A band's length, in metres. */
  readonly band: number;
  private readonly base: number;
  /** The bands of a line that lie behind the origin. */
  private readonly bandsBehind: number;
  private readonly slotSeed: number;

  constructor(
    settings: SlotSettings,
    readonly pattern: FacePattern,
  ) {
    const { seed, spacing } = settings;
    const { isSideView, range } = pattern;
    const name = `${new Lattice(settings).generation} ${isSideView ? "outlines" : "faces"}`;
    this.generation = hashDigits(hashText(range, name));
    this.lines = SIDES.map((_, side) =>
      isSideView
        ? new RowOfLines(combine(seed, side), spacing)
        : new LatticeOfLines({ ...settings, seed: combine(seed, side) }),
    );
    this.band = bandOf(spacing);
    this.base = baseOf(range, spacing);
    this.bandsBehind = Math.ceil(range / this.band) + 4;
    this.slotSeed = hashText(seed, "face");
  }

  /** Where a line's bands begin, in bands. Each line has its own, so that no floor lies on all their ends. */
  phaseOf(tile: SlotGroup, rank: number): number {
    const phase = rank * GOLDEN_FRACTION + tile.hash / HASH_RANGE;
    return phase - Math.floor(phase);
  }

  /** `band` counts toward the side. A survey gives the place in the order, and the position that it found. */
  slotOn(side: number, line: Slot, band: number, place?: number, found?: Vector3): Slot {
    const { base } = this;
    const { along, first, second } = axesOf(side);
    const point: [number, number, number] = [0, 0, 0];
    point[along] = (band + 0.5 + this.phaseOf(line.tile, line.rank)) * this.band * SIDES[side][along];
    point[first] = line.x;
    point[second] = line.z;
    const code = (band + this.bandsBehind) * SIDES.length + side;
    const high = Math.floor(code / base);
    const column = line.tile.column * base + code - high * base;
    const row = line.tile.row * base + high;
    const aim = { point, side, front: this.band / 2, back: this.band / 2 };
    const at = found ?? point;
    const tile = { column, row, hash: hashCell(this.slotSeed, column, row), aim, place };
    return { tile, rank: line.rank, x: at[0], z: at[2], y: at[1] };
  }

  /** The slot that an id names, at the middle of its band. */
  find(column: number, row: number, rank: number): Slot | undefined {
    const { base } = this;
    const code = floorMod(row, base) * base + floorMod(column, base);
    const bands = Math.floor(code / SIDES.length);
    const side = code - bands * SIDES.length;
    const line = this.lines[side].find(Math.floor(column / base), Math.floor(row / base), rank);
    return line === undefined ? undefined : this.slotOn(side, line, bands - this.bandsBehind);
  }

  /** One number for the line that a slot lies on. */
  lineOf(key: number): number {
    const { base } = this;
    const { column, row, rank } = slotOfKey(key);
    const side = floorMod(floorMod(row, base) * base + floorMod(column, base), SIDES.length);
    return slotKey(Math.floor(column / base) * SIDES.length + side, Math.floor(row / base), rank);
  }

  placeOf({ place }: SlotGroup): number {
    return place ?? 0;
  }
}
