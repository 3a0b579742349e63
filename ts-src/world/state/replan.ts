// How a chunk comes to be planned again without its things going in between.
import type { Chunk } from "../chunks/chunk.js";
import type { Cause } from "../chunks/thing.js";
import type { WorldState } from "./world-state.js";

/** Marks a chunk's things as stale. They keep showing until the streamer has compared them with the chunk's next plan. */
export function beginReplan({ lifecycle, streamer }: WorldState, chunk: Chunk, cause: Cause): void {
  if (chunk.loadedCount() === 0) return;
  for (const thing of chunk.wakefulThings()) lifecycle.catchUp(thing);
  for (const thing of chunk.wakefulThings()) lifecycle.release(thing);
  chunk.markThingsStale(cause);
  streamer.resume(chunk);
}

export function replan(state: WorldState, chunk: Chunk, cause: Cause): void {
  beginReplan(state, chunk, cause);
  state.chunks.forgetPlan(chunk);
  state.streamer.resume(chunk);
}

/** The chunks in memory of a chunk's top layer and its children. */
export function familyOfChunk({ chunks }: WorldState, { source, key }: Chunk): Chunk[] {
  const top = source.topSource();
  const family: Chunk[] = [];
  for (const member of [top, ...top.children]) {
    const chunk = chunks.of(member).get(key);
    if (chunk !== undefined) family.push(chunk);
  }
  return family;
}

export function replanFamily(state: WorldState, chunk: Chunk, cause: Cause): void {
  for (const member of familyOfChunk(state, chunk)) replan(state, member, cause);
}
