import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes, NumberMap } from "#platform";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { cosDegrees } from "../../core/math.js";
import type { Rules } from "../rules/rules.js";
import type { SlotBatch } from "../slots/slots.js";
import { GroundProbe } from "../../core/ground-probe.js";
import type { Rims } from "./evenness.js";
import { rimsOf } from "./evenness.js";
import type { Verdict } from "./rejection.js";

// Level ground must pass a slope limit of 0, though its float32 normal can be a step short of 1.
const NORMAL_SLACK = 1.3e-7;

/** The rules that need rays. Each asks the engine only about the slots that have passed so far. */
export class GroundRules {
  /** The ground under slot `index` starts at `hitOffsets[index]`, for slots that got as far as a ray. */
  readonly hits: NumberBuffer;
  readonly hitOffsets: IndexBuffer;
  /** The slots that have passed so far. */
  readonly survivors: IndexBuffer;
  private readonly centre: GroundProbe;
  private readonly blockers?: GroundProbe;
  private readonly rims?: Rims;
  private survivorCount = 0;
  private readonly hasTagBySurface = new NumberMap<boolean>();

  constructor(
    private readonly rules: Rules,
    private readonly ground: Ground,
    private readonly batch: SlotBatch,
    private readonly verdicts: Verdict[],
  ) {
    const { capacity } = batch;
    const bottom = rules.common.rayHeight - rules.common.rayDepth;
    const query = { layerMask: rules.layerMask, hitTriggers: false, bottom };
    this.centre = new GroundProbe(ground, query, rules.surface, capacity);
    if (rules.blockingMask !== 0) {
      const blocking = { layerMask: rules.blockingMask, hitTriggers: true, bottom };
      this.blockers = new GroundProbe(ground, blocking, "top", capacity);
    }
    this.rims = rimsOf(rules, ground, query, capacity);
    this.hits = this.centre.hits;
    this.hitOffsets = allocateIndexes(capacity);
    this.survivors = allocateIndexes(capacity);
  }

  /** Overrules the verdict of each valid slot that the ground does not suit. Returns how many survive. */
  apply(): number {
    this.castCentres();
    this.checkHits();
    if (this.blockers !== undefined) this.checkBlockers(this.blockers);
    if (this.rules.terrainLayers.length > 0) this.checkTerrainLayers();
    if (this.rims !== undefined) this.checkRims(this.rims);
    return this.survivorCount;
  }

  private castCentres(): void {
    const { verdicts, survivors, hitOffsets } = this;
    const { xs, zs, count } = this.batch;
    const rays = this.centre.rays;
    const top = this.rules.common.rayHeight;
    let cast = 0;
    for (let index = 0; index < count; index++) {
      if (verdicts[index] !== "valid") continue;
      const at = cast * 3;
      rays[at] = xs[index];
      rays[at + 1] = top;
      rays[at + 2] = zs[index];
      hitOffsets[index] = cast * HIT_STRIDE;
      survivors[cast] = index;
      cast++;
    }
    this.survivorCount = cast;
    this.centre.cast(cast);
  }

  private checkHits(): void {
    const { rules, hits, verdicts, survivors, survivorCount } = this;
    const minHeight = rules.minHeight ?? -Infinity;
    const maxHeight = rules.maxHeight ?? Infinity;
    const leastUp = cosDegrees(rules.maxSlope) - (rules.maxSlope === 0 ? NORMAL_SLACK : 0);
    const mostUp = rules.minSlope === 0 ? Infinity : cosDegrees(rules.minSlope);
    let lastTagged = NO_SURFACE;
    const isAnyTag = rules.tags.length === 0;
    let kept = 0;
    for (let ray = 0; ray < survivorCount; ray++) {
      const at = ray * HIT_STRIDE;
      const surface = hits[at];
      const height = hits[at + 1];
      const up = hits[at + 3];
      if (surface === NO_SURFACE) verdicts[survivors[ray]] = "noGround";
      else if (height < minHeight || height > maxHeight) verdicts[survivors[ray]] = "height";
      else if (up < leastUp || up > mostUp) verdicts[survivors[ray]] = "slope";
      else if (isAnyTag || surface === lastTagged || this.hasTag(surface)) {
        lastTagged = surface;
        survivors[kept] = survivors[ray];
        kept++;
      } else verdicts[survivors[ray]] = "tag";
    }
    this.survivorCount = kept;
    this.hasTagBySurface.clear();
  }

  private hasTag(surface: number): boolean {
    const hasTag = this.hasTagBySurface.get(surface) ?? this.rules.tags.includes(this.ground.tagOf(surface));
    this.hasTagBySurface.set(surface, hasTag);
    return hasTag;
  }

  private checkBlockers(probe: GroundProbe): void {
    const { hits, hitOffsets, survivors, survivorCount } = this;
    if (survivorCount === 0 || this.ground.hasColliders?.(this.rules.blockingMask) === false) return;
    const { xs, zs } = this.batch;
    const top = this.rules.common.rayHeight;
    for (let ray = 0; ray < survivorCount; ray++) probe.aim(ray, xs[survivors[ray]], top, zs[survivors[ray]]);
    probe.cast(survivorCount);
    const found = probe.hits;
    this.rejectWhere("blocked", (ray, index) => {
      const at = ray * HIT_STRIDE;
      return found[at] !== NO_SURFACE && found[at + 1] >= hits[hitOffsets[index] + 1];
    });
  }

  private checkTerrainLayers(): void {
    const { hits, hitOffsets, survivors, survivorCount: count } = this;
    if (count === 0) return;
    const points = allocate(count * 3);
    const weights = allocate(count);
    const sums = allocate(count);
    for (let point = 0; point < count; point++) {
      points[point * 3] = hits[hitOffsets[survivors[point]]];
      points[point * 3 + 1] = this.batch.xs[survivors[point]];
      points[point * 3 + 2] = this.batch.zs[survivors[point]];
    }
    for (const name of this.rules.terrainLayers) {
      this.ground.terrainLayerWeights?.(name, points, count, weights);
      for (let point = 0; point < count; point++) sums[point] += weights[point];
    }
    this.rejectWhere("terrainLayer", (point) => sums[point] < this.rules.minTerrainWeight);
  }

  private checkRims(rims: Rims): void {
    const { hits, hitOffsets, survivors, survivorCount } = this;
    const { xs, zs } = this.batch;
    for (let rim = 0; rim < survivorCount; rim++) rims.aim(rim, xs[survivors[rim]], zs[survivors[rim]]);
    rims.cast(survivorCount);
    this.rejectWhere("uneven", (rim, index) => rims.isUneven(rim, hits, hitOffsets[index]));
  }

  private rejectWhere(
    verdict: Verdict,
    fails: (this: void, survivor: number, index: number) => boolean,
  ): void {
    const { survivors, survivorCount } = this;
    let kept = 0;
    for (let survivor = 0; survivor < survivorCount; survivor++) {
      const index = survivors[survivor];
      if (fails(survivor, index)) this.verdicts[index] = verdict;
      else {
        survivors[kept] = index;
        kept++;
      }
    }
    this.survivorCount = kept;
  }
}
