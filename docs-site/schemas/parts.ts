// The forms that the readers in ts-src/core/values.ts accept, as JSON Schema.
import { LIMITS } from "../../ts-src/core/limits.js";
import { commentsOf } from "./comments.js";

/** The part of JSON Schema that recipes need. */
export interface Schema {
  readonly type?: "object" | "array" | "string" | "number" | "integer" | "boolean";
  readonly description?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly enum?: readonly (string | number)[];
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly anyOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: false;
}

/** A schema for every field of a type, so that a field which is added to the type cannot be forgotten here. */
export type FieldsOf<Type> = Record<keyof Type, Schema>;

export const number = (minimum: number, maximum: number): Schema => ({ type: "number", minimum, maximum });
export const whole = (minimum: number, maximum: number): Schema => ({ type: "integer", minimum, maximum });
export const text = (maxLength: number): Schema => ({ type: "string", minLength: 1, maxLength });
export const choice = (...choices: (string | number)[]): Schema => ({ enum: choices });
export const either = (...forms: Schema[]): Schema => ({
  anyOf: forms.flatMap((form) => form.anyOf ?? form),
});
export const range = (end: Schema): Schema => either(end, list(end, 2, 2));

export function list(items: Schema, minItems: number, maxItems: number): Schema {
  return { type: "array", items, minItems, maxItems };
}

export function oneOrMore(item: Schema, least: number, most: number): Schema {
  return either(item, list(item, least, most));
}

/** `typeName` is the exported interface whose doc comments describe the fields. */
export function object(
  typeName: string,
  fields: Record<string, Schema>,
  required: readonly string[] = [],
): Schema {
  const comments = commentsOf(typeName);
  const described = Object.entries(fields).map(([field, schema]): [string, Schema] => [
    field,
    { description: comments.get(field), ...schema },
  ]);
  return { type: "object", properties: Object.fromEntries(described), required, additionalProperties: false };
}

export function objectWithAll(typeName: string, fields: Record<string, Schema>): Schema {
  return object(typeName, fields, Object.keys(fields));
}

export const flag: Schema = { type: "boolean" };
export const name = text(LIMITS.nameLength);
export const bits = whole(-(2 ** 31), 2 ** 32 - 1);
export const share = number(0, 1);
export const weight = number(0, 1e9);
export const distance = number(0, LIMITS.greatestSpacing);
export const coordinate = number(-LIMITS.coordinate, LIMITS.coordinate);
export const extent = number(0.001, 2 * LIMITS.coordinate);
export const corners = list(list(coordinate, 2, 2), 3, LIMITS.polygonPoints);

export const HEADER = {
  $schema: { type: "string", description: "The address of this schema, for your editor." },
  version: choice(1),
  seed: bits,
} satisfies Record<string, Schema>;
