import type { Vector3 } from "../../core/values.js";
import type { WorldEvent } from "../../world/index.js";
import type { WanderCause, WanderState } from "../../wander/agents/states.js";

/** Any of your `CS.UnityEngine` objects. Wildseed declares no Unity types, so it cannot clash with yours. */
export type UnityObject = object;

/** A Script Entry has started, or the game has called its `Send`. */
export interface EntryEvent {
  /** Which of the two. */
  readonly type: "start" | "message";
  /** The text that was sent. */
  readonly message: string;
  /** The component. */
  readonly source: UnityObject;
  /** The objects that its Inspector lists, by name. */
  readonly objects: Readonly<Record<string, UnityObject>>;
}

/** Something has appeared in, or gone from, a spawner's or a planter's world. */
export interface PlantEvent extends WorldEvent {
  /** The component. */
  readonly source: UnityObject;
  /** Its GameObject, if it has one. */
  readonly instance?: UnityObject;
}

/** Your own way to make and free a world's instances, such as through Addressables or netcode. */
export interface InstanceSource {
  /** Makes a GameObject at the plant's transform, under `parent`. It may return nothing, and keep track by the id. */
  readonly spawn: (this: void, event: PlantEvent, parent: UnityObject) => UnityObject | undefined;
  /** Called once for each `spawn`. The event's instance is what that returned. */
  readonly despawn: (this: void, event: PlantEvent) => void;
}

/** A generator has finished a dungeon. */
export interface DungeonEvent {
  /** Always `"generated"`. */
  readonly type: "generated";
  /** The component. */
  readonly source: UnityObject;
}

/** A wanderer's state has changed. */
export interface WanderEvent {
  /** Always `"changed"`. */
  readonly type: "changed";
  /** What it is doing. */
  readonly state: WanderState;
  /** Why. */
  readonly cause: WanderCause;
  /** Where it is going, or last went. */
  readonly target: Vector3;
  /** The component. */
  readonly source: UnityObject;
}

/** Any event that a component sends to its handler. */
export type SceneEvent = EntryEvent | PlantEvent | DungeonEvent | WanderEvent;

/** Hears of the events of each component that names it. */
export type Handler = (this: void, event: SceneEvent) => void;
