import type { Entry, UnityObject } from "wildseed/unity";
import { attach } from "wildseed/unity";
import { Castaway } from "./castaway.js";
import type { Island } from "./island.js";
import { buildIsland } from "./island.js";
import { loadGame, saveGame } from "./saves.js";

/** The methods of ScriptedSample.cs. */
interface Panel {
  Show(text: string): void;
  WriteSave(save: string): void;
  ReadSave(): string;
}

const NIGHT = 120;
const wildseed = attach();

/** Returns what to tell the player. */
function obey(order: string, island: Island, castaway: Castaway, panel: Panel): string {
  if (order === "Save") {
    panel.WriteSave(saveGame(island, castaway));
    return "Saved.";
  }
  if (order === "Sleep") {
    island.minerals.advance(NIGHT);
    island.plants.advance(NIGHT);
    return "It is morning, and everything has grown back.";
  }
  if (panel.ReadSave() === "") return "There is no save yet.";
  try {
    loadGame(island, castaway, panel.ReadSave());
    return "Loaded.";
  } catch (error) {
    return `The save is damaged, so the game goes on as it was. ${String(error)}`;
  }
}

class SurvivalIsland {
  private readonly island: Island;
  private readonly castaway: Castaway;
  private readonly panel: Panel;
  private news = "";

  constructor({ objects }: Entry<{ panel: Panel } & Record<string, UnityObject>>) {
    this.panel = objects.panel;
    this.island = buildIsland(wildseed, objects);
    this.castaway = new Castaway(this.island);
  }

  async start(): Promise<void> {
    for (;;) {
      this.show();
      await wildseed.wait(1);
      this.castaway.liveOneSecond();
    }
  }

  message(order: string): void {
    this.news = obey(order, this.island, this.castaway, this.panel);
    this.show();
  }

  private show(): void {
    const { tree, ore, berries, hunger } = this.castaway.belongings;
    const state = this.castaway.isStarving() ? " (starving)" : "";
    this.panel.Show(`Wood ${tree}, ore ${ore}, meals ${berries}, hunger ${hunger}${state}\n${this.news}`);
  }
}

wildseed.registerBehaviour("survivalIsland", SurvivalIsland);
