/** Where a job stands. Only a running job can be stepped, and only a done one has a result. */
export type JobState = "running" | "done" | "cancelled" | "failed";

/** Long work, done a slice at a time. The size of the slices never changes the result. */
export abstract class Job {
  private current: JobState = "running";
  private isStepping = false;

  /** How much of the work is done, from 0 to 1. */
  abstract progress(): number;

  /** Does about `budget` units of work, and returns whether that finished the job. */
  protected abstract work(budget: number): boolean;

  /** Whether it is running, or how it ended. */
  state(): JobState {
    return this.current;
  }

  /**
   * Does about `budget` units of work. Returns true once there is none left.
   * If a port or a callback throws, the job fails and the error passes through.
   */
  step(budget: number): boolean {
    if (!(budget >= 1)) throw new Error(`budget is ${budget}. Pass 1 or more.`);
    if (this.isStepping)
      throw new Error("step() was called from inside step(). Let the callback return first.");
    if (this.current !== "running") return true;
    this.isStepping = true;
    let outcome: JobState = "failed";
    try {
      outcome = this.work(Math.floor(Math.min(budget, 1e9))) ? "done" : "running";
    } finally {
      this.isStepping = false;
      // A callback may have cancelled the job meanwhile.
      if (this.state() === "running") this.current = outcome;
    }
    return this.state() !== "running";
  }

  /** Steps until no work is left. */
  finish(): void {
    while (this.state() === "running") this.step(1_000_000);
  }

  /** Stops a running job for good. */
  cancel(): void {
    if (this.current === "running") this.current = "cancelled";
  }

  protected requireDone(): void {
    if (this.current === "done") return;
    const fix = this.current === "running" ? "Call step() until it returns true." : "Start a new job.";
    throw new Error(`The job has no result: its state is "${this.current}". ${fix}`);
  }
}
