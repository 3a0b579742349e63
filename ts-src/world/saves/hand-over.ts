// What passes from a world's state to the restored one that replaces it.
import type { Bounds } from "../../core/shapes.js";
import { enclose, overlaps, widen } from "../../core/shapes.js";
import type { Chunk } from "../chunks/chunk.js";
import { recordsGroundChange } from "../changes/record.js";
import { StaleThings } from "../chunks/stale-things.js";
import type { PlacementSource } from "../sources/source.js";
import type { Thing } from "../chunks/thing.js";
import type { WorldState } from "../state/world-state.js";

/** With `keepsThings`, what shows stays until its chunk has loaded again. Returns the chunks in which anything does. */
export function handOver(old: WorldState, state: WorldState, keepsThings: boolean): Chunk[] {
  const { lifecycle, streamer } = state;
  lifecycle.players = old.lifecycle.players;
  streamer.viewers = old.streamer.viewers;
  streamer.followPlayers(lifecycle.players, state.sources);
  streamer.rescan(state.sources);
  if (keepsThings && state.seed === old.seed) keepPlans(old, state);
  const kept: Chunk[] = [];
  for (const source of old.sources) {
    const successor = keepsThings ? successorOf(old, state, source) : undefined;
    const isPlanted = old.playerPlants.owns(source);
    for (const chunk of old.chunks.of(source).values()) {
      const staying: Thing[] = [];
      for (const thing of chunk.allThings()) {
        // Another save may have the same id for a plant elsewhere, which must not appear before this one has gone.
        const isElsewhere = isPlanted && state.playerPlants.locationOf(thing.id())?.chunk !== chunk.key;
        if (successor === undefined || isElsewhere) old.lifecycle.hide(thing, "restored");
        else staying.push(thing);
      }
      if (successor === undefined || staying.length === 0) continue;
      const next = state.chunks.at(successor, chunk.key);
      next.stale = new StaleThings(staying, "restored");
      if (old.streamer.isWanted(chunk)) streamer.keep(next);
      streamer.resume(next);
      kept.push(next);
    }
  }
  return kept;
}

/**
 * Passes the old plans on, to save casting their rays again. Plans near a dig are not passed on, since the game may
 * have loaded other ground with its save.
 */
function keepPlans(old: WorldState, state: WorldState): void {
  const dug = enclose([old.digs.bounds, ...groundOnRecord(old), ...groundOnRecord(state)]);
  // A dig may leave no record, so its bounds are remembered for later restores too.
  state.digs.bounds = dug;
  for (const { index } of old.layers) {
    const source = old.sources[index];
    const mayHaveChanged = widen(dug, source.influence);
    old.chunks.of(source).forEach((chunk) => {
      if (chunk.plan !== undefined && !overlaps(chunk.bounds, mayHaveChanged))
        state.chunks.at(state.sources[index], chunk.key).inherit(chunk);
    });
  }
}

/** For each layer, a box around the chunks with records of a change of ground. */
function groundOnRecord({ layers, sources }: WorldState): Bounds[] {
  return layers.map(({ index }) => {
    const { changes, layout } = sources[index];
    const recordsByChunk = changes.groundRecordCount === 0 ? [] : [...changes.byChunk.values()];
    const dug = recordsByChunk.filter(({ entries }) =>
      [...entries.values()].some(({ record }) => recordsGroundChange(record)),
    );
    return enclose(dug.map(({ chunk }) => layout.boundsOf(chunk)));
  });
}

/** Undefined if another seed has given the layer other ids. */
function successorOf(
  old: WorldState,
  state: WorldState,
  source: PlacementSource,
): PlacementSource | undefined {
  const { index } = source.layer;
  if (old.playerPlants.owns(source)) return state.playerPlants.sourceOf(state.layers[index]);
  return state.sources[index].fixed.generation === source.fixed.generation ? state.sources[index] : undefined;
}
