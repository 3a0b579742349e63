import { Emitter } from "../../core/emitter.js";
import type { WorldChange } from "../changes/record.js";
import { copyOfChange } from "../changes/record.js";
import type { Cause, Plant, ThingView } from "../chunks/thing.js";
import type { WorldObserver } from "../life/observer.js";

/** Something has appeared or gone. A change of stage is one going and then one appearing. */
export interface WorldEvent {
  /** Which of the two. */
  readonly type: "appeared" | "removed";
  /** What, with its transform. */
  readonly plant: Plant;
  /** Why. */
  readonly cause: Cause;
}

/** Lets one action at a time work on a world, and tells the game's listeners after it, so that they may call back in. */
export class Announcer implements WorldObserver {
  readonly events = new Emitter<WorldEvent>();
  readonly changes = new Emitter<WorldChange>();
  private isBusy = false;
  private isHolding = false;

  onShown(thing: ThingView, hasAppeared: boolean, cause: Cause): void {
    if (this.events.hasListeners())
      this.events.raise({ type: hasAppeared ? "appeared" : "removed", plant: thing.shownPlant(), cause });
  }

  onChange(change: WorldChange): void {
    if (this.changes.hasListeners()) this.changes.raise(copyOfChange(change));
  }

  around<T>(action: (this: void) => T): T {
    if (this.isBusy) throw new Error("A filter or the ground called into the world. Only listeners may.");
    this.isBusy = true;
    const errors: unknown[] = [];
    let result: T | undefined;
    try {
      result = action();
    } catch (error) {
      errors.push(error);
    }
    this.isBusy = false;
    // Listeners hear of what happened before a fault too, or they would be out of step.
    this.deliver(errors);
    return result as T;
  }

  /**
   * Runs several actions, and calls the listeners only after the last, so that a listener that throws stops none of
   * them.
   */
  holding(actions: (this: void) => void): void {
    const wasHolding = this.isHolding;
    const errors: unknown[] = [];
    this.isHolding = true;
    try {
      actions();
    } catch (error) {
      errors.push(error);
    }
    this.isHolding = wasHolding;
    this.deliver(errors);
  }

  private deliver(errors: unknown[]): void {
    if (this.isHolding) {
      if (errors.length > 0) throw errors[0];
      return;
    }
    try {
      this.changes.deliver();
    } catch (error) {
      errors.push(error);
    }
    this.events.deliver(errors);
  }
}
