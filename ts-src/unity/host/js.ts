// What the Unity side needs from a JavaScript engine.
import type { Channel, Tray } from "../bridge/link.js";

export { jsonText } from "#json";
export { parseEditedJson, parseWrittenJson } from "../../files/json-text.js";
export { aroundJobs, inTurn, onRejected, promisesIn } from "./promises.js";
export { mapFault } from "./source-maps.js";

/** The C# end of a channel. Where a host cannot carry an ArrayBuffer, a block is its floats' bits as a text. */
export interface Pipe extends Tray {
  Send(block: ArrayBuffer | string): void;
  /** An empty block may be too short for a float, and not of length 0. */
  Receive(): ArrayBuffer | string;
}

export function channelOver(pipe: Pipe): Channel {
  const isText = typeof pipe.Receive() === "string";
  // The host copies it, and most blocks are as long as the last.
  let floats = new Float32Array(0);
  return {
    send(numbers, start, count) {
      if (floats.length !== count) floats = new Float32Array(count);
      floats.set(numbers.subarray(start, start + count));
      const { buffer } = floats;
      pipe.Send(isText ? new Int32Array(buffer).join(" ") : buffer);
    },
    receive(numbers, start) {
      const block = pipe.Receive();
      const buffer =
        typeof block !== "string"
          ? block
          : new Int32Array(block === "" ? [] : block.split(" ").map(Number)).buffer;
      if (buffer.byteLength < Float32Array.BYTES_PER_ELEMENT) return 0;
      numbers.set(new Float32Array(buffer), start);
      return buffer.byteLength / Float32Array.BYTES_PER_ELEMENT;
    },
  };
}

/** Parses what `JsonUtility` wrote, which spells non-finite floats as bare words. */
export function parseUnityJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Texts are matched first and kept. As texts, these values then fail validation under their field's name.
    const quote = (word: string): string => (word.startsWith('"') ? word : `"${word}"`);
    return JSON.parse(text.replace(/"(?:[^"\\]|\\.)*"|NaN|-?Infinity/g, quote));
  }
}

/** The shortest decimal that is the same float32: 2.3 for 2.29999995. Anything but a number passes through. */
export function typedDecimal(value: number): number {
  if (typeof value !== "number" || Number.isInteger(value)) return value;
  const single = Math.fround(value);
  for (let digits = 6; digits < 9; digits++) {
    const decimal = Number(single.toPrecision(digits));
    if (Math.fround(decimal) === single) return decimal;
  }
  return Number(single.toPrecision(9));
}

/** An error's message and where it came from. */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const stack = error.stack ?? "";
  // V8 starts a stack with the message, and QuickJS does not.
  return stack.includes(error.message) ? stack : `${error.name}: ${error.message}\n${stack}`;
}

/** A text that came from C#, as the engine itself would spell it. */
export function ownText(text: string): string {
  return text;
}

/** An instance of a class. In Lua, a table of functions will do as a class. */
export function instantiate<T>(type: new (argument: never) => T, argument: unknown): T {
  return new type(argument as never);
}

export function isClass(value: unknown): boolean {
  return typeof value === "function" && value.prototype !== undefined;
}
