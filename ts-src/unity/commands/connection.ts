import type { Context } from "../hosted/context.js";

/** An environment that the game owns may be connected to Unity many times, and has a new context each time. */
export const connection: { context?: Context } = {};

export function currentContext(): Context {
  if (connection.context === undefined)
    throw new Error("Wildseed is not connected to Unity. Call attach() again.");
  return connection.context;
}
