import { describeFault, mapFault } from "#host";
import { InputError } from "../core/input-error.js";
import { Job } from "../core/job.js";
import { VERSION } from "../version.js";
import type { Link } from "./link.js";
import type { Context, Operations, Registry } from "./operation.js";
import { Handles } from "./operation.js";
import { editorOperations } from "./operations/editor-operations.js";
import { handlerOperations } from "./operations/handler-operations.js";
import { roomsOperations } from "./operations/rooms-operations.js";
import { scatterOperations } from "./operations/scatter-operations.js";
import { tableOperations } from "./operations/table-operations.js";
import { wanderOperations } from "./operations/wander-operations.js";
import { worldOperations } from "./operations/world-operations.js";

/** The one function that C# calls. */
export type Entry = (this: void, operation: string, handle: number, amount: number, text: string) => number;

function generalOperations({ objects, link }: Context): Operations {
  return {
    release: ({ handle }) => void objects.release(handle),

    version: () => VERSION,

    /** Answers with how many script objects C# holds, to find a leak by. */
    handles: () => objects.count(),

    /** Takes a stack trace, and answers with it in terms of the user's own source files. */
    "fault.map": ({ text }) => mapFault(text, link.bridge),

    /** Does `amount` units of work. Answers with the progress, which is 1 only when no work is left. */
    "job.step": ({ handle, amount }) => {
      const job = objects.get(handle, Job);
      return job.step(amount) ? 1 : Math.min(job.progress(), 0.999);
    },
  };
}

/** Errors go back through `Fail`, since some hosts drop a thrown error's message. */
export function dispatcherFor(link: Link, registry: Registry): Entry {
  const context: Context = { link, registry, objects: new Handles() };
  const operations: Partial<Operations> = {
    ...generalOperations(context),
    ...handlerOperations(context),
    ...tableOperations(context),
    ...scatterOperations(context),
    ...editorOperations(context),
    ...worldOperations(context),
    ...roomsOperations(context),
    ...wanderOperations(context),
  };
  return (name, handle, amount, text) => {
    try {
      const operation = operations[name];
      if (operation === undefined) throw new Error(`There is no operation "${name}". Reinstall the package.`);
      const answer = operation({ handle, amount, text });
      if (typeof answer === "number") return answer;
      if (answer !== undefined) link.bridge.Reply(answer);
    } catch (error) {
      if (error instanceof InputError) link.bridge.Fail(error.field, error.message);
      else link.bridge.Fail("", mapFault(describeFault(error), link.bridge));
    }
    return 0;
  };
}
