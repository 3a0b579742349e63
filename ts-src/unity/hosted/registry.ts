import type { Listener } from "../../core/emitter.js";
import type { Ground } from "../../core/ground.js";
import { badValue } from "../../core/input-error.js";
import { readName } from "../../core/values.js";
import type { SiteFilter } from "../../scatter/rules/layer-rules.js";
import type { WeightFunction } from "../../scatter/weights/common/site.js";
import type { TargetScore } from "../../wander/agents/recipe.js";
import type { Handler, InstanceSource } from "./events.js";

interface Registry {
  readonly filters: Record<string, SiteFilter>;
  readonly weights: Record<string, WeightFunction>;
  readonly scores: Record<string, TargetScore>;
  readonly handlers: Record<string, Handler | undefined>;
  readonly listeners: Record<string, Listener<unknown> | undefined>;
  readonly grounds: Record<string, Ground | undefined>;
  readonly instanceSources: Record<string, InstanceSource | undefined>;
}

/** The user's callbacks, under the names that C# knows them by. It lasts as long as the environment. */
export const registry: Registry = {
  filters: {},
  weights: {},
  scores: {},
  handlers: {},
  listeners: {},
  grounds: {},
  instanceSources: {},
};

/** Starts the name that Wildseed gives to a callback that was passed directly. */
export const UNNAMED = "#";

export function checkCallback(callback: unknown, field: string): void {
  if (typeof callback !== "function") throw badValue(field, callback, "Pass a function.");
}

export function register<T>(
  table: Record<string, T | undefined>,
  kind: string,
  name: string,
  callback: T,
): void {
  readName(name, `The ${kind}'s name`);
  checkCallback(callback, `The ${kind} "${name}"`);
  table[name] = callback;
}
