import type { Entry, GameObject } from "wildseed/unity";
import { attach, whenReady } from "wildseed/unity";

const wildseed = attach();
const area = { x: 0, z: 0, width: 100, length: 100 };

class Orchard {
  async start({ objects }: Entry<{ apple: GameObject }>) {
    const orchard = wildseed.spawn(
      { seed: 7, area, layers: [{ name: "apple", count: 40, respawn: 60 }] },
      { prefabs: objects, prewarm: 40 },
    );
    await whenReady(orchard);

    const [first] = orchard.plants();
    orchard.harvest(first.id);
  }
}

wildseed.registerBehaviour("game", Orchard);
