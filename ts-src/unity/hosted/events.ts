import type { Vector3 } from "../../core/values.js";
import type { Names } from "../../core/names.js";
import type { Json, UpdateEvent, WorldEvent } from "../../world/index.js";
import type { WanderCause, WanderState } from "../../wander/agents/states.js";
import type { Component, GameObject, Transform, UnityObject } from "../settings/unity-types.js";

/** A Script Entry has started, or the game has called its `Send`. */
export interface EntryEvent {
  /** Which of the two. */
  readonly type: "start" | "message";
  /** The text that was sent. */
  readonly message: string;
  /** The component. */
  readonly source: Component;
  /** The objects that its Inspector lists, by name. */
  readonly objects: Readonly<Record<string, UnityObject>>;
}

/** Something has appeared in, or gone from, a spawner's or a planter's world. */
export interface PlantEvent<N extends Names = Names, Data = Json> extends WorldEvent<N, Data> {
  /** The component. */
  readonly source: Component;
  /** Its GameObject, if it has one. */
  readonly instance?: GameObject;
}

/** The health or data of a thing in a spawner's or a planter's world has changed. */
export interface PlantUpdate<N extends Names = Names, Data = Json>
  extends UpdateEvent<N, Data>, Pick<PlantEvent, "source" | "instance"> {}

/** Your own way to make and free a world's instances, such as through Addressables or netcode. */
export interface InstanceSource<N extends Names = Names> {
  /** Makes a GameObject at the plant's transform, under `parent`. It may return nothing, and keep track by the id. */
  spawn(this: void, event: PlantEvent<N>, parent: Transform): UnityObject | undefined;
  /** Called once for each `spawn`. The event's instance is what that returned. */
  despawn(this: void, event: PlantEvent<N>): void;
}

/** A generator has finished a dungeon. */
export interface DungeonEvent {
  /** Always `"generated"`. */
  readonly type: "generated";
  /** The component. */
  readonly source: Component;
}

/** What a wanderer is doing, and why. */
export interface WandererStatus {
  /** What it is doing. */
  readonly state: WanderState;
  /** Why. */
  readonly cause: WanderCause;
  /** Where it is going, or last went. */
  readonly target: Vector3;
}

/** A wanderer's state has changed. */
export interface WanderEvent extends WandererStatus {
  /** Always `"changed"`. */
  readonly type: "changed";
  /** The component. */
  readonly source: Component;
}

/** Any event that a component sends to its handler. */
export type SceneEvent = EntryEvent | PlantEvent | DungeonEvent | WanderEvent;

/** Hears of the events of each component that names it. It may be `async`. */
export type Handler = (this: void, event: SceneEvent) => unknown;
