/** Hears of one event. */
export type Listener<T> = (this: void, event: T) => void;

/** Delivers events in order, once the work that raised them is done, so that a listener may call back in. */
export class Emitter<T> {
  private listeners: Listener<T>[] = [];
  private queue: T[] = [];
  private delivered = 0;
  private isDelivering = false;

  hasListeners(): boolean {
    return this.listeners.length > 0;
  }

  /** Returns a function that stops the listening. */
  listen(listener: Listener<T>): () => void {
    if (typeof listener !== "function") throw new Error("The listener is not a function. Pass one.");
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  raise(event: T): void {
    this.queue.push(event);
  }

  /** If a listener throws, the others still hear every event. Then the first error, `earlier` ones included, passes through. */
  deliver(earlier?: unknown[]): void {
    const errors = this.isDelivering || this.queue.length === 0 ? earlier : this.drain(earlier ?? []);
    if (errors !== undefined && errors.length > 0) throw errors[0];
  }

  private drain(errors: unknown[]): unknown[] {
    this.isDelivering = true;
    for (; this.delivered < this.queue.length; this.delivered++) {
      for (const listener of this.listeners) {
        try {
          listener(this.queue[this.delivered]);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.queue = [];
    this.delivered = 0;
    this.isDelivering = false;
    return errors;
  }
}
