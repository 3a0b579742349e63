// What the core needs and cannot write the same way for JavaScript and Lua. `lua.ts` is the twin.

export { NumberMap, NumberSet } from "./number-map.js";

/** A fixed-length run of doubles, in which ports take and give batches. On Lua it is a plain array. */
export type NumberBuffer = Float64Array;

/** Returns `length` zeros. */
export function allocate(length: number): NumberBuffer {
  return new Float64Array(length);
}

/** A fixed-length run of whole numbers. QuickJS indexes much faster with these than with doubles. */
export type IndexBuffer = Int32Array;

/** Returns `length` zeros. */
export function allocateIndexes(length: number): IndexBuffer {
  return new Int32Array(length);
}

/** Returns a buffer of `length` that starts with the old contents. The old buffer must not be used again. */
export function enlarge(buffer: NumberBuffer, length: number): NumberBuffer {
  const larger = new Float64Array(length);
  larger.set(buffer);
  return larger;
}

/** Copies `count` numbers from one buffer to another. */
export function copyRun(
  from: NumberBuffer,
  start: number,
  to: NumberBuffer,
  at: number,
  count: number,
): void {
  to.set(from.subarray(start, start + count), at);
}

/** A product of which only the low 32 bits are meaningful. */
export const multiply32: (a: number, b: number) => number = Math.imul;

/** The Unicode code points of a text. */
export function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) ?? 0);
}

/** The text of one Unicode code point. */
export function characterOf(point: number): string {
  return String.fromCodePoint(point);
}

/** Whether a value is an object with named fields, and not a list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether fields can be read from it: a record, a list, or one of the host's own objects. */
export function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A record's field names, in an order that does not depend on the engine. */
export function fieldNames(record: Record<string, unknown>): string[] {
  return Object.keys(record).sort();
}

/** Whether a text has only the letters of base 64, and then its padding. */
export function isBase64(text: string): boolean {
  return !/[^A-Za-z0-9+/]/.test(text.replace(/==?$/, ""));
}

/** A number as people write it: whole numbers have no decimal point. */
export function numberText(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(14)));
}

/** A seed that differs from call to call, for a recipe that asks for one. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 4294967296);
}

/** A promise of what `begin` passes to `resolve`. What `begin` throws is thrown here. Lua has none, and takes callbacks. */
export function promiseOf<T>(begin: (resolve: (result: T) => void) => void): Promise<T> {
  let settle: (result: T) => void;
  const promise = new Promise<T>((resolve) => (settle = resolve));
  begin((result) => settle(result));
  return promise;
}
