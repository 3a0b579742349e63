// When land becomes seen: as a chunk is shown, sent to a client or changed.
import { LIMITS } from "../../core/limits.js";
import type { Bounds } from "../../core/bounds.js";
import type { Chunk } from "../chunks/chunk.js";
import { ListedFrames } from "../land/frames.js";
import { bareChunk } from "../land/seen-chunk.js";
import { Clearance } from "../plans/clearance.js";
import { hasGroundArrived } from "../plans/late-ground.js";
import { BakeSource } from "../sources/bake-source.js";
import { intersection } from "../../core/bounds.js";
import type { PlacementSource } from "../sources/source.js";
import { replan, replanFamily } from "./replan.js";
import { otherTractOf, storePlan, storeSeen } from "./store-land.js";
import type { WorldState } from "./world-state.js";

function topOf(state: WorldState, chunk: Chunk): Chunk {
  const { parentage } = chunk.source;
  return parentage === undefined ? chunk : state.chunks.at(parentage.source, chunk.key);
}

/**
 * Returns whether a chunk's plan is fit to be seen. One that has waited in memory may not be: ground may have arrived, or
 * things may have been seen where it has its own. It is then dropped, and the next one keeps clear of them.
 */
export function confirmPlan(state: WorldState, chunk: Chunk): boolean {
  const { chunks, clock, layers } = state;
  const plan = chunk.plan?.top ?? chunk.plan;
  if (plan?.isNew !== true) return true;
  const top = topOf(state, chunk);
  if (top.plan !== plan) {
    replan(state, chunk, "ground");
    return false;
  }
  const isLate = plan.probed.time < clock.time && hasGroundArrived(top.source.layer, plan, clock.time);
  const isKnownClear = plan.era === chunks.era || plan.mayCrowd;
  if (!isLate && (isKnownClear || new Clearance(top.source, top.key, layers, plan.era, 0).allows(plan)))
    return true;
  replanFamily(state, top, "ground");
  return false;
}

/** Keeps a chunk's confirmed plan as seen land. It calls no port. */
export function keepAsSeen(state: WorldState, chunk: Chunk): void {
  const plan = chunk.plan?.top ?? chunk.plan;
  if (plan?.isNew === true && topOf(state, chunk).plan === plan)
    storePlan(state, topOf(state, chunk).source, plan);
}

/** Call it before a chunk is shown or sent. Returns false if it has to be planned again first. */
export function admit(state: WorldState, chunk: Chunk): boolean {
  if (!confirmPlan(state, chunk)) return false;
  keepAsSeen(state, chunk);
  state.groundWatch.watch(chunk);
  return true;
}

/**
 * A bake has chunks only where it has things, but the land between them has been seen too, and a later bake must not
 * fill it. With no boxes, all of the bake's area is in view. Returns the cost.
 */
export function seeBareGround(
  state: WorldState,
  source: PlacementSource,
  boxes: readonly Bounds[] | undefined,
): number {
  const { layer, tract, edition } = source;
  if (
    !(source instanceof BakeSource) ||
    !source.isOnSlots ||
    !layer.rules.remember ||
    state.streamer.gate !== undefined
  )
    return 0;
  const { bounds } = source.bakedArea;
  const parts = (boxes ?? [])
    .map((box) => intersection(box, bounds))
    .filter(({ minX, minZ, maxX, maxZ }) => minX < maxX && minZ < maxZ);
  if (boxes === undefined || parts.some((box) => source.grid.countTouching(box) > LIMITS.chunks)) {
    const whole = otherTractOf(state, layer, edition.data, 0, true);
    const area = [
      { x: bounds.minX, z: bounds.minZ, width: bounds.maxX - bounds.minX, length: bounds.maxZ - bounds.minZ },
    ];
    const key = whole.frames instanceof ListedFrames ? whole.frames.add({ area, under: 0 }) : 0;
    if (!whole.chunks.has(key)) storeSeen(whole, bareChunk(key, whole.shared(layer.stamp())));
    return 1;
  }
  const cells = state.land.isFull() ? [] : parts.flatMap((box) => source.grid.keysTouching(box));
  const grids = layer.tracts.filter(({ frames }) => frames.size === source.widest);
  for (const key of cells)
    if (!source.has(key) && !grids.some(({ chunks }) => chunks.has(key)))
      storeSeen(tract, bareChunk(key, layer.stamp()));
  return cells.length;
}
