// Gives seen land back to today's rules. It only takes things out of the record and marks where, so land that is out of
// view or has no ground yet is planted when it next loads.
import { NumberSet } from "#platform";
import type { Figure } from "../../core/figures.js";
import { regionOf } from "../../core/region.js";
import type { Shape } from "../../core/shapes.js";
import { widen } from "../../core/bounds.js";
import type { ThingRecord } from "../changes/record.js";
import { stillNeeded } from "../changes/record.js";
import type { SeenChunk, SeenRows } from "../land/seen-chunk.js";
import { NO_SEEN_ROWS, seenChunkOf, someRows, WHOLE_CHUNK } from "../land/seen-chunk.js";
import type { Tract } from "../land/tract.js";
import type { Names } from "../../core/names.js";
import { BakeSource } from "../sources/bake-source.js";
import type { Layer, PlacementSource } from "../sources/source.js";
import { commitRecords } from "../state/commit.js";
import { replan } from "../state/replan.js";
import { packSeen, storeSeen } from "../state/store-land.js";
import type { WorldState } from "../state/world-state.js";

/** What to regenerate. */
export interface RegenerateOptions<N extends Names = Names> {
  /** The name of the one layer, which takes the rest of its place with it. Default: all. */
  readonly layer?: N["layer"];
}

/** A layer's top layer and all its children. */
function familyAround({ layers }: WorldState, { rules }: Layer): Layer[] {
  const topOf = ({ name, around }: Layer["rules"]): string => around?.ancestors[0] ?? name;
  return layers.filter((each) => topOf(each.rules) === topOf(rules));
}

class Regeneration {
  private readonly area: Figure;
  private readonly changed = new Map<Tract, SeenChunk[]>();
  /** The records of the things that go, none of which a player made. */
  private readonly dropped: ThingRecord[] = [];
  /** The places in which a player has changed something, as the keys of their top slots, by the generation of those. */
  private readonly touched = new Map<string, NumberSet>();

  constructor(
    private readonly state: WorldState,
    private readonly shapes: readonly Shape[],
  ) {
    this.area = regionOf(shapes);
  }

  run(layers: readonly Layer[]): void {
    const { state, changed } = this;
    for (const source of state.shared) if (layers.includes(source.layer)) this.findTouched(source);
    for (const layer of layers) this.reopen(state.sources[layer.index]);
    // Kept things go first, since today's slots may have the same ids.
    const tracts = [...changed.keys()].reverse();
    for (const tract of tracts) for (const chunk of changed.get(tract) ?? []) storeSeen(tract, chunk);
    state.chunks.forgetUnshown();
    const chunks = [...state.shared]
      .reverse()
      .flatMap((source) =>
        layers.includes(source.layer)
          ? state.chunks.touching(source, widen(this.area.bounds, source.edition.reach))
          : [],
      );
    for (const chunk of chunks) replan(state, chunk, "regenerated");
    commitRecords(
      state,
      "regenerated",
      this.dropped,
      tracts.flatMap((tract) => packSeen(state, tract, changed.get(tract) ?? [])),
    );
    for (const chunk of chunks) state.streamer.complete(chunk);
  }

  private placesOf({ edition }: Tract): NumberSet {
    const places = this.touched.get(edition.slots.generation) ?? new NumberSet();
    this.touched.set(edition.slots.generation, places);
    return places;
  }

  private findTouched(source: PlacementSource): void {
    const { tract, edition, changes } = source;
    for (const { key: chunk } of tract.reaching(this.area.bounds)) {
      for (const { key, record } of changes.entriesIn(chunk)) {
        const needed = stillNeeded(record, this.state.clock.time, source.movesOnRespawn());
        if (key >= 0 && (needed?.state ?? needed?.health ?? needed?.data ?? needed?.position) !== undefined)
          this.placesOf(tract).add(edition.topKeyOf(key));
      }
    }
  }

  private reopen(source: PlacementSource): void {
    const { area, shapes } = this;
    const { layer, layout, tract: own } = source;
    const today = layer.stamp();
    const isChosenHere = source.parentage === undefined;
    const handled = new NumberSet();
    const reach = source instanceof BakeSource ? source.edition.reach : 0;
    const change = (tract: Tract, chunk: SeenChunk): void => {
      const chunks = this.changed.get(tract) ?? [];
      this.changed.set(tract, chunks);
      chunks.push(chunk);
    };
    for (const tract of layer.tracts) {
      for (const seen of tract.touching(widen(area.bounds, reach))) {
        const box = widen(tract.frames.boundsOf(seen.key), reach - 1e-6);
        const cover = area.cover(box);
        if (cover === "none") continue;
        const rows = this.rowsThatStay(tract, seen);
        const { key, growth } = seen;
        if (tract === own) {
          const stamp =
            cover === "all"
              ? own.shared({
                  ...today,
                  spares: 0,
                  rules: rows.keys.length > 0 ? 0 : today.rules,
                  variants: seen.stamp.variants,
                })
              : seen.stamp;
          const reopened = !isChosenHere
            ? undefined
            : cover === "all"
              ? WHOLE_CHUNK
              : seen.reopened === WHOLE_CHUNK
                ? WHOLE_CHUNK
                : [...(seen.reopened ?? []), ...shapes];
          handled.add(key);
          change(own, seenChunkOf(key, stamp, rows, { growth, reopened }));
          continue;
        }
        // With no count it settles nothing, and only holds the things that stay.
        change(
          tract,
          seenChunkOf(key, cover === "all" ? tract.shared({ ...seen.stamp, cap: 0 }) : seen.stamp, rows, {
            growth,
          }),
        );
        for (const under of isChosenHere && cover !== "all" ? layout.keysTouching(box) : []) {
          if (handled.has(under) || area.cover(layout.boundsOf(under)) === "none") continue;
          handled.add(under);
          change(
            own,
            seenChunkOf(under, own.shared({ ...today, cap: 0, spares: 0 }), NO_SEEN_ROWS, {
              reopened: shapes,
            }),
          );
        }
      }
    }
  }

  /** A place goes or stays as a whole, by where its top slot lies. */
  private rowsThatStay(tract: Tract, seen: SeenChunk): SeenRows {
    const { edition } = tract;
    const rows = tract.rowsOf(seen);
    const source = this.state.sourceOf(tract);
    const stays = rows.keys.map((key) => {
      const slot = edition.findTop(key);
      return (
        slot === undefined ||
        !this.area.contains(slot.x, slot.z, edition.isStacked ? slot.y : undefined) ||
        this.placesOf(tract).has(edition.topKeyOf(key))
      );
    });
    rows.keys.forEach((key, row) => {
      const record = stays[row] ? undefined : source?.changes.get(seen.key, key);
      if (record !== undefined && !(source instanceof BakeSource)) this.dropped.push({ id: record.id });
    });
    return someRows(rows, (row) => stays[row]);
  }
}

/** With no layer, it regenerates all. A layer is regenerated with the rest of its place. */
export function regenerate(state: WorldState, area: readonly Shape[], layer: Layer | undefined): void {
  new Regeneration(state, area).run(layer === undefined ? state.layers : familyAround(state, layer));
}
