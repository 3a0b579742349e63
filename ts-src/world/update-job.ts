// What an update does to the land of a real save. It plans all of that land in a world of its own, and shows nothing.
import { NumberSet } from "#platform";
import { Job } from "../core/job.js";
import { squareAround, widen } from "../core/bounds.js";
import type { Vector3 } from "../core/values.js";
import type { ThingRecord } from "./changes/record.js";
import { groundOf } from "./land/edition.js";
import { isSpareTurn } from "./land/seen-chunk.js";
import type { SeenChunk } from "./land/seen-chunk.js";
import type { Tract } from "./land/tract.js";
import { positionAt } from "./plans/footing.js";
import { homeNameOf } from "../planting/groups.js";
import { BakeSource } from "./sources/bake-source.js";
import type { PlacementSource } from "./sources/source.js";
import { planOf } from "./state/lookup.js";
import { keepAsSeen } from "./state/seeing.js";
import type { WorldState } from "./state/world-state.js";

/** What an update does to one layer, in the land that a player has seen. */
export interface LayerUpdate {
  /** The layer's name. For one that is gone, the name that its ids have. */
  readonly name: string;
  /** How many things stand where they stood. */
  readonly stays: number;
  /** How many no longer show, since their layer or their ground is gone or they are excluded. */
  readonly goes: number;
  /** How many are added. */
  readonly comes: number;
}

/** One thing of an update. */
export interface UpdatedThing {
  /** The name of its layer. */
  readonly layer: string;
  /** What the update does to it. */
  readonly fate: "stays" | "goes" | "comes";
  /** Where it stands, or stood. */
  readonly position: Vector3;
}

/** What an update does to a save. Things that are harvested, or that no wave has planted, are left out. */
export interface UpdatePreview {
  /** Each remembered layer, and then each that is gone. */
  readonly layers: readonly LayerUpdate[];
  /** Every thing that those count. */
  readonly things: readonly UpdatedThing[];
  /** The world's warnings after it has loaded the save. */
  readonly warnings: readonly string[];
}

/** In the units of a budget, for each slot of a chunk. */
const ROW_COST = 10;

/** Compares a restored world's seen land with what its recipe makes of that. */
export class UpdateJob extends Job {
  /** The land as it was saved. Planning adds to the world's own. */
  private readonly saved = new Map<Tract, readonly SeenChunk[]>();
  private readonly steps: ((this: void) => number)[] = [];
  private readonly counts = new Map<string, { name: string; stays: number; goes: number; comes: number }>();
  private readonly things: UpdatedThing[] = [];
  private next = 0;

  /** @internal It takes over a state that has loaded the save, and that nothing else uses. */
  constructor(private readonly world: WorldState) {
    super();
    world.streamer.viewers = [];
    for (const tract of world.land.tracts)
      if (tract.chunks.size > 0) this.saved.set(tract, [...tract.chunks.values()]);
    for (const source of world.shared) {
      const { name, remember, isHome } = source.layer.rules;
      if (!remember) continue;
      if (isHome !== true) this.countsOf(name);
      for (const key of this.keysOf(source)) {
        const seen = source.seenAt(key);
        this.steps.push(() => this.compare(source, key, seen));
      }
    }
    this.saved.forEach((chunks, tract) => {
      if (world.layerOnceNamed(tract.edition.idName) === undefined && !this.isOfHomes(tract))
        for (const chunk of chunks) this.steps.push(() => this.listGone(tract, chunk));
    });
  }

  /** How much of the work is done, from 0 to 1. */
  progress(): number {
    return this.steps.length === 0 ? 1 : this.next / this.steps.length;
  }

  /** What stays, goes and comes, once the job is done. */
  result(): UpdatePreview {
    this.requireDone();
    const { world, things } = this;
    const warnings = [...world.orphanStore.orphans.values()].map(({ message }) => message);
    if (this.saved.size === 0)
      warnings.unshift(
        "The save has no seen land. One from before version 2 gains it as a player goes there.",
      );
    return { layers: [...this.counts.values()], things, warnings };
  }

  protected work(budget: number): boolean {
    const { world, steps } = this;
    for (let left = budget; left > 0 && this.next < steps.length; this.next++) {
      const step = steps[this.next];
      left -= ROW_COST * (1 + step());
      // With no viewer, this only drops the plans that are no longer needed.
      world.work(Infinity);
    }
    return this.next === steps.length;
  }

