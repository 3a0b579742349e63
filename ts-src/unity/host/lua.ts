// The Lua twin of `js.ts`, which documents each export.
import { characterOf } from "#platform";
import type { Bridge } from "../bridge/bridge.js";
import type { Channel, Tray } from "../bridge/link.js";
import { JsonReader } from "./lua-json.js";
import { strings } from "./lua-library.js";

export { aroundJobs, inTurn, onRejected, promisesIn } from "./lua-promises.js";
export { jsonText } from "./lua-json.js";

export interface Pipe extends Tray {
  Send(block: string): void;
  Receive(): string;
}

const SURROGATE_PAIR = strings.format("%c[%c-%c].%c[%c-%c].", 0xed, 0xa0, 0xaf, 0xed, 0xb0, 0xbf);

function recast(value: number, from: string, to: string): number {
  const [result] = strings.unpack(to, strings.pack(from, value));
  return result;
}

export function channelOver(pipe: Pipe): Channel {
  return {
    send(numbers, start, count) {
      const bits: number[] = [];
      for (let index = 0; index < count; index++) bits[index] = recast(numbers[start + index], "<f", "<i4");
      pipe.Send(bits.join(" "));
    },
    receive(numbers, start) {
      let count = 0;
      for (const bits of strings.gmatch(pipe.Receive(), "%S+")) {
        const value = recast(Number(bits), "<i4", "<f");
        // A whole number may be a handle, which C# takes only as an integer.
        numbers[start + count] =
          value === Math.floor(value) && Math.abs(value) < 16777216 ? Math.floor(value) : value;
        count++;
      }
      return count;
    },
  };
}

export function parseEditedJson(source: string, fileName: string): unknown {
  return new JsonReader(source, fileName).read();
}

export const parseWrittenJson = parseEditedJson;

export function parseUnityJson(text: string): unknown {
  return parseEditedJson(text, "Unity's JSON");
}

export function typedDecimal(value: number): number {
  if (typeof value !== "number" || value === Math.floor(value)) return value;
  const single = recast(value, "<f", "<f");
  for (const pattern of ["%.6g", "%.7g", "%.8g"]) {
    const decimal = Number(strings.format(pattern, single));
    if (recast(decimal, "<f", "<f") === single) return decimal;
  }
  return Number(strings.format("%.9g", single));
}

export function describeFault(error: unknown): string {
  // Each typescript-to-lua bundle has an Error class of its own.
  const { name, message, stack } = (typeof error === "object" ? error : {}) as Partial<Error>;
  return message === undefined
    ? strings.format("%s", error)
    : `${name ?? "Error"}: ${message}\n${stack ?? ""}`;
}

/** Lua's own messages name the chunk and the line, and typescript-to-lua can map those itself. */
export const mapFault: (this: void, fault: string, bridge: Bridge) => string = (fault) => fault;

/** PuerTS encodes each half of a surrogate pair by itself, which is not UTF-8. */
export function ownText(text: string): string {
  const [mended] = strings.gsub(text, SURROGATE_PAIR, (pair) => {
    const bitsAt = (at: number): number => (pair.charCodeAt(at) & 15) * 64 + (pair.charCodeAt(at + 1) & 63);
    return characterOf(0x10000 + bitsAt(1) * 1024 + bitsAt(4));
  });
  return mended;
}

declare function setmetatable<T>(table: object, metatable: { __index: unknown }): T;

export function instantiate<T>(type: new (argument: never) => T, argument: unknown): T {
  return type.prototype === undefined ? setmetatable({}, { __index: type }) : new type(argument as never);
}

export function isClass(value: unknown): boolean {
  return typeof value === "object";
}
