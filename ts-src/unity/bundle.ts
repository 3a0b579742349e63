// The entry of the bundle that the Unity package ships. Its exports become the global `Wildseed`.
import type { Pipe } from "#host";
import { channelOver } from "#host";
import { badValue } from "../core/input-error.js";
import { readName } from "../core/values.js";
import type { SiteFilter } from "../scatter/rules/layer-rules.js";
import type { TargetScore } from "../wander/settings.js";
import type { Bridge } from "./bridge.js";
import type { Entry } from "./dispatcher.js";
import { dispatcherFor } from "./dispatcher.js";
import type { Registry } from "./operation.js";

const registry: Registry = { filters: {}, scores: {} };
let entry: Entry | undefined;
let nextText = "";

/** Called once by the script host. */
export function connect(bridge: Bridge, pipe: Pipe): void {
  entry = dispatcherFor({ bridge, channel: channelOver(pipe) }, registry);
}

/**
 * Gives the next operation its text. It is no fourth argument of `call`, because PuerTS 3.0.2's QuickJS backend
 * leaks 32 bytes on each call that has four.
 */
export function say(text: string): void {
  nextText = text;
}

/** Called by the script host for every operation. */
export function call(operation: string, handle: number, amount: number): number {
  if (entry === undefined) throw new Error("Wildseed is not connected to Unity. Call connect() first.");
  const text = nextText;
  nextText = "";
  return entry(operation, handle, amount, text);
}

export function registerFilter(name: string, filter: SiteFilter): void {
  readName(name, "The filter's name");
  if (typeof filter !== "function") throw badValue(`The filter "${name}"`, filter, "Pass a function.");
  registry.filters[name] = filter;
}

export function registerScore(name: string, score: TargetScore): void {
  readName(name, "The score's name");
  if (typeof score !== "function") throw badValue(`The score "${name}"`, score, "Pass a function.");
  registry.scores[name] = score;
}
