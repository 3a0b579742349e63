import type PhysX from "physx-js-webidl";
import type { NumberBuffer } from "#platform";
import type { Ground, RayQuery } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../core/ground.js";
import type { Quaternion, Vector3 } from "../../core/values.js";
import { wholeNumberFrom } from "../../core/values.js";
import type { Terrain } from "../terrain/terrain.js";
import type { Box } from "./geometry.js";
import { geometryOf } from "./geometry.js";
import { loadPhysX } from "./load-physx.js";
import type { PhysXModule } from "./physx-api.js";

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
  private readonly surfaceByActor = new Map<number, number>();
  private nextSurface = 0;
  private isDisposed = false;
  private readonly scene: PhysX.PxScene;
  private readonly origin: PhysX.PxVec3;
  private readonly down: PhysX.PxVec3;
  private readonly touches: PhysX.PxRaycastResult;
  private readonly hitFlags: PhysX.PxHitFlags;
  private readonly filter: PhysX.PxQueryFilterData;

  /** @internal Use `createGround`. */
  constructor(private readonly px: PhysXModule) {
    const { physics, sceneSettings } = sharedPhysics(px);
    this.scene = physics.createScene(sceneSettings);
    this.origin = new px.PxVec3(0, 0, 0);
    this.down = new px.PxVec3(0, -1, 0);
    this.touches = new px.PxRaycastResult();
    this.hitFlags = new px.PxHitFlags(px.PxHitFlagEnum.eDEFAULT);
    this.filter = new px.PxQueryFilterData();
  }

  /** Adds a collider, and returns its surface. */
  add(shape: Terrain | Box, options: ColliderOptions = {}): number {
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
    this.surfaceByActor.set(px.getPointer(actor), surface);
    return surface;
  }

  /** Takes away a collider, by the surface that `add` returned. */
  remove(surface: number): void {
    const actor = this.colliders.get(surface)?.actor;
    if (actor === undefined) return;
    this.colliders.delete(surface);
    this.surfaceByActor.delete(this.px.getPointer(actor));
    actor.release();
  }

  /** Frees the scene and its colliders. The ground cannot be used afterwards. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    for (const surface of [...this.colliders.keys()]) this.remove(surface);
    this.scene.release();
    for (const owned of [this.origin, this.down, this.touches, this.hitFlags, this.filter])
      this.px.destroy(owned);
  }

  /** Each collider that one downward ray meets, highest first. */
  castThrough(query: RayQuery, x: number, y: number, z: number): RayHit[] {
    this.requireAlive();
    // PhysX reads a filter of all zeros as "hit everything".
    if (query.layerMask === 0 || !(y > query.bottom)) return [];
    const { origin, touches, filter } = this;
    this.setFilter(query);
    origin.x = x;
    origin.y = y;
    origin.z = z;
    touches.clear();
    if (!this.scene.raycast(origin, this.down, y - query.bottom, touches, this.hitFlags, filter)) return [];
    const hits: RayHit[] = [];
    for (let index = touches.getNbAnyHits() - 1; index >= 0; index--) {
      const touch = touches.getAnyHit(index);
      // PhysX reports a ray that starts inside a collider, and Unity does not.
      if (touch.distance <= 0) continue;
      const surface = this.surfaceByActor.get(this.px.getPointer(touch.actor)) ?? NO_SURFACE;
      const normal = touch.normal;
      hits.push({ surface, height: touch.position.y, normal: [normal.x, normal.y, normal.z] });
    }
    return hits.sort((a, b) => b.height - a.height || a.surface - b.surface);
  }

  /** The surfaces of the colliders that touch an upright box. */
  overlapBox(query: Omit<RayQuery, "bottom">, centre: Vector3, size: Vector3): number[] {
    this.requireAlive();
    if (query.layerMask === 0) return [];
    const { px } = this;
    const { geometry } = geometryOf(px, { kind: "box", size });
    const pose = this.poseAt(centre);
    const found = new px.PxOverlapResult();
    this.setFilter(query);
    this.scene.overlap(geometry, pose, found, this.filter);
    const surfaces = Array.from(
      { length: found.getNbAnyHits() },
      (_, index) => this.surfaceByActor.get(px.getPointer(found.getAnyHit(index).actor)) ?? NO_SURFACE,
    );
    for (const temporary of [geometry, pose, found]) px.destroy(temporary);
    return surfaces;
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

  private setFilter({ layerMask, hitTriggers }: Omit<RayQuery, "bottom">): void {
    const words = this.filter.data;
    words.word0 = layerMask >>> 0;
    words.word1 = hitTriggers ? layerMask >>> 0 : 0;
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
