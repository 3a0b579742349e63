// What happens to a world when its ground is dug, raised or replaced. Each chunk there is compared with how it was
// last seen, loaded or not, and only the differences are recorded.
import type { Figure } from "../../core/figures.js";
import type { Bounds } from "../../core/shapes.js";
import { enclose, overlaps, widen } from "../../core/shapes.js";
import type { Chunk } from "../chunks/chunk.js";
import { forgetUnfinishedPlans, beginReplan } from "../state/replan.js";
import type { PlacementSource } from "../sources/source.js";
import type { WorldState } from "../state/world-state.js";
import { hasHeights } from "../plans/footing.js";
import { reviewFixedRows } from "./review-fixed.js";
import { reviewSlots } from "./review-slots.js";

export function groundChanged(state: WorldState, area: Figure): void {
  forgetUnfinishedPlans(state);
  state.digs.bounds = enclose([state.digs.bounds, area.bounds]);
  review(state, (source) => {
    reviewFixedRows(state, source, area);
    const box = widen(area.bounds, Math.max(source.layer.rules.radius, source.rayReach));
    // A chunk that has lost ground may have it back, though it is not in memory.
    if (source.changes.planRecordCount > 0) {
      for (const { chunk } of source.changes.byChunk.values())
        if (overlaps(source.layout.boundsOf(chunk), box)) state.chunks.at(source, chunk);
    }
    for (const chunk of state.chunks.touching(source, box)) state.digs.markChanged(chunk, box);
    return box;
  });
  state.digs.endExpecting();
}

/** Plans the chunks that a change of ground in a box could reach, so that the new ground can be compared with the old. */
export function groundWillChange(state: WorldState, box: Bounds): void {
  for (const source of state.sources.filter(({ layer }) => hasHeights(layer))) {
    for (const chunk of state.chunks.allTouching(source, widen(box, source.influence))) {
      if (!state.chunks.isWaiting(chunk)) chunk.finishPlan(false);
      state.digs.expectIn(chunk);
    }
  }
}

export function setGroundReady(state: WorldState, boxes: readonly Bounds[], isReady: boolean): void {
  const { chunks, streamer } = state;
  const all = enclose(boxes);
  // The game never said that this ground was missing, so chunks may have been planned without it.
  const isNews = isReady && boxes.every((box) => chunks.readiness.isReady(box));
  for (const box of boxes) chunks.readiness.set(box, isReady);
  for (const source of state.sources) {
    for (const chunk of chunks.touching(source, widen(all, source.influence))) {
      if (isNews || chunks.isWaiting(chunk)) {
        beginReplan(state, chunk, "unloaded");
        chunk.markPlanProvisional();
        if (isNews && chunk.plan?.hasHoles() === true) chunk.forgetPlan();
      }
      streamer.resume(chunk);
    }
  }
  if (isReady) review(state, (source) => widen(all, source.influence));
}

/**
 * Reviews the chunks whose ground has changed, a layer at a time. If a chunk gains a slot, the later layers' chunks
 * near it are marked for review too. `begin` returns a box around a source's marked chunks. A chunk that waits for its
 * ground stays marked.
 */
function review(state: WorldState, begin: (this: void, source: PlacementSource) => Bounds): void {
  const { chunks } = state;
  const sources = state.sources.filter(({ layer }) => hasHeights(layer));
  for (const source of sources) {
    const box = enclose([begin(source), state.digs.disturbed]);
    for (const chunk of chunks.touching(source, box)) {
      const dug = state.digs.changedPartOf(chunk);
      if (dug === undefined || chunks.isWaiting(chunk)) continue;
      if (source.slotsWantedIn(chunk.key) > 0 && reviewSlots(state, chunk, dug)) markNeighbours(state, chunk);
      state.digs.markReviewed(chunk);
      // A chunk that was empty has no stale things, but may now have things to load.
      state.streamer.resume(chunk);
      if (chunk.stale !== undefined || chunk.isFinal) state.streamer.complete(chunk);
    }
  }
  state.digs.disturbed = enclose([]);
  state.streamer.surveyAgain();
}

function markNeighbours(state: WorldState, { source, bounds }: Chunk): void {
  for (const later of state.sources) {
    const neighbour = later.neighbours.find((each) => each.source === source && each.hasPriority);
    if (neighbour === undefined) continue;
    const box = widen(bounds, neighbour.distance);
    for (const chunk of state.chunks.touching(later, box)) state.digs.markChanged(chunk, box);
    state.digs.disturbed = enclose([state.digs.disturbed, box]);
  }
}
