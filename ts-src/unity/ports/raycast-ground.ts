import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../core/ground.js";
import type { Collider, Puer, RaycastHit, UnityEngine } from "./unity-api.js";

declare const CS: { UnityEngine: UnityEngine };
declare const puer: Puer;

/**
 * A ground port that calls `Physics.Raycast` for each ray, on PuerTS. It is a model for your own, and slower than `attach().ground()`.
 * @example
 * ```ts
 * const { placements } = attach().scatter(recipe, raycastGround());
 * ```
 */
export function raycastGround(): Ground {
  const { Physics, QueryTriggerInteraction, Vector3 } = CS.UnityEngine;
  const down = new Vector3(0, -1, 0);
  const found = puer.$ref<RaycastHit>();
  const colliders: Collider[] = [];
  const surfaces = new Map<Collider, number>();
  return {
    tagOf: (surface) => colliders[surface].tag,
    castDown({ layerMask, hitTriggers, bottom }, rays, count, hits) {
      const triggers = hitTriggers ? QueryTriggerInteraction.Collide : QueryTriggerInteraction.Ignore;
      for (let ray = 0; ray < count; ray++) {
        const [x, y, z] = [0, 1, 2].map((part) => rays[ray * RAY_STRIDE + part]);
        hits[ray * HIT_STRIDE] = NO_SURFACE;
        // C# takes the mask as a signed int.
        if (!Physics.Raycast(new Vector3(x, y, z), down, found, y - bottom, layerMask | 0, triggers))
          continue;
        const { collider, point, normal } = puer.$unref(found);
        const surface = surfaces.get(collider) ?? colliders.push(collider) - 1;
        surfaces.set(collider, surface);
        [surface, point.y, normal.x, normal.y, normal.z].forEach(
          (value, part) => (hits[ray * HIT_STRIDE + part] = value),
        );
      }
    },
  };
}
