import { LIMITS } from "../core/limits.js";
import { widen } from "../core/bounds.js";
import { sortBy } from "../core/sort.js";
import { rounded } from "../core/text.js";
import { idleSettingsOfWorld } from "../planting/idle-settings.js";
import { givenNameOf } from "../scatter/rules/rules.js";
import type { RejectionCounts } from "../scatter/sites/rejection.js";
import { listRejections, noRejections, REJECTIONS } from "../scatter/sites/rejection.js";
import { isOlder } from "./land/seen-chunk.js";
import type { Layer, PlacementSource } from "./sources/source.js";
import { WaveSource } from "./sources/wave-source.js";
import type { Orphan } from "./sources/orphan-store.js";
import type { WorldState } from "./state/world-state.js";

/** How one layer stands, over its loaded chunks and its seen land. */
export interface WorldLayerReport {
  /** The layer's name. */
  readonly name: string;
  /** How many chunks are loaded. */
  readonly chunks: number;
  /** How many things show, at any stage. */
  readonly standing: number;
  /** How many chunks have fewer valid slots than their cap. */
  readonly chunksBelowCap: number;
  /** How many slots each rule turned down, in the chunks that were not loaded from a save. */
  readonly rejected: RejectionCounts;
  /** How many chunks have been seen, loaded or not. */
  readonly seenChunks: number;
  /** How many slots those use. */
  readonly seenThings: number;
  /** How many of those chunks keep what older rules gave them. */
  readonly olderChunks: number;
  /** The size of those, in square metres. */
  readonly olderArea: number;
}

/** How a world stands. */
export interface WorldReport {
  /** The world's clock, in seconds. */
  readonly time: number;
  /** Baked layers, and then planted layers. */
  readonly layers: readonly WorldLayerReport[];
  /** What in the last restored save has no place. */
  readonly orphans: readonly Orphan[];
  /** A message for each setting with no effect, each clamp, each layer with little or no room to grow, and each orphan. */
  readonly warnings: readonly string[];
}

/** How the plans of a layer's loaded chunks came out. */
interface Outcome {
  chunks: number;
  slots: number;
  /** The turns that were left over when a chunk's slots ran out, with no other layer to blame. */
  unfilled: number;
  /** Of the crowded chunks: the turns that found no slot, those that found one, and the things that those gave. */
  shortfall: number;
  turns: number;
  yielded: number;
  readonly crowders: Map<string, number>;
}

/** The share of its count that a layer must lack for a warning. */
const WELL_SHORT = 1 / 3;

function warningsOf(
  source: PlacementSource,
  rejected: RejectionCounts,
  { chunks, slots, unfilled, shortfall, turns, yielded, crowders }: Outcome,
): string[] {
  if (!(source instanceof WaveSource)) return [];
  const { rules } = source.layer;
  const name = givenNameOf(rules);
  const wanted = chunks * source.cap;
  const fault = `Layer "${name}" has room for ${slots} of ${wanted} ${rules.isHome === true ? "groups" : "things"} in ${chunks} loaded chunks.`;
  const clamp = source.clampWarning();
  const warnings = clamp === undefined ? [] : [clamp];
  // Room that the layer's own rules would have left bare is no loss.
  const lost = turns === 0 ? shortfall : (shortfall * yielded) / turns;
  if (lost > WELL_SHORT * wanted) {
    const names = sortBy([...crowders.keys()], (layer) => -(crowders.get(layer) ?? 0))
      .slice(0, 3)
      .map((layer) => `"${layer}"`);
    warnings.push(
      `${fault} In its way: ${names.join(", ")}. Lower its radius, or give it a shorter distance with avoid.`,
    );
  } else if (source.cap > 0 && chunks > 0 && slots === 0) {
    const rejections = listRejections(rejected);
    const cause = rejections === "" ? "They are too small for the spacing." : `Rejected: ${rejections}.`;
    warnings.push(`Layer "${name}" has no valid slot in its ${chunks} loaded chunks. ${cause}`);
  } else if (unfilled + lost > WELL_SHORT * wanted && rules.along === undefined) {
    const rejections = listRejections(rejected);
    const spacing = `${rules.children.length === 0 ? "its spacing" : `the spacing that its ${rules.isHome === true ? "groups" : "places"} need`} of ${rounded(rules.spacing)} m`;
    const rest = rejections === "" ? "" : ` Rejected: ${rejections}.`;
    warnings.push(
      `${fault} In its way: ${spacing}.${rest} Lower capPerChunk or the spacing, or use larger chunks.`,
    );
  }
  return warnings;
}

