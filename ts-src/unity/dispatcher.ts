import { describeFault, mapFault } from "#host";
import { InputError } from "../core/input-error.js";
import type { Context } from "./hosted/context.js";
import { operationTable } from "./operation-table.generated.js";

/** The one function that C# calls. */
export type Entry = (this: void, operation: string, handle: number, amount: number, text: string) => number;

/** Errors go back through `Fail`, since some hosts drop a thrown error's message. */
export function dispatcherFor(context: Context): Entry {
  const { bridge } = context.link;
  const operations = operationTable(context);
  return (name, handle, amount, text) => {
    try {
      const operation = operations[name];
      if (operation === undefined) throw new Error(`There is no operation "${name}". Reinstall the package.`);
      const answer = operation({ handle, amount, text });
      if (typeof answer === "number") return answer;
      if (answer !== undefined) bridge.Reply(answer);
    } catch (error) {
      if (error instanceof InputError) bridge.Fail(error.field, error.message);
      else bridge.Fail("", mapFault(describeFault(error), bridge));
    }
    return 0;
  };
}
