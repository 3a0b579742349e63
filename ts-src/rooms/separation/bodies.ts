import type { NumberBuffer } from "#platform";

/** Numbers in one box: its centre's x and y, its width and height, and 1 if it is pinned. */
export const BOX_STRIDE = 5;

/** The engine's 2D bodies, in a world that nothing else uses. */
export interface Bodies {
  /**
   * Makes a world with a box for each room: no gravity, no rotation, equal masses, and this linear damping.
   * Returns false if the engine has no private world to give.
   */
  open(boxes: NumberBuffer, count: number, damping: number): boolean;
  /** Simulates one step, and returns whether every body now sleeps. */
  step(seconds: number): boolean;
  /** Writes the x and y of each box's centre. */
  readCentres(centres: NumberBuffer): void;
  /** Frees the world. It is called once after each `open` that returned true. */
  close(): void;
}
