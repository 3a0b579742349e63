import { badValue } from "../../core/input-error.js";
import type { Vector3 } from "../../core/values.js";
import { readPosition } from "../../core/values.js";
import { Fence } from "./fence.js";
import type { CheckedAgentOptions } from "./recipe.generated.js";
import { checkAgentOptions } from "./recipe.generated.js";

/** `AgentOptions`, checked and with every default filled in. Many agents may share one. */
export interface AgentSettings extends CheckedAgentOptions {
  readonly isPlanar: boolean;
  readonly minHop: number;
  readonly home?: Vector3;
  readonly leash: number;
  readonly fence?: Fence;
  /** Metres from the nearest viewer beyond which it sleeps. Only Unity has viewers. */
  readonly sleepDistance?: number;
}

export function agentSettingsOf(options: CheckedAgentOptions, isPlanar: boolean): AgentSettings {
  const { range, radius, area, home } = options;
  const leash = options.leash ?? (area === undefined ? 15 : Infinity);
  const fence = area === undefined ? undefined : new Fence(area, isPlanar ? radius : 0);
  const minHop = options.minHop ?? Math.min(range, 2 * leash, fence?.span ?? Infinity) / 10;
  if (minHop > 0.9 * Math.min(range, 2 * leash))
    throw badValue("minHop", minHop, "Keep it within 90% of the range, and of twice the leash.");
  if ((options.fleeDistance ?? Infinity) <= (options.fleeWithin ?? 0))
    throw badValue(
      "fleeDistance",
      options.fleeDistance,
      "It would never feel safe. Keep it above fleeWithin.",
    );
  const position =
    home === undefined
      ? undefined
      : readPosition(isPlanar && home.length === 2 ? [...home, 0] : home, "home");
  return { ...options, isPlanar, minHop, leash, fence, home: position };
}

export function readAgentOptions(options: unknown, hasNavigation: boolean): AgentSettings {
  const checked = checkAgentOptions(options, "");
  const ground = checked.ground ?? (hasNavigation ? "navigation" : "plane");
  if (ground === "navigation" && !hasNavigation)
    throw badValue("ground", ground, "Give the system a navigation port.");
  return agentSettingsOf(checked, ground === "plane");
}
