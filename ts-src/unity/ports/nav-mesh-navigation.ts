import type { Vector3 } from "../../core/values.js";
import type { Navigation } from "../../wander/agents/ports.js";
import type { NavMeshHit, Puer, UnityEngine } from "./unity-api.js";

declare const CS: { UnityEngine: UnityEngine };
declare const puer: Puer;

/**
 * A navigation port that calls `NavMesh.SamplePosition` and `CalculatePath`, on PuerTS. It is a model for your own.
 * @param areaMask - The NavMesh areas that may be walked. Default: all.
 * @example
 * ```ts
 * const herd = attach().createHerd({ agents: 5, home: [0, 0, 0] }, { navigation: navMeshNavigation() });
 * ```
 */
export function navMeshNavigation(areaMask = -1): Navigation {
  const Unity = CS.UnityEngine;
  const { NavMesh, NavMeshPath, NavMeshPathStatus } = Unity.AI;
  const found = puer.$ref<NavMeshHit>();
  const path = new NavMeshPath();
  const pointOf = ({ x, y, z }: NavMeshHit["position"]): Vector3 => [x, y, z];
  return {
    nearest(_, point, reach) {
      if (!NavMesh.SamplePosition(new Unity.Vector3(...point), found, reach, areaMask)) return undefined;
      return pointOf(puer.$unref(found).position);
    },
    path(_, from, to) {
      // It returns true for a partial path too.
      NavMesh.CalculatePath(new Unity.Vector3(...from), new Unity.Vector3(...to), areaMask, path);
      if (path.status !== NavMeshPathStatus.PathComplete) return undefined;
      const { corners } = path;
      return Array.from({ length: corners.Length }, (_, index) => pointOf(corners.get_Item(index)));
    },
  };
}
