// Readers for single values of untrusted input. Each returns a clean value or throws an InputError.
import { codePoints, hasFields, numberText } from "#platform";
import { badValue } from "./input-error.js";
import { LIMITS } from "./limits.js";
import { alternatives, looseName } from "./text.js";

/** An inclusive range, least first. */
export type Range = readonly [least: number, most: number];
/** Two numbers, such as a corner's. */
export type Pair = readonly [number, number];
/** A position: x east, y up, z north, in metres. */
export type Vector3 = readonly [x: number, y: number, z: number];
/** A position that you pass: a list, or anything with an x, a y and a z, such as Unity's `Vector3`. */
export type Point = Vector3 | Readonly<Record<"x" | "y" | "z", number>>;
/** The same fields, with another kind of position. */
export type AtPoint<Fields, Position = Point> = Omit<Fields, "position"> & {
  /** Where it is. */
  readonly position: Position;
};
/** A rotation, in the order of Unity's `Quaternion`. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/** Reads the value found at `field`. */
export type Reader<T> = (value: unknown, field: string) => T;

function isQuotedNumber(value: unknown): boolean {
  if (typeof value !== "string" || value === "" || value.length > 30) return false;
  return value.split("").every((character) => "0123456789.-".includes(character));
}

function span(least: number, most: number, given: unknown): string {
  return `from ${numberText(least)} to ${numberText(most)}${isQuotedNumber(given) ? ", without quotes" : ""}`;
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && value >= least && value <= most;
}

export function numberFrom(least: number, most: number): Reader<number> {
  return (value, field) => {
    if (!isWithin(value, least, most))
      throw badValue(field, value, `Use a number ${span(least, most, value)}.`);
    // Lua's integers wrap when multiplied. Division makes a float, as JavaScript has.
    return value / 1;
  };
}

export function wholeNumberFrom(least: number, most: number): Reader<number> {
  return (value, field) => {
    if (isWithin(value, least, most) && value === Math.floor(value)) return Math.floor(value);
    throw badValue(field, value, `Use a whole number ${span(least, most, value)}.`);
  };
}

/** One number stands for a range with equal ends. */
export function rangeFrom(least: number, most: number): Reader<Range> {
  return (value, field) => {
    const ends = (Array.isArray(value) ? value : [value, value]) as unknown[];
    const low = ends[0];
    const high = ends[1];
    if (ends.length !== 2 || !isWithin(low, least, most) || !isWithin(high, least, most)) {
      throw badValue(field, value, `Use a number or [least, most], ${span(least, most, value)}.`);
    }
    if (low > high) throw badValue(field, value, "Put the least value first.");
    return [low, high];
  };
}

export function wholeRangeFrom(least: number, most: number): Reader<Range> {
  return (value, field) => {
    const [low, high] = rangeFrom(least, most)(value, field);
    if (low === Math.floor(low) && high === Math.floor(high)) return [Math.floor(low), Math.floor(high)];
    throw badValue(field, value, "Use whole numbers.");
  };
}

export function readFlag(value: unknown, field: string): boolean {
  if (typeof value !== "boolean") throw badValue(field, value, "Use true or false.");
  return value;
}

export function oneOf<const T extends string>(choices: readonly T[]): Reader<T> {
  return (value, field) => {
    const typed = typeof value === "string" ? looseName(value) : "";
    const match = choices.find((choice) => looseName(choice) === typed);
    if (match === undefined) throw badValue(field, value, `Use ${alternatives(choices)}.`);
    return match;
  };
}

export function listOf<T>(readItem: Reader<T>, least: number, most: number, noun?: string): Reader<T[]> {
  return (value, field) => {
    if (Array.isArray(value) && value.length === 0 && least === 1)
      throw badValue(field, value, noun === undefined ? "Add at least one." : `Add at least one ${noun}.`);
    if (!Array.isArray(value) || value.length < least || value.length > most) {
      const size = least === most ? numberText(least) : `${numberText(least)} to ${numberText(most)}`;
      throw badValue(field, value, `Use a list of ${size} items.`);
    }
    const items: T[] = [];
    for (let index = 0; index < value.length; index++) {
      items.push(readItem((value as unknown[])[index], `${field}[${index}]`));
    }
    return items;
  };
}

/** One item stands for a list of one. */
export function oneOrMore<T>(readItem: Reader<T>, least: number, most: number, noun?: string): Reader<T[]> {
  const readList = listOf(readItem, least, most, noun);
  return (value, field) => (Array.isArray(value) ? readList(value, field) : [readItem(value, field)]);
}

export function pairOf(readNumber: Reader<number>): Reader<Pair> {
  const readTwo = listOf(readNumber, 2, 2);
  return (value, field) => {
    const [first, second] = readTwo(value, field);
    return [first, second];
  };
}

/** A text stands for an object with that name. */
export function orName<T>(readObject: Reader<T>): Reader<T> {
  return (value, field) =>
    readObject(typeof value === "string" ? { name: readName(value, field) } : value, field);
}

/** The user's function, or the name of one. */
export function readCallback<T>(value: unknown, field: string): T | string {
  return typeof value === "function" ? (value as T) : readName(value, field);
}

export function readFunction<T>(value: unknown, field: string): T {
  if (typeof value !== "function") throw badValue(field, value, "Pass a function.");
  return value as T;
}

/** Takes any text, even an empty one. `fix` is a full sentence. */
export function anyText(fix: string): Reader<string> {
  return (value, field) => {
    if (typeof value === "string") return value;
    throw badValue(field, value, fix);
  };
}

export function textUpTo(longest: number): Reader<string> {
  return (value, field) => {
    const isText = typeof value === "string" && value.length <= longest * 4 && value.trim() !== "";
    if (isText && (value.length <= longest || codePoints(value).length <= longest)) return value;
    throw badValue(field, value, `Use a text of 1 to ${longest} characters.`);
  };
}

export const readName = textUpTo(LIMITS.nameLength);
export const readCoordinate = numberFrom(-LIMITS.coordinate, LIMITS.coordinate);
export const readDistance = numberFrom(0, LIMITS.greatestSpacing);
export const readSeconds = numberFrom(0, LIMITS.seconds);
export const readShare = numberFrom(0, 1);

const readSignedOrUnsigned = wholeNumberFrom(-2147483648, 4294967295);

/** A seed or a layer mask. C# hands these over signed, so -1 and 4294967295 are the same. */
export function readBits(value: unknown, field: string): number {
  return readSignedOrUnsigned(value, field) >>> 0;
}

const readThreeCoordinates = listOf(readCoordinate, 3, 3);
const readFourComponents = listOf(numberFrom(-1.001, 1.001), 4, 4);

export function readPosition(value: unknown, field: string): Vector3 {
  const [x, y, z] = readThreeCoordinates(value, field);
  return [x, y, z];
}

/** For an argument of a call. A file holds only lists. */
export function readPoint(value: unknown, field: string): Vector3 {
  if (Array.isArray(value) || !hasFields(value) || value.x === undefined) return readPosition(value, field);
  const { x, y, z } = value;
  return [readCoordinate(x, `${field}.x`), readCoordinate(y, `${field}.y`), readCoordinate(z, `${field}.z`)];
}

export function readRotation(value: unknown, field: string): Quaternion {
  const [x, y, z, w] = readFourComponents(value, field);
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  if (Math.abs(length - 1) > 0.02) {
    throw badValue(field, value, "Use a quaternion [x, y, z, w] of length 1, such as [0, 0, 0, 1].");
  }
  const divisor = Math.abs(length - 1) < 1e-6 ? 1 : length;
  return [x / divisor, y / divisor, z / divisor, w / divisor];
}
