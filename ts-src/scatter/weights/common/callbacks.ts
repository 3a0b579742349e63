import { fieldNames } from "#platform";
import { badValue } from "../../../core/input-error.js";
import { alternatives } from "../../../core/text.js";

/** The user's function, looked up if the recipe only names it. `wayOut` is the fix where none is registered. */
export function callbackNamed<Callback>(
  given: Callback | string,
  registered: Readonly<Record<string, Callback>>,
  field: string,
  wayOut: string,
): Callback {
  if (typeof given !== "string") return given;
  const names = fieldNames(registered);
  if (names.includes(given)) return registered[given];
  const choice = names.length === 0 ? wayOut : `use ${alternatives(names)}`;
  throw badValue(field, given, `Register one by that name, or ${choice}.`);
}
