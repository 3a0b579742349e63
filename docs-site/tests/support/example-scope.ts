// What the API's examples take for granted.
import type { Movers, ScatterRecipe } from "wildseed";
import { createWorld, generateRooms } from "wildseed";
import { createBodies, createGround, createNavigation, sampleHeights } from "wildseed/headless";

export * from "wildseed";
export * from "wildseed/headless";
export * from "wildseed/unity";

export const terrain = sampleHeights({ columns: 41, rows: 41, cellSize: 1 }, () => 0);
export const level = terrain;
export const ground = await createGround(terrain);
export const bodies = await createBodies();
export const navigation = await createNavigation(level);
export const movers: Movers = { locate: () => [5, 0, 5], walk() {}, stop() {} };
export const recipe: ScatterRecipe = {
  area: { x: 20, z: 20, radius: 15 },
  layers: [{ name: "ore", count: 9 }],
};
export const world = createWorld(
  { layers: [{ name: "tree", chunks: [{ x: 20, z: 20, size: 30 }] }] },
  { ground },
);
export const dungeon = generateRooms({ seed: 1, count: 8, separation: "solver" });
export function draw(rooms: unknown): unknown {
  return rooms;
}
