/** A demo may finish what the reader asked for later. The shell then holds back the reader's next action. */
export type Action = () => unknown;

/** What a reader can take from a demo to the command line. */
export interface Takeaway {
  recipe(): object;
  /** The arguments of `wildseed` that run the recipe. */
  command(): string;
  /** The text of each file that can be downloaded, by its name. */
  readonly files?: Readonly<Record<string, () => string>>;
  /** Whether these change as the clock runs. Taking one then pauses the demo, so that the others match it. */
  readonly followsClock?: boolean;
}

/** What is particular to one demo. The shell decides when each part is called, and shows what any of them throws. */
export interface Demo {
  /** Tells the reader what to try. */
  readonly hint: string;
  /** Each colour of the picture, and what it stands for. */
  readonly legend?: Readonly<Record<string, string>>;
  /** What each button does, by its label. */
  readonly buttons?: Readonly<Record<string, Action>>;
  readonly takeaway?: Takeaway;
  /** Is called at the start, and after a control changes. A long build should end once `isStale` is true. */
  build?(isStale: () => boolean): void | Promise<void>;
  /** Moves the clock. A demo that has this gets a Pause button. */
  advance?(seconds: number): void;
  /** Is called each frame while the picture is on the screen. */
  draw(seconds: number): void;
  /** The status line. */
  figures(): readonly string[];
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
