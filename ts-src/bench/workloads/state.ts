// A world's state under long play: a field that is sown and reaped, and a save of many harvests.
import type { Job, World } from "../../index.js";
import { createWorld } from "../../index.js";

const FIELD_SIDE = 20;
const MINE_SIDE = 2000;

let world: World;
let job: Job;
let packed = "";

function newMine(): World {
  const area = { x: 0, z: 0, width: MINE_SIDE, length: MINE_SIDE };
  const ore = { name: "ore", chunks: { size: 50, area }, perChunk: 125, capPerChunk: 125, spacing: 2 };
  return createWorld({ flat: "xz", layers: [{ ...ore, respawn: [1e5, 2e5] }] });
}

export function newField(): number {
  world = createWorld({ flat: "xz", layers: [{ name: "wheat", chunks: { size: 32 }, perChunk: 0 }] });
  world.setViewers([[0, 0, 0]]);
  return 0;
}

/** Plants and harvests the whole field until `count` are done. Returns the size of the save then. */
export function farm(count: number): number {
  for (let done = 0; done < count; done += FIELD_SIDE * FIELD_SIDE) {
    const ids: string[] = [];
    for (let x = 0; x < FIELD_SIDE; x++)
      for (let z = 0; z < FIELD_SIDE; z++)
        ids.push(world.plant({ layer: "wheat", position: [x, 0, z], growSeconds: 5 }));
    world.tick(5);
    for (const id of ids) world.harvest(id);
  }
  return world.savePacked().length;
}

export function plantOnOneSpot(count: number): number {
  world = createWorld({
    flat: "xz",
    layers: [{ name: "oak", chunks: [{ x: 0, z: 0, size: 50 }], radius: 1 }],
  });
  for (let done = 0; done < count; done++) world.plant({ layer: "oak", position: [10, 0, 10] });
  world.tick(1);
  return count;
}

/** Harvests each thing at a time of its own, and then looks away. Returns how many there were. */
export function emptyMine(): number {
  world = newMine();
  world.tick(0);
  const plants = world.plants();
  for (const { id } of plants) {
    world.tick(0.0173);
    world.harvest(id);
  }
  world.setViewers([]);
  world.tick(0);
  return plants.length;
}

export function jsonSize(): number {
  return world.save().length;
}

export function packedSize(): number {
  packed = world.savePacked();
  return packed.length;
}

export function startSave(): number {
  job = world.startSave();
  return 0;
}

export function startRestore(): number {
  job = world.startRestore(packed);
  return 0;
}

/** Returns 1 when the job is done. */
export function step(budget: number): number {
  return job.step(budget) ? 1 : 0;
}
