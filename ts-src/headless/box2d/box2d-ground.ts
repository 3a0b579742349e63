import type { NumberBuffer } from "#platform";
import type { Ground, SpaceQuery } from "../../core/ground.js";
import { AIMED_RAY_STRIDE, BOX_STRIDE, HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { badValue } from "../../core/input-error.js";
import type { PlainShape } from "../../core/shapes.js";
import type { Pair } from "../../core/values.js";
import { wholeNumberFrom } from "../../core/values.js";
import type { Space } from "../../wander/agents/ports.js";
import type { Shape2D } from "../../wander/agents/shape-2d.js";
import { readShape2D } from "../../wander/agents/shape-2d.js";
import type { SpaceOptions } from "../../wander/media/ground-space.js";
import { spaceOn } from "../../wander/media/ground-space.js";
import { Box2DWorld } from "./box2d-world.js";
import { loadBox2D } from "./load-box2d.js";

/** What a 2D collider's GameObject would say about it. */
export interface Collider2DOptions {
  /** The physics layer, 0 to 31. Default 0. */
  readonly layer?: number;
  /** Default `"Untagged"`. */
  readonly tag?: string;
  /** A trigger is never ground, but it can block, as water does. Default false. */
  readonly isTrigger?: boolean;
}

/** The ground of a side view on Box2D, the engine behind Unity's 2D physics. Call `dispose` to free it. */
export class Box2DGround implements Ground {
  private readonly colliders = new Map<number, Collider2DOptions>();

  /** @internal Use `createGround2D`. */
  constructor(private readonly world: Box2DWorld) {}

  /** Adds a collider, and returns its surface. */
  add(shape: Shape2D, options: Collider2DOptions = {}): number {
    return this.addChecked(readShape2D(shape, "shape"), options);
  }

  /** @internal */
  addChecked(shape: PlainShape, options: Collider2DOptions = {}): number {
    wholeNumberFrom(0, 31)(options.layer ?? 0, "layer");
    const surface = this.world.addShape(shape);
    this.colliders.set(surface, options);
    return surface;
  }

  /** Takes away a collider, by the surface that `add` returned. */
  remove(surface: number): void {
    if (this.colliders.delete(surface)) this.world.remove(surface);
  }

  /** Frees the Box2D world. The ground cannot be used afterwards. */
  dispose(): void {
    this.world.dispose();
  }

  castDown(): never {
    throw badValue("flat", undefined, 'This ground has only 2D colliders. Set it to "xy".');
  }

  castRays(query: SpaceQuery, rays: NumberBuffer, count: number, hits: NumberBuffer): void {
    if (!query.isPlanar) this.castDown();
    for (let ray = 0; ray < count; ray++) {
      const [x, y, , east, north, , length] = rays.subarray(ray * AIMED_RAY_STRIDE);
      const hit = this.world
        .castRay([x, y], [x + east * length, y + north * length])
        .find(({ body }) => this.counts(query, body));
      const numbers =
        hit === undefined ? [NO_SURFACE] : [hit.body, Math.fround(hit.share * length), ...hit.normal, 0];
      hits.set(numbers, ray * HIT_STRIDE);
    }
  }

  findOverlaps(query: SpaceQuery, boxes: NumberBuffer, count: number, found: NumberBuffer): void {
    if (!query.isPlanar) this.castDown();
    for (let box = 0; box < count; box++) {
      const [x, y, , wide, high] = boxes.subarray(box * BOX_STRIDE);
      found[box] = this.world.overlapBox([x, y], [wide, high]).some((body) => this.counts(query, body))
        ? 1
        : 0;
    }
  }

  tagOf(surface: number): string {
    return this.colliders.get(surface)?.tag ?? "Untagged";
  }

  /** The port for creatures that walk its ledges, fly or swim. */
  space(options?: SpaceOptions): Space {
    const { world } = this;
    return spaceOn(this, true, options, (query, [fromX, fromY], [toX, toY], radius) => {
      const [from, to] = [
        [fromX, fromY],
        [toX, toY],
      ] as const;
      const met = (end: Pair): number[] =>
        world.touching(from, end, radius).filter((body) => this.counts(query, body));
      if (met(from).length > 0) return 0;
      const distances = met(to).map((body) => world.distanceTo(body, from, to, radius));
      // The search for the distance may end at 0, which would say that it starts on the collider.
      return distances.length === 0 ? undefined : Math.max(Math.min(...distances), 1e-4);
    });
  }

  private counts({ layerMask, hitTriggers }: SpaceQuery, body: number): boolean {
    const { layer = 0, isTrigger = false } = this.colliders.get(body) ?? {};
    return ((layerMask >>> layer) & 1) === 1 && (hitTriggers || !isTrigger);
  }
}

/**
 * Makes the ground of a side view, with these colliders in it.
 * @example
 * ```ts
 * const level = await createGround2D([{ x: 0, y: -1, width: 40, height: 1 }]);
 * const area = { x: 0, z: -5, width: 40, length: 10 };
 * const chests = scatter({ flat: "xy", area, layers: [{ name: "chest", surface: "all", count: 5, maxSlope: 10 }] }, level);
 * ```
 */
export async function createGround2D(shapes: readonly Shape2D[] = []): Promise<Box2DGround> {
  const checked = shapes.map((shape, index) => readShape2D(shape, `shapes[${index}]`));
  const ground = new Box2DGround(new Box2DWorld(await loadBox2D()));
  for (const shape of checked) ground.addChecked(shape);
  return ground;
}
