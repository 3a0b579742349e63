import type { Listener } from "../../core/emitter.js";
import { Emitter } from "../../core/emitter.js";
import { readFunction } from "../../core/values.js";
import type { Json } from "../changes/data.js";
import type { WorldChange } from "../changes/record.js";
import { copyOfChange } from "../changes/record.js";
import type { Cause, Plant, ThingView } from "../chunks/thing.js";
import type { WorldObserver } from "../life/observer.js";
import type { Names } from "../../core/names.js";

/** Something has appeared or gone. A change of stage is one going and then one appearing. */
export interface WorldEvent<N extends Names = Names, Data = Json> {
  /** Which of the two. */
  readonly type: "appeared" | "removed";
  /** What, with its transform. */
  readonly plant: Plant<N, Data>;
  /** Why. */
  readonly cause: Cause;
}

/** The health or data of a thing has changed. */
export interface UpdateEvent<N extends Names = Names, Data = Json> {
  /** Always `"updated"`. */
  readonly type: "updated";
  /** The thing as it is now. */
  readonly plant: Plant<N, Data>;
}

/** Lets one action at a time work on a world, and tells the game's listeners after it, so that they may call back in. */
export class Announcer implements WorldObserver {
  readonly changes = new Emitter<WorldChange>();
  /** Both kinds share one queue, so that a listener to both hears them in the order in which they happened. */
  private readonly events = new Emitter<WorldEvent | UpdateEvent>();
  private isBusy = false;
  private isHolding = false;

  listen(listener: Listener<WorldEvent>): () => void {
    readFunction(listener, "The listener");
    return this.events.listen((event) => event.type !== "updated" && listener(event));
  }

  listenForUpdates(listener: Listener<UpdateEvent>): () => void {
    readFunction(listener, "The listener");
    return this.events.listen((event) => event.type === "updated" && listener(event));
  }

  onShown(thing: ThingView, hasAppeared: boolean, cause: Cause): void {
    if (this.events.hasListeners())
      this.events.raise({ type: hasAppeared ? "appeared" : "removed", plant: thing.shownPlant(), cause });
  }

  onUpdated(thing: ThingView): void {
    if (this.events.hasListeners()) this.events.raise({ type: "updated", plant: thing.shownPlant() });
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
