// Keeps track of whose code is running, across awaits too, so that its waits end with it and its faults name its GameObject.
import { aroundJobs, describeFault, mapFault, onRejected, promisesIn } from "#host";
import { commands } from "../commands/commands.generated.js";
import { connection } from "../commands/connection.js";
import type { Scope } from "../host/scope.js";
import type { Component } from "../settings/unity-types.js";

/** The component on whose behalf some of a user's code runs. */
export class Owner implements Scope {
  isStopped = false;

  constructor(
    /** The context of its errors. */
    readonly source?: Component,
  ) {}

  /** The Script Entry that removes what this code makes when it starts again. */
  entry(): Component | undefined {
    return undefined;
  }

  /** Takes the function that stops one of its listeners, and returns one that does the same. */
  adopt(stopListening: () => void): () => void {
    return stopListening;
  }

  run<T>(work: () => T): T {
    const leave = enter(this);
    try {
      return work();
    } finally {
      leave();
    }
  }

  /** Calls the user's code, and reports what it throws, now or after an await. */
  guard(work: () => unknown): void {
    try {
      onRejected(this.run(work), (error) => this.report(error));
    } catch (error) {
      this.report(error);
    }
  }

  /** As `guard`, and the code after each await is its own too. That costs a few dozen promise jobs. */
  call(work: () => unknown): void {
    aroundJobs(
      () => this.guard(work),
      () => enter(this),
    );
  }

  report(error: unknown): void {
    // An environment that the game owns goes on after Wildseed has left it.
    if (connection.context === undefined) throw error;
    commands.logError(mapFault(describeFault(error), connection.context.link.bridge), this.source);
  }
}

let current = new Owner();

function enter(owner: Owner): () => void {
  const outer = current;
  current = owner;
  return () => {
    current = outer;
  };
}

/** Outside any of Wildseed's callbacks, it is one that never stops, and whose errors name `source`. */
export function currentOwner(source?: Component): Owner {
  return current.source === undefined ? new Owner(source) : current;
}

export const promises = promisesIn(() => current);
