/** Runs code on behalf of whatever was running when this was made, and tells the Console of its faults. */
export interface Scope {
  run<T>(work: (this: void) => T): T;
  report(error: unknown): void;
}

/** A result that is yet to come. */
export interface Pending<T> {
  readonly promise: Promise<T>;
  readonly resolve: (this: void, result: T) => unknown;
  readonly isAwaited: (this: void) => boolean;
}
