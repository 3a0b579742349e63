import { describe } from "./text.js";

/** Bad input. The message names the field, its value and the fix. */
export class InputError extends Error {
  /** Where the fault is, such as `layers[0].spacing` or a file's name. */
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.name = "InputError";
    this.field = field;
  }
}

/** The error for a field with a wrong value. `fix` is a full sentence. */
export function badValue(field: string, value: unknown, fix: string): InputError {
  return new InputError(field, `${field} is ${describe(value)}. ${fix}`);
}
