// A town of 144 houses, 200 m across, whose workers are all sent somewhere at once.
import { combine, HASH_RANGE } from "../../core/hash.js";
import type { Crowd, Vector3 } from "../../index.js";
import { createHerd } from "../../index.js";

const BLOCKS = 12;
const PITCH = 16.5;
const SIDE = BLOCKS * PITCH;

const random = (draw: number): number => combine(7, draw) / HASH_RANGE;

export const HOUSES = Array.from({ length: BLOCKS * BLOCKS }, (_, index) => ({
  x: (index % BLOCKS) * PITCH + 2 + 2 * random(4 * index),
  y: Math.floor(index / BLOCKS) * PITCH + 2 + 2 * random(4 * index + 1),
  width: 7 + 4 * random(4 * index + 2),
  height: 7 + 4 * random(4 * index + 3),
}));

function spotsInTheStreets(count: number): Vector3[] {
  const spots: Vector3[] = [];
  for (let draw = 1000; spots.length < count; draw += 2) {
    const [x, y] = [1 + (SIDE - 2) * random(draw), 1 + (SIDE - 2) * random(draw + 1)];
    const isIndoors = HOUSES.some(
      (house) =>
        x > house.x - 1 && x < house.x + house.width + 1 && y > house.y - 1 && y < house.y + house.height + 1,
    );
    if (!isIndoors && spots.every((spot) => Math.hypot(spot[0] - x, spot[1] - y) > 1.2))
      spots.push([x, y, 0]);
  }
  return spots;
}

/** Gives the work to time: the orders, and every search that they need. It returns how many workers have a way. */
export function prepareOrders(obstacles: Crowd, workers: number): () => number {
  const spots = spotsInTheStreets(2 * workers);
  const bounds = { x: 0, y: 0, width: SIDE, height: SIDE };
  const herd = createHerd({ agents: workers, bounds, wait: 1000 }, { obstacles });
  const agents = herd.agents().map((agent) => ({ agent, position: spots[agent], draws: 0, wait: 1000 }));
  herd.restore({ version: 1, agents });
  return () => {
    for (const agent of herd.agents()) herd.system.goTo(agent, spots[workers + agent]);
    herd.tick(0);
    return herd.agents().filter((agent) => herd.system.status(agent).cause === "sent").length;
  };
}
