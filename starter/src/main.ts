// This file also runs for an edit-mode bake, so it only registers. Gameplay starts in a behaviour.
import type { Entry, GameObject } from "wildseed/unity";
import { attach, whenReady } from "wildseed/unity";
import { dig, recipe } from "./mine.js";

const wildseed = attach();

// Type "southFacing" in a layer's Filter field.
wildseed.registerFilter("southFacing", (site) => site.normal[2] < 0);

class Game {
  async start(entry: Entry<{ ore: GameObject }>) {
    const mine = wildseed.spawn(recipe, { prefabs: { ore: entry.objects.ore }, loadAtOnce: false });
    const score = entry.keep({ ore: 0 });
    await whenReady(mine);
    for (;;) {
      await wildseed.wait(1);
      if (dig(mine, [50, 0, 50])) console.log(`Ore: ${++score.ore}`);
    }
  }
}

// Type "game" in a Script Entry's Handler field, and list a prefab there as "ore".
wildseed.registerBehaviour("game", Game);
