// A Script Entry's start, frames, messages and stop, and the waits that follow from them. None of these throws the
// user's faults, which go to the Console from the script.
import { Owner } from "../behaviours/owner.js";
import { behaviours, handlerNamed, RunningEntry } from "../behaviours/running-entry.js";
import { resumeWaits } from "../behaviours/waits.js";
import type { Int } from "../bridge/bridge.js";
import { registry } from "../hosted/registry.js";
import type { Named, Ref } from "../settings/csharp-types.js";
import type * as cs from "../settings/csharp-types.js";

function byName<Value>(fields: readonly { name: string; value: Value }[]): Named<Value> {
  const values: Record<string, Value> = {};
  for (const { name, value } of fields) values[name] = value;
  return values;
}

/** Runs none of the user's code yet. It fails if nothing is registered by that name. */
export function open(
  name: string,
  source: Ref<"ScriptEntry">,
  gameObject: Ref<"GameObject">,
  numbers: cs.NamedNumber[],
  texts: cs.NamedText[],
  kept: string,
  objects: Named<Ref<"UnityEngine.Object">>,
): RunningEntry {
  if (!behaviours.has(name)) handlerNamed(name);
  return new RunningEntry(
    name,
    { source, gameObject, objects, numbers: byName(numbers), texts: byName(texts) },
    kept,
  );
}

export function isBehaviour(entry: RunningEntry): boolean {
  return entry.type !== undefined;
}

/** Returns whether it has an `update`. */
export function start(entry: RunningEntry): boolean {
  entry.start();
  return entry.behaviour?.update !== undefined;
}

export function update(entry: RunningEntry, seconds: number): void {
  entry.update(seconds);
}

export function tellBehaviour(entry: RunningEntry, message: string): void {
  entry.message(message);
}

/** A handler hears a message whether it has had its start or not. Returns false if the name is a behaviour's, or may yet be. */
export function tellHandler(
  name: string,
  source: Ref<"ScriptEntry">,
  message: string,
  mayWait: boolean,
  objects: Named<Ref<"UnityEngine.Object">>,
): boolean {
  if (behaviours.has(name) || (mayWait && registry.handlers[name] === undefined)) return false;
  const handler = handlerNamed(name);
  new Owner(source).call(() => handler({ type: "message", source, objects, message }));
  return true;
}

export function stop(entry: RunningEntry): void {
  entry.stop();
}

/** What the next start takes. */
export function keptState(entry: RunningEntry): string {
  return entry.keptState();
}

/** Resumes the waits that are over, and returns the time of the next. */
export function resume(time: number, frame: Int, frameSeconds: number): number {
  return resumeWaits({ time, frame }, frameSeconds);
}
