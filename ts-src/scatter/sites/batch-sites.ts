import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes } from "#platform";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import type { NearestPoints } from "../../core/nearest-points.js";
import type { FilterOptions } from "../rules/layer-rules.js";
import { isHeightOnMap, isInSpace } from "../rules/rules.js";
import type { Site } from "../weights/common/site.js";
import type { SlotBatch } from "../slots/slots.js";
import { biomeGaugeOf } from "../weights/biome-mix.js";
import type { GaugeContext, Sites } from "../weights/common/source.js";
import type { Footing, Rim, Stances } from "./stances.js";
import { probeFor } from "./stances.js";
import type { Surroundings } from "./surroundings.js";
import { ALONE } from "./surroundings.js";

export function gaugeContextOf(
  footing: Footing,
  seed: number,
  ground: Ground | undefined,
  options: FilterOptions,
  capacity: number,
): GaugeContext {
  const { common } = footing;
  const context: GaugeContext = {
    owner: `layer "${footing.name}"`,
    seed,
    recipeSeed: common.seed,
    capacity,
    rayHeight: common.rayHeight,
    isHeightOnMap: isHeightOnMap(footing),
    isOnPlanet: common.flat === undefined && common.up !== undefined,
    isInSpace: isInSpace(footing),
    ground: common.flat === undefined ? ground : undefined,
    masks: common.masks,
    functions: options.weights ?? {},
    newProbe: (rays) => probeFor(footing, ground, rays),
    biomeGauge: (names) => biomeGaugeOf(common.biomes, names, context),
  };
  return context;
}

/** A batch of slots with the ground under them, as weights and filters read it. */
export class BatchSites implements Sites {
  count = 0;
  indexes: IndexBuffer;
  surroundings: Surroundings = ALONE;
  readonly xs: NumberBuffer;
  readonly zs: NumberBuffer;
  readonly ys: NumberBuffer;
  readonly hits: NumberBuffer;
  readonly local: NumberBuffer;
  readonly hitOffsets: IndexBuffer;

  /** Without `found`, every spot is on the flat plane. */
  constructor(
    private readonly footing: Footing,
    private readonly ground: Ground | undefined,
    batch: SlotBatch,
    found?: Pick<Sites, "hits" | "hitOffsets">,
    readonly stances?: Stances,
  ) {
    this.indexes = allocateIndexes(batch.capacity);
    this.xs = batch.xs;
    this.zs = batch.zs;
    this.hits = found?.hits ?? levelHit(footing.common.level);
    this.ys = batch.ys;
    this.local = stances?.local ?? this.hits;
    this.hitOffsets = found?.hitOffsets ?? allocateIndexes(batch.capacity);
  }

  /** The ground under a spot whose ray hit something. */
  siteAt(index: number): Site {
    const { hits } = this;
    const { name, common } = this.footing;
    const at = this.hitOffsets[index];
    const x = this.xs[index];
    const z = this.zs[index];
    const { frame } = common;
    // A sprite on the XY plane faces the camera.
    const towardViewer = frame.isSideView && this.stances === undefined ? -1 : 1;
    return {
      layer: name,
      position: frame.mapped([x, this.stances === undefined ? hits[at + 1] : this.ys[index], z]),
      normal: frame.mapped([hits[at + 2], hits[at + 3] * towardViewer, hits[at + 4]]),
      tag: hits[at] < 0 ? "" : (this.ground?.tagOf(hits[at]) ?? ""),
    };
  }

  reliefAround(radius: number, spokes: number): number[] | undefined {
    const { stances, indexes } = this;
    if (stances === undefined) return undefined;
    const rims: Rim[] = [];
    for (let at = 0; at < this.count; at++) rims.push(stances.rimOf(indexes[at], radius));
    return stances.reliefOf(rims, spokes);
  }

  pointsOf(layer: string, reach: number): NearestPoints | undefined {
    return this.surroundings.pointsOf(layer, reach);
  }
}

function levelHit(level: number): NumberBuffer {
  const hit = allocate(HIT_STRIDE);
  hit[0] = NO_SURFACE;
  hit[1] = level;
  hit[3] = 1;
  return hit;
}
