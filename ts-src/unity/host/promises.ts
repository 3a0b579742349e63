// What behaviours need from a JavaScript engine's promises.
import type { Pending, Scope } from "./scope.js";

type Executor<T> = ConstructorParameters<typeof Promise<T>>[0];
type Reaction<From, To> = ((value: From) => To | PromiseLike<To>) | null;

/** How many awaits deep a scope is followed, and a rejection may wait for its `catch`. */
const TURNS = 20;

const settled = Promise.resolve();

/** Calls `step` once in each turn of the job queue, for as long as it returns true. */
function eachTurn(step: () => boolean): void {
  const job = (): void => {
    if (step()) void settled.then(job);
  };
  void settled.then(job);
}

function afterTurns(work: () => void): void {
  let turns = TURNS;
  eachTurn(() => {
    if (--turns === 0) work();
    return turns > 0;
  });
}

/**
 * Runs `work`, and wraps the promise jobs that follow from it in `enter` and the function that `enter` returns.
 * No engine says which code a job belongs to. But jobs run in order, so those that `work` queues lie between a job
 * queued before it and one queued after. If those two queue themselves again, the same holds for the next turn.
 */
export function aroundJobs<T>(work: () => T, enter: () => () => void): T {
  let isWorking = true;
  let leave: (() => void) | undefined;
  let turns = TURNS;
  eachTurn(() => {
    // Some hosts run jobs in the middle of a call, when the closing job is not queued yet.
    if (isWorking) return false;
    leave = enter();
    return --turns > 0;
  });
  try {
    return work();
  } finally {
    isWorking = false;
    eachTurn(() => {
      const hasEntered = leave !== undefined;
      leave?.();
      leave = undefined;
      return hasEntered;
    });
  }
}

/** Visits each item once the jobs that follow from the one before it have run. */
export function inTurn<T>(items: readonly T[], visit: (item: T) => void, first = 0): void {
  if (first + 1 < items.length) afterTurns(() => inTurn(items, visit, first + 1));
  if (first < items.length) visit(items[first]);
}

/** It reads no field of `result`, since OneJS treats a missing field of a C# object as a fault. */
export function onRejected(result: unknown, listener: (error: unknown) => void): void {
  if (result instanceof Promise) result.then(undefined, listener);
}

/** A class of promises that keep their scope in `then`, and report a rejection that nothing handles. */
export function promisesIn(currentScope: () => Scope): { type: unknown; pending: <T>() => Pending<T> } {
  let isWatching = false;
  const bound = <From, To>(scope: Scope, reaction?: Reaction<From, To>): Reaction<From, To> =>
    typeof reaction === "function" ? (value) => scope.run(() => reaction(value)) : null;

  class WatchedPromise<T> extends Promise<T> {
    isHandled = false;

    constructor(executor: Executor<T>) {
      super(executor);
      // Watching calls `then`, which makes another promise of this class.
      if (isWatching) return;
      const scope = currentScope();
      isWatching = true;
      void super.then(undefined, (error) => afterTurns(() => this.isHandled || scope.report(error)));
      isWatching = false;
    }

    static override [Symbol.hasInstance](value: unknown): boolean {
      return value instanceof Promise;
    }

    override then<Kept = T, Mended = never>(
      onKept?: Reaction<T, Kept>,
      onBroken?: Reaction<unknown, Mended>,
    ): Promise<Kept | Mended> {
      const scope = currentScope();
      this.isHandled = true;
      return super.then(bound(scope, onKept), bound(scope, onBroken));
    }
  }

  return {
    type: WatchedPromise,
    pending<T>() {
      let settle: (result: T) => void;
      const promise = new WatchedPromise<T>((resolve) => (settle = resolve));
      return { promise, resolve: (result: T) => settle(result), isAwaited: () => promise.isHandled };
    },
  };
}
