import type { Entry, GameObject } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();

class Pasture {
  async start({ objects, numbers }: Entry<{ boar: GameObject; trough: GameObject; hunger: number }>) {
    const boar = wildseed.wander(objects.boar, { ground: "plane", leash: 20 });
    for (;;) {
      await wildseed.wait(numbers.hunger);
      if ((await boar.goTo(objects.trough)) === "arrived") await wildseed.wait(3);
    }
  }
}

wildseed.registerBehaviour("pasture", Pasture);
