import type { Ground } from "../core/ground.js";
import { Job } from "../core/job.js";
import { LIMITS } from "../core/limits.js";
import { regionOf } from "../core/region.js";
import type { BiomeShare } from "./biome-map.js";
import { BiomeMap } from "./biome-map.js";
import { ScatteredLand } from "./edited-land.js";
import { applyEdits } from "./placements/apply-edits.js";
import type { OrphanedEdit } from "./placements/edits.js";
import { explainFill } from "./explain-bake.js";
import type { Explanation } from "./explain/explain.js";
import type { Allowance } from "./layer-fill.js";
import { LayerFill } from "./layer-fill.js";
import type { Placement, PlacementTable } from "./placements/placement-table.js";
import type { ScatterSettings } from "./read-recipe.js";
import { readScatterRecipe } from "./read-recipe.js";
import type { ScatterRecipe } from "./recipe.js";
import type { RejectedSlot } from "./rejected-slots.js";
import { listRejectedSlots } from "./rejected-slots.js";
import type { LayerReport, ScatterReport } from "./report.js";
import { idleSettingsIn } from "./rules/idle-settings.js";
import type { FilterOptions } from "./rules/layer-rules.js";
import { thingsInPlace } from "./rules/rules.js";
import type { SpotOrPoint } from "./sites/spot.js";
import { readMapPoint } from "./sites/spot.js";
import { LayerPoints } from "./sites/surroundings.js";

/** A finished scatter. As JSON, it is a placements file. */
export interface ScatterResult {
  /** The format's version. */
  readonly version: 1;
  /** Layer by layer, each in the order of its slots. */
  readonly placements: readonly Placement[];
  /** What was placed, and what fell short. */
  readonly report: ScatterReport;
  /** Says, for each layer, why a spot is bare. It casts a few rays, so the ground must still exist. */
  explain(...spot: SpotOrPoint): Explanation[];
  /** The name of the biome that has most of a spot. Undefined where most of it is in none. */
  biomeAt(x: number, z: number): string | undefined;
  /** Every biome that has a share of a spot, the greatest first. */
  biomesAt(x: number, z: number): BiomeShare[];
}

/** A scatter in progress. One unit of a step's budget is one slot. */
export class ScatterJob extends Job {
  private readonly fills: LayerFill[] = [];
  private readonly allowance: Allowance = { slots: LIMITS.slotsExaminedInAll, placements: LIMITS.placements };
  private finishedLayers = 0;
  private orphanedEdits: OrphanedEdit[] = [];
  private editWarnings: readonly string[] = [];
  private readonly reports: LayerReport[] = [];
  private biomeMap?: BiomeMap;

  /** @internal Use `startScatter`. */
  constructor(
    private readonly settings: ScatterSettings,
    ground: Ground | undefined,
    options: FilterOptions,
  ) {
    super();
    const { layers } = settings;
    const scene = { ground, options, layers, points: new LayerPoints(layers) };
    for (const layer of layers.filter(({ around }) => around === undefined)) {
      const area =
        this.fills.find((other) => other.settings.area === layer.area)?.area ?? regionOf(layer.area);
      this.fills.push(new LayerFill(layer, area, scene));
      this.allowance.placements -= (layer.count ?? 0) * thingsInPlace(layer);
    }
    this.fills[0].begin(this.allowance);
  }

  progress(): number {
    let sum = 0;
    for (const fill of this.fills) sum += fill.progress();
    return sum / this.fills.length;
  }

  /** @internal The placements as numbers, with no object or id made for each. */
  tables(): PlacementTable[] {
    this.requireDone();
    return this.allTables();
  }

  /** What a job that is done placed, and what fell short. */
  report(): ScatterReport {
    this.requireDone();
    const layers = [...this.reports];
    const warnings = idleSettingsIn(this.settings.layers);
    for (const { shortfall } of layers) if (shortfall !== undefined) warnings.push(shortfall.message);
    for (const orphan of this.orphanedEdits) warnings.push(orphan.message);
    return { layers, orphanedEdits: this.orphanedEdits, warnings: warnings.concat(this.editWarnings) };
  }

