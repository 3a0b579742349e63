// The game's own JSON on a thing. A world keeps it as text, so that it is the same on every engine.
import { jsonText, parseJson } from "#json";
import { codePoints, fieldNames, isRecord } from "#platform";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";

/** A value that JSON can hold. An object may be of any interface, and is checked when it is stored. */
export type Json = null | boolean | number | string | object;

function tooLarge(field: string, value: unknown): Error {
  const fix = `As JSON it is longer than ${LIMITS.dataLength} characters. Keep the rest in your own save, by the thing's id.`;
  return badValue(field, value, fix);
}

/** Throws unless JSON holds all of a value. It stops early at one that is too large, or that holds itself. */
function checkValue(data: unknown, field: string): void {
  let parts = 0;
  const visit = (value: unknown, path: string, depth: number): void => {
    parts++;
    if (parts > LIMITS.dataLength) throw tooLarge(field, data);
    if (value === null || value === undefined || typeof value === "string" || typeof value === "boolean")
      return;
    if (typeof value === "number" && Math.abs(value) < Infinity) return;
    const isPlain =
      typeof value === "object" && !(isRecord(value) && (Symbol.iterator in value || "toJSON" in value));
    if (!isPlain)
      throw badValue(path, value, "Use only numbers, texts, true, false, lists and plain objects.");
    if (depth >= LIMITS.nesting)
      throw badValue(field, data, `It nests more than ${LIMITS.nesting} deep. Flatten it.`);
    if (isRecord(value))
      for (const name of fieldNames(value)) visit(value[name], `${path}.${name}`, depth + 1);
    else {
      const list = value as unknown[];
      for (let index = 0; index < list.length; index++) visit(list[index], `${path}[${index}]`, depth + 1);
    }
  };
  visit(data, field, 0);
}

function isShort(text: string): boolean {
  return (
    text.length <= LIMITS.dataLength ||
    (text.length <= 4 * LIMITS.dataLength && codePoints(text).length <= LIMITS.dataLength)
  );
}

/** Undefined for no data. */
export function dataText(data: unknown, field: string): string | undefined {
  if (data === undefined || data === null) return undefined;
  checkValue(data, field);
  const text = jsonText(data);
  if (!isShort(text)) throw tooLarge(field, data);
  return text;
}

export function readDataText(text: unknown, field: string): string {
  if (typeof text !== "string") throw badValue(field, text, "Use JSON, as a text.");
  if (!isShort(text)) throw tooLarge(field, text);
  let data: unknown;
  try {
    data = parseJson(text);
  } catch {
    throw badValue(field, text, 'It is not valid JSON. Use a text such as {"owner": 3}.');
  }
  checkValue(data, field);
  return text;
}

export function dataOf(text: string): Json {
  return parseJson(text) as Json;
}
