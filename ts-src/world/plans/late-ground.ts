import type { Bounds } from "../../core/bounds.js";
import { enclose, squareAround } from "../../core/bounds.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { GroundProbe } from "../../core/ground-probe.js";
import { floorMod } from "../../core/math.js";
import { SpaceProbe } from "../../core/space-probe.js";
import { moved } from "../../core/vectors.js";
import { SIDES } from "../../scatter/placements/aim.js";
import type { Slot } from "../../scatter/slots/slots.js";
import type { Layer } from "../sources/source.js";
import type { Miss, MissedRay } from "../sources/watched-ground.js";
import type { Plan } from "./plan.js";

/** The most rays that one try casts for a chunk. The next try goes on where it stopped. */
export const RAYS_TO_A_TRY = 32;

/** Whether any of these finds ground now. */
export function findsGround(layer: Pick<Layer, "ground" | "rules">, misses: readonly Miss[]): boolean {
  const { ground, rules } = layer;
  if (ground === undefined || misses.length === 0) return false;
  const { layerMask } = misses[0];
  const rays: MissedRay[] = [];
  const boxes: Bounds[] = [];
  const others: Miss[] = [];
  for (const miss of misses) {
    if (miss.layerMask !== layerMask) others.push(miss);
    else if ("box" in miss) boxes.push(miss.box);
    else rays.push(miss);
  }
  if (boxes.length > 0 && new SpaceProbe(ground, rules.common.frame, layerMask).touches(boxes).includes(true))
    return true;
  if (rays.length === 0) return findsGround(layer, others);
  const bottom = rules.common.rayHeight - rules.common.rayDepth;
  const probe = new GroundProbe(ground, { layerMask, hitTriggers: false, bottom }, "top", rays.length);
  rays.forEach(({ x, top, z }, ray) => probe.aim(ray, x, top, z));
  probe.cast(rays.length);
  return rays.some((_, ray) => probe.hits[ray * HIT_STRIDE] !== NO_SURFACE) || findsGround(layer, others);
}

/** Where a slot's ground would be, if it came. */
export function missOf({ rules }: Layer, { tile: { aim }, x, z }: Slot, top = rules.common.rayHeight): Miss {
  const { layerMask } = rules;
  if (aim === undefined || aim.front === Infinity) return { layerMask, x, top, z };
  const ends = [aim.front, -aim.back].map((depth) => moved(aim.point, SIDES[aim.side], depth));
  return { layerMask, box: enclose(ends.map((end) => squareAround(end[0], end[2], 0.01, end[1]))) };
}

/** Leaves out the boxes that touch ground already, though their ray found no face. Ground would seem to arrive there for ever. */
export function stillMissing(layer: Layer, misses: readonly Miss[]): Miss[] {
  return misses.filter((miss) => !("box" in miss) || !findsGround(layer, [miss]));
}

/** Casts some of a plan's missed rays again, and returns whether the ground has arrived under any. */
export function hasGroundArrived(layer: Layer, plan: Plan, time: number): boolean {
  const { misses, probed } = plan;
  const some: Miss[] = [];
  for (let ray = 0; ray < Math.min(misses.length, RAYS_TO_A_TRY); ray++)
    some.push(misses[floorMod(probed.rays + ray, misses.length)]);
  plan.probed = { time, rays: probed.rays + some.length };
  return findsGround(layer, some);
}
