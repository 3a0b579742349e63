// What passes from a world's state to the restored one that replaces it.
import type { Bounds } from "../../core/bounds.js";
import { enclose, overlaps } from "../../core/bounds.js";
import { recordsGroundChange } from "../changes/record.js";
import type { Chunk } from "../chunks/chunk.js";
import { StaleThings } from "../chunks/stale-things.js";
import type { Thing } from "../chunks/thing.js";
import { signatureOf } from "../land/edition.js";
import { isOlder, NO_ERA } from "../land/seen-chunk.js";
import { PlantedSource } from "../sources/planted-source.js";
import type { PlacementSource } from "../sources/source.js";
import type { WorldState } from "../state/world-state.js";

/** With `keepsThings`, what shows stays until its chunk has loaded again. Returns the chunks in which anything does. */
export function handOver(old: WorldState, state: WorldState, keepsThings: boolean): Chunk[] {
  const { lifecycle, streamer } = state;
  old.observers.locateBodies();
  lifecycle.players = old.lifecycle.players;
  streamer.viewers = old.streamer.viewers;
  streamer.followPlayers(lifecycle.players, state.sources);
  if (keepsThings && state.seed === old.seed) keepPlans(old, state);
  const staying = new Map<Chunk, Thing[]>();
  for (const source of old.sources) {
    for (const chunk of old.chunks.of(source).values()) {
      const showing = chunk.allThings();
      const usual = keepsThings && showing.length > 0 ? usualSuccessorOf(state, chunk) : undefined;
      for (const thing of showing) {
        const next = usual ?? (keepsThings ? successorOf(state, thing) : undefined);
        if (next === undefined) {
          old.lifecycle.hide(thing, "restored");
          continue;
        }
        const things = staying.get(next) ?? [];
        if (things.length === 0) staying.set(next, things);
        if (things.length === 0 && old.streamer.isWanted(chunk)) streamer.keep(next);
        things.push(thing);
      }
    }
  }
  streamer.rescan(state.sources);
  staying.forEach((things, chunk) => {
    chunk.stale = new StaleThings(things, "restored");
    streamer.resume(chunk);
  });
  return [...staying.keys()];
}

/** The chunk that has all the same ids, if that is plain without a look at each. */
function usualSuccessorOf(state: WorldState, { source, key }: Chunk): Chunk | undefined {
  const next = state.sources[source.layer.index];
  const isOwn = source.index === source.layer.index && next.fixed.generation === source.fixed.generation;
  const hasTwin = next.layer.kept.some(({ edition }) => edition.generation === source.fixed.generation);
  return isOwn && !hasTwin && next.layout.has(key) ? state.chunks.at(next, key) : undefined;
}

/**
 * The chunk that has a thing's id now. A thing must go before its id appears in any other, as it may for a player's
 * plant, or where one save has kept land and the other has not.
 */
function successorOf(state: WorldState, thing: Thing): Chunk | undefined {
  const { source } = thing;
  if (state.streamer.gate !== undefined && !(source instanceof PlantedSource)) {
    // A client learns which slots kept land uses only as it comes into view.
    const next = source.index < state.layers.length ? undefined : state.shared[source.index];
    const isSame =
      next !== undefined &&
      next.tract.frames.size > 0 &&
      next.tract.frames.size === source.tract.frames.size &&
      signatureOf(next.edition.data) === signatureOf(source.edition.data);
    return isSame && next.layout.has(thing.chunk) ? state.chunks.at(next, thing.chunk) : undefined;
  }
  const location = state.locate(thing.id());
  const isElsewhere = source instanceof PlantedSource && location?.chunk !== thing.chunk;
  return location?.key === thing.key && !isElsewhere ? state.chunkOf(location) : undefined;
}

/**
 * Passes the old plans on, to save casting their rays again. Plans near a dig are not passed on, since the game may
 * have loaded other ground with its save.
 */
function keepPlans(old: WorldState, state: WorldState): void {
  const dug = enclose([old.digs.bounds, ...groundOnRecord(old), ...groundOnRecord(state)]);
  // A dig may leave no record, so its bounds are remembered for later restores too.
  state.digs.bounds = dug;
  const isNewLandSame = dug.minX > dug.maxX && isAsItsRecipe(old) && isAsItsRecipe(state);
  for (const { index } of old.layers) {
    const [source, next] = [old.sources[index], state.sources[index]];
    old.chunks.of(source).forEach((chunk) => {
      const { key, plan, isFinal } = chunk;
      if (plan === undefined || !next.layout.has(key) || overlaps(source.groundOf(key), dug)) return;
      const [top, nextTop] = [source.topSource(), next.topSource()];
      const whole = plan.top ?? plan;
      const isSeen = nextTop.seenAt(key) !== undefined;
      const isFresh =
        isNewLandSame &&
        (whole.seen === undefined ? whole.newRows.length > 0 : whole.newRows.length === whole.seen.count);
      const isSame = isSeen
        ? hasSameLand(source, next, key) && hasSameLand(top, nextTop, key) && !whole.isNew
        : isFresh;
      if (!isSame) return;
      whole.isNew = !isSeen;
      whole.era = NO_ERA;
      state.chunks.setPlan(state.chunks.at(next, key), plan, isFinal);
    });
  }
}

function hasSameLand(source: PlacementSource, next: PlacementSource, key: number): boolean {
  const [one, other] = [source.seenAt(key), next.seenAt(key)];
  if (one === undefined || other === undefined) return one === other;
  const isSameStamp =
    next.tract.shared(one.stamp) === other.stamp && (one.reopened ?? other.reopened) === undefined;
  return isSameStamp && source.tract.textOf(one) === next.tract.textOf(other);
}

/** Whether all its seen land is what today's rules would make. */
function isAsItsRecipe({ layers, migration }: WorldState): boolean {
  return (
    migration?.hasFullRims !== true &&
    layers.every((layer) =>
      layer.tracts.every((tract) =>
        tract
          .allStamps()
          .every(
            (stamp) => stamp.rules !== 0 && stamp.cap === layer.stamp().cap && !isOlder(stamp, layer.stamp()),
          ),
      ),
    )
  );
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
