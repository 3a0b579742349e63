import { badValue } from "../core/input-error.js";
import { rounded } from "../core/text.js";
import type { Vector3 } from "../core/values.js";
import type { WanderCause } from "../wander/agents/states.js";
import type { Track } from "../wander/check-tracks.js";
import type { HerdOptions } from "../wander/herd.js";
import { Herd } from "../wander/herd.js";
import type { HerdSettings } from "../wander/herd-recipe.js";

const STEP_SECONDS = 0.1;
const MOST_SAMPLES = 5_000_000;

export interface Recording {
  readonly tracks: readonly Track[];
  readonly report: {
    /** How often each change of state happened. */
    readonly causes: Partial<Record<WanderCause, number>>;
    readonly warnings: readonly string[];
  };
}

/** Runs a herd, and keeps a sample wherever an agent starts, turns or stops. */
export function recordTracks(
  settings: HerdSettings,
  options: HerdOptions,
  seconds: number,
  onProgress?: (share: number) => void,
  goal?: Vector3,
): Recording {
  const tracks: number[][][] = Array.from({ length: settings.count }, () => []);
  let samples = 0;
  const sample = (agent: number, time: number, position: Vector3): void => {
    const track = tracks[agent];
    if (track.length > 0 && time <= track[track.length - 1][0]) return;
    const [x, y, z] = position;
    track.push(settings.agent.isPlanar ? [time, x, y] : [time, x, y, z]);
    samples++;
  };
  const herd = new Herd(settings, options, sample);
  const causes: Partial<Record<WanderCause, number>> = {};
  herd.system.on(({ cause, error }) => {
    if (cause === "failed") throw error;
    causes[cause] = (causes[cause] ?? 0) + 1;
  });
  const sampleAll = (time: number): void =>
    herd.walkers.forEach(({ position }, agent) => sample(agent, time, position));
  sampleAll(0);
  if (goal !== undefined) for (const agent of herd.agents()) herd.system.goTo(agent, goal);
  let time = 0;
  while (time < seconds) {
    const step = Math.min(STEP_SECONDS, seconds - time);
    herd.tick(step);
    time += step;
    onProgress?.(time / seconds);
    if (samples > MOST_SAMPLES)
      throw badValue(
        "seconds",
        seconds,
        `The tracks pass ${MOST_SAMPLES} samples after ${rounded(time)} s. Use less, or fewer agents.`,
      );
  }
  sampleAll(seconds);
  const shutIn = tracks.filter((_, agent) => herd.system.status(agent).cause === "nowhere").length;
  const warnings =
    shutIn === 0
      ? []
      : [`${shutIn} agents had nowhere to go at the end. Give them more ground, or lower minHop.`];
  if (causes.unreachable !== undefined)
    warnings.push(`${causes.unreachable} agents found no way to the goal.`);
  return { tracks, report: { causes, warnings } };
}
