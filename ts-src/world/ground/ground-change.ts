// What happens to a world when the game changes its ground, or streams it. Seen land knows the height that each thing
// stood at, so a chunk is compared with how it was last seen, whether it is loaded or not.
import type { Figure } from "../../core/figures.js";
import type { Bounds } from "../../core/bounds.js";
import { enclose, overlaps, widen } from "../../core/bounds.js";
import type { Chunk } from "../chunks/chunk.js";
import { FixedSource } from "../sources/fixed-source.js";
import { PlantedSource } from "../sources/planted-source.js";
import { hasHeights } from "../sources/source.js";
import { beginReplan, familyOfChunk, replanFamily } from "../state/replan.js";
import type { WorldState } from "../state/world-state.js";
import { noteFootings, reviewFixedRows } from "./review-fixed.js";
import { reviewSlots } from "./review-slots.js";

export function groundChanged(state: WorldState, area: Figure): void {
  const { chunks, digs } = state;
  chunks.forgetUnshown();
  digs.bounds = enclose([digs.bounds, area.bounds]);
  for (const source of state.sources.filter(({ layer }) => hasHeights(layer))) {
    if (source instanceof FixedSource) reviewFixedRows(state, source, area);
    if (source instanceof PlantedSource) continue;
    const box = widen(area.bounds, Math.max(source.layer.rules.radius, source.rayReach));
    for (const { key } of source.tract.reaching(box)) if (source.layout.has(key)) chunks.at(source, key);
    for (const chunk of chunks.touching(source, box))
      if ((chunk.plan ?? source.seenAt(chunk.key)) !== undefined) digs.markChanged(chunk, box);
  }
  reviewDigs(state);
}

export function setGroundReady(state: WorldState, boxes: readonly Bounds[], isReady: boolean): void {
  const { chunks, streamer } = state;
  const all = enclose(boxes);
  for (const box of boxes) chunks.readiness.set(box, isReady);
  for (const source of state.sources) {
    const { rayReach } = source.topSource();
    for (const chunk of chunks.touching(source, widen(all, rayReach))) {
      const plan = chunk.plan ?? chunk.shortlist?.plan;
      // The game may never have said that this ground was missing.
      if (
        isReady &&
        plan !== undefined &&
        plan.misses.length > 0 &&
        overlaps(source.groundOf(chunk.key), all)
      )
        replanFamily(state, chunk, "ground");
      if (!chunks.hasGround(chunk)) {
        beginReplan(state, chunk, "unloaded");
        // The plan serves until then to answer for the chunk's things.
        chunk.isFinal = false;
        chunks.setDraft(chunk, undefined);
      }
      streamer.resume(chunk);
    }
  }
  if (!isReady) return;
  for (const source of streamer.gate === undefined ? state.sources : [])
    if (source instanceof PlantedSource) noteFootings(state, source, all);
  for (const chunk of chunks.unblockAll()) streamer.resume(chunk);
  reviewDigs(state);
}

/** Reviews the chunks whose ground has changed, a layer at a time. One that waits for its ground stays marked. */
function reviewDigs(state: WorldState): void {
  const { chunks, digs, streamer } = state;
  const reviewed: Chunk[] = [];
  for (const [marked, dug] of [...digs.unreviewed]) {
    const chunk = chunks.hasGround(marked) ? chunks.at(marked.source, marked.key) : undefined;
    if (chunk === undefined || !reviewSlots(state, chunk, dug)) continue;
    digs.unreviewed.delete(marked);
    reviewed.push(chunk);
  }
  for (const chunk of reviewed) for (const member of familyOfChunk(state, chunk)) streamer.complete(member);
}
