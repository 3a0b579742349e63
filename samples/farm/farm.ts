import type { UnityObject } from "wildseed/unity";
import { attach } from "wildseed/unity";

/** A method of ScriptedSample.cs. */
interface Panel {
  Show(text: string): void;
}

const wildseed = attach();
const DAY = 40;
const DAYS_TO_A_SEASON = 2;
const YARD = { x: -14, z: -9, width: 28, length: 18 };
const COOP = [-10.5, 4, 0] as const;
const TROUGH = [-1, 4, 0] as const;

// #region recipe
const field = { cells: Array.from({ length: 10 }, () => "########"), x: 4, z: -5 };
// prettier-ignore
const fenceLine = { path: [[-5, 9], [-5, -4]], width: 1 } as const;
const onCells = { chunks: [field], sampler: "cells", spacing: 1, radius: 0.4 } as const;
// A stage from 0 would be what a harvest leaves behind.
const crop = { ...onCells, perChunk: 0, stages: [{ name: "sprout", from: 0.001 }] };
const recipe = {
  seed: 7,
  flat: "xy",
  layers: [
    { name: "fence", chunks: [YARD], along: { line: fenceLine, interval: 1 }, perChunk: 20 },
    { name: "weed", ...onCells, interval: DAY, perChunk: 6, capPerChunk: 30, refill: true },
    {
      name: "mushroom",
      chunks: [{ x: -8, z: -6, size: 5 }],
      perChunk: 4,
      capPerChunk: 4,
      startsInactive: true,
    },
    { name: "turnip", ...crop },
    { name: "pumpkin", ...crop },
  ],
} as const;
// #endregion

function start(objects: Readonly<Record<string, UnityObject>>): (order: string) => void {
  const farm = wildseed.plant(recipe, { prefabs: objects });

  // #region seasons
  const day = (): number => Math.floor(farm.time() / DAY);
  const isAutumn = (): boolean => Math.floor(day() / DAYS_TO_A_SEASON) % 2 === 1;
  const isNight = (): boolean => farm.time() % DAY > 0.6 * DAY;
  const dawn = (): void => {
    farm.setLayerActive("mushroom", isAutumn());
    // A turnip that is still in the ground does not outlast the spring.
    if (isAutumn()) for (const { id } of farm.find(YARD, { layer: "turnip" })) farm.remove(id);
  };
  // #endregion

  // #region chickens
  const chickens = ["chicken0", "chicken1", "chicken2", "chicken3"].map((name) =>
    wildseed.wander(objects[name], {
      ground: "plane",
      radius: 0.3,
      speed: 3,
      range: 1,
      wait: [2, 4],
      area: YARD,
    }),
  );
  for (const chicken of chickens)
    chicken.on(({ cause }) => cause === "arrived" && isNight() && chicken.pause());
  const sendChickens = (): void => {
    for (const chicken of chickens) {
      chicken.resume();
      chicken.goTo(isNight() ? COOP : TROUGH);
    }
  };
  // #endregion

  // #region crops
  let basket = 0;
  const sow = (): void => {
    const free = field.cells
      .flatMap((cells, row) =>
        [...cells].map((_, column) => [field.x + column + 0.5, field.z + row + 0.5, 0] as const),
      )
      .filter((cell) => farm.nearest(cell, { within: 0.5, onlyGrown: false }) === undefined);
    const layer = isAutumn() ? "pumpkin" : "turnip";
    for (const position of free.slice(0, 16)) farm.plant({ layer, position, growSeconds: DAY / 2 });
  };
  const gather = (layer: string): number =>
    farm.find(YARD, { layer }).filter(({ id }) => farm.harvest(id)).length;
  // #endregion

  // #region clock
  let lastHour = "";
  return (order) => {
    if (order === "Weed") gather("weed");
    if (order === "Sow") sow();
    if (order === "Reap") basket += gather("turnip") + gather("pumpkin") + gather("mushroom");
    if (order === "Sleep") farm.tickTo((day() + 1) * DAY);

    const hour = `${isNight() ? "Night" : "Day"} ${day() + 1}, ${isAutumn() ? "autumn" : "spring"}`;
    if (hour !== lastHour && !isNight()) dawn();
    if (hour !== lastHour) sendChickens();
    lastHour = hour;
    (objects.panel as Panel).Show(
      `${hour}, weeds ${farm.find(YARD, { layer: "weed" }).length}, basket ${basket}`,
    );
  };
  // #endregion
}

let obey: ((order: string) => void) | undefined;
wildseed.registerHandler("farm", (event) => {
  if (event.type === "start") obey = start(event.objects);
  else if (event.type === "message") obey?.(event.message);
});
