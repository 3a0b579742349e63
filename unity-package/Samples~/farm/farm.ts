// #region recipe
import type { PlantLayer, Vector3 } from "wildseed";
import type { Entry, GameObject, PrefabsOf } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();
const DAY = 40; // seconds
const YARD = { x: -14, z: -9, width: 28, length: 18 };

const field = { cells: Array.from({ length: 10 }, () => "########"), x: 4, z: -5 };
const onCells = { chunks: [field], sampler: "cells", spacing: 1, radius: 0.4 } satisfies Partial<PlantLayer>;
// prettier-ignore
const recipe = wildseed.defineWorld({
  seed: 7,
  flat: "xy",
  layers: [
    { name: "fence", chunks: [YARD], perChunk: 20,
      along: { line: { path: [[-5, 9], [-5, -4]], width: 1 }, interval: 1 } },
    { name: "weed", ...onCells, interval: DAY, perChunk: 6, capPerChunk: 30, refill: true },
    { name: "mushroom", chunks: [{ x: -8, z: -6, size: 5 }], perChunk: 4, capPerChunk: 4,
      startsInactive: true },
    // A stage from 0 would be what a harvest leaves behind.
    { name: "turnip", ...onCells, perChunk: 0, stages: [{ name: "sprout", from: 0.001 }] },
    { name: "pumpkin", ...onCells, perChunk: 0, stages: [{ name: "sprout", from: 0.001 }] },
  ],
});
// #endregion

// #region behaviour
interface Fields extends PrefabsOf<typeof recipe>, Record<`chicken${number}`, GameObject> {
  panel: { Show(text: string): void };
}

const buttons: Partial<Record<string, (farm: Farm) => void>> = {};
const routines: ((farm: Farm) => Promise<void>)[] = [];

class Farm {
  readonly objects;
  readonly score;
  readonly world;

  constructor({ objects, keep }: Entry<Fields>) {
    this.objects = objects;
    this.score = keep({ basket: 0 });
    this.world = wildseed.plant(recipe, { prefabs: objects });
  }

  async start() {
    await Promise.all(routines.map((routine) => routine(this)));
  }

  message(label: string) {
    buttons[label]?.(this);
  }
}

wildseed.registerBehaviour("farm", Farm);
// #endregion

// #region clock
const dayOf = (farm: Farm) => Math.floor(farm.world.time() / DAY);
const isNight = (farm: Farm) => farm.world.time() % DAY > 0.6 * DAY;
const isAutumn = (farm: Farm) => dayOf(farm) % 4 >= 2;

buttons.Sleep = (farm) => farm.world.tickTo((dayOf(farm) + 1) * DAY);

routines.push(async (farm) => {
  for (;;) {
    const date = `${isNight(farm) ? "Night" : "Day"} ${dayOf(farm) + 1}`;
    const season = isAutumn(farm) ? "autumn" : "spring";
    const weeds = farm.world.find(YARD, { layer: "weed" }).length;
    farm.objects.panel.Show(`${date}, ${season}, weeds ${weeds}, basket ${farm.score.basket}`);
    await wildseed.nextFrame();
  }
});
// #endregion

// #region crops
const cellCentres = field.cells.flatMap((row, y) =>
  [...row].map((_, x): Vector3 => [field.x + x + 0.5, field.z + y + 0.5, 0]),
);

buttons.Sow = (farm) => {
  const layer = isAutumn(farm) ? "pumpkin" : "turnip";
  const isFree = (cell: Vector3) => !farm.world.nearest(cell, { within: 0.5, onlyGrown: false });
  for (const position of cellCentres.filter(isFree).slice(0, 16))
    farm.world.plant({ layer, position, growSeconds: DAY / 2 });
};

buttons.Reap = ({ world, score }) => {
  for (const { id } of world.find(YARD, { layer: ["turnip", "pumpkin", "mushroom"] }))
    if (world.harvest(id)) score.basket++;
};

buttons.Weed = ({ world }) => {
  for (const { id } of world.find(YARD, { layer: "weed" })) world.harvest(id);
};
// #endregion

// #region seasons
async function until(isSo: () => boolean) {
  while (!isSo()) await wildseed.nextFrame();
}

routines.push(async (farm) => {
  for (;;) {
    await until(() => isAutumn(farm));
    farm.world.setLayerActive("mushroom", true);
    for (const { id } of farm.world.find(YARD, { layer: "turnip" })) farm.world.remove(id);

    await until(() => !isAutumn(farm));
    farm.world.setLayerActive("mushroom", false);
  }
});
// #endregion

// #region chickens
const COOP = { x: -10.5, y: 4, z: 0 };
const TROUGH = { x: -1, y: 4, z: 0 };

for (const number of [0, 1, 2, 3]) {
  routines.push(async (farm) => {
    const pecking = { radius: 0.3, speed: 3, range: 1, area: YARD };
    const body = farm.objects[`chicken${number}`];
    const chicken = wildseed.wander(body, { ground: "plane", wait: [2, 4], ...pecking });
    for (;;) {
      void chicken.goTo(TROUGH);
      await until(() => isNight(farm));
      if ((await chicken.goTo(COOP)) === "arrived") chicken.pause();
      await until(() => !isNight(farm));
    }
  });
}
// #endregion
