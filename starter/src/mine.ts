// Game logic takes a World, and so runs in Unity and in a test alike.
import type { NamesOf, Point, World } from "wildseed";
import { defineScatter } from "wildseed";

export const recipe = defineScatter({
  area: { x: 0, z: 0, width: 100, length: 100 },
  layers: [{ name: "ore", count: 99, spacing: 4, maxSlope: 30, health: 3, respawn: 60 }],
});

/** Strikes the ore nearest to a point. Returns whether that broke it. */
export function dig(mine: World<NamesOf<typeof recipe>>, point: Point): boolean {
  const ore = mine.nearest(point, { layer: "ore" });
  return ore !== undefined && mine.damage(ore.id, 1) === 0;
}
