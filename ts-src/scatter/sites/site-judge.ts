import type { IndexBuffer } from "#platform";
import { allocateIndexes } from "#platform";
import { discTestOf } from "../../core/depth.js";
import type { Figure } from "../../core/figures.js";
import type { GroundProbe } from "../../core/ground-probe.js";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE } from "../../core/ground.js";
import { combine, HASH_RANGE } from "../../core/hash.js";
import { badValue } from "../../core/input-error.js";
import { regionOf } from "../../core/region.js";
import { isStanding } from "../slots/point-slots.js";
import { callbackNamed } from "../weights/common/callbacks.js";
import type { FilterOptions, SiteFilter } from "../rules/layer-rules.js";
import type { Common, Rules } from "../rules/rules.js";
import { castsRays, familyOf, isHeightOnMap, isInSpace, isTurned, layerSeed } from "../rules/rules.js";
import { DRAW, SlotBatch } from "../slots/slots.js";
import type { GaugeContext } from "../weights/common/source.js";
import { Weigher } from "../weights/weigher.js";
import { BatchSites, gaugeContextOf } from "./batch-sites.js";
import type { ClumpMask } from "./clump-mask.js";
import { clumpMaskOf } from "./clump-mask.js";
import { GroundRules } from "./ground-rules.js";
import type { Verdict } from "./rejection.js";
import { probeFor, Stances } from "./stances.js";
import type { Surroundings } from "./surroundings.js";
import { ALONE } from "./surroundings.js";
import { Thinning } from "./thinning.js";

function filterOf({ filter, name }: Rules, { filters }: FilterOptions): SiteFilter | undefined {
  if (filter === undefined) return undefined;
  return callbackNamed(filter, filters ?? {}, `The filter of layer "${name}"`, "leave it empty");
}

export function requireGround({ flat }: Common, ground: Ground | undefined): void {
  if (flat === undefined && ground === undefined)
    throw badValue("The ground", ground, 'Pass one, or set flat to "xz" or "xy".');
}

/** The setting for which a layer casts rays in any direction, with its value. */
function needOfRays(rules: Rules): readonly [field: string, value: unknown] | undefined {
  const { surface, given: points, children, common, isSpatial, around } = rules;
  if (!isTurned(rules) || around !== undefined) return undefined;
  if (surface === "all") return ["surface", surface];
  if (!isSpatial) return ["up", common.up];
  const isAllGiven = children.length === 0 && points?.list.every((point) => isStanding(point)) === true;
  return isAllGiven || common.flat !== undefined ? undefined : ["points", points?.list];
}

function checkRays(rules: Rules, ground: Ground | undefined): void {
  const need = needOfRays(rules);
  if (need === undefined || (ground?.castRays !== undefined && ground.findOverlaps !== undefined)) return;
  const fix =
    ground === undefined
      ? "It needs a ground with 2D colliders. Pass one."
      : "This ground only casts down. Give it castRays and findOverlaps, or remove the field.";
  throw badValue(`${need[0]} of layer "${rules.name}"`, need[1], fix);
}

/** Throws if a layer or one of its children asks for something that the ground or the options cannot give. */
export function checkNeeds(layer: Rules, ground: Ground | undefined, options: FilterOptions): void {
  for (const rules of familyOf(layer)) {
    filterOf(rules, options);
    requireGround(rules.common, ground);
    checkRays(rules, ground);
    const isPainted = rules.common.flat !== undefined || ground?.terrainLayerWeights !== undefined;
    if (rules.terrainLayers.length > 0 && !isPainted) {
      const field = `terrainLayers of layer "${rules.name}"`;
      throw badValue(field, rules.terrainLayers, "This ground has no painted layers. Remove the field.");
    }
    // Only these can fail to be made. The others are left for later, since some take time.
    const doubtful = [...rules.weights, ...rules.scaleBy];
    if (doubtful.some(({ by }) => by === "biome"))
      for (const { weights } of rules.common.biomes) doubtful.push(...weights);
    const needy = doubtful.filter(({ by }) => by === "paint" || by === "function");
    if (needy.length > 0) new Weigher(needy, gaugeContextOf(rules, 0, ground, options, 1));
  }
}

/** Runs a layer's rules over a batch of slots. Fill `batch`, call `judge`, and `confirm` each slot in turn. */
export class SiteJudge {
  readonly batch: SlotBatch;
  readonly verdicts: Verdict[] = [];
  /** The batch with the ground under its valid slots. */
  readonly sites: BatchSites;
  readonly gaugeContext: GaugeContext;
  /** The slots to place, as the caller lists them for the poser. */
  readonly chosen: IndexBuffer;
  readonly filter?: SiteFilter;
  /** For a turned layer. */
  readonly stances?: Stances;
  private readonly groundRules?: GroundRules;
  /** For any other that keeps a distance in space, to find each slot's y first. */
  private readonly heights?: GroundProbe;
  private readonly exclusions?: Figure;
  private readonly clumpMask?: ClumpMask;
  private readonly fitsArea?: (this: void, x: number, z: number) => boolean;
  private readonly thinning?: Thinning;
  private readonly weighed: IndexBuffer;

