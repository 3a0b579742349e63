import type { NumberSet } from "#platform";
import type { Shape } from "../../core/shapes.js";
import type { Aim } from "../../scatter/placements/aim.js";
import type { Points } from "./points.js";

/** A seen height is kept to this many steps in a metre. */
export const HEIGHT_STEPS = 16;
/** Ground this near to a seen height is the ground that was seen. */
export const SAME_HEIGHT = 0.5 / HEIGHT_STEPS + 1e-4;

/** The era of a chunk that may have been planned on other ground or by other rules than any plan in memory. */
export const NO_ERA = -1;

export function toSeenHeight(height: number): number {
  return Math.floor(height * HEIGHT_STEPS + 0.5) / HEIGHT_STEPS;
}

/** What is known of the rules that a chunk was planted by. Many chunks share one. */
export interface Stamp {
  /** A hash of the rules by which the layer chooses among its slots. 0 if the chunk mixes several. */
  readonly rules: number;
  /** A hash of those, of its variants, and of the layers that it keeps clear of. */
  readonly recipe: number;
  /** The count that the chunk has had: its `capPerChunk`, or the count of the whole bake. */
  readonly cap: number;
  /** The same for its spare slots. */
  readonly spares: number;
  readonly isBaked: boolean;
  readonly hasHeights: boolean;
  readonly variants: readonly string[];
}

/** Whether today's rules would have given a chunk other things, and not just more. */
export function isOlder(stamp: Stamp, today: Stamp): boolean {
  return stamp.recipe !== today.recipe || stamp.cap > today.cap;
}

/** The slots that a chunk uses. The lists before `open` have an item for each. */
export interface SeenRows {
  readonly keys: readonly number[];
  /** A slot's place in the order in which waves plant. Spare slots count down from -1. */
  readonly turns: readonly number[];
  /** Indexes into the stamp's variants. */
  readonly variants: readonly number[];
  /** Of the ground under each, or of its face in front of its aim's point. */
  readonly heights: readonly number[];
  /** Only for children on faces, whose aims follow from the ground and not from their ids. */
  readonly aims?: readonly Aim[];
  /** The keys of slots that had no land when they were tried. They are not settled. On all surfaces, these are empty cells. */
  readonly open: readonly number[];
  /** How many turns the waves have. It is below the cap if the chunk ran out of slots. */
  readonly turnCount: number;
}

export const NO_SEEN_ROWS: SeenRows = {
  keys: [],
  turns: [],
  variants: [],
  heights: [],
  open: [],
  turnCount: 0,
};

/** Only those rows for which `isKept` is true. */
export function someRows(rows: SeenRows, isKept: (this: void, row: number) => boolean): SeenRows {
  const kept = <T>(list: readonly T[]): T[] => list.filter((_, row) => isKept(row));
  const { keys, turns, variants, heights, aims } = rows;
  const some = {
    ...rows,
    keys: kept(keys),
    turns: kept(turns),
    variants: kept(variants),
    heights: kept(heights),
  };
  return aims === undefined ? some : { ...some, aims: kept(aims) };
}

/** In place of the shapes in which a chunk is reopened. */
export const WHOLE_CHUNK: readonly Shape[] = [];

/** How many turns the waves had planted when a save was made. Those things stand, however slow the waves are now. */
export interface Growth {
  readonly turns: number;
  /** The start of the layer's season. In a later season the waves begin again. */
  readonly since: number;
}

/** One layer's chunk as players have seen it. A change makes a new one, so a save can read it over many frames. */
export interface SeenChunk {
  readonly key: number;
  readonly stamp: Stamp;
  /** How many slots it uses. */
  readonly count: number;
  readonly hasOpenSlots: boolean;
  /** Where `regenerate` has asked for today's rules, until the chunk is next planned. */
  readonly reopened?: readonly Shape[];
  readonly growth?: Growth;
  /** Plans of one era were made from each other, and so cannot crowd each other. */
  readonly era: number;
  /** It has its rows, its text or both. Its tract turns one into the other. */
  rows?: SeenRows;
  text?: string;
  points?: Points;
  used?: NumberSet;
}

export function seenChunkOf(
  key: number,
  stamp: Stamp,
  rows: SeenRows,
  { growth, reopened, era = NO_ERA }: Partial<Pick<SeenChunk, "growth" | "reopened" | "era">> = {},
): SeenChunk {
  const hasOpenSlots = rows.open.length > 0;
  return { key, stamp, count: rows.keys.length, hasOpenSlots, reopened, growth, era, rows };
}

export function isSpareTurn(turn: number): boolean {
  return turn < 0;
}

/** Between a spare slot's turn and its index among the spare slots, either way. */
export function flipSpare(number: number): number {
  return -1 - number;
}

/** A chunk that was seen with nothing in it. */
export function bareChunk(key: number, stamp: Stamp): SeenChunk {
  return { key, stamp, count: 0, hasOpenSlots: false, era: NO_ERA, text: "" };
}
