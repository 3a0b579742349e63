import type { WorldChange } from "../changes/record.js";
import type { Cause, ThingView } from "../chunks/thing.js";

/** One chunk of one layer, or of the land that a layer keeps from other rules. */
export interface ChunkAddress {
  /** The index of its source. Each layer's own has the layer's index, and those of kept land follow. */
  readonly source: number;
  readonly key: number;
}

/**
 * The one way to listen to a world. Its methods are called in the middle of the world's work, so they must not act on
 * the world. The game's own listeners may, since the announcer calls them afterward.
 */
export interface WorldObserver {
  /** A thing has appeared or is about to go. */
  onShown?(thing: ThingView, hasAppeared: boolean, cause: Cause): void;
  /** The health or data of a thing that shows has changed. */
  onUpdated?(thing: ThingView): void;
  /** A player or an obstacle has begun or ceased to hold a loaded thing back. */
  onHoldChanged?(thing: ThingView): void;
  /** A change is about to be recorded. */
  onChange?(change: WorldChange): void;
  /** A chunk has a new plan, or has lost its plan. */
  onReplanned?(chunk: ChunkAddress): void;
  /** A save has replaced the state. This comes before any event that follows from it. */
  onRestored?(): void;
  /** The world is about to read its animals' bodies, so their positions must be brought up to date. */
  locateBodies?(): void;
  /** A tick has ended, so the observer may act on the world. `isSettled` is whether the tick left no work. */
  afterTick?(isSettled: boolean, budget: number, seconds: number): void;
}

/** Passes each call on to every observer. */
export class Observers implements Required<WorldObserver> {
  /** Replaced and never changed, so that an observer may stop in the middle of a call. */
  private all: readonly WorldObserver[] = [];

  /** Returns a function that stops the observing. */
  add(observer: WorldObserver): () => void {
    this.all = [...this.all, observer];
    return () => {
      this.all = this.all.filter((other) => other !== observer);
    };
  }

  onShown(thing: ThingView, hasAppeared: boolean, cause: Cause): void {
    // This runs for every thing that loads, and an iterator is slow on an interpreter.
    const { all } = this;
    for (let index = 0; index < all.length; index++) {
      const observer = all[index];
      observer.onShown?.(thing, hasAppeared, cause);
    }
  }

  onUpdated(thing: ThingView): void {
    for (const observer of this.all) observer.onUpdated?.(thing);
  }

  onHoldChanged(thing: ThingView): void {
    for (const observer of this.all) observer.onHoldChanged?.(thing);
  }

  onChange(change: WorldChange): void {
    for (const observer of this.all) observer.onChange?.(change);
  }

  onReplanned(chunk: ChunkAddress): void {
    for (const observer of this.all) observer.onReplanned?.(chunk);
  }

  onRestored(): void {
    for (const observer of this.all) observer.onRestored?.();
  }

  locateBodies(): void {
    for (const observer of this.all) observer.locateBodies?.();
  }

  afterTick(isSettled: boolean, budget: number, seconds: number): void {
    for (const observer of this.all) observer.afterTick?.(isSettled, budget, seconds);
  }
}
