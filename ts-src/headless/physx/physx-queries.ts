import type { NumberBuffer } from "#platform";
import type PhysX from "physx-js-webidl";
import type { RayQuery } from "../../core/ground.js";
import { NO_SURFACE } from "../../core/ground.js";
import type { Vector3 } from "../../core/values.js";
import type { PhysXModule } from "./physx-api.js";

type Filter = Omit<RayQuery, "bottom">;

/** Where a ray or a ball meets one collider. */
export interface Touch {
  readonly surface: number;
  readonly distance: number;
  readonly position: Vector3;
  readonly normal: Vector3;
}

/** A PhysX scene's rays, overlaps and sweeps. It keeps one of each object that they need, since making one is slow. */
export class PhysXQueries {
  readonly surfaceByActor = new Map<number, number>();
  private readonly origin: PhysX.PxVec3;
  private readonly direction: PhysX.PxVec3;
  private readonly pose: PhysX.PxTransform;
  private readonly box: PhysX.PxBoxGeometry;
  private readonly ball: PhysX.PxSphereGeometry;
  private readonly touches: PhysX.PxRaycastResult;
  private readonly overlaps: PhysX.PxOverlapResult;
  private readonly sweeps: PhysX.PxSweepResult;
  private readonly hitFlags: PhysX.PxHitFlags;
  private readonly filter: PhysX.PxQueryFilterData;

  constructor(
    private readonly px: PhysXModule,
    private readonly scene: PhysX.PxScene,
  ) {
    this.origin = new px.PxVec3(0, 0, 0);
    this.direction = new px.PxVec3(0, -1, 0);
    this.pose = new px.PxTransform(px.PxIDENTITYEnum.PxIdentity);
    this.box = new px.PxBoxGeometry(1, 1, 1);
    this.ball = new px.PxSphereGeometry(1);
    this.touches = new px.PxRaycastResult();
    this.overlaps = new px.PxOverlapResult();
    this.sweeps = new px.PxSweepResult();
    this.hitFlags = new px.PxHitFlags(px.PxHitFlagEnum.eDEFAULT);
    this.filter = new px.PxQueryFilterData();
  }

  dispose(): void {
    const { origin, direction, pose, box, ball, touches, overlaps, sweeps, hitFlags, filter } = this;
    for (const owned of [origin, direction, pose, box, ball, touches, overlaps, sweeps, hitFlags, filter])
      this.px.destroy(owned);
  }

  /** Sets what the queries that follow can meet. Returns false if that is nothing, which PhysX would read as everything. */
  select({ layerMask, hitTriggers }: Filter): boolean {
    const words = this.filter.data;
    words.word0 = layerMask >>> 0;
    words.word1 = hitTriggers ? layerMask >>> 0 : 0;
    return layerMask !== 0;
  }

  /** Each collider that a ray meets, the nearest first. */
  castThrough(from: Vector3, direction: Vector3, length: number): Touch[] {
    const found: Touch[] = [];
    for (
      let index = this.raycast(from[0], from[1], from[2], direction[0], direction[1], direction[2], length);
      index-- > 0;
    ) {
      const { distance, actor, position, normal } = this.touches.getAnyHit(index);
      // PhysX reports a ray that starts inside a collider, and Unity does not.
      if (distance > 0)
        found.push({
          surface: this.surfaceOf(actor),
          distance,
          position: vectorOf(position),
          normal: vectorOf(normal),
        });
    }
    return found.sort((a, b) => a.distance - b.distance || a.surface - b.surface);
  }

  /** As `Ground.castRays`, for the ray that starts at `from` and the hit that starts at `to`. */
  castFirst(rays: NumberBuffer, from: number, hits: NumberBuffer, to: number): void {
    const count = this.raycast(
      rays[from],
      rays[from + 1],
      rays[from + 2],
      rays[from + 3],
      rays[from + 4],
      rays[from + 5],
      rays[from + 6],
    );
    hits[to] = NO_SURFACE;
    for (let index = 0, least = Infinity; index < count; index++) {
      const touch = this.touches.getAnyHit(index);
      const { distance } = touch;
      if (distance <= 0 || distance > least) continue;
      const surface = this.surfaceOf(touch.actor);
      if (distance === least && surface > hits[to]) continue;
      const { normal } = touch;
      least = distance;
      hits[to] = surface;
      hits[to + 1] = distance;
      hits[to + 2] = normal.x;
      hits[to + 3] = normal.y;
      hits[to + 4] = normal.z;
    }
  }

  /** The surfaces of the colliders that touch an upright box, which is given by half its size. */
  overlapBox(centre: Vector3, half: Vector3): number[] {
    // PhysX refuses a box with no thickness.
    set(this.box.halfExtents, Math.max(half[0], 1e-4), Math.max(half[1], 1e-4), Math.max(half[2], 1e-4));
    return this.overlap(this.box, centre);
  }

  overlapBall(centre: Vector3, radius: number): number[] {
    this.ball.radius = radius;
    return this.overlap(this.ball, centre);
  }

  /** Each collider that a ball meets on its way, with how far it had gone. That is 0 for one that it starts on. */
  sweepBall(
    from: Vector3,
    direction: Vector3,
    length: number,
    radius: number,
  ): Pick<Touch, "surface" | "distance">[] {
    const { ball, pose, sweeps } = this;
    ball.radius = radius;
    set(pose.p, ...from);
    set(this.direction, ...direction);
    sweeps.clear();
    this.scene.sweep(ball, pose, this.direction, length, sweeps, this.hitFlags, this.filter);
    return Array.from({ length: sweeps.getNbAnyHits() }, (_, index) => {
      const { actor, distance } = sweeps.getAnyHit(index);
      return { surface: this.surfaceOf(actor), distance: Math.max(distance, 0) };
    });
  }

  private raycast(
    x: number,
    y: number,
    z: number,
    dx: number,
    dy: number,
    dz: number,
    length: number,
  ): number {
    const { origin, direction, touches } = this;
    if (!(length > 0)) return 0;
    set(origin, x, y, z);
    set(direction, dx, dy, dz);
    touches.clear();
    return this.scene.raycast(origin, direction, length, touches, this.hitFlags, this.filter)
      ? touches.getNbAnyHits()
      : 0;
  }

  private overlap(geometry: PhysX.PxGeometry, centre: Vector3): number[] {
    const { pose, overlaps } = this;
    set(pose.p, centre[0], centre[1], centre[2]);
    overlaps.clear();
    if (!this.scene.overlap(geometry, pose, overlaps, this.filter)) return [];
    return Array.from({ length: overlaps.getNbAnyHits() }, (_, index) =>
      this.surfaceOf(overlaps.getAnyHit(index).actor),
    );
  }

  private surfaceOf(actor: PhysX.PxRigidActor): number {
    return this.surfaceByActor.get(this.px.getPointer(actor)) ?? NO_SURFACE;
  }
}

function set(vector: PhysX.PxVec3, x: number, y: number, z: number): void {
  vector.x = x;
  vector.y = y;
  vector.z = z;
}

function vectorOf({ x, y, z }: PhysX.PxVec3): Vector3 {
  return [x, y, z];
}
