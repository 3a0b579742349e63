import { fieldNames, isRecord } from "#platform";
import { Fields } from "../../core/fields.js";
import type { Vector3 } from "../../core/values.js";
import { readSeconds } from "../../core/values.js";
import type { ErrandEnd } from "../../wander/agents/states.js";
import { WANDER_CAUSES, WANDER_STATES } from "../../wander/agents/states.js";
import { readReach, readSpeed } from "../../wander/errands/orders.js";
import type { Then } from "../behaviours/waits.js";
import { awaitable } from "../behaviours/waits.js";
import { commands } from "../commands/commands.generated.js";
import type { Place } from "../commands/commands.js";
import { currentContext } from "../commands/connection.js";
import type { Component } from "../settings/unity-types.js";
import { positionOf } from "../settings/unity-values.js";
import type { WandererHandle } from "./handle-types.js";
import { handleOn } from "./handles.js";
import { isScriptPoint, sceneVectorOf } from "./scene-origin.js";
import { readVector } from "./scene-values.js";

/** A point, something that moves, or a thing that a world has found. */
function placeOf(given: object, field: string): Place {
  const isAbsolute = isRecord(given) && ["id", "position"].every((name) => fieldNames(given).includes(name));
  const mark = isAbsolute ? (given.position as Vector3) : given;
  if (isScriptPoint(mark)) return { point: readVector(mark, field), isAbsolute };
  return { point: { x: 0, y: 0, z: 0 }, isAbsolute, mover: mark };
}

export function wandererHandle(wanderer: Component): WandererHandle {
  function send(
    kind: string,
    place: Place,
    fields: Fields<string>,
    then?: Then<ErrandEnd>,
  ): Promise<ErrandEnd> {
    const order = {
      kind,
      distance: fields.optional("distance", readReach) ?? 0,
      speed: fields.optional("speed", readSpeed) ?? 0,
      seconds: fields.optional("seconds", readSeconds) ?? 0,
    };
    const { wanderers } = currentContext();
    return awaitable(
      (finish) => wanderers.watchOrder(() => commands.sendOnErrand(wanderer, place, order), finish),
      then,
    );
  }

  return {
    ...handleOn(wanderer, false),
    status() {
      const { state, cause, target } = commands.statusOf(wanderer);
      return { state: WANDER_STATES[state], cause: WANDER_CAUSES[cause], target: positionOf(target) };
    },
    setHome: (home) => commands.setHome(wanderer, placeOf(home, "home")),
    pause: () => commands.pause(wanderer),
    resume: () => commands.resume(wanderer),
    redirect: (point) => commands.redirect(wanderer, sceneVectorOf(point, "point")),
    goTo: (point, options = {}, then) =>
      send("goTo", placeOf(point, "point"), new Fields(options, "options", ["speed"]), then),
    flee: (from, options = {}, then) =>
      send("flee", placeOf(from, "from"), new Fields(options, "options", ["distance", "speed"]), then),
    follow: (leader, options = {}, then) =>
      send(
        "follow",
        placeOf(leader, "leader"),
        new Fields(options, "options", ["distance", "speed", "seconds"]),
        then,
      ),
    callOff: () => commands.callOff(wanderer),
  };
}
