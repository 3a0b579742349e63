/** A world's clock. It never runs backward. */
export interface Clock {
  /** In seconds. */
  readonly time: number;
  /** An earlier time does nothing. */
  advanceTo(time: number): void;
}

export function clockAt(start: number): Clock {
  const clock = {
    time: start,
    advanceTo(time: number): void {
      if (time > clock.time) clock.time = time;
    },
  };
  return clock;
}
