import type { RejectionCounts } from "../scatter/sites/rejection.js";
import { listRejections, noRejections, REJECTIONS } from "../scatter/sites/rejection.js";
import { WaveSource } from "./sources/wave-source.js";
import type { Orphan } from "./sources/orphan-store.js";
import { NOTHING } from "./chunks/thing.js";
import type { WorldState } from "./state/world-state.js";

/** How one layer stands, over its loaded chunks. */
export interface WorldLayerReport {
  /** The layer's name. */
  readonly name: string;
  /** How many chunks are loaded. */
  readonly chunks: number;
  /** How many things show, at any stage. */
  readonly standing: number;
  /** How many chunks have fewer valid slots than their cap. */
  readonly chunksBelowCap: number;
  /** How many slots each rule turned down. */
  readonly rejected: RejectionCounts;
}

/** How a world stands. */
export interface WorldReport {
  /** The world's clock, in seconds. */
  readonly time: number;
  /** Baked layers, and then planted layers. */
  readonly layers: readonly WorldLayerReport[];
  /** What in the last restored save has no place. */
  readonly orphans: readonly Orphan[];
  /** A message for each clamp, each layer with nowhere to grow, and each orphan. */
  readonly warnings: readonly string[];
}

export function reportOn(state: WorldState): WorldReport {
  const warnings: string[] = [];
  const layers = state.layers.map((layer): WorldLayerReport => {
    const report = {
      name: layer.rules.name,
      chunks: 0,
      standing: 0,
      chunksBelowCap: 0,
      rejected: noRejections(),
    };
    const own = state.sources[layer.index];
    let slots = 0;
    for (const source of state.sources.filter((each) => each.layer === layer)) {
      for (const chunk of state.chunks.of(source).values()) {
        const plan = chunk.planIf(true);
        for (const thing of chunk.allThings()) if (thing.shown !== NOTHING) report.standing++;
        if (source !== own || !state.streamer.isWanted(chunk) || plan === undefined) continue;
        report.chunks++;
        slots += plan.table.count;
        if (plan.table.count < source.cap && source.parentage === undefined) report.chunksBelowCap++;
        for (const rule of REJECTIONS) report.rejected[rule] += plan.rejected?.[rule] ?? 0;
      }
    }
    const clamp = own instanceof WaveSource ? own.clampWarning() : undefined;
    if (clamp !== undefined) warnings.push(clamp);
    if (own instanceof WaveSource && own.cap > 0 && report.chunks > 0 && slots === 0) {
      const rejections = listRejections(report.rejected);
      const cause = rejections === "" ? "They are too small for the spacing." : `Rejected: ${rejections}.`;
      warnings.push(
        `Layer "${report.name}" has no valid slot in its ${report.chunks} loaded chunks. ${cause}`,
      );
    }
    return report;
  });
  const orphans = [...state.orphanStore.orphans.values()];
  return {
    time: state.clock.time,
    layers,
    orphans,
    warnings: warnings.concat(orphans.map(({ message }) => message)),
  };
}
