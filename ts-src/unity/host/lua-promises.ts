// The Lua twin of `promises.ts`. Lua has no job queue, and a script can await only its own bundle's promises, so
// Wildseed hands out none there: whatever waits takes a callback.
import type { Pending, Scope } from "./scope.js";

export const aroundJobs: <T>(work: () => T, enter: () => () => void) => T = (work) => work();

export function inTurn<T>(items: readonly T[], visit: (item: T) => void): void {
  for (const item of items) visit(item);
}

/** A script that typescript-to-lua built may return a promise of its own. */
export function onRejected(result: unknown, listener: (error: unknown) => void): void {
  const promise = result as Promise<unknown>;
  if (typeof result === "object" && typeof promise.then === "function")
    promise.then(undefined, (error) => listener(error));
}

export const promisesIn: (currentScope: () => Scope) => {
  type: unknown;
  pending: <T>() => Pending<T>;
} = () => ({
  type: undefined,
  pending: () => ({ promise: undefined as never, resolve: () => undefined, isAwaited: () => false }),
});
