// Events on their way to the user's callbacks. Sending to a handler returns false if it is a listener that has stopped.
import { typedDecimal } from "#host";
import { WANDER_CAUSES, WANDER_STATES } from "../../wander/agents/states.js";
import { CAUSES, dataOf } from "../../world/index.js";
import { Owner } from "../behaviours/owner.js";
import { behaviours, handlerNamed } from "../behaviours/running-entry.js";
import type { Int } from "../bridge/bridge.js";
import type { Given, Ref } from "../settings/csharp-types.js";
import type * as cs from "../settings/csharp-types.js";
import { registry, UNNAMED } from "../hosted/registry.js";
import type { DungeonEvent, PlantEvent, PlantUpdate, WanderEvent } from "../hosted/events.js";
import type { Component, GameObject } from "../settings/unity-types.js";
import { ifGiven, positionOf, rotationOf } from "../settings/unity-values.js";

/** A thing that has appeared or gone. */
export interface PlantChange {
  readonly hasAppeared: boolean;
  /** A `WorldCause`. */
  readonly cause: Int;
  readonly id: string;
  readonly layer: string;
  readonly variant: string;
  /** Empty once it is fully grown. */
  readonly stage: string;
  readonly position: cs.Vector3;
  readonly rotation: cs.Quaternion;
  readonly scale: number;
  readonly stretch: number;
  readonly parent: string;
  /** Negative for none. */
  readonly health: number;
  readonly data: string;
}

/** The callbacks that a component's fields name. */
export interface CallbackNames {
  /** And the functions of weights. */
  readonly filters: string[];
  readonly scores: string[];
  readonly handlers: string[];
}

function send(name: string, event: PlantEvent | DungeonEvent | WanderEvent): boolean {
  if (name.startsWith(UNNAMED)) return tell(name, event);
  const handler = handlerNamed(name);
  new Owner(event.source).guard(() => handler(event));
  return true;
}

function tell(name: string, news: unknown): boolean {
  const listener = registry.listeners[name];
  if (listener !== undefined) listener(news);
  return listener !== undefined;
}

function plantEventOf(change: PlantChange, source: Component, instance: GameObject | undefined): PlantEvent {
  const { id, layer, variant, scale } = change;
  const pose = {
    position: positionOf(change.position),
    rotation: rotationOf(change.rotation),
    scale,
    ...(change.stretch === 1 ? {} : { stretch: Math.floor(change.stretch * 1000 + 0.5) / 1000 }),
    ...(change.parent === "" ? {} : { parent: change.parent }),
    ...(change.health < 0 ? {} : { health: typedDecimal(change.health) }),
    ...(change.data === "" ? {} : { data: dataOf(change.data) }),
  };
  const plant = { id, layer, variant, stage: ifGiven(change.stage), ...pose };
  const type = change.hasAppeared ? "appeared" : "removed";
  return { type, source, plant, cause: CAUSES[change.cause], instance };
}

export function areRegistered(names: CallbackNames): boolean {
  return (
    names.filters.every((name) => (registry.filters[name] ?? registry.weights[name]) !== undefined) &&
    names.scores.every((name) => registry.scores[name] !== undefined) &&
    names.handlers.every((name) => registry.handlers[name] !== undefined || behaviours.has(name))
  );
}

export function sendPlantEvent(
  handler: string,
  source: Ref<"LivingWorld">,
  change: PlantChange,
  instance: Ref<"GameObject"> | undefined,
): boolean {
  return send(handler, plantEventOf(change, source, instance));
}

/** Tells a listener that a thing's health or data has changed. */
export function sendPlantUpdate(
  listener: string,
  source: Ref<"LivingWorld">,
  change: PlantChange,
  instance: Ref<"GameObject"> | undefined,
): boolean {
  const { plant } = plantEventOf(change, source, instance);
  return tell(listener, { type: "updated", source, plant, instance } satisfies PlantUpdate);
}

export function sendDungeonEvent(handler: string, source: Ref<"DungeonGenerator">): boolean {
  return send(handler, { type: "generated", source });
}

/** Takes a `WanderState` and a `WanderCause`. */
export function sendWanderEvent(
  handler: string,
  source: Ref<"Wanderer">,
  state: Int,
  cause: Int,
  target: cs.Vector3,
): boolean {
  const change = { state: WANDER_STATES[state], cause: WANDER_CAUSES[cause], target: positionOf(target) };
  return send(handler, { type: "changed", source, ...change });
}

/** Tells a listener, once, that its world or dungeon is ready, or why it never will be. */
export function sendReady(listener: string, failure: string): boolean {
  return tell(listener, ifGiven(failure));
}

/** Asks a script's instance source for a GameObject. */
export function spawnInstance(
  name: string,
  source: Ref<"LivingWorld">,
  change: PlantChange,
  parent: Ref<"Transform">,
): Given<"GameObject"> | undefined {
  const maker = registry.instanceSources[name];
  if (maker !== undefined) return maker.spawn(plantEventOf(change, source, undefined), parent);
  throw new Error(
    "The instance source was part of a script environment that has ended. Make the world on a Script Entry's start.",
  );
}

/** Returns false if the instance source has ended with its environment. */
export function despawnInstance(
  name: string,
  source: Ref<"LivingWorld">,
  change: PlantChange,
  instance: Ref<"GameObject"> | undefined,
): boolean {
  const maker = registry.instanceSources[name];
  if (maker !== undefined) maker.despawn(plantEventOf(change, source, instance));
  return maker !== undefined;
}
