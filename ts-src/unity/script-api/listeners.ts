// A listener runs on behalf of the code that attached it, and a behaviour's listeners end when it stops.
import type { Listener } from "../../core/emitter.js";
import { currentOwner } from "../behaviours/owner.js";
import type { Then } from "../behaviours/waits.js";
import { checkCallback, registry } from "../hosted/registry.js";
import type { Component } from "../settings/unity-types.js";
import { nameCallback } from "./callbacks.js";

/** Attaches a listener to a source of events, and returns the function that stops it. */
export type Subscribe<Event> = (this: void, listener: Listener<Event>) => () => void;

/** A source of events in C#, which `command` gives the listener's name. */
export function throughScene<Event>(command: (this: void, name: string) => void): Subscribe<Event> {
  return (listener) => {
    const name = nameCallback(registry.listeners, listener as Listener<unknown>);
    command(name);
    return () => {
      delete registry.listeners[name];
    };
  };
}

export function listen<Event>(
  source: Component,
  subscribe: Subscribe<Event>,
  listener: Listener<Event>,
): () => void {
  checkCallback(listener, "The listener");
  const owner = currentOwner(source);
  return owner.adopt(subscribe((event) => owner.guard(() => listener(event))));
}

/** For one event, which may come at once. The code after the listener's awaits is its owner's too. */
export function listenOnce<Event>(
  subscribe: Subscribe<Event>,
  listener: Then<Event>,
  source?: Component,
): () => void {
  const owner = currentOwner(source);
  let hasHeard = false;
  let stop = (): void => undefined;
  stop = owner.adopt(
    subscribe((event) => {
      hasHeard = true;
      stop();
      owner.call(() => listener(event));
    }),
  );
  if (hasHeard) stop();
  return stop;
}

/** The `onReady` of a component, which tells the listener that `command` names of a failure, or of none. */
export function onReadyOf<Result>(
  source: Component,
  command: (this: void, name: string) => void,
  resultOf: (this: void) => Result,
): (this: void, listener: Then<Result>, onFailed?: Then<string>) => () => void {
  return (listener, onFailed = () => undefined) => {
    checkCallback(listener, "The listener");
    checkCallback(onFailed, "onFailed");
    const hear = (failure?: string): unknown =>
      failure === undefined ? listener(resultOf()) : onFailed(failure);
    return listenOnce(throughScene<string | undefined>(command), hear, source);
  };
}
