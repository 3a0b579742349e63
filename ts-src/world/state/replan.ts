// How a chunk comes to be planned again without its things going in between.
import { widen } from "../../core/shapes.js";
import type { Cause } from "../chunks/thing.js";
import type { WorldState } from "./world-state.js";
import type { Chunk } from "../chunks/chunk.js";

/** Marks a chunk's things as stale. They keep showing until the streamer has compared them with the chunk's next plan. */
export function beginReplan({ lifecycle, streamer }: WorldState, chunk: Chunk, cause: Cause): void {
  if (chunk.things.length === 0) return;
  for (const thing of chunk.things) lifecycle.catchUp(thing);
  for (const thing of chunk.things) lifecycle.release(thing);
  chunk.markThingsStale(cause);
  streamer.resume(chunk);
}

/** Forgets a chunk's plan and those that may depend on it. Returns those of them that are in view. */
export function forgetPlansFrom(state: WorldState, first: Chunk): Chunk[] {
  const hasSlots = first.source.slotsWantedIn(first.key) > 0;
  const later = state.sources.filter(({ layer, neighbours }) => {
    return hasSlots && layer.index > first.source.layer.index && neighbours.length > 0;
  });
  const chunks = [
    first,
    ...later.flatMap((source) => state.chunks.touching(source, widen(first.bounds, source.influence))),
  ];
  for (const chunk of chunks) {
    beginReplan(state, chunk, "ground");
    chunk.forgetPlan();
    state.streamer.resume(chunk);
  }
  state.streamer.surveyAgain();
  return chunks.filter((chunk) => state.streamer.isWanted(chunk) || chunk.stale !== undefined);
}

/** Call it after a dig, since a plan that is half made has used some of the old ground. */
export function forgetUnfinishedPlans({ chunks }: WorldState): void {
  for (const chunk of [...chunks.planning]) chunk.stopPlanning();
}
