// What a game can tell an agent, and the errand that each order stands for.
import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Point, Vector3 } from "../../core/values.js";
import * as read from "../../core/values.js";
import type { Errand, Mark } from "../agents/errand.js";
import type { Runner } from "./runner.js";
import { Flight } from "./flight.js";
import { Following, Trip } from "./trips.js";

/** A point, or a function that says where something is now, and returns nothing once it is gone. */
export type Whereabouts = Point | ((this: void) => Point | undefined);

/** The options of `goTo`. */
export interface GoToOptions {
  /** Metres a second. Default: the agent's speed. */
  readonly speed?: number;
}

/** The options of `flee`. */
export interface FleeOptions {
  /** Metres from the threat at which it feels safe. Default: the agent's `fleeDistance`. */
  readonly distance?: number;
  /** Metres a second. Default: the agent's `fleeSpeed`. */
  readonly speed?: number;
}

/** The options of `follow`. */
export interface FollowOptions {
  /** Metres that it keeps behind. Default: six times its radius. */
  readonly distance?: number;
  /** Metres a second. Default: the agent's speed. */
  readonly speed?: number;
  /** How long it follows. Default: until it gets another order, or the leader is gone. */
  readonly seconds?: number;
}

export const readSpeed = read.numberFrom(0.001, 1000);
export const readReach = read.numberFrom(0.01, LIMITS.greatestSpacing);

function readMark({ agent }: Runner, value: unknown, field: string): Mark {
  const readPlace = (point: unknown): Vector3 =>
    read.readPoint(
      agent.settings.isPlanar && Array.isArray(point) && point.length === 2 ? [point[0], point[1], 0] : point,
      field,
    );
  if (typeof value === "function") {
    return () => {
      const point = (value as Mark)();
      return (point ?? undefined) === undefined ? undefined : readPlace(point);
    };
  }
  const fixed = readPlace(value);
  return () => fixed;
}

export function tripOf(runner: Runner, point: unknown, options: GoToOptions): Errand {
  const speed = new Fields(options, "options", ["speed"]).optional("speed", readSpeed);
  return new Trip(runner, readMark(runner, point, "point"), speed ?? runner.agent.settings.speed);
}

export function flightOf(runner: Runner, from: unknown, options: FleeOptions): Errand {
  const fields = new Fields(options, "options", ["distance", "speed"]);
  const {
    speed,
    fleeSpeed = 2 * speed,
    fleeWithin,
    fleeDistance = (fleeWithin ?? 0) > 0 ? 2 * (fleeWithin as number) : 10,
  } = runner.agent.settings;
  return new Flight(
    runner,
    readMark(runner, from, "from"),
    fields.optional("speed", readSpeed) ?? fleeSpeed,
    fields.optional("distance", readReach) ?? fleeDistance,
  );
}

export function followingOf(runner: Runner, leader: unknown, options: FollowOptions, now: number): Errand {
  const fields = new Fields(options, "options", ["distance", "speed", "seconds"]);
  const { speed, radius } = runner.agent.settings;
  return new Following(
    runner,
    readMark(runner, leader, "leader"),
    fields.optional("speed", readSpeed) ?? speed,
    fields.optional("distance", readReach) ?? 6 * radius,
    now + (fields.optional("seconds", read.readSeconds) ?? Infinity),
  );
}
