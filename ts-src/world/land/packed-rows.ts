// A seen chunk's rows in two or three characters each. A slot is told by its ordinal: its place among all the slots of
// its chunk, in their order. A chunk mostly uses its first slots, so the gaps between ordinals are small.
import { NumberMap } from "#platform";
import type { Figure } from "../../core/figures.js";
import { LIMITS } from "../../core/limits.js";
import { sortBy } from "../../core/sort.js";
import type { Aim } from "../../scatter/placements/aim.js";
import { CHILD_SLOTS_ACROSS, slotKey } from "../../scatter/placements/slot-id.js";
import { childKeyOf, childNumberOf, parentKeyOf } from "../../scatter/slots/child-slots.js";
import { isAimed } from "../../scatter/slots/slot-pattern.js";
import { SlotBatch } from "../../scatter/slots/slots.js";
import { BitReader, BitWriter, MOST_BITS, widthOf } from "../packing/packed-bits.js";
import type { PackedReader } from "../packing/packed-text.js";
import { PackedWriter, PackingError } from "../packing/packed-text.js";
import type { Edition, EditionData } from "./edition.js";
import { readAims, readKeys, writeAims, writeKeys } from "./packed-aims.js";
import type { SeenRows, Stamp } from "./seen-chunk.js";
import { HEIGHT_STEPS, isSpareTurn, someRows } from "./seen-chunk.js";

/** A child's address is its parent's times this, plus its number around that parent. A top slot's is its ordinal. */
const NUMBERS = CHILD_SLOTS_ACROSS * CHILD_SLOTS_ACROSS;
/** How a chunk's turns are told: each is the next, each has passed as many as its ordinal has, or each is listed. */
const TURNS = { next: 0, byOrdinal: 1, listed: 2 } as const;

let sharedBatch: SlotBatch | undefined;

/** Calls `visit` with the key of each of the top layer's slots in a chunk, in order, until that returns false. */
function walkSlots(edition: Edition, chunk: Figure, visit: (this: void, key: number) => boolean): void {
  sharedBatch ??= new SlotBatch(128);
  const batch = sharedBatch;
  const stream = edition.slotsIn(chunk);
  for (let size = 8; !stream.isFinished(); size = Math.min(2 * size, batch.capacity)) {
    stream.read(batch, size);
    const { tiles, ranks, count } = batch;
    for (let index = 0; index < count; index++)
      if (!visit(slotKey(tiles[index].column, tiles[index].row, ranks[index]))) return;
  }
}

function addressesOf(edition: Edition, chunk: Figure, keys: readonly number[]): number[] {
  if (edition.parent !== undefined) {
    const parents = addressesOf(
      edition.parent,
      chunk,
      keys.map((key) => parentKeyOf(key)),
    );
    return keys.map((key, row) => parents[row] * NUMBERS + childNumberOf(key));
  }
  const ordinals = new NumberMap<number>();
  for (const key of keys) ordinals.set(key, 0);
  let left = ordinals.size;
  let ordinal = 0;
  walkSlots(edition, chunk, (key) => {
    if (ordinals.has(key)) {
      ordinals.set(key, ordinal);
      left--;
    }
    ordinal++;
    return left > 0;
  });
  if (left > 0) throw new Error(`A seen chunk of "${edition.idName}" holds a slot that lies outside it.`);
  return keys.map((key) => ordinals.get(key) ?? 0);
}

/** The addresses must be in order. Any that the chunk has no slot for are left off the end. */
function keysAt(edition: Edition, chunk: Figure, addresses: readonly number[]): number[] {
  if (edition.parent !== undefined) {
    const parents = addresses.map((address) => Math.floor(address / NUMBERS));
    return keysAt(edition.parent, chunk, parents).map((key, row) =>
      childKeyOf(key, addresses[row] - parents[row] * NUMBERS),
    );
  }
  const keys: number[] = [];
  let ordinal = 0;
  walkSlots(edition, chunk, (key) => {
    while (keys.length < addresses.length && addresses[keys.length] === ordinal) keys.push(key);
    ordinal++;
    return keys.length < addresses.length;
  });
  return keys;
}