  /** The tracts whose frames are a layer's seen land. A layer that the save has never seen has everyone's. */
  private landOf(source: PlacementSource): Tract[] {
    const family = [source.topSource(), source];
    const own = family.flatMap(({ layer }) => layer.tracts).filter((tract) => this.saved.has(tract));
    return own.length > 0 ? own : [...this.saved.keys()];
  }

  private keysOf(source: PlacementSource): number[] {
    if (source.index !== source.layer.index) return source.layout.allKeys();
    const { layout } = source.topSource();
    const found = new NumberSet();
    const keys: number[] = [];
    for (const tract of this.landOf(source)) {
      for (const chunk of this.saved.get(tract) ?? []) {
        for (const key of layout.keysTouching(widen(tract.frames.boundsOf(chunk.key), -1e-6))) {
          if (!found.has(key)) keys.push(key);
          found.add(key);
        }
      }
    }
    return keys;
  }

  /** Returns how many slots it looked at. */
  private compare(source: PlacementSource, key: number, seen: SeenChunk | undefined): number {
    const { world } = this;
    const chunk = world.chunks.at(source, key);
    const plan = planOf(world, chunk);
    keepAsSeen(world, chunk);
    if (plan === undefined || source.layer.rules.isHome === true) return 0;
    const land = this.landOf(source);
    for (let row = 0; row < plan.table.count; row++) {
      const thing = chunk.newThing(row);
      const { east, north } = thing;
      const { name } = source.layer.rules;
      const isByHand =
        source instanceof BakeSource &&
        source.fixedRowOf(thing.key) !== undefined &&
        !source.isOnItsSlot(source.fixedRowOf(thing.key) ?? 0);
      if ((seen !== undefined && source.tract.uses(seen, thing.key)) || isByHand) {
        if (this.stood(plan.turns[row], isByHand ? undefined : seen, thing.record()))
          this.add(name, thing.hasGround ? "stays" : "goes", positionAt(plan.table, row));
      } else if (!thing.isSpare && land.some((tract) => this.wasSeenAt(tract, east, north, thing.lift())))
        this.add(name, "comes", positionAt(plan.table, row));
    }
    return plan.table.count;
  }

  private wasSeenAt(tract: Tract, x: number, z: number, y?: number): boolean {
    // A chunk that was loaded from the save has its growth, and one that this job has planned has none.
    return tract.reaching(squareAround(x, z, 0, y)).some(({ growth }) => growth !== undefined);
  }

  private listGone(tract: Tract, chunk: SeenChunk): number {
    const { edition } = tract;
    const rows = tract.rowsOf(chunk);
    const { keys, turns, heights } = rows;
    const { frame } = this.world.sources[0];
    keys.forEach((key, row) => {
      if (this.stood(turns[row], chunk, this.world.orphanStore.records.get(edition.idOf(key))))
        this.add(edition.idName, "goes", frame.mapped(groundOf(edition.slotIn(rows, row), heights[row])));
    });
    return keys.length;
  }

  /** A group's homes show nothing. */
  private isOfHomes({ edition }: Tract): boolean {
    return [...this.saved.keys()].some(
      (other) =>
        other.edition.parent?.idName === edition.idName &&
        homeNameOf(other.edition.idName) === edition.idName,
    );
  }

  /** Whether a seen slot had a thing on it when the game was saved. */
  private stood(turn: number, seen: SeenChunk | undefined, record: ThingRecord | undefined): boolean {
    const { state, until = Infinity, lostAt }: Partial<ThingRecord> = record ?? {};
    if (lostAt !== undefined || state === "removed" || state === "vacated") return false;
    if (state !== undefined) return until <= this.world.clock.time;
    return !isSpareTurn(turn) && turn < (seen?.growth?.turns ?? Infinity);
  }

  private countsOf(name: string): { stays: number; goes: number; comes: number } {
    const counts = this.counts.get(name) ?? { name, stays: 0, goes: 0, comes: 0 };
    this.counts.set(name, counts);
    return counts;
  }

  private add(layer: string, fate: UpdatedThing["fate"], position: Vector3): void {
    this.countsOf(layer)[fate]++;
    this.things.push({ layer, fate, position });
  }
}
