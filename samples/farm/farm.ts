import type { PlantLayer, Vector3 } from "wildseed";
import type { Entry, GameObject, PrefabsOf } from "wildseed/unity";
import { attach } from "wildseed/unity";

const wildseed = attach();
const DAY = 40;
const YARD = { x: -14, z: -9, width: 28, length: 18 };
const [COOP, TROUGH] = [-10.5, -1].map((x) => ({ x, y: 4, z: 0 }));

// #region recipe
const field = { cells: Array.from({ length: 10 }, () => "########"), x: 4, z: -5 };
const onCells = { chunks: [field], sampler: "cells", spacing: 1, radius: 0.4 } satisfies Partial<PlantLayer>;
// prettier-ignore
const recipe = wildseed.defineWorld({
  seed: 7,
  flat: "xy",
  layers: [
    { name: "fence", chunks: [YARD], along: { line: { path: [[-5, 9], [-5, -4]], width: 1 }, interval: 1 },
      perChunk: 20 },
    { name: "weed", ...onCells, interval: DAY, perChunk: 6, capPerChunk: 30, refill: true },
    { name: "mushroom", chunks: [{ x: -8, z: -6, size: 5 }], perChunk: 4, capPerChunk: 4, startsInactive: true },
    // A stage from 0 would be what a harvest leaves behind.
    { name: "turnip", ...onCells, perChunk: 0, stages: [{ name: "sprout", from: 0.001 }] },
    { name: "pumpkin", ...onCells, perChunk: 0, stages: [{ name: "sprout", from: 0.001 }] },
  ],
});
// #endregion

// #region entry
interface Fields extends PrefabsOf<typeof recipe>, Record<`chicken${number}`, GameObject> {
  panel: { Show(text: string): void };
}

class Farm {
  farm;
  chickens;
  kept;
  hour = "";

  constructor(readonly entry: Entry<Fields>) {
    this.farm = wildseed.plant(recipe, { prefabs: entry.objects });
    const pecking = { radius: 0.3, speed: 3, range: 1, area: YARD };
    this.chickens = [0, 1, 2, 3].map((at) =>
      wildseed.wander(entry.objects[`chicken${at}`], { ground: "plane", wait: [2, 4], ...pecking }),
    );
    this.kept = entry.keep({ basket: 0 });
  }
  // #endregion

  // #region seasons
  day = (): number => Math.floor(this.farm.time() / DAY);
  isAutumn = (): boolean => this.day() % 4 >= 2;
  isNight = (): boolean => this.farm.time() % DAY > 0.6 * DAY;

  dawn(): void {
    this.farm.setLayerActive("mushroom", this.isAutumn());
    // A turnip that is still in the ground does not outlast the spring.
    if (this.isAutumn()) for (const { id } of this.farm.find(YARD, { layer: "turnip" })) this.farm.remove(id);
  }
  // #endregion

  // #region crops
  sow(): void {
    const free = field.cells
      .flatMap((cells, y) => [...cells].map((_, x): Vector3 => [field.x + x + 0.5, field.z + y + 0.5, 0]))
      .filter((cell) => !this.farm.nearest(cell, { within: 0.5, onlyGrown: false }));
    const layer = this.isAutumn() ? "pumpkin" : "turnip";
    for (const position of free.slice(0, 16)) this.farm.plant({ layer, position, growSeconds: DAY / 2 });
  }

  gather(...layer: ("weed" | "turnip" | "pumpkin" | "mushroom")[]): number {
    return this.farm.find(YARD, { layer }).filter(({ id }) => this.farm.harvest(id)).length;
  }
  // #endregion

  // #region chickens
  sendChickens(): void {
    this.chickens.forEach(async (chicken) => {
      const end = await chicken.goTo(this.isNight() ? COOP : TROUGH);
      if (end === "arrived" && this.isNight()) chicken.pause();
    });
  }
  // #endregion

  // #region clock
  message(order: string): void {
    if (order === "Weed") this.gather("weed");
    if (order === "Sow") this.sow();
    if (order === "Reap") this.kept.basket += this.gather("turnip", "pumpkin", "mushroom");
    if (order === "Sleep") this.farm.tickTo((this.day() + 1) * DAY);
    this.update();
  }

  update(): void {
    const hour = `${this.isNight() ? "Night" : "Day"} ${this.day() + 1}, ${this.isAutumn() ? "autumn" : "spring"}`;
    if (hour !== this.hour && !this.isNight()) this.dawn();
    if (hour !== this.hour) this.sendChickens();
    this.hour = hour;
    const weeds = this.farm.find(YARD, { layer: "weed" }).length;
    this.entry.objects.panel.Show(`${hour}, weeds ${weeds}, basket ${this.kept.basket}`);
  }
}

wildseed.registerBehaviour("farm", Farm);
// #endregion
