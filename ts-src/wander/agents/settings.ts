import { Frame } from "../../core/frame.js";
import { badValue } from "../../core/input-error.js";
import type { Vector3 } from "../../core/values.js";
import { readPosition } from "../../core/values.js";
import { Fence } from "./fence.js";
import type { CheckedAgentOptions } from "./recipe.generated.js";
import { checkAgentOptions } from "./recipe.generated.js";

/** `AgentOptions`, checked and with every default filled in. Many agents may share one. */
export interface AgentSettings extends CheckedAgentOptions {
  readonly isPlanar: boolean;
  /** Its map, which is the XY plane if it is planar. */
  readonly frame: Frame;
  readonly minHop: number;
  readonly home?: Vector3;
  readonly leash: number;
  readonly fence?: Fence;
  /** Metres from the nearest viewer beyond which it sleeps. Only Unity has viewers. */
  readonly sleepDistance?: number;
}

export function agentSettingsOf(options: CheckedAgentOptions, isPlanar: boolean): AgentSettings {
  const { range, radius, area, home, ground } = options;
  if (ground === (isPlanar ? "navigation" : "plane") || (ground === "ledge" && !isPlanar))
    throw badValue(
      "ground",
      ground,
      `This creature lives in ${isPlanar ? "the XY plane" : "three dimensions"}. Remove it, or use "air".`,
    );
  for (const name of ["altitude", "depth", "up"] as const)
    if (options[name] !== undefined && ground !== "air")
      throw badValue(
        name,
        options[name],
        'Only a creature that flies or swims has it. Remove it, or set ground to "air".',
      );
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
  return {
    ...options,
    isPlanar,
    frame: new Frame(isPlanar, options.up?.awayFrom),
    minHop,
    leash,
    fence,
    home: position,
  };
}

export function readAgentOptions(options: unknown, ports: Ports): AgentSettings {
  const checked = checkAgentOptions(options, "");
  return agentSettingsOf(checked, isPlanarOn(ports, checked.ground));
}

/** As much of a system's ports as decides where its agents can live. */
export interface Ports {
  readonly navigation?: unknown;
  readonly space?: { readonly isPlanar?: boolean };
}

export function isPlanarOn({ navigation, space }: Ports, ground: CheckedAgentOptions["ground"]): boolean {
  if (ground === "navigation" && navigation === undefined)
    throw badValue("ground", ground, "Give the system a navigation port.");
  if (ground !== "air" && ground !== "ledge") return ground === "plane" || navigation === undefined;
  if (space === undefined) throw badValue("ground", ground, "Give the system a space port.");
  return space.isPlanar === true;
}