/** Writes the step between two addresses, a level at a time. */
function writeStep(out: BitWriter, levels: number, last: number, address: number, leastStep = 1): void {
  if (levels === 0) return out.whole(address - last - leastStep);
  const [lastParent, parent] = [Math.floor(last / NUMBERS), Math.floor(address / NUMBERS)];
  writeStep(out, levels - 1, lastParent, parent, 0);
  out.whole(address - (parent === lastParent ? last + leastStep : parent * NUMBERS));
}

function readStep(from: BitReader, levels: number, last: number, leastStep = 1): number {
  if (levels === 0) return last + leastStep + from.whole();
  const lastParent = Math.floor(last / NUMBERS);
  const parent = readStep(from, levels - 1, lastParent, 0);
  const first = parent === lastParent ? last + leastStep : parent * NUMBERS;
  if (parent < 0) throw new PackingError("an id is not valid");
  return first + from.whole((parent + 1) * NUMBERS - 1 - first);
}

/** The turn that a row most likely has, given the row before it. */
function likelyTurn(
  mode: number,
  levels: number,
  lastTurn: number,
  lastAddress: number,
  address: number,
): number {
  if (levels > 0) return lastTurn;
  if (mode === TURNS.byOrdinal) return address;
  return isSpareTurn(lastTurn) && lastAddress >= 0 ? lastTurn - 1 : lastTurn + 1;
}

/** Heights are told from a base, in as many bits as the chunk's highest needs. A rough base takes fewer bits itself. */
function unitOfBase(width: number): number {
  return 1 << Math.max(width - 2, 0);
}

function heightRangeOf(heights: readonly number[]): { base: number; width: number } {
  let [least, most] = [Infinity, -Infinity];
  for (const height of heights) [least, most] = [Math.min(least, height), Math.max(most, height)];
  for (let width = 0; ; width++) {
    const base = Math.floor((least * HEIGHT_STEPS) / unitOfBase(width)) * unitOfBase(width);
    if (most * HEIGHT_STEPS - base < 1 << width) return { base, width };
  }
}

/** A chunk with no rows at all is an empty text. */
export function packRows(rows: SeenRows, stamp: Stamp, edition: Edition, chunk: Figure): string {
  const { keys, turns, variants, heights, open, turnCount } = rows;
  if (keys.length + open.length === 0 && turnCount === stamp.cap) return "";
  const levels = edition.data.children.length;
  const { isAimed } = edition;
  const addresses =
    isAimed || keys.length + open.length === 0
      ? [...keys, ...open]
      : addressesOf(edition, chunk, [...keys, ...open]);
  const inOrder = sortBy(
    addresses.map((_, row) => row),
    (row) => addresses[row],
  );
  const used = inOrder.filter((row) => row < keys.length);
  const turnStepsIn = (mode: number): number[] =>
    used.map((row, index) => {
      const last = index === 0 ? -1 : used[index - 1];
      return (
        turns[row] -
        likelyTurn(mode, levels, last < 0 ? -1 : turns[last], last < 0 ? -1 : addresses[last], addresses[row])
      );
    });
  const mode =
    (isAimed ? [] : [TURNS.next, TURNS.byOrdinal]).find((each) =>
      turnStepsIn(each).every((step) => step === 0),
    ) ?? TURNS.listed;

  const text = new PackedWriter();
  const out = new BitWriter(text);
  const writeAddresses = (some: readonly number[]): void => {
    if (isAimed)
      return writeKeys(
        out,
        some.map((row) => addresses[row]),
      );
    some.forEach((row, index) =>
      writeStep(out, levels, index === 0 ? -1 : addresses[some[index - 1]], addresses[row]),
    );
  };
  // Most chunks are full.
  out.flag(keys.length === stamp.cap);
  if (keys.length !== stamp.cap) out.whole(keys.length);
  out.whole(stamp.isBaked ? 0 : stamp.cap - Math.min(turnCount, stamp.cap));
  out.whole(open.length);
  writeAddresses(inOrder.filter((row) => row >= keys.length));
  writeAddresses(used);
  out.whole(mode);
  if (mode === TURNS.listed) for (const step of turnStepsIn(mode)) out.signed(step);
  for (const row of used) out.bits(variants[row], widthOf(stamp.variants.length - 1));
  if (edition.keepsAims())
    writeAims(
      out,
      used.map((row) => (rows.aims as Aim[])[row]),
    );
  if (stamp.hasHeights && keys.length > 0) {
    const { base, width } = heightRangeOf(heights);
    const units = Math.floor(base / unitOfBase(width));
    out.bits(width, 5);
    out.signed(Math.floor(units / 8));
    out.bits(units - 8 * Math.floor(units / 8), 3);
    for (const row of used) out.bits(Math.floor(heights[row] * HEIGHT_STEPS - base), width);
  }
  out.end();
  return text.result();
}

