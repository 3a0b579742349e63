import { ownText } from "#host";
import type { NumberBuffer } from "#platform";
import type { Ground, RayQuery, SpaceQuery } from "../../core/ground.js";
import { AIMED_RAY_STRIDE, BOX_STRIDE, HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../core/ground.js";
import type { Link } from "../bridge/link.js";
import { signedBits } from "../bridge/link.js";

/** The ground port on Unity's physics. `handle` names a C# `PhysicsGround`. */
export class BridgeGround implements Ground {
  constructor(
    private readonly link: Link,
    private readonly handle: number,
  ) {}

  castDown(query: RayQuery, rays: NumberBuffer, count: number, hits: NumberBuffer): void {
    const { bridge, channel } = this.link;
    channel.send(rays, 0, count * RAY_STRIDE);
    bridge.CastDown(this.handle, signedBits(query.layerMask), query.hitTriggers, query.bottom);
    if (channel.receive(hits, 0) > 0) return;
    for (let at = 0; at < count * HIT_STRIDE; at += HIT_STRIDE) hits[at] = NO_SURFACE;
  }

  castRays(
    { layerMask, hitTriggers, isPlanar }: SpaceQuery,
    rays: NumberBuffer,
    count: number,
    hits: NumberBuffer,
  ): void {
    const { bridge, channel } = this.link;
    channel.send(rays, 0, count * AIMED_RAY_STRIDE);
    bridge.CastRays(this.handle, signedBits(layerMask), hitTriggers, isPlanar);
    channel.receive(hits, 0);
  }

  findOverlaps(
    { layerMask, hitTriggers, isPlanar }: SpaceQuery,
    boxes: NumberBuffer,
    count: number,
    found: NumberBuffer,
  ): void {
    const { bridge, channel } = this.link;
    channel.send(boxes, 0, count * BOX_STRIDE);
    bridge.FindOverlaps(this.handle, signedBits(layerMask), hitTriggers, isPlanar);
    channel.receive(found, 0);
  }

  hasColliders(layerMask: number): boolean {
    return this.link.bridge.HasColliders(this.handle, signedBits(layerMask));
  }

  tagOf(surface: number): string {
    return ownText(this.link.bridge.TagOf(this.handle, Math.floor(surface)));
  }

  terrainLayerWeights(name: string, points: NumberBuffer, count: number, weights: NumberBuffer): void {
    const { bridge, channel } = this.link;
    channel.send(points, 0, count * 3);
    bridge.SampleTerrainLayer(this.handle, name);
    channel.receive(weights, 0);
  }

  findObstacles(layerMask: number, cubes: NumberBuffer, count: number, found: NumberBuffer): void {
    const { bridge, channel } = this.link;
    channel.send(cubes, 0, count * 4);
    bridge.FindObstacles(this.handle, signedBits(layerMask));
    channel.receive(found, 0);
  }
}
