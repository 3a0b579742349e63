// A wanderer's settings, to an agent's options and from a herd's recipe.
import { typedDecimal } from "#host";
import type { HerdSettings } from "../../wander/herd-recipe.js";
import type { AgentOptions } from "../../wander/settings.js";
import { signedBits } from "../link.js";
import type { Optional, RangeValue, ShapeValue } from "./unity-values.js";
import * as values from "./unity-values.js";

/** `WanderSettings` in C#. */
export interface WanderSettings {
  readonly range: number;
  readonly minHop: Optional<number>;
  readonly leash: Optional<number>;
  readonly area: readonly ShapeValue[];
  readonly wait: RangeValue;
  readonly interval: Optional<RangeValue>;
  readonly speed: number;
  readonly forwardBias: number;
  readonly score: string;
  readonly seed: number;
}

/** `AgentRequest` in C#. */
export interface AgentRequest {
  readonly settings: WanderSettings;
  readonly isPlanar: boolean;
  readonly radius: number;
}

export function agentOptionsOf({ settings, isPlanar, radius }: AgentRequest): AgentOptions {
  return {
    ground: isPlanar ? "plane" : "navigation",
    radius: typedDecimal(radius),
    range: typedDecimal(settings.range),
    minHop: values.ifEnabled(settings.minHop, typedDecimal),
    leash: values.ifEnabled(settings.leash, typedDecimal),
    area: values.ifAny(values.shapesOf(settings.area)),
    wait: values.rangeOf(settings.wait),
    interval: values.ifEnabled(settings.interval, values.rangeOf),
    speed: typedDecimal(settings.speed),
    forwardBias: typedDecimal(settings.forwardBias),
    score: values.ifGiven(settings.score),
    seed: settings.seed,
  };
}

/** The scene has its own agents, home and obstacles, so a recipe's are left out. */
export function agentRequestOf({ agent, bounds }: HerdSettings): AgentRequest {
  const { range, minHop, leash, interval, speed, forwardBias, isPlanar, radius } = agent;
  const settings = {
    range,
    minHop: { enabled: minHop !== range / 10, value: minHop },
    leash: values.optionalOf(leash < Infinity ? leash : undefined, 15),
    area: values.shapeValuesOf(bounds),
    wait: values.rangeValueOf(agent.wait),
    interval: { enabled: interval !== undefined, value: values.rangeValueOf(interval ?? [5, 5]) },
    speed,
    forwardBias,
    score: "",
    seed: signedBits(agent.seed),
  };
  return { settings, isPlanar, radius };
}
