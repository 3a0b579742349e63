// The one place that writes seen land: what has just been shown, and what a save, a change or a server has packed.
import { InputError } from "../../core/input-error.js";
import { isStacked } from "../../scatter/rules/rules.js";
import type { EditionData } from "../land/edition.js";
import { Edition, signatureOf } from "../land/edition.js";
import { GridFrames, ListedFrames } from "../land/frames.js";
import type { SavedChunk } from "../land/packed-land.js";
import { ParcelReader, parcelsOf, parcelText } from "../land/packed-land.js";
import type { Growth, SeenChunk, Stamp } from "../land/seen-chunk.js";
import { NO_ERA } from "../land/seen-chunk.js";
import type { Tract } from "../land/tract.js";
import { PackedReader, PackingError } from "../packing/packed-text.js";
import type { Plan } from "../plans/plan.js";
import { BakeSource } from "../sources/bake-source.js";
import { KeptSource } from "../sources/kept-source.js";
import type { Layer, PlacementSource } from "../sources/source.js";
import type { WorldState } from "./world-state.js";

/** One chunk of seen land. */
export interface SeenPlace {
  readonly tract: Tract;
  readonly key: number;
}

export function storeSeen(tract: Tract, chunk: SeenChunk): void {
  tract.writeSeen(chunk);
}

export function dropSeen(tract: Tract, key: number): void {
  tract.eraseSeen(key);
}

/** Keeps what a top layer's plan has chosen, for it and its children. */
export function storePlan({ land }: WorldState, source: PlacementSource, plan: Plan): void {
  const { seen } = plan;
  plan.isNew = false;
  if (seen === undefined || (source.seenAt(seen.key) === undefined && land.isFull())) return;
  source.tract.writeSeen(seen);
  source.children.forEach(({ tract }, member) => {
    const part = plan.children[member].seen;
    if (part !== undefined && tract.chunks.get(part.key) !== part) tract.writeSeen(part);
  });
}

/** The tract for seen land that is not of a layer's present slots and chunks. `layer` is undefined if that is gone. */
export function otherTractOf(
  state: WorldState,
  layer: Layer | undefined,
  edition: EditionData,
  size: number,
  isBaked: boolean,
): Tract {
  const name = `${signatureOf(edition)} ${Math.floor(size * 1e4 + 0.5)} ${isBaked}`;
  const known = state.otherTracts.get(name);
  if (known !== undefined) return known;
  const tract = state.land.addTract(
    new Edition(edition),
    size > 0 ? new GridFrames(size, isStacked(edition.pattern)) : new ListedFrames(),
  );
  state.otherTracts.set(name, tract);
  layer?.tracts.push(tract);
  return tract;
}

/** Whether an earlier bake on the same slots had things in a cell where today's has none. */
function isKeptCell({ layer, edition, tract: own }: BakeSource, frame: SavedChunk["frame"]): boolean {
  return layer.kept.some(
    ({ tract }) =>
      tract.frames.size === own.frames.size &&
      typeof frame === "number" &&
      tract.chunks.has(frame) &&
      signatureOf(tract.edition.data) === signatureOf(edition.data),
  );
}

/** Puts the chunks of one parcel where they belong, one at a time, and shows nothing. */
export class ParcelLoader {
  private readonly reader: ParcelReader;
  private readonly layer?: Layer;
  /** The layer's source, if it still has the parcel's slots and frames. */
  private readonly heir?: PlacementSource;
  private other?: Tract;
  /** The parcel's stamp as each tract shares it. */
  private readonly stamps = new Map<Tract, Stamp>();
  /** Most chunks share one. */
  private growth?: Growth;

  constructor(
    private readonly state: WorldState,
    from: PackedReader,
    /** True if it is known to be kept land. */
    isKept = false,
  ) {
    const reader = new ParcelReader(from);
    const { edition, size, stamp } = reader;
    const layer = state.layerOnceNamed(
      edition.children.length > 0 ? edition.children[edition.children.length - 1].idName : edition.idName,
    );
    const source = layer === undefined ? undefined : state.sources[layer.index];
    this.reader = reader;
    this.layer = layer;
    state.hasLoadedLand = true;
    if (isKept || source === undefined || stamp.isBaked !== source instanceof BakeSource) return;
    if (source instanceof BakeSource && !source.isOnSlots) return;
    if (
      Math.abs(source.tract.frames.size - size) < 1e-6 &&
      signatureOf(source.edition.data) === signatureOf(edition)
    )
      this.heir = source;
  }

