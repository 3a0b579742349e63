import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes, NumberMap } from "#platform";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { SpaceProbe } from "../../core/space-probe.js";
import type { Rules } from "../rules/rules.js";
import type { SlotBatch } from "../slots/slots.js";
import { GroundProbe } from "../../core/ground-probe.js";
import type { Rims } from "./evenness.js";
import { RIM_SPOKES, rimsOf } from "./evenness.js";
import type { Verdict } from "./rejection.js";
import type { Stances } from "./stances.js";
import { GIVEN_SURFACE, probeFor, upRangeOf } from "./stances.js";

/** The rules that need rays. Each asks the engine only about the slots that have passed so far. */
export class GroundRules {
  /** The ground under slot `index` starts at `hitOffsets[index]`, for slots that got as far as a ray. */
  readonly hits: NumberBuffer;
  readonly hitOffsets: IndexBuffer;
  /** The slots that have passed so far. */
  readonly survivors: IndexBuffer;
  private readonly centre?: GroundProbe;
  /** As `hits`, against the layer's up. */
  private readonly local: NumberBuffer;
  private readonly blockers?: GroundProbe;
  private readonly covers?: SpaceProbe;
  private readonly rims?: Rims;
  private survivorCount = 0;
  private readonly hasTagBySurface = new NumberMap<boolean>();

  constructor(
    private readonly rules: Rules,
    private readonly ground: Ground,
    private readonly batch: SlotBatch,
    private readonly verdicts: Verdict[],
    /** For a turned layer, which has found its ground before the rules run. */
    private readonly stances?: Stances,
  ) {
    const { capacity } = batch;
    const bottom = rules.common.rayHeight - rules.common.rayDepth;
    const { blockingMask, common } = rules;
    this.survivors = allocateIndexes(capacity);
    this.hitOffsets = stances?.hitOffsets ?? allocateIndexes(capacity);
    if (stances !== undefined) {
      this.hits = stances.hits;
      this.local = stances.local;
      if (blockingMask !== 0) this.covers = new SpaceProbe(ground, common.frame, blockingMask, true);
      return;
    }
    this.centre = probeFor(rules, ground, capacity) as GroundProbe;
    if (blockingMask !== 0)
      this.blockers = new GroundProbe(
        ground,
        { layerMask: blockingMask, hitTriggers: true, bottom },
        "top",
        capacity,
      );
    this.rims = rimsOf(rules, ground, capacity);
    this.hits = this.centre.hits;
    this.local = this.hits;
  }

  /** Overrules the verdict of each valid slot that the ground does not suit. Returns how many survive. */
  apply(): number {
    const { centre, stances } = this;
    if (centre === undefined) this.listValid();
    else this.castCentres(centre);
    this.checkHits();
    if (stances !== undefined) this.checkCover(stances);
    if (this.blockers !== undefined) this.checkBlockers(this.blockers);
    if (this.rules.terrainLayers.length > 0) this.checkTerrainLayers();
    if (this.rims !== undefined) this.checkRims(this.rims);
    if (stances !== undefined) this.checkRelief(stances);
    return this.survivorCount;
  }

  private listValid(): void {
    const { verdicts, survivors } = this;
    this.survivorCount = 0;
    for (let index = 0; index < this.batch.count; index++)
      if (verdicts[index] === "valid") survivors[this.survivorCount++] = index;
  }

  private listSurvivors(): number[] {
    const indexes: number[] = [];
    for (let at = 0; at < this.survivorCount; at++) indexes.push(this.survivors[at]);
    return indexes;
  }

  private checkCover(stances: Stances): void {
    const { rules, covers, ground } = this;
    if (rules.isSpatial && rules.mayBeBuried !== true) {
      const buried = stances.areBuried(this.listSurvivors());
      this.rejectWhere("noGround", (at) => buried[at]);
    }
    if (
      covers === undefined ||
      (!rules.common.frame.isSideView && ground.hasColliders?.(rules.blockingMask) === false)
    )
      return;
    const covered = stances.areCovered(this.listSurvivors(), covers);
    this.rejectWhere("blocked", (at) => covered[at]);
  }

  private checkRelief(stances: Stances): void {
    const { maxUnevenness: limit, radius } = this.rules;
    if (limit === undefined) return;
    const rises = stances.reliefOf(
      this.listSurvivors().map((index) => stances.rimOf(index, radius)),
      RIM_SPOKES,
    );
    this.rejectWhere(
      "uneven",
      (at) => !rises.slice(at * RIM_SPOKES, (at + 1) * RIM_SPOKES).every((rise) => Math.abs(rise) <= limit),
    );
  }

  private castCentres(centre: GroundProbe): void {
    const { verdicts, survivors, hitOffsets } = this;
    const { xs, zs, count } = this.batch;
    const rays = centre.rays;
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
    centre.cast(cast);
  }

  private checkHits(): void {
    const { rules, hits, local, hitOffsets, verdicts, survivors, survivorCount } = this;
    const minHeight = rules.minHeight ?? -Infinity;
    const maxHeight = rules.maxHeight ?? Infinity;
    const [leastUp, mostUp] = upRangeOf(rules);
    let lastTagged = NO_SURFACE;
    const isAnyTag = rules.tags.length === 0;
    let kept = 0;
    for (let ray = 0; ray < survivorCount; ray++) {
      const at = hitOffsets[survivors[ray]];
      const surface = hits[at];
      const height = local[at + 1];
      const up = local[at + 3];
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
    if (surface === GIVEN_SURFACE) return false;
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
