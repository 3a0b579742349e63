import type * as cs from "../settings/csharp-types.js";
import type { HostedWorld } from "../hosted/hosted-world.js";

/** Says, for each layer of a world, why a spot is bare. */
export function explain(hosted: HostedWorld, time: number, spot: cs.Vector2): cs.Explanation[] {
  return hosted.actAt(time, ({ world }) => world.explain(spot.x, spot.y));
}

/** The same at a point of the world. */
export function explainAt(hosted: HostedWorld, time: number, point: cs.Vector3): cs.Explanation[] {
  return hosted.actAt(time, ({ world }) => world.explain(point));
}

/** The name of the biome that has most of a spot. Empty where most of it is in none. */
export function biomeAt({ world }: HostedWorld, spot: cs.Vector2): string {
  return world.biomeAt(spot.x, spot.y) ?? "";
}

/** Every biome that has a share of a spot, the greatest first. */
export function biomesAt({ world }: HostedWorld, spot: cs.Vector2): cs.BiomeShare[] {
  return world.biomesAt(spot.x, spot.y);
}
