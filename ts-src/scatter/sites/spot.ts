import { allocateIndexes } from "#platform";
import type { Frame } from "../../core/frame.js";
import type { GroundProbe } from "../../core/ground-probe.js";
import type { Ground } from "../../core/ground.js";
import { NO_SURFACE } from "../../core/ground.js";
import type { Point, Vector3 } from "../../core/values.js";
import { readCoordinate, readPoint } from "../../core/values.js";
import { aimFromAbove, SIDE } from "../placements/aim.js";
import type { Rules } from "../rules/rules.js";
import { castsRays, isTurned } from "../rules/rules.js";
import type { Slot } from "../slots/slots.js";
import { looseSlot, SlotBatch } from "../slots/slots.js";
import { BatchSites } from "./batch-sites.js";
import type { Footing } from "./stances.js";
import { aimNear, probeFor, Stances } from "./stances.js";

/** A place on the map, with its y if that is known and the map is seen from above. */
export type MapPoint = Pick<Slot, "x" | "z" | "y">;

/** An x and a z of the map, or a point of the world. At a point, a layer on all surfaces answers for the nearest face. */
export type SpotOrPoint = readonly [x: number, z: number] | readonly [point: Point];

export function readMapPoint(frame: Frame, [first, z]: SpotOrPoint): MapPoint {
  if (typeof first !== "object" || z !== undefined)
    return { x: readCoordinate(first, "x"), z: readCoordinate(z, "z") };
  return mapPointOf(frame, readPoint(first, "point"));
}

export function mapPointOf(frame: Frame, point: Vector3): MapPoint {
  return { x: point[0], z: point[frame.north], y: frame.isSideView ? undefined : point[1] };
}

/** A slot for a spot. In a spatial layer it is moved to the nearest face within `reach`, or with no y to the top. */
export function slotForSpot(
  rules: Rules,
  ground: Ground | undefined,
  { x, z, y }: MapPoint,
  reach: number,
): Slot {
  const { isSpatial, looksInSpace, common } = rules;
  if (!isSpatial && !looksInSpace) return looseSlot(x, z);
  const point: Vector3 = [x, y ?? 0, z];
  const side = common.frame.isSideView ? SIDE.north : SIDE.top;
  const aim =
    !isSpatial || (y === undefined && common.flat === undefined)
      ? aimFromAbove(x, z)
      : (aimNear(rules, castsRays(rules) ? ground : undefined, point, reach) ?? {
          point,
          side,
          front: 0.001,
          back: 0,
        });
  const spot = new Spot(rules, ground);
  spot.moveTo(looseSlot(x, z, isSpatial ? aim : undefined));
  return { ...spot.slot(), y: spot.sites.ys[0] };
}

/** One spot at a time, for reading weights and biomes there whatever a layer's other rules say. */
export class Spot {
  readonly sites: BatchSites;
  private readonly batch = new SlotBatch(1);
  private readonly probe?: GroundProbe;
  private readonly stances?: Stances;

  constructor(
    private readonly footing: Footing,
    ground: Ground | undefined,
  ) {
    if (isTurned(footing))
      this.stances = new Stances(footing, castsRays(footing) ? ground : undefined, this.batch);
    else this.probe = probeFor(footing, ground, 1);
    const { probe, stances } = this;
    const found = probe === undefined ? stances : { hits: probe.hits, hitOffsets: allocateIndexes(1) };
    this.sites = new BatchSites(footing, ground, this.batch, found, stances);
    this.sites.count = 1;
  }

  /** Returns whether there is ground. With `needsGround` false it casts no ray, and says no. */
  moveTo(slot: Slot, needsGround = true): boolean {
    const { probe, stances, batch } = this;
    batch.count = 0;
    batch.add(slot);
    if (!needsGround) return false;
    stances?.find();
    if (probe === undefined) return stances?.hits[0] !== NO_SURFACE;
    probe.aim(0, slot.x, this.footing.common.rayHeight, slot.z);
    probe.cast(1);
    batch.ys[0] = probe.hits[1];
    return probe.hits[0] !== NO_SURFACE;
  }

  /** Where it is now. */
  slot(): Slot {
    return this.batch.at(0);
  }
}