  /** Returns how many slots the chunk uses, and where it went. Undefined after the last. */
  next(): { readonly count: number; readonly place?: SeenPlace } | undefined {
    const { layer, reader } = this;
    const saved = reader.read();
    if (saved === undefined || layer?.rules.remember === false) return saved;
    const place = this.placeOf(saved);
    const { tract, key } = place;
    const { count, hasOpenSlots, reopened, text } = saved;
    const stamp = this.stamps.get(tract) ?? tract.shared(reader.stamp);
    this.stamps.set(tract, stamp);
    const since = layer?.activeSince ?? 0;
    // An empty chunk has nothing that must stand, so what it gains later waits for its wave.
    const turns = count === 0 ? 0 : saved.turnsPlanted;
    if (this.growth?.turns !== turns) this.growth = { turns, since };
    tract.writeSeen({ key, stamp, count, hasOpenSlots, reopened, growth: this.growth, era: NO_ERA, text });
    return { count, place };
  }

  private placeOf({ frame, count }: SavedChunk): SeenPlace {
    const { heir, reader } = this;
    const keyIn = ({ frames }: Tract, mayAdd: boolean): number | undefined => {
      if (typeof frame === "number" || !(frames instanceof ListedFrames)) return frame as number;
      return mayAdd ? frames.add(frame) : frames.keyOf(frame);
    };
    const ownKey = heir === undefined ? undefined : keyIn(heir.tract, false);
    // A bake has its bare ground too, though that makes no chunk.
    const isBare = count === 0 && heir instanceof BakeSource && !isKeptCell(heir, frame);
    if (heir !== undefined && ownKey !== undefined && (isBare || heir.layout.has(ownKey)))
      return { tract: heir.tract, key: ownKey };
    this.other ??= otherTractOf(this.state, this.layer, reader.edition, reader.size, reader.stamp.isBaked);
    return { tract: this.other, key: keyIn(this.other, true) as number };
  }
}

/** Loads a parcel that `parcelText` made, and returns where its chunks went. */
export function storeParcel(state: WorldState, text: string, isKept = false): SeenPlace[] {
  const from = new PackedReader(text);
  const loader = new ParcelLoader(state, from, isKept);
  const places: SeenPlace[] = [];
  for (let next = loader.next(); next !== undefined; next = loader.next())
    if (next.place !== undefined) places.push(next.place);
  from.checksum();
  return places;
}

/** Throws unless a text is a whole parcel. It changes nothing. */
export function checkParcel(text: string, field: string): void {
  try {
    const from = new PackedReader(text);
    for (const reader = new ParcelReader(from); reader.read() !== undefined;);
    from.checksum();
    if (!from.isAtEnd()) throw new PackingError("there is more after its end");
  } catch (error) {
    if (!(error instanceof PackingError || error instanceof InputError)) throw error;
    const fault = error instanceof PackingError ? error.message : "a value in it is not valid";
    throw new InputError(field, `${field} is damaged or was edited: ${fault}. Use another.`);
  }
}

/** Gives a source to each earlier tract that has things to show. Call it once the land is loaded, and before the records. */
export function addKeptSources(
  state: WorldState,
  tracts: readonly Tract[] = state.land.tracts.filter(({ count }) => count > 0),
): void {
  for (const tract of tracts) {
    const layer = state.layerOnceNamed(tract.edition.idName);
    if (layer === undefined || tract === layer.tracts[0] || layer.kept.some((kept) => kept.tract === tract))
      continue;
    const source = new KeptSource(state.sources[layer.index], tract);
    source.index = state.shared.length;
    layer.kept.push(source);
    state.shared.push(source);
    state.sources.push(source);
    state.streamer.rescan([source]);
  }
}

/** Some of a tract's seen chunks as they stand now, packed. */
export function packSeen(state: WorldState, tract: Tract, chunks: readonly SeenChunk[]): string[] {
  const source = state.sourceOf(tract);
  return parcelsOf(tract, chunks).map((parcel) =>
    parcelText(
      parcel,
      (chunk) => source?.turnsPlanted(chunk, state.clock.time, source.layer.activeSince) ?? 0,
    ),
  );
}
