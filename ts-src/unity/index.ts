// `wildseed/unity`: the typed API of the one runtime that the Unity package puts in a script environment.
export { attach } from "./attach.js";
export type {
  DungeonHandle,
  DungeonScene,
  DungeonTiles,
  Handle,
  Instancing,
  Mask,
  WandererHandle,
  WanderScene,
  Wildseed,
  WorldHandle,
  WorldPoint,
  AtWorldPoint,
  WorldScene,
} from "./script-api/api.js";
export type {
  DungeonEvent,
  EntryEvent,
  Handler,
  InstanceSource,
  PlantEvent,
  SceneEvent,
  UnityObject,
  WanderEvent,
} from "./hosted/events.js";
export { whenReady } from "./when-ready.js";
export { navMeshNavigation } from "./ports/nav-mesh-navigation.js";
export { raycastGround } from "./ports/raycast-ground.js";
export { rigidbodyBodies } from "./ports/rigidbody-bodies.js";
