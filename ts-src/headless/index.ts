export { createBodies } from "./box2d/box2d-bodies.js";
export type { Box } from "./physx/geometry.js";
export type { ColliderOptions, PhysXGround, RayHit } from "./physx/physx-ground.js";
export { createGround } from "./physx/physx-ground.js";
export type { TerrainOptions } from "./terrain/read-terrain.js";
export { readTerrain } from "./terrain/read-terrain.js";
export type { HeightGrid, Terrain, TriangleMesh } from "./terrain/terrain.js";
export { extentOf, sampleHeights } from "./terrain/terrain.js";
