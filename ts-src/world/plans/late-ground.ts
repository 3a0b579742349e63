import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { GroundProbe } from "../../core/ground-probe.js";
import { floorMod } from "../../core/math.js";
import type { Layer } from "../sources/source.js";
import type { Miss } from "../sources/watched-ground.js";
import type { Plan } from "./plan.js";

/** The most rays that one try casts for a chunk. The next try goes on where it stopped. */
export const RAYS_TO_A_TRY = 32;

/** Whether any of these rays finds ground now. */
export function findsGround(
  { ground, rules }: Pick<Layer, "ground" | "rules">,
  misses: readonly Miss[],
): boolean {
  if (ground === undefined || misses.length === 0) return false;
  const { layerMask } = misses[0];
  const alike = misses.filter((miss) => miss.layerMask === layerMask);
  const probe = new GroundProbe(
    ground,
    { layerMask, hitTriggers: false, bottom: rules.common.rayHeight - rules.common.rayDepth },
    "top",
    alike.length,
  );
  alike.forEach(({ x, top, z }, ray) => probe.aim(ray, x, top, z));
  probe.cast(alike.length);
  const others = misses.filter((miss) => miss.layerMask !== layerMask);
  return (
    alike.some((_, ray) => probe.hits[ray * HIT_STRIDE] !== NO_SURFACE) ||
    findsGround({ ground, rules }, others)
  );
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
