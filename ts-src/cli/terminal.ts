import bars from "cli-progress";
import type { Job } from "../core/job.js";

/** Says what a run is doing and, where that is known, how much of it is done, from 0 to 1. */
export type Progress = (stage: string, share?: number) => void;

export interface Terminal {
  print(this: void, line: string): void;
  complain(this: void, line: string): void;
  readonly progress?: Progress;
}

/** Reports after each `slice` of the job's own units of work. */
export function finishJob(job: Job, slice: number, stage: string, progress: Progress): void {
  do progress(stage, job.progress());
  while (!job.step(slice));
}

/** A name from a recipe or a file could otherwise move the cursor or retitle the terminal. */
function asText(line: string): string {
  return line.replace(
    /(?![\n\t])\p{Cc}/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Prints to the process's own streams. Progress shows on standard error, and only if that is a terminal. */
export function openTerminal(): Terminal & { close(): void } {
  const bar = new bars.SingleBar(
    {
      format: (options, params, { stage, hasShare }: { stage: string; hasShare: boolean }) =>
        hasShare
          ? `${stage} ${bars.Format.BarFormat(params.progress, options)} ${Math.floor(100 * params.progress)}%`
          : `${stage}...`,
      barsize: 30,
      clearOnComplete: true,
      // The default turns the terminal's wrapping off, and Ctrl-C would leave it so.
      linewrap: true,
    },
    bars.Presets.shades_classic,
  );
  let shown: string | undefined;
  const close = (): void => {
    bar.stop();
    shown = undefined;
  };
  return {
    close,
    print(line) {
      close();
      console.log(asText(line));
    },
    complain(line) {
      close();
      console.error(asText(line));
    },
    progress(stage, share) {
      if (stage === shown) bar.update(share ?? 0);
      else {
        close();
        bar.start(1, share ?? 0, { stage: asText(stage), hasShare: share !== undefined });
        shown = stage;
      }
    },
  };
}