function seenLandOf(
  layer: Layer,
): Pick<WorldLayerReport, "seenChunks" | "seenThings" | "olderChunks" | "olderArea"> {
  const land = { seenChunks: 0, seenThings: 0, olderChunks: 0, olderArea: 0 };
  for (const { chunks, frames, count } of layer.tracts) {
    land.seenThings += count;
    chunks.forEach(({ key, stamp, count: things }) => {
      // Bare ground of a bake or of other slots, and what `regenerate` has emptied, are no chunks of the layer.
      if ((things === 0 && (stamp.isBaked || frames !== layer.tracts[0].frames)) || stamp.cap === 0) return;
      land.seenChunks++;
      if (!isOlder(stamp, layer.stamp()) && frames === layer.tracts[0].frames) return;
      const { minX, minZ, maxX, maxZ } = frames.boundsOf(key);
      land.olderChunks++;
      land.olderArea += (maxX - minX) * (maxZ - minZ);
    });
  }
  return land;
}

export function reportOn(state: WorldState): WorldReport {
  const warnings = idleSettingsOfWorld(state.blueprint.settings);
  const layers = state.layers.map((layer): WorldLayerReport => {
    const report = {
      name: layer.rules.name,
      chunks: 0,
      standing: 0,
      chunksBelowCap: 0,
      rejected: noRejections(),
      ...seenLandOf(layer),
    };
    const own = state.sources[layer.index];
    const outcome: Outcome = {
      chunks: 0,
      slots: 0,
      unfilled: 0,
      shortfall: 0,
      turns: 0,
      yielded: 0,
      crowders: new Map(),
    };
    for (const source of state.sources.filter((each) => each.layer === layer)) {
      for (const chunk of state.chunks.of(source).values()) {
        const plan = chunk.planIf(true);
        report.standing += chunk.shownCount();
        if (source !== own || !state.streamer.isWanted(chunk) || plan === undefined) continue;
        const isKeptLand = [own, ...own.children]
          .flatMap((member) => member.layer.kept)
          .some(({ tract }) => tract.touching(widen(chunk.bounds, -1e-6)).length > 0);
        report.chunks++;
        if (plan.table.count < source.cap && source.parentage === undefined && !isKeptLand)
          report.chunksBelowCap++;
        for (const rule of REJECTIONS) report.rejected[rule] += plan.rejected?.[rule] ?? 0;
        if (isKeptLand || (!plan.isSampled && plan.table.count === 0)) continue;
        outcome.chunks++;
        outcome.slots += plan.table.count;
        if (plan.isSampled)
          outcome.unfilled += Math.max(source.cap - plan.turnCount - (plan.crowding?.shortfall ?? 0), 0);
        if (plan.crowding === undefined) continue;
        outcome.shortfall += plan.crowding.shortfall;
        outcome.turns += plan.crowding.turns;
        outcome.yielded += plan.table.count;
        plan.crowding.byLayer.forEach((count, name) =>
          outcome.crowders.set(name, count + (outcome.crowders.get(name) ?? 0)),
        );
      }
    }
    warnings.push(...warningsOf(own, report.rejected, outcome));
    return report;
  });
  if (state.land.isFull())
    warnings.push(
      `The world keeps at most ${LIMITS.seenThings} seen things, in ${LIMITS.seenChunks} chunks, and keeps no more land now. Set remember to false on dense layers, such as grass.`,
    );
  const orphans = [...state.orphanStore.orphans.values()];
  return {
    time: state.clock.time,
    layers,
    orphans,
    warnings: warnings.concat(orphans.map(({ message }) => message)),
  };
}
