import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes } from "#platform";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import type { NearestPoints } from "../../core/nearest-points.js";
import type { FilterOptions } from "../rules/layer-rules.js";
import type { Rules } from "../rules/rules.js";
import { isHeightOnMap } from "../rules/rules.js";
import type { Site } from "../weights/common/site.js";
import type { SlotBatch } from "../slots/slots.js";
import { biomeGaugeOf } from "../weights/biome-mix.js";
import type { GaugeContext, Sites } from "../weights/common/source.js";
import { GroundProbe } from "../../core/ground-probe.js";
import type { Surroundings } from "./surroundings.js";
import { ALONE } from "./surroundings.js";

/** What it takes to find the ground under a spot. */
export type Footing = Pick<Rules, "name" | "common" | "layerMask" | "surface">;

/** Undefined on a flat plane. */
export function probeFor(
  footing: Footing,
  ground: Ground | undefined,
  capacity: number,
): GroundProbe | undefined {
  const { common, layerMask, surface } = footing;
  if (ground === undefined || common.flat !== undefined) return undefined;
  const query = { layerMask, hitTriggers: false, bottom: common.rayHeight - common.rayDepth };
  return new GroundProbe(ground, query, surface, capacity);
}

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
    isHeightOnMap: isHeightOnMap(common),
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
  readonly hits: NumberBuffer;
  readonly hitOffsets: IndexBuffer;

  /** Without `found`, every spot is on the flat plane. */
  constructor(
    private readonly footing: Footing,
    private readonly ground: Ground | undefined,
    batch: SlotBatch,
    found?: Pick<Sites, "hits" | "hitOffsets">,
  ) {
    this.indexes = allocateIndexes(batch.capacity);
    this.xs = batch.xs;
    this.zs = batch.zs;
    this.hits = found?.hits ?? levelHit(footing.common.level);
    this.hitOffsets = found?.hitOffsets ?? allocateIndexes(batch.capacity);
  }

  /** The ground under a spot whose ray hit something. */
  siteAt(index: number): Site {
    const { hits } = this;
    const { name, common } = this.footing;
    const at = this.hitOffsets[index];
    const x = this.xs[index];
    const z = this.zs[index];
    if (common.flat === "xy")
      return { layer: name, position: [x, z, common.level], normal: [0, 0, -1], tag: "" };
    return {
      layer: name,
      position: [x, hits[at + 1], z],
      normal: [hits[at + 2], hits[at + 3], hits[at + 4]],
      tag: hits[at] === NO_SURFACE ? "" : (this.ground?.tagOf(hits[at]) ?? ""),
    };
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
