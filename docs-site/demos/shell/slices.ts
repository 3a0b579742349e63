import type { Job } from "wildseed";

const MILLISECONDS_A_SLICE = 12;

/** Steps a job by `budget`, and lets the page draw between slices. Returns false if it went stale and was cancelled. */
export async function finishInSlices(
  job: Job,
  budget: number,
  isStale = (): boolean => false,
): Promise<boolean> {
  for (let pause = performance.now() + MILLISECONDS_A_SLICE; !job.step(budget);) {
    if (performance.now() < pause) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (isStale()) {
      job.cancel();
      return false;
    }
    pause = performance.now() + MILLISECONDS_A_SLICE;
  }
  return true;
}
