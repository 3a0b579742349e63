import type PhysX from "physx-js-webidl";
import type { NumberBuffer } from "#platform";
import type { Ground, RayQuery, SpaceQuery } from "../../core/ground.js";
import { AIMED_RAY_STRIDE, BOX_STRIDE, HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../core/ground.js";
import { badValue } from "../../core/input-error.js";
import type { Quaternion, Vector3 } from "../../core/values.js";
import { wholeNumberFrom } from "../../core/values.js";
import { distanceInSpace, moved, scaled, unit } from "../../core/vectors.js";
import type { Space } from "../../wander/agents/ports.js";
import type { SpaceOptions } from "../../wander/media/ground-space.js";
import { spaceOn } from "../../wander/media/ground-space.js";
import type { Terrain } from "../terrain/terrain.js";
import type { Box, Sphere } from "./geometry.js";
import { geometryOf } from "./geometry.js";
import { loadPhysX } from "./load-physx.js";
import type { PhysXModule } from "./physx-api.js";
import { PhysXQueries } from "./physx-queries.js";

/** What a Unity collider's GameObject would say about it. */
export interface ColliderOptions {
  /** Default: the origin. */
  readonly position?: Vector3;
  /** For a box or a mesh. Default: no rotation. */
  readonly rotation?: Quaternion;
  /** The physics layer, 0 to 31. Default 0. */
  readonly layer?: number;
  /** Default `"Untagged"`. */
  readonly tag?: string;
  /** A trigger is never ground, but it can block, as water does. Default false. */
  readonly isTrigger?: boolean;
  /** For each terrain layer, its weight from 0 to 1 at a point. */
  readonly terrainLayers?: Readonly<Record<string, (x: number, z: number) => number>>;
}

/** One ray's meeting with one collider. */
export interface RayHit {
  /** The collider, as `add` returned it. */
  readonly surface: number;
  /** The hit point's y, in metres. */
  readonly height: number;
  /** The surface's normal, of length 1. */
  readonly normal: Vector3;
}

interface Collider extends ColliderOptions {
  readonly actor: PhysX.PxRigidStatic;
}

// PhysX allows one foundation to a process.
let shared:
  { physics: PhysX.PxPhysics; material: PhysX.PxMaterial; sceneSettings: PhysX.PxSceneDesc } | undefined;

function sharedPhysics(px: PhysXModule): NonNullable<typeof shared> {
  if (shared !== undefined) return shared;
  const scale = new px.PxTolerancesScale();
  const errors = new px.PxErrorCallbackImpl();
  // Its notes are about large triangles and the like. A real failure shows as a null result.
  errors.reportError = () => undefined;
  const physics = px.CreatePhysics(
    px.PHYSICS_VERSION,
    px.CreateFoundation(px.PHYSICS_VERSION, new px.PxDefaultAllocator(), errors),
    scale,
  );
  const sceneSettings = new px.PxSceneDesc(scale);
  sceneSettings.cpuDispatcher = px.DefaultCpuDispatcherCreate(0);
  sceneSettings.filterShader = px.DefaultFilterShader();
  return (shared = { physics, sceneSettings, material: physics.createMaterial(0.5, 0.5, 0.5) });
}

/** The ground port on PhysX, the engine behind Unity's 3D physics. Call `dispose` to free it. */
export class PhysXGround implements Ground {
  private readonly colliders = new Map<number, Collider>();
  private readonly countByLayer = new Array<number>(32).fill(0);
  private nextSurface = 0;
  private isDisposed = false;
  private readonly scene: PhysX.PxScene;
  /** @internal */
  readonly queries: PhysXQueries;

  /** @internal Use `createGround`. */
  constructor(private readonly px: PhysXModule) {
    const { physics, sceneSettings } = sharedPhysics(px);
    this.scene = physics.createScene(sceneSettings);
    this.queries = new PhysXQueries(px, this.scene);
  }

  /** Adds a collider, and returns its surface. */
  add(shape: Terrain | Box | Sphere, options: ColliderOptions = {}): number {
    this.requireAlive();
    const { px } = this;
    const { physics, material } = sharedPhysics(px);
    const bit = (1 << wholeNumberFrom(0, 31)(options.layer ?? 0, "layer")) >>> 0;
    const { geometry, lift, data } = geometryOf(px, shape);
    const [x, y, z] = options.position ?? [0, 0, 0];
    const pose = this.poseAt([x, y + lift, z], options.rotation);
    const flags = new px.PxShapeFlags(px.PxShapeFlagEnum.eSCENE_QUERY_SHAPE);
    // A query meets a shape if any word shares a bit. Solids use the first word and triggers the second.
    const words =
      options.isTrigger === true ? new px.PxFilterData(0, bit, 0, 0) : new px.PxFilterData(bit, 0, 0, 0);
    const body = physics.createShape(geometry, material, true, flags);
    body.setQueryFilterData(words);
    const actor = physics.createRigidStatic(pose);
    actor.attachShape(body);
    this.scene.addActor(actor);
    body.release();
    data?.release();
    for (const temporary of [geometry, pose, flags, words]) px.destroy(temporary);

    const surface = this.nextSurface++;
    this.colliders.set(surface, { ...options, actor });
    this.countByLayer[options.layer ?? 0]++;
    this.queries.surfaceByActor.set(px.getPointer(actor), surface);
    return surface;
  }

  /** Takes away a collider, by the surface that `add` returned. */
  remove(surface: number): void {
    const { actor, layer = 0 } = this.colliders.get(surface) ?? {};
    if (actor === undefined) return;
    this.countByLayer[layer]--;
    this.colliders.delete(surface);
    this.queries.surfaceByActor.delete(this.px.getPointer(actor));
    actor.release();
  }

  /** Frees the scene and its colliders. The ground cannot be used afterwards. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    for (const surface of [...this.colliders.keys()]) this.remove(surface);
    this.scene.release();
    this.queries.dispose();
  }

  /** Each collider that one downward ray meets, highest first. */
  castThrough(query: RayQuery, x: number, y: number, z: number): RayHit[] {
    const touches = this.select(query)
      ? this.queries.castThrough([x, y, z], [0, -1, 0], y - query.bottom)
      : [];
    return touches
      .map(({ surface, position, normal }) => ({ surface, height: position[1], normal }))
      .sort((a, b) => b.height - a.height || a.surface - b.surface);
  }

  /** The surfaces of the colliders that touch an upright box. */
  overlapBox(query: Omit<RayQuery, "bottom">, centre: Vector3, size: Vector3): number[] {
    return this.select(query) ? this.queries.overlapBox(centre, scaled(size, 0.5)) : [];
  }

  castRays(query: SpaceQuery, rays: NumberBuffer, count: number, hits: NumberBuffer): void {
    const isAny = this.select(query);
    for (let ray = 0; ray < count; ray++) {
      if (isAny) this.queries.castFirst(rays, ray * AIMED_RAY_STRIDE, hits, ray * HIT_STRIDE);
      else hits[ray * HIT_STRIDE] = NO_SURFACE;
    }
  }

  findOverlaps(query: SpaceQuery, boxes: NumberBuffer, count: number, found: NumberBuffer): void {
    const isAny = this.select(query);
    for (let box = 0, at = 0; box < count; box++, at += BOX_STRIDE) {
      const centre = [boxes[at], boxes[at + 1], boxes[at + 2]] as const;
      const half = [boxes[at + 3], boxes[at + 4], boxes[at + 5]] as const;
      found[box] = isAny && this.queries.overlapBox(centre, half).length > 0 ? 1 : 0;
    }
  }

  hasColliders(layerMask: number): boolean {
    return this.countByLayer.some((count, layer) => count > 0 && ((layerMask >>> layer) & 1) === 1);
  }

  /** The port for creatures that fly or swim among its colliders. */
  space(options?: SpaceOptions): Space {
    return spaceOn(this, false, options, (query, from, to, radius) => {
      const way = unit(moved(to, from, -1));
      if (!this.select(query)) return undefined;
      if (this.queries.overlapBall(from, radius).length > 0) return 0;
      const touches =
        way === undefined ? [] : this.queries.sweepBall(from, way, distanceInSpace(from, to), radius);
      return touches.length === 0 ? undefined : Math.min(...touches.map(({ distance }) => distance));
    });
  }

  castDown(query: RayQuery, rays: NumberBuffer, count: number, hits: NumberBuffer): void {
    for (let ray = 0; ray < count; ray++) {
      const from = ray * RAY_STRIDE;
      const hit = this.castThrough(query, rays[from], rays[from + 1], rays[from + 2]).at(0);
      const to = ray * HIT_STRIDE;
      hits[to] = hit?.surface ?? NO_SURFACE;
      hits[to + 1] = hit?.height ?? 0;
      for (let axis = 0; axis < 3; axis++) hits[to + 2 + axis] = hit?.normal[axis] ?? 0;
    }
  }

  tagOf(surface: number): string {
    return this.colliders.get(surface)?.tag ?? "Untagged";
  }

  terrainLayerWeights(name: string, points: NumberBuffer, count: number, weights: NumberBuffer): void {
    for (let point = 0; point < count; point++) {
      const layers = this.colliders.get(points[point * 3])?.terrainLayers ?? {};
      const weight = Object.hasOwn(layers, name)
        ? layers[name](points[point * 3 + 1], points[point * 3 + 2])
        : 0;
      weights[point] = Math.fround(weight);
    }
  }

  findObstacles(layerMask: number, cubes: NumberBuffer, count: number, found: NumberBuffer): void {
    for (let cube = 0; cube < count; cube++) {
      const [x, y, z, half] = cubes.subarray(cube * 4, cube * 4 + 4);
      const touched = this.overlapBox(
        { layerMask, hitTriggers: true },
        [x, y, z],
        [2 * half, 2 * half, 2 * half],
      );
      found[cube] = touched.length > 0 ? 1 : 0;
    }
  }

  private poseAt([x, y, z]: Vector3, rotation: Quaternion = [0, 0, 0, 1]): PhysX.PxTransform {
    const { px } = this;
    const position = new px.PxVec3(x, y, z);
    const turn = new px.PxQuat(...rotation);
    const pose = new px.PxTransform(position, turn);
    px.destroy(position);
    px.destroy(turn);
    return pose;
  }

  private select(query: Omit<RayQuery, "bottom"> & Partial<SpaceQuery>): boolean {
    this.requireAlive();
    if (query.isPlanar === true)
      throw badValue(
        "The ground of a side view",
        "3D colliders",
        "Make one of 2D colliders, with createGround2D.",
      );
    return this.queries.select(query);
  }

  private requireAlive(): void {
    if (this.isDisposed)
      throw new Error("This ground has been disposed. Make a new one with createGround().");
  }
}

/**
 * Makes a PhysX world, with a terrain in it if one is given.
 * @example
 * ```ts
 * const ground = await createGround(readTerrain("island.asc"));
 * const { placements } = scatter(recipe, ground);
 * ground.dispose();
 * ```
 */
export async function createGround(terrain?: Terrain, options?: ColliderOptions): Promise<PhysXGround> {
  const ground = new PhysXGround(await loadPhysX());
  if (terrain !== undefined) ground.add(terrain, options);
  return ground;
}
