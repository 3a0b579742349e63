// What differs in the packed rows of slots with aims. Their order depends on the ground, so each is told by its own id.
import { floorMod } from "../../core/math.js";
import type { Vector3 } from "../../core/values.js";
import { moved } from "../../core/vectors.js";
import type { Aim } from "../../scatter/placements/aim.js";
import { SIDES } from "../../scatter/placements/aim.js";
import { isSlot, slotKey, slotOfKey } from "../../scatter/placements/slot-id.js";
import { AIM_STEPS, childAim, inSteps } from "../../scatter/slots/child-slots.js";
import type { BitReader, BitWriter } from "../packing/packed-bits.js";
import { PackingError } from "../packing/packed-text.js";

const NO_KEY = slotKey(0, 0, 0);
/** A number beyond `MOST_BITS` is told in two parts of this base. */
const HIGH = 4096;

/** The keys must be in order. */
export function writeKeys(out: BitWriter, keys: readonly number[]): void {
  let last = slotOfKey(NO_KEY);
  for (const key of keys) {
    const slot = slotOfKey(key);
    out.signed(slot.column - last.column);
    out.signed(slot.row - last.row);
    if (slot.column === last.column && slot.row === last.row) out.whole(slot.rank - last.rank);
    else out.bits(slot.rank, 10);
    last = slot;
  }
}

export function readKeys(from: BitReader, count: number): number[] {
  const keys: number[] = [];
  let { column, row, rank } = slotOfKey(NO_KEY);
  while (keys.length < count) {
    const east = from.signed();
    const north = from.signed();
    rank = east === 0 && north === 0 ? rank + from.whole() : from.bits(10);
    column += east;
    row += north;
    const key = slotKey(column, row, rank);
    if (!isSlot(column, row, rank) || (keys.length > 0 && key <= keys[keys.length - 1]))
      throw new PackingError("an id is not valid");
    keys.push(key);
  }
  return keys;
}

export function writeAims(out: BitWriter, aims: readonly Aim[]): void {
  let last: Vector3 = [0, 0, 0];
  for (const aim of aims) {
    const point = inSteps(aim.point, AIM_STEPS.point);
    for (const step of moved(point, last, -1)) {
      out.signed(Math.floor(step / HIGH));
      out.bits(floorMod(step, HIGH), 12);
    }
    for (const part of inSteps(aim.heading ?? [0, 0, 0], AIM_STEPS.heading))
      out.bits(part + AIM_STEPS.heading, 8);
    out.bits(aim.side, 3);
    last = point;
  }
}

/** `far` is the farthest that they stand from their parents. */
export function readAims(from: BitReader, count: number, far: number): Aim[] {
  const aims: Aim[] = [];
  const three = (read: (this: void) => number): Vector3 => {
    const [x, y, z] = [0, 1, 2].map(() => read());
    return [x, y, z];
  };
  const readStep = (): number => {
    const high = from.signed();
    return high * HIGH + from.bits(12);
  };
  let point: Vector3 = [0, 0, 0];
  while (aims.length < count) {
    point = moved(point, three(readStep), 1);
    const heading = three(() => from.bits(8) - AIM_STEPS.heading);
    const side = from.bits(3);
    if (side >= SIDES.length) throw new PackingError("a number in it is too large");
    aims.push(childAim(point, heading, side, far));
  }
  return aims;
}