  constructor(
    readonly rules: Rules,
    ground: Ground | undefined,
    options: FilterOptions,
    capacity: number,
  ) {
    checkNeeds(rules, ground, options);
    const { common, area, keepInside } = rules;
    this.batch = new SlotBatch(capacity);
    this.chosen = allocateIndexes(capacity);
    this.filter = filterOf(rules, options);
    this.clumpMask = clumpMaskOf(rules);
    const excluded = common.exclude.concat(rules.exclude);
    if (excluded.length > 0) this.exclusions = regionOf(excluded);
    // A child's slots come from its parent, and so may lie outside the area.
    if (area !== undefined && (keepInside || rules.around !== undefined))
      this.fitsArea = discTestOf(area, keepInside ? rules.radius : 0);
    const solid = castsRays(rules) ? ground : undefined;
    if (isTurned(rules)) this.stances = new Stances(rules, solid, this.batch);
    else if (rules.looksInSpace) this.heights = probeFor(rules, ground, capacity);
    if (solid !== undefined)
      this.groundRules = new GroundRules(rules, solid, this.batch, this.verdicts, this.stances);
    this.sites = new BatchSites(rules, ground, this.batch, this.stances ?? this.groundRules, this.stances);
    this.weighed = this.sites.indexes;
    this.gaugeContext = gaugeContextOf(rules, layerSeed(rules), ground, options, capacity);
    if (rules.weights.length > 0)
      this.thinning = new Thinning(new Weigher(rules.weights, this.gaugeContext), this.batch, this.verdicts);
  }

  /** Runs every built-in rule. The user's filter waits for `confirm`, so that it sees no surplus slot. */
  judge(surroundings: Surroundings = ALONE): void {
    const { sites, thinning, groundRules } = this;
    sites.surroundings = surroundings;
    sites.indexes = this.weighed;
    if (this.stances !== undefined || surroundings !== ALONE) this.locate();
    this.judgeFromAbove(surroundings);
    if (isHeightOnMap(this.rules)) this.judgeUprightHeights();
    thinning?.begin(sites);
    if (groundRules !== undefined) {
      sites.count = groundRules.apply();
      sites.indexes = groundRules.survivors;
    }
    thinning?.finish(sites);
  }

  /** Finds where each slot of the batch lies in space, if the layer needs that before its rules run. */
  locate(): void {
    const { heights, batch } = this;
    this.stances?.find();
    if (heights === undefined) return;
    for (let index = 0; index < batch.count; index++)
      heights.aim(index, batch.xs[index], this.rules.common.rayHeight, batch.zs[index]);
    heights.cast(batch.count);
    for (let index = 0; index < batch.count; index++) batch.ys[index] = heights.hits[index * HIT_STRIDE + 1];
  }

  /** A judged slot's final verdict. */
  confirm(index: number): Verdict {
    const verdict = this.verdicts[index];
    if (verdict !== "valid" || this.filter === undefined) return verdict;
    const answer: unknown = this.filter(this.sites.siteAt(index));
    if (typeof answer === "boolean") return answer ? "valid" : "filter";
    throw badValue(`The answer of the filter of layer "${this.rules.name}"`, answer, "Return true or false.");
  }

  private judgeUprightHeights(): void {
    const { verdicts } = this;
    const { minHeight, maxHeight } = this.rules;
    const { zs, count } = this.batch;
    for (let index = 0; (minHeight ?? maxHeight) !== undefined && index < count; index++) {
      const isOutside = zs[index] < (minHeight ?? -Infinity) || zs[index] > (maxHeight ?? Infinity);
      if (isOutside && verdicts[index] === "valid") verdicts[index] = "height";
    }
  }

  private judgeFromAbove({ isCrowded }: Surroundings): void {
    const { verdicts, exclusions, clumpMask, fitsArea } = this;
    const { xs, ys, zs, tiles, ranks, count } = this.batch;
    const hasYs = isInSpace(this.rules);
    const hasSolidNoise = hasYs || this.gaugeContext.isOnPlanet;
    for (let index = 0; index < count; index++) verdicts[index] = "valid";
    if ((exclusions ?? fitsArea ?? clumpMask ?? isCrowded) === undefined) return;
    for (let index = 0; index < count; index++) {
      const x = xs[index];
      const z = zs[index];
      if (exclusions !== undefined && exclusions.contains(x, z, hasYs ? ys[index] : undefined))
        verdicts[index] = "excluded";
      else if (fitsArea !== undefined && !fitsArea(x, z)) verdicts[index] = "edge";
      else if (
        clumpMask !== undefined &&
        clumpMask(x, z, hasSolidNoise ? ys[index] : undefined) * HASH_RANGE <=
          combine(tiles[index].hash, ranks[index] + DRAW.clump)
      ) {
        verdicts[index] = "clumps";
      } else if (isCrowded !== undefined && isCrowded(x, z, ys[index], index)) verdicts[index] = "otherLayer";
    }
  }
}
