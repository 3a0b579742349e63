// A small recipe of each kind that uses nearly every field.
import { square } from "./grounds.js";

const RULES = {
  spacing: 3,
  seed: 1,
  variants: ["iron", { name: "gold", weight: 0.5 }],
  exclude: [{ x: 5, z: 5, radius: 2 }],
  clumps: { size: 20, coverage: 0.8, shape: "veins", softness: 0.2, pattern: "seam" },
  radius: 1,
  layerMask: 1,
  surface: "bottom",
  blockingMask: 16,
  tags: ["Untagged"],
  minSlope: 0,
  maxSlope: 60,
  minHeight: 2,
  maxHeight: 40,
  maxUnevenness: 1,
  yaw: [-30, 30],
  scale: [0.5, 2],
  tilt: 0.5,
  sink: 0.1,
  respawn: [20, 30],
  stages: [
    { name: "stump", from: 0 },
    { name: "sapling", from: 0.5 },
  ],
};

const TRIANGLE = JSON.parse('{"points": [[0, 0], [30, 0], [10, 30]]}');

export const SCATTER = {
  version: 1,
  seed: 7,
  area: [square(30), TRIANGLE],
  exclude: square(3, 20, 20),
  rayHeight: 100,
  rayDepth: 200,
  layers: [
    { name: "ore", count: 8, ...RULES },
    { name: "fern", density: 0.02, sampler: "grid", jitter: 0.3, avoid: [{ layer: "ore", distance: 2 }] },
  ],
  edits: [{ kind: "add", id: "statue", layer: "ore", position: [1, 2, 3], rotation: [0, 0, 0, 1], scale: 2 }],
};

export const PLANT = {
  version: 1,
  seed: 7,
  viewDistance: 20,
  playerDistance: 2,
  layers: [
    { name: "tree", chunks: [{ x: 10, z: 10, size: 20 }, TRIANGLE], interval: 5, chunksPerWave: 1, ...RULES },
    {
      name: "rock",
      chunks: { size: 16, area: square(32) },
      perChunk: [1, 3],
      capPerChunk: 4,
      keepCount: true,
    },
    {
      name: "moss",
      chunks: { size: 32, region: 2 },
      capPerChunk: 3,
      respawn: 9,
      respawnIn: "chunk",
      viewDistance: 5,
    },
  ],
};

export const ROOMS = {
  version: 1,
  seed: 7,
  count: 6,
  size: [3, 6],
  templates: [
    { name: "hall", width: 6, height: 4, weight: 2, least: 1, most: 9, doors: [[-1, 2]] },
    { name: "cell", width: 3, height: 3 },
  ],
  rooms: [
    { x: 0, y: 0, template: "hall", pinned: true },
    { x: 12, y: 3, width: 4, height: 5 },
  ],
  padding: 4,
  separation: "solver",
  start: "ellipse",
  aspect: 2,
  stepLimit: 50,
  connect: true,
  corridorWidth: 2,
  loops: 0.5,
  locks: 1,
};

export const WANDER = {
  version: 1,
  seed: 7,
  agents: 3,
  radius: 0.4,
  speed: 2,
  range: 8,
  minHop: 1,
  home: [10, 10],
  leash: 15,
  wait: [0, 1],
  interval: [2, 4],
  forwardBias: 0.5,
  bounds: [{ x: 0, y: 0, width: 30, height: 20 }, TRIANGLE],
  obstacles: [
    { x: 5, y: 5, width: 2, height: 3 },
    { x: 15, y: 12, radius: 1 },
    JSON.parse('{"points": [[9, 2], [12, 2], [9, 4]]}'),
  ],
};

export const SURFACES = {
  rayHeight: 12,
  rayDepth: 24,
  up: { awayFrom: [0, 0, 0] },
  exclude: { x: 0, y: -8, z: 0, radius: 3 },
  layers: [
    { name: "base", points: [[1, 2], { position: [8, 0, 0], normal: [1, 0, 0] }] },
    {
      name: "camp",
      surface: "all",
      sink: 0.1,
      embed: true,
      children: [{ name: "tent", count: 2, distance: [2, 3] }],
    },
  ],
};

export const FLOCK = {
  ground: "air",
  agents: 2,
  home: [0, 11, 0],
  altitude: [1, 4],
  depth: [1, 9],
  up: SURFACES.up,
};
