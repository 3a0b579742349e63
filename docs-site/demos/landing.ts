// The front page must show at once, so it loads no engine: the world is flat, and a filter stands in for the rays.
import type { Site, Walker } from "wildseed";
import { createHerd, createWorld } from "wildseed";
import { heightAt, ISLAND } from "./island/terrain.js";
import type { Shown } from "./island/view.js";
import { IslandView } from "./island/view.js";
import { playFrames } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";

const MEADOW = { x: 104, z: 50, radius: 22 };
const HEAD_START = 14;
const SECONDS_TO_GROW = 1.2;
const SECONDS_BETWEEN_HARVESTS = 0.5;

function between(least: number, most: number): (site: Site) => boolean {
  return ({ position: [x, , z] }) => heightAt(x, z) >= least && heightAt(x, z) <= most;
}

function sheepOf({ position: [x, z], heading }: Walker): Shown {
  const half = -Math.atan2(heading[1], heading[0]) / 2;
  return {
    variant: "sheep",
    position: [x, heightAt(x, z), z],
    rotation: [0, Math.sin(half), 0, Math.cos(half)],
    scale: 1,
  };
}

export function start(panel: Panel): void {
  const view = new IslandView(panel, "An island on which trees grow and sheep wander.");
  const waves = {
    chunks: { size: 32, area: ISLAND },
    interval: 1,
    chunksPerWave: 4,
    scale: [0.8, 1.3],
  } as const;
  const world = createWorld({
    seed: 7,
    flat: "xz",
    layers: [
      {
        ...waves,
        name: "tree",
        spacing: 3.5,
        perChunk: [8, 14],
        capPerChunk: 42,
        exclude: MEADOW,
        variants: [{ name: "pine", weight: 2 }, "birch"],
        filter: between(2.5, 13),
        respawn: [10, 16],
        stages: [
          { name: "stump", from: 0 },
          { name: "sapling", from: 0.5 },
        ],
      },
      { ...waves, name: "ore", spacing: 5, capPerChunk: 12, filter: between(15, 28) },
      { ...waves, name: "rock", spacing: 4, capPerChunk: 12, filter: between(0, 2) },
      { ...waves, name: "flower", spacing: 2, radius: 0.2, capPerChunk: 25, filter: between(3, 8) },
    ],
  });
  const herd = createHerd({
    seed: 7,
    agents: 14,
    speed: 3,
    home: [MEADOW.x, MEADOW.z, 0],
    leash: MEADOW.radius - 2,
  });
  world.tick(HEAD_START);
  const births = new Map<string, number>();
  world.on(({ type, plant }) =>
    type === "appeared" ? births.set(plant.id, world.time()) : births.delete(plant.id),
  );

  let harvests = 0;
  const advance = (seconds: number): void => {
    world.tick(seconds);
    herd.tick(seconds);
    const plants = world.plants();
    const trees = plants.filter(({ layer }) => layer === "tree");
    // A large prime stride spreads the felling over the island.
    if (world.time() - HEAD_START > (harvests + 1) * SECONDS_BETWEEN_HARVESTS)
      world.harvest(trees[(++harvests * 7919) % trees.length].id);
    const standing = plants.map((plant): Shown => {
      const [x, , z] = plant.position;
      const growth = Math.min((world.time() - (births.get(plant.id) ?? 0)) / SECONDS_TO_GROW + 0.05, 1);
      return { ...plant, position: [x, heightAt(x, z), z], scale: plant.scale * growth };
    });
    view.show([...standing, ...herd.walkers.map(sheepOf)]);
    view.turn(seconds / 30);
    panel.report(["Live", `${trees.length} trees`, `${herd.walkers.length} sheep`]);
  };
  advance(0);
  playFrames(panel, advance);
}