/** Reads and checks what `packRows` wrote. The result has addresses in place of keys, which takes no look at any slot. */
export function readRows(text: PackedReader, stamp: Stamp, { pattern, children }: EditionData): SeenRows {
  const levels = children.length;
  const from = new BitReader(text);
  const readAddresses = (count: number): number[] => {
    if (isAimed(pattern)) return readKeys(from, count);
    const addresses: number[] = [];
    for (let row = 0; row < count; row++)
      addresses.push(readStep(from, levels, row === 0 ? -1 : addresses[row - 1]));
    return addresses;
  };
  const count = from.flag() ? stamp.cap : from.whole(LIMITS.placements);
  const turnCount = stamp.cap - from.whole(stamp.cap);
  const open = readAddresses(from.whole(LIMITS.placements));
  const keys = readAddresses(count);
  const mode = from.whole(TURNS.listed);
  const turns: number[] = [];
  for (let row = 0; row < count; row++) {
    const likely = likelyTurn(
      mode,
      levels,
      row === 0 ? -1 : turns[row - 1],
      row === 0 ? -1 : keys[row - 1],
      keys[row],
    );
    turns.push(likely + (mode === TURNS.listed ? from.signed() : 0));
    if (Math.abs(turns[row]) > LIMITS.placements) throw new PackingError("a number in it is too large");
  }
  const variantWidth = widthOf(stamp.variants.length - 1);
  const variants = keys.map(() => from.bits(variantWidth));
  if (variants.some((variant) => variant >= stamp.variants.length))
    throw new PackingError("a variant is not listed");
  const aims =
    isAimed(pattern) && levels > 0 ? readAims(from, count, children[levels - 1].distance[1]) : undefined;
  const heights = stamp.hasHeights && count > 0 ? readHeights(from, keys) : keys.map(() => 0);
  return { keys, turns, variants, heights, aims, open, turnCount };
}

function readHeights(from: BitReader, keys: readonly number[]): number[] {
  const width = from.bits(5);
  if (width > MOST_BITS) throw new PackingError("a number in it is too large");
  const eights = from.signed();
  const base = (8 * eights + from.bits(3)) * unitOfBase(width);
  return keys.map(() => (base + from.bits(width)) / HEIGHT_STEPS);
}

/** Turns the addresses that `readRows` gave into keys. */
export function withKeys(rows: SeenRows, edition: Edition, chunk: Figure): SeenRows {
  if (edition.isAimed) return someRows(rows, (row) => edition.find(rows.keys[row]) !== undefined);
  const keysOf = (addresses: readonly number[]): number[] =>
    addresses.length === 0 ? [] : keysAt(edition, chunk, addresses);
  return { ...rows, keys: keysOf(rows.keys), open: keysOf(rows.open) };
}