  /** Says, for each layer, why a spot is bare. */
  explain(...spot: SpotOrPoint): Explanation[] {
    this.requireDone();
    const point = readMapPoint(this.settings.common.frame, spot);
    return this.fills.flatMap((fill) => explainFill(fill, this.settings.edits, point));
  }

  /** The name of the biome that has most of a spot. Undefined where most of it is in none. */
  biomeAt(x: number, z: number): string | undefined {
    return this.biomes().nameAt(x, z);
  }

  /** Every biome that has a share of a spot, the greatest first. */
  biomesAt(x: number, z: number): BiomeShare[] {
    return this.biomes().sharesAt(x, z);
  }

  /** @internal The rejected among each layer's first `most` slots, for the Scene view. */
  rejectedSlots(most: number): RejectedSlot[] {
    this.requireDone();
    const found: RejectedSlot[] = [];
    for (const fill of this.fills) listRejectedSlots(fill, most, found);
    return found;
  }

  /** The placements and the report of a job that is done. */
  result(): ScatterResult {
    const placements: Placement[] = [];
    for (const table of this.tables()) {
      for (let index = 0; index < table.count; index++) placements.push(table.placementAt(index));
    }
    return {
      version: 1,
      placements,
      report: this.report(),
      explain: (...spot) => this.explain(...spot),
      biomeAt: (x, z) => this.biomeAt(x, z),
      biomesAt: (x, z) => this.biomesAt(x, z),
    };
  }

  protected work(budget: number): boolean {
    let left = budget;
    while (this.finishedLayers < this.fills.length) {
      const fill = this.fills[this.finishedLayers];
      if (fill.isFinished()) {
        fill.charge(this.allowance);
        this.reports.push(...fill.reports());
        this.finishedLayers++;
        if (this.finishedLayers < this.fills.length) this.fills[this.finishedLayers].begin(this.allowance);
      } else if (left > 0 && this.state() === "running") left -= fill.advance(left);
      else return false;
    }
    const land = new ScatteredLand(this.fills);
    this.orphanedEdits = applyEdits(this.settings.edits, this.allTables(), land);
    this.editWarnings = land.warnings;
    return true;
  }

  private allTables(): PlacementTable[] {
    return this.fills.flatMap(({ outputs }) => outputs.map(({ table }) => table));
  }

  private biomes(): BiomeMap {
    const { settings, scene } = this.fills[0];
    this.biomeMap ??= new BiomeMap(settings.common, settings.layerMask, scene.ground, scene.options);
    return this.biomeMap;
  }
}

/**
 * Starts a scatter that you step yourself, to spread it over frames.
 * @throws InputError if the recipe is not valid.
 * @example
 * ```ts
 * const job = startScatter(recipe, ground);
 * while (!job.step(5000)) console.log(job.progress());
 * const { placements } = job.result();
 * ```
 */
export function startScatter(recipe: ScatterRecipe, ground?: Ground, options?: FilterOptions): ScatterJob {
  return new ScatterJob(readScatterRecipe(recipe), ground, options ?? {});
}

/**
 * Scatters a recipe's layers over the ground, in one call. A flat recipe needs no ground.
 * @throws InputError if the recipe is not valid.
 * @example
 * ```ts
 * const area = { x: 0, z: 0, width: 500, length: 370 };
 * const { placements } = scatter({ area, layers: [{ name: "ore", count: 99, maxSlope: 30 }] }, ground);
 * ```
 */
export function scatter(recipe: ScatterRecipe, ground?: Ground, options?: FilterOptions): ScatterResult {
  const job = startScatter(recipe, ground, options);
  job.finish();
  return job.result();
}
