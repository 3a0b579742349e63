import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes } from "#platform";
import type { Figure } from "../../core/figures.js";
import type { Ground } from "../../core/ground.js";
import { NO_SURFACE } from "../../core/ground.js";
import { combine, HASH_RANGE } from "../../core/hash.js";
import { badValue } from "../../core/input-error.js";
import { regionOf } from "../../core/region.js";
import type { FilterOptions, Site, SiteFilter } from "../rules/layer-rules.js";
import type { Rules } from "../rules/read-rules.js";
import { filterOf } from "../rules/read-rules.js";
import { DRAW } from "../slots/lattice.js";
import { SlotBatch } from "../slots/slot-stream.js";
import type { ClumpMask } from "./clump-mask.js";
import { clumpMaskOf } from "./clump-mask.js";
import { GroundRules } from "./ground-rules.js";
import type { Verdict } from "./rejection.js";

/** Whether a point is too near another layer. */
export type Crowding = (this: void, x: number, z: number) => boolean;

/** Throws if a layer asks for something that the ground or the options cannot give. */
export function checkNeeds(rules: Rules, ground: Ground | undefined, options: FilterOptions): void {
  filterOf(rules, options);
  if (rules.common.flat !== undefined) return;
  if (ground === undefined) throw badValue("The ground", ground, 'Pass one, or set flat to "xz" or "xy".');
  if (rules.terrainLayers.length > 0 && ground.terrainLayerWeights === undefined) {
    const field = `terrainLayers of layer "${rules.name}"`;
    throw badValue(field, rules.terrainLayers, "This ground has no painted layers. Remove the field.");
  }
}

/** Runs a layer's rules over a batch of slots. Fill `batch`, call `judge`, and read `verdicts`. */
export class SiteJudge {
  readonly batch: SlotBatch;
  readonly verdicts: Verdict[] = [];
  /** The ground under a valid slot `index` is the hit that starts at `hitOffsets[index]`. */
  readonly hits: NumberBuffer;
  readonly hitOffsets: IndexBuffer;
  /** The slots to place, as the caller lists them for the poser. */
  readonly chosen: IndexBuffer;
  readonly filter?: SiteFilter;
  private readonly groundRules?: GroundRules;
  private readonly exclusions?: Figure;
  private readonly clumpMask?: ClumpMask;

  constructor(
    readonly rules: Rules,
    private readonly ground: Ground | undefined,
    options: FilterOptions,
    capacity: number,
  ) {
    checkNeeds(rules, ground, options);
    this.batch = new SlotBatch(capacity);
    this.chosen = allocateIndexes(capacity);
    this.filter = filterOf(rules, options);
    this.clumpMask = clumpMaskOf(rules);
    const excluded = rules.common.exclude.concat(rules.exclude);
    if (excluded.length > 0) this.exclusions = regionOf(excluded);
    if (ground !== undefined && rules.common.flat === undefined) {
      this.groundRules = new GroundRules(rules, ground, this.batch, this.verdicts);
    }
    this.hits = this.groundRules?.hits ?? levelHit(rules.common.level);
    this.hitOffsets = this.groundRules?.hitOffsets ?? allocateIndexes(capacity);
  }

  /** Runs every built-in rule. The user's filter waits for `confirm`, so that it sees no surplus slot. */
  judge(isCrowded?: Crowding): void {
    const { verdicts, exclusions, clumpMask } = this;
    const { xs, zs, tiles, ranks, count } = this.batch;
    for (let index = 0; index < count; index++) verdicts[index] = "valid";
    if (exclusions !== undefined || clumpMask !== undefined || isCrowded !== undefined) {
      for (let index = 0; index < count; index++) {
        const x = xs[index];
        const z = zs[index];
        if (exclusions !== undefined && exclusions.contains(x, z)) verdicts[index] = "excluded";
        else if (
          clumpMask !== undefined &&
          clumpMask(x, z) * HASH_RANGE <= combine(tiles[index].hash, ranks[index] + DRAW.clump)
        ) {
          verdicts[index] = "clumps";
        } else if (isCrowded !== undefined && isCrowded(x, z)) verdicts[index] = "otherLayer";
      }
    }
    this.groundRules?.apply();
  }

  /** A judged slot's final verdict. */
  confirm(index: number): Verdict {
    const verdict = this.verdicts[index];
    if (verdict !== "valid" || this.filter === undefined) return verdict;
    const answer: unknown = this.filter(this.siteAt(index));
    if (typeof answer === "boolean") return answer ? "valid" : "filter";
    throw badValue(`The answer of the filter of layer "${this.rules.name}"`, answer, "Return true or false.");
  }

  /** The ground under a judged slot whose ray hit something. */
  siteAt(index: number): Site {
    const { hits, rules } = this;
    const at = this.hitOffsets[index];
    const x = this.batch.xs[index];
    const z = this.batch.zs[index];
    if (rules.common.flat === "xy") {
      return { layer: rules.name, position: [x, z, rules.common.level], normal: [0, 0, -1], tag: "" };
    }
    return {
      layer: rules.name,
      position: [x, hits[at + 1], z],
      normal: [hits[at + 2], hits[at + 3], hits[at + 4]],
      tag: hits[at] === NO_SURFACE ? "" : (this.ground?.tagOf(hits[at]) ?? ""),
    };
  }
}

function levelHit(level: number): NumberBuffer {
  const hit = allocate(5);
  hit[0] = NO_SURFACE;
  hit[1] = level;
  hit[3] = 1;
  return hit;
}
