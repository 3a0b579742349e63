// The classic baked spawner, as a TypeScript programmer would write it on PuerTS: a jittered grid, and a ray for each point.
import type { Puer, RaycastHit, UnityEngine } from "../../unity/ports/unity-api.js";

declare const CS: { UnityEngine: UnityEngine };
declare const puer: Puer;

export function bake(count: number, side: number): number {
  const { Physics, QueryTriggerInteraction, Vector3 } = CS.UnityEngine;
  const perSide = Math.floor(Math.sqrt(count));
  const [pitch, leastUp] = [side / perSide, Math.cos((30 * Math.PI) / 180)];
  const down = new Vector3(0, -1, 0);
  const positions: RaycastHit["point"][] = [];
  for (let point = 0; point < perSide * perSide; point++) {
    const x = ((point % perSide) + Math.random()) * pitch;
    const z = (Math.floor(point / perSide) + Math.random()) * pitch;
    const found = puer.$ref<RaycastHit>();
    if (!Physics.Raycast(new Vector3(x, 100, z), down, found, 200, 1, QueryTriggerInteraction.Ignore))
      continue;
    const hit = puer.$unref(found);
    if (hit.normal.y >= leastUp && hit.collider.tag === "Ground") positions.push(hit.point);
  }
  return positions.length;
}
