import { isRecord } from "#platform";
import { Fields } from "../../core/fields.js";
import { hashCell, hashDigits, hashText } from "../../core/hash.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Pair, Vector3 } from "../../core/values.js";
import * as read from "../../core/values.js";
import { unit } from "../../core/vectors.js";
import type { Aim } from "../placements/aim.js";
import { aimFromAbove, SIDE, sideOf, SIDES } from "../placements/aim.js";
import { ListedSlots, RANKS } from "./listed-slots.js";
import { checkStandingPointFields, STANDING_POINT_FIELDS } from "./point-slots.generated.js";
import type { Slot, SlotGroup } from "./slots.js";

/** A spot that stands as it is given, with no ray. */
export interface StandingPoint {
  /** In world space. */
  readonly position: Vector3;
  /** The direction that the ground faces there. @default up */
  readonly normal?: Vector3;
}

/** One of your own slots: a place on the map, which is dropped on the ground, or a whole position. @format coordinate */
export type GivenPoint = readonly [x: number, z: number] | StandingPoint;

/** Metres that a point of a side view falls to find a floor. */
export const LONGEST_FALL = 10;
/** So that a point which is drawn on a floor finds it. */
const FALL_START = 0.25;

const readPair = read.pairOf(read.readCoordinate);

export function isStanding(point: GivenPoint): point is StandingPoint {
  return !Array.isArray(point);
}

export function readGivenPoint(value: unknown, field: string): GivenPoint {
  if (Array.isArray(value) && value.length === 2) return readPair(value, field);
  if (!isRecord(value)) throw badValue(field, value, "Use [x, z], or {position: [x, y, z]}.");
  const point = checkStandingPointFields(new Fields(value, field, STANDING_POINT_FIELDS));
  if (point.normal !== undefined && unit(point.normal) === undefined)
    throw badValue(`${field}.normal`, point.normal, "Give a direction, such as [0, 1, 0].");
  return point;
}

/** A layer's own points, in map space. One that stands has its normal, of length 1. */
export interface PointPattern {
  readonly list: readonly GivenPoint[];
  /** How a place on the map finds its ground in a spatial layer. Missing for any other layer. */
  readonly drop?: "fromAbove" | "inSideView";
}

function aimOf(point: GivenPoint, drop: NonNullable<PointPattern["drop"]>): Aim {
  if (isStanding(point)) {
    const { position, normal = SIDES[SIDE.top] } = point;
    return { point: position, side: sideOf(normal[0], normal[1], normal[2]), front: 0, back: 0, normal };
  }
  const [x, z] = point;
  if (drop === "inSideView")
    return { point: [x, 0, z], side: SIDE.north, front: FALL_START, back: LONGEST_FALL };
  return aimFromAbove(x, z);
}

export function mapPlaceOf(point: GivenPoint): Pair {
  return isStanding(point) ? [point.position[0], point.position[2]] : point;
}

/** The user's own slots, in their order. An id's column and rank count along the list. */
export class PointSlots extends ListedSlots {
  constructor({ list, drop }: PointPattern, seed: number) {
    const slotSeed = hashText(seed, "slot");
    const slotAt = (point: GivenPoint, index: number): Slot => {
      const [x, z] = mapPlaceOf(point);
      const column = Math.floor(index / RANKS);
      const aim = drop === undefined ? undefined : aimOf(point, drop);
      const tile = { column, row: 0, hash: hashCell(slotSeed, column, 0), aim };
      return { tile, rank: index - column * RANKS, x, z, y: aim?.point[1] };
    };
    super(
      hashDigits(hashText(seed, "points")),
      list.map((point, index) => slotAt(point, index)),
    );
  }

  placeOf({ column }: SlotGroup, rank: number): number {
    return (column * RANKS + rank) / LIMITS.points;
  }
}
