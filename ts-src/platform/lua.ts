// The Lua twin of `js.ts`, which documents each export.

declare const utf8: {
  char(this: void, point: number): string;
  codes(this: void, text: string): LuaIterable<LuaMultiReturn<[number, number]>>;
};
declare const string: {
  format(this: void, pattern: string, value: number): string;
  match(this: void, text: string, pattern: string): string | undefined;
};
declare const table: { sort(this: void, list: string[]): void };

export class NumberMap<T> extends Map<number, T> {}

export class NumberSet extends Set<number> {}

export type NumberBuffer = number[];

export function allocate(length: number): NumberBuffer {
  return enlarge([], length);
}

export type IndexBuffer = number[];

export const allocateIndexes = allocate;

export function enlarge(buffer: NumberBuffer, length: number): NumberBuffer {
  for (let index = buffer.length; index < length; index++) buffer[index] = 0;
  return buffer;
}

export function copyRun(
  from: NumberBuffer,
  start: number,
  to: NumberBuffer,
  at: number,
  count: number,
): void {
  for (let index = 0; index < count; index++) to[at + index] = from[start + index];
}

export function multiply32(a: number, b: number): number {
  // The shifts make both operands integers, whose product wraps where a float's would round.
  return (a >>> 0) * (b >>> 0);
}

export function codePoints(text: string): number[] {
  const points: number[] = [];
  for (const [, point] of utf8.codes(text)) points.push(point);
  return points;
}

export function characterOf(point: number): string {
  // Half of a surrogate pair is not UTF-8.
  return utf8.char(point >= 0xd800 && point < 0xe000 ? 0xfffd : point);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && (value as unknown[])[0] === undefined;
}

export function hasFields(value: unknown): value is Record<string, unknown> {
  const kind: string = typeof value;
  return kind === "object" || kind === "userdata";
}

export function fieldNames(record: Record<string, unknown>): string[] {
  const names = Object.keys(record);
  table.sort(names);
  return names;
}

export function isBase64(text: string): boolean {
  return string.match(text, "^[A-Za-z0-9+/]*=?=?$") !== undefined;
}

export function numberText(value: number): string {
  return string.format(value === Math.floor(value) ? "%.0f" : "%.14g", value + 0);
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 4294967296);
}

export function promiseOf<T>(begin: (resolve: (result: T) => void) => void): Promise<T> {
  begin(() => undefined);
  return undefined as never;
}
