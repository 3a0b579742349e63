import type { PlacementMap } from "../headless/maps/placement-map.js";
import { EYES } from "../headless/maps/mesh-view.js";
import { drawPlacementMap } from "../headless/maps/placement-map.js";
import { drawSurfaceMap } from "../headless/maps/surface-map.js";
import type { Rules } from "../scatter/rules/rules.js";
import { isTurned } from "../scatter/rules/rules.js";

/** The pictures of some layers' things, by file name. Those that can stand above each other get a view from the side too. */
export function picturesOf(map: PlacementMap, layers: readonly Rules[]): Record<string, Uint8Array> {
  const terrain = map.land?.terrain;
  if (terrain === undefined || !layers.some((rules) => isTurned(rules)))
    return { "map.png": drawPlacementMap(map) };
  // Each view reads the poses.
  const listed = { ...map, layers: map.layers.map((layer) => ({ ...layer, poses: [...layer.poses] })) };
  const side = drawSurfaceMap(listed, terrain, EYES.south);
  return map.frame.isSideView
    ? { "map.png": side }
    : { "map.png": drawSurfaceMap(listed, terrain, EYES.above), "side.png": side };
}
