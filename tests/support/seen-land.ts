import { createWorld } from "../../ts-src/index.js";
import { square } from "./grounds.js";
import { Storeys } from "./storeys.js";
import { sorted } from "./worlds.js";

export const MAP = square(128);
export const layer = (name, rules) => ({ name, chunks: { size: 32, area: MAP }, perChunk: 100, ...rules });
export const IRON = layer("iron", { spacing: 8, radius: 2, capPerChunk: 4 });
export const BUSH = layer("bush", { spacing: 3, radius: 1, capPerChunk: 10 });
export const TREE = layer("tree", { spacing: 4, radius: 1, capPerChunk: 15 });
export const CHEST = { name: "chest", count: 4, distance: [10, 20], spacing: 2 };
export const CAMP = layer("camp", { chunks: { size: 64, area: MAP }, capPerChunk: 1, children: [CHEST] });

/** A world that has loaded, from a save if there is one. `recipe` may be just its layers. */
export function open(recipe, save, { ground = new Storeys(), viewers, ...options } = {}) {
  const world = createWorld(Array.isArray(recipe) ? { layers: recipe } : recipe, { ground, ...options });
  if (viewers !== undefined) world.setViewers(viewers);
  if (save !== undefined) world.restore(save);
  world.tick(0);
  return world;
}

/** What stands, in the order of its ids. */
export const things = (world, name) =>
  sorted(world.plants().filter((plant) => name === undefined || plant.layer === name));

export const places = (world, name) =>
  things(world, name).map(({ id, position, variant }) => ({ id, position, variant }));

export const idsOf = (world, name) => things(world, name).map(({ id }) => id);

export const spotOf = ({ position: [x, , z] }, radius) => ({ x, z, radius });
