// Streamed worlds on hills. The last release runs this file too.
import type { Ground, PlantLayer, World, WorldOptions } from "../../index.js";
import { createWorld, HIT_STRIDE, NO_SURFACE, RAY_STRIDE, scatter } from "../../index.js";

let rays = 0;
let reach = 0;
let world: World;
let baked: WorldOptions["baked"];

const hills: Ground = {
  castDown(query, origins, count, hits) {
    rays += count;
    for (let ray = 0; ray < count; ray++) {
      const [x, z] = [origins[ray * RAY_STRIDE], origins[ray * RAY_STRIDE + 2]];
      const at = ray * HIT_STRIDE;
      const east = 0.2 * Math.cos(x / 60) * Math.cos(z / 50);
      const north = -0.24 * Math.sin(x / 60) * Math.sin(z / 50);
      const length = Math.sqrt(1 + east * east + north * north);
      reach = Math.max(reach, Math.abs(x), Math.abs(z));
      hits[at] = (query.layerMask & 1) === 1 ? 0 : NO_SURFACE;
      hits[at + 1] = 30 + 12 * Math.sin(x / 60) * Math.cos(z / 50);
      hits[at + 2] = -east / length;
      hits[at + 3] = 1 / length;
      hits[at + 4] = -north / length;
    }
  },
  tagOf: () => "Untagged",
};

function layer(name: string, count: number, rules: Partial<PlantLayer> = {}): PlantLayer {
  return { name, chunks: { size: 32 }, capPerChunk: count, perChunk: count, ...rules };
}

/** A wood, a sparse layer alone, a dense layer alone, and a bake. */
const LANDS: readonly (readonly PlantLayer[])[] = [
  [
    layer("rock", 4, { spacing: 6, radius: 1 }),
    layer("tree", 20, { spacing: 4, radius: 1, maxSlope: 12, variants: ["oak", "ash", "elm"] }),
    layer("bush", 30, { spacing: 2, radius: 0.5 }),
  ],
  [layer("ore", 4)],
  [layer("fern", 150, { spacing: 1.5 })],
  [],
];

/** Many layers: sparse at the default spacing, sparse with small footprints, and dense. */
const CROWDS: readonly (readonly [count: number, Partial<PlantLayer>])[] = [
  [4, {}],
  [4, { spacing: 1 }],
  [40, { spacing: 1, radius: 0.2 }],
];

function lookFrom(x: number): number {
  world.setViewers([[x, 0, 0]]);
  do world.tick(0);
  while (world.progress() < 1);
  return rays;
}

export function bake(): number {
  const area = { x: -500, z: -500, width: 1000, length: 1000 };
  const recipe = { area, layers: [{ name: "pine", count: 30_000, spacing: 3 }] };
  baked = { recipe, placements: scatter(recipe, hills).placements };
  return baked.placements.length;
}

function open(land: number): void {
  const layers = LANDS[land];
  world = createWorld(
    { viewDistance: 150, layers },
    { ground: hills, baked: layers.length > 0 ? undefined : baked },
  );
}

export function firstLoad(land: number): number {
  open(land);
  return lookFrom(0);
}

/** Goes on from a save in a new world, far away, so that no plan is left over. */
export function leave(land: number): number {
  const save = world.savePacked();
  open(land);
  world.setViewers([[5000, 0, 0]]);
  world.restore(save);
  return lookFrom(5000);
}

export function comeBack(): number {
  return lookFrom(0);
}

/** Walks 2 km, and returns the packed save's size for each thing that appeared. */
export function bytesForAThing(land: number): number {
  firstLoad(land);
  let things = world.plants().length;
  world.on(({ type }) => (things += type === "appeared" ? 1 : 0));
  for (let x = 0; x <= 2000; x += 50) lookFrom(x);
  return world.savePacked().length / things;
}

/** Returns how many rays it took. */
export function loadLayers(crowd: number, count: number): number {
  const [things, rules] = CROWDS[crowd];
  const layers = Array.from({ length: count }, (_, index) => layer(`l${index}`, things, rules));
  [rays, reach] = [0, 0];
  world = createWorld({ viewDistance: 60, layers }, { ground: hills });
  lookFrom(0);
  return rays;
}

export function metresBeyondTheView(): number {
  return reach - 60;
}
