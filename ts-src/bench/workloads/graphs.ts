import type { DungeonRecipe } from "../../index.js";
import { generateRooms, InputError } from "../../index.js";

let links: [number, number][] = [];

/** An engine takes only numbers, so a graph is handed over a link at a time. */
export function link(from: number, to: number): number {
  return links.push([from, to]);
}

let recipe: DungeonRecipe = {};

/** `longest` is the most that a straight link may be, or -1 for corridors that go any way. */
export function prepare(rooms: number, seed: number, effort: number, longest: number): number {
  const graph = {
    ...(longest < 0 ? {} : { straight: true, length: [Math.min(longest, 3), longest] as const }),
    rooms: Array.from({ length: rooms }, (_, room) => ({ name: `r${room}` })),
    links: links.map(([from, to]) => ({ from: `r${from}`, to: `r${to}` })),
  };
  recipe = { seed, effort, size: [5, 11], graph };
  links = [];
  return rooms;
}

/** From the recipe to the tiles. Returns the mean corridor, or 0 if the level is refused. */
export function layOut(): number {
  try {
    const { corridors } = generateRooms(recipe);
    return corridors.reduce((sum, { length = 0 }) => sum + length, 0) / corridors.length;
  } catch (error) {
    if (error instanceof InputError) return 0;
    throw error;
  }
}
