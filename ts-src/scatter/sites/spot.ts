import { allocateIndexes } from "#platform";
import type { Ground } from "../../core/ground.js";
import { NO_SURFACE } from "../../core/ground.js";
import { SlotBatch } from "../slots/slots.js";
import type { Footing } from "./batch-sites.js";
import { BatchSites, probeFor } from "./batch-sites.js";
import type { GroundProbe } from "../../core/ground-probe.js";

/** One spot at a time, for reading weights and biomes there whatever a layer's other rules say. */
export class Spot {
  readonly sites: BatchSites;
  private readonly probe?: GroundProbe;

  constructor(
    private readonly footing: Footing,
    ground: Ground | undefined,
  ) {
    const probe = probeFor(footing, ground, 1);
    const found = probe === undefined ? undefined : { hits: probe.hits, hitOffsets: allocateIndexes(1) };
    this.probe = probe;
    this.sites = new BatchSites(footing, ground, new SlotBatch(1), found);
    this.sites.count = 1;
  }

  moveTo(x: number, z: number): void {
    this.sites.xs[0] = x;
    this.sites.zs[0] = z;
  }

  /** Casts the spot's ray, and returns whether there is ground. */
  findGround(): boolean {
    const { probe, sites } = this;
    if (probe === undefined) return true;
    probe.aim(0, sites.xs[0], this.footing.common.rayHeight, sites.zs[0]);
    probe.cast(1);
    return probe.hits[0] !== NO_SURFACE;
  }
}
