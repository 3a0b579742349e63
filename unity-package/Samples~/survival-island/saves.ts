import type { Belongings, Castaway } from "./castaway.js";
import type { Island } from "./island.js";

interface Save {
  readonly minerals: string;
  readonly plants: string;
  readonly belongings: Belongings;
}

export function saveGame({ minerals, plants }: Island, { belongings }: Castaway): string {
  return JSON.stringify({ minerals: minerals.save(), plants: plants.save(), belongings } satisfies Save);
}

/** Throws if the save is damaged, and then leaves the game as it was. */
export function loadGame(island: Island, castaway: Castaway, text: string): void {
  const save = JSON.parse(text) as Save;
  const { tree, ore, berries, hunger } = save.belongings;
  if (![tree, ore, berries, hunger].every(Number.isFinite))
    throw new Error("Its belongings are not numbers.");
  const before = island.minerals.save();
  island.minerals.load(save.minerals);
  try {
    island.plants.load(save.plants);
  } catch (error) {
    island.minerals.load(before);
    throw error;
  }
  castaway.belongings = { tree, ore, berries, hunger };
}
