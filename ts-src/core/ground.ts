import type { NumberBuffer } from "#platform";

/** Numbers in one ray: the x, y and z of its start. */
export const RAY_STRIDE = 3;
/** Numbers in one hit: the surface, the height, and the normal's x, y and z. */
export const HIT_STRIDE = 5;
/** Numbers in one ray of `castRays`: its start, its direction and its length. */
export const AIMED_RAY_STRIDE = 7;
/** Numbers in one box of `findOverlaps`: its centre, and half its size along x, y and z. */
export const BOX_STRIDE = 6;
/** The surface of a ray that hit nothing. */
export const NO_SURFACE = -1;

/** What the rays of one batch have in common. */
export interface RayQuery {
  /** Bit n is set if physics layer n can be hit. */
  readonly layerMask: number;
  /** Whether trigger colliders can be hit. */
  readonly hitTriggers: boolean;
  /** The height at which the rays end. */
  readonly bottom: number;
}

/** What the rays or boxes of one batch can meet. */
export interface SpaceQuery extends Omit<RayQuery, "bottom"> {
  /** True for the 2D colliders of the XY plane. Every z is then left out of account. */
  readonly isPlanar: boolean;
}

/** The engine's answers about the ground. Every number that it returns is rounded to float32. */
export interface Ground {
  /**
   * Casts `count` rays straight down and writes each one's first hit.
   * A surface is any whole number from 0 that stands for one collider.
   * As in Unity, a ray misses back faces and any collider that contains its start.
   */
  castDown(query: RayQuery, rays: NumberBuffer, count: number, hits: NumberBuffer): void;

  /**
   * Casts `count` rays in any direction, for layers on all surfaces. A hit has its distance in place of a height.
   * A ray that starts inside a collider may miss it, or hit it at a distance of 0.
   */
  castRays?(query: SpaceQuery, rays: NumberBuffer, count: number, hits: NumberBuffer): void;

  /**
   * Writes 1 for each of `count` upright boxes that touches a collider or lies inside a solid one, and otherwise 0.
   * Layers on all surfaces use it to pass over empty space and buried faces.
   */
  findOverlaps?(query: SpaceQuery, boxes: NumberBuffer, count: number, found: NumberBuffer): void;

  /** Whether these physics layers hold any 3D collider or trigger at all. False spares a ray for each slot. */
  hasColliders?(layerMask: number): boolean;

  /** The tag of a surface. */
  tagOf(surface: number): string;

  /**
   * Writes how strongly a terrain layer is painted, from 0 to 1, at `count` points.
   * A point is a surface, an x and a z. A surface without that layer gives 0.
   */
  terrainLayerWeights?(name: string, points: NumberBuffer, count: number, weights: NumberBuffer): void;

  /**
   * Writes 1 for each of `count` cubes that touches a collider on these physics layers, triggers included,
   * and otherwise 0. A cube is the x, y and z of its centre, and half its side.
   */
  findObstacles?(layerMask: number, cubes: NumberBuffer, count: number, found: NumberBuffer): void;
}
