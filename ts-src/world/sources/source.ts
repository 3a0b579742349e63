import { NumberMap } from "#platform";
import type { Figure } from "../../core/figures.js";
import type { Frame } from "../../core/frame.js";
import type { Ground } from "../../core/ground.js";
import type { Bounds } from "../../core/bounds.js";
import { widen } from "../../core/bounds.js";
import type { Vector3 } from "../../core/values.js";
import { PlacementTable, ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { slotKey } from "../../scatter/placements/slot-id.js";
import { densestOf } from "../../scatter/rules/layer-slots.js";
import type { FilterOptions } from "../../scatter/rules/layer-rules.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { castsRays, isInSpace } from "../../scatter/rules/rules.js";
import { rayReachOf } from "../../scatter/sites/ray-reach.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import { hasRespawn } from "../changes/calendar.js";
import { ChangeLog } from "../changes/change-log.js";
import { LeftAnimals } from "../changes/left-animals.js";
import type { Edition } from "../land/edition.js";
import type { SeenChunk, Stamp } from "../land/seen-chunk.js";
import type { Tract } from "../land/tract.js";
import type { Layout } from "./layout.js";
import type { LayerTools } from "./layer-tools.js";
import type { ChunkWaves } from "./waves.js";
import { birthsOf } from "./waves.js";

/** What the sources of one layer share. */
export interface Layer {
  /** Its index among the world's layers. */
  readonly index: number;
  readonly rules: Rules;
  readonly variants: readonly string[];
  readonly viewDistance: number;
  readonly ground?: Ground;
  readonly options: FilterOptions;
  readonly tools: LayerTools;
  /** The world's. */
  readonly seed: number;
  readonly clock: { readonly time: number };
  /** Whether its things wander. */
  readonly isAnimal: boolean;
  /** Its seen land: first that of today's slots and chunks, and then any of earlier ones. */
  readonly tracts: Tract[];
  /** The sources of the things in those earlier tracts. */
  readonly kept: PlacementSource[];
  /** The ids that a bake's hand edits delete or move. */
  readonly editedIds: ReadonlySet<string>;
  /** The earlier layers whose things set the scale of its own. */
  readonly scaledBy: Neighbour[];
  /** The stamp of a chunk that is planted by today's rules. */
  stamp(): Stamp;
  isActive: boolean;
  /** When it was last switched on or off. Its waves count from then. */
  activeSince: number;
}

/** Where a thing's changes are kept: its source, its chunk's key, and its own key. */
export interface RecordLocation {
  readonly source: PlacementSource;
  readonly chunk: number;
  readonly key: number;
}

/** The body of an animal that shows. Whatever moves it keeps `position` up to date. */
export interface AnimalBody {
  readonly id: string;
  /** In the world's coordinates. */
  position: Vector3;
  /** Whether a blocker keeps its layer off a point. */
  isBlockedAt(point: Vector3): boolean;
}

/** For a layer of children, the top layer whose slots they stand around. */
export interface Parentage {
  readonly source: PlacementSource;
  /** The child layer's index in the top layer's family, as `familyOf` lists it. */
  readonly member: number;
}

/** A source whose things a slot, or one of its children, keeps clear of or is drawn to. */
export interface Neighbour {
  readonly source: PlacementSource;
  /** How far from the slot they count. */
  readonly distance: number;
  /** True for an earlier layer, whose sampled slots count too. Of any other, only the fixed rows count. */
  readonly hasPriority: boolean;
}

export function hasHeights({ ground, rules }: Layer): boolean {
  return ground !== undefined && castsRays(rules);
}

/** Where some of a layer's things come from: waves, a bake, the players, or land that was seen under other rules. */
export abstract class PlacementSource {
  readonly changes: ChangeLog;
  /** The bodies of its animals, each with its chunk's key, by the thing's key. */
  readonly bodies = new NumberMap<{
    readonly chunk: number;
    readonly key: number;
    readonly body: AnimalBody;
  }>();
  readonly neighbours: Neighbour[] = [];
  /** The sources of its children, as `familyOf` lists them. */
  readonly children: PlacementSource[] = [];
  readonly frame: Frame;
  /** Whether distances from its things count y too. */
  readonly isInSpace: boolean;
  readonly edition: Edition;
  /** Its index among the sources that a server and its clients share. Players' plants have none. */
  index = -1;
  abstract readonly layout: Layout;
  /** The fixed rows: things whose position is given and not sampled, as in a bake or a player's plants. */
  readonly fixed: PlacementTable;
  /** How many slots the waves fill in a new chunk. */
  readonly cap: number = 0;
  /** Whether a slot that the ground rejects is replaced by a later one. */
  readonly keepsCount: boolean = true;
  /** The most things that one slot of the top layer gives rise to. It is above 1 only for children. */
  readonly thingsPerSlot: number = 1;
  /** Set for a planted layer of children. */
  readonly parentage?: Parentage;
  /** Set where its chunks reach beyond its area. */
  readonly area?: Figure;
  /** How far from a slot its rays can fall. */
  readonly rayReach: number;

  constructor(
    readonly layer: Layer,
    /** Its seen chunks, by the same keys as its layout's. */
    readonly tract: Tract,
    fixed?: PlacementTable,
  ) {
    const { edition } = tract;
    this.edition = edition;
    this.fixed = fixed ?? new PlacementTable(layer.rules.name, edition, layer.variants, edition.parent);
    this.rayReach = rayReachOf(layer.rules);
    this.frame = layer.rules.common.frame;
    this.isInSpace = isInSpace(layer.rules);
    this.changes = new ChangeLog(new LeftAnimals(this.frame.north));
  }

  abstract isInArea(x: number, z: number, y?: number): boolean;

  /** Whether its chunks are cubes. */
  isStacked(): boolean {
    return this.edition.isStacked && this.tract.frames.size > 0;
  }

  /** Whether a chunk's count is for each part of its surface as large as its floor, and not for all of it. */
  countsBySurface(): boolean {
    const top = this.topSource();
    return top.layer.rules.faces !== undefined && !top.keepsCount;
  }

  /** The chunk that has a top slot. */
  chunkOf({ x, z, y }: MapPoint): number | undefined {
    return this.layout.keyAt(x, z, y);
  }

  /** A point's y, if that counts for its things. */
  liftOf(point: Vector3): number | undefined {
    return this.isInSpace ? point[1] : undefined;
  }

  /** The part of a chunk in which anything can stand. */
  abstract usedPartOf(chunk: number): Bounds;

  /** A chunk's part in its layer's waves. Undefined if its things are there from the start. */
  abstract wavesIn(chunk: number): ChunkWaves | undefined;

  /** Whether waves plant harvested slots again. */
  refills(): boolean {
    return false;
  }

  /** Whether a chunk's plan may sample slots. */
  hasSlots(): boolean {
    return this.cap > 0;
  }

  /** `address` is the parsed id, if it is a slot's. */
  locate(_id: string, address: SlotAddress | undefined): RecordLocation | undefined {
    if (address === undefined || !this.edition.names(address)) return undefined;
    const key = slotKey(address.column, address.row, address.rank);
    const slot = this.edition.findTop(key);
    const chunk = slot === undefined ? undefined : this.chunkOf(slot);
    return chunk === undefined ? undefined : { source: this, chunk, key };
  }

  seenAt(key: number): SeenChunk | undefined {
    return this.tract.chunks.get(key);
  }

  /** About the most things that waves put in a chunk. */
  capacityOf(_key: number, { minX, minZ, maxX, maxZ }: Bounds): number {
    const slots = Math.ceil((maxX - minX) * (maxZ - minZ) * densestOf(this.layer.rules));
    return Math.min(this.movesOnRespawn() ? 2 * this.cap : this.cap, slots);
  }

  /** Where a chunk's rays fall. */
  groundOf(key: number): Bounds {
    return widen(this.usedPartOf(key), this.rayReach);
  }

  /** Whether a harvested thing comes back on another slot. */
  movesOnRespawn(): boolean {
    return this.layer.rules.respawnIn === "chunk" && (hasRespawn(this.layer.rules) || this.refills());
  }

  /** The source that chooses its family's slots: its own, unless it is a child. */
  topSource(): PlacementSource {
    return this.parentage?.source ?? this;
  }

  /** How many of a seen chunk's turns stand by a time, in the season that began at `since`. */
  turnsPlanted({ key, stamp, growth, rows }: SeenChunk, time: number, since: number): number {
    const kept = growth?.since === since ? growth.turns : 0;
    if (stamp.isBaked) return Math.max(kept, stamp.cap);
    // A chunk has turns beyond its settled count if a player's taking holds back only a part of it.
    let most = stamp.cap;
    for (const turn of rows?.turns ?? []) if (turn >= most) most = turn + 1;
    return kept >= most ? kept : Math.max(kept, this.turnsDue(key, time, since, most));
  }

  /** How many turns, up to `most`, today's waves have planted in a chunk by a time. */
  turnsDue(key: number, time: number, since: number, most: number): number {
    const waves = this.wavesIn(key);
    if (waves === undefined) return most;
    const nextBirth = birthsOf(waves);
    let turns = 0;
    while (turns < most && since + nextBirth() <= time) turns++;
    return turns;
  }

  eastOf(table: PlacementTable, row: number): number {
    return table.rows[row * ROW_LENGTH + ROW.position];
  }

  northOf(table: PlacementTable, row: number): number {
    return table.rows[row * ROW_LENGTH + ROW.position + this.frame.north];
  }

  heightOf(table: PlacementTable, row: number): number {
    return table.rows[row * ROW_LENGTH + ROW.position + 1];
  }
}
