// `wildseed/unity`: the typed API of the one runtime that the Unity package puts in a script environment.
export { attach } from "./attach.js";
export type { ErrandEnd } from "../wander/agents/states.js";
export type { Behaviour, BehaviourClass, Entry } from "./behaviours/behaviour.js";
export type { Then } from "./behaviours/waits.js";
export type {
  DungeonEvent,
  EntryEvent,
  Handler,
  InstanceSource,
  PlantEvent,
  PlantUpdate,
  SceneEvent,
  WanderEvent,
  WandererStatus,
} from "./hosted/events.js";
export type { Component, GameObject, Transform, UnityClass, UnityObject } from "./settings/unity-types.js";
export type { Wildseed } from "./script-api/api.js";
export type {
  AtWorldPoint,
  DungeonHandle,
  Handle,
  Loading,
  WandererHandle,
  WorldHandle,
  WorldPoint,
} from "./script-api/handle-types.js";
export type {
  DungeonScene,
  DungeonTiles,
  Instancing,
  Mask,
  PrefabsOf,
  WanderScene,
  WorldScene,
} from "./script-api/scene-types.js";
export { whenReady } from "./when-ready.js";
export { navMeshNavigation } from "./ports/nav-mesh-navigation.js";
export { raycastGround } from "./ports/raycast-ground.js";
export { rigidbodyBodies } from "./ports/rigidbody-bodies.js";
