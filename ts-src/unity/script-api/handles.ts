import { fieldNames, isRecord } from "#platform";
import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Rectangle } from "../../core/shapes.js";
import { gridOf, isCells } from "../../core/shapes.js";
import type { Vector3 } from "../../core/values.js";
import { readFlag, readSeconds, wholeNumberFrom } from "../../core/values.js";
import type { RoomArea } from "../../rooms/areas.js";
import { readReach, readSpeed } from "../../wander/errands/orders.js";
import type { ErrandOrder } from "../commands/commands.js";
import type * as cs from "../settings/csharp-types.js";
import { dungeonFromValue } from "../settings/dungeon-value.js";
import { commands } from "../commands/commands.generated.js";
import { checkCallback, registry } from "../hosted/registry.js";
import { positionOf, shapeOf, shapesOf } from "../settings/unity-values.js";
import type { DungeonHandle, Handle, WandererHandle } from "./api.js";
import { nameCallback } from "./callbacks.js";
import type { Handler, UnityObject } from "../hosted/events.js";
import { readVector } from "./scene-values.js";

const readTile = wholeNumberFrom(-LIMITS.coordinate, LIMITS.coordinate);

const readIndex = wholeNumberFrom(0, 10 * LIMITS.rooms);

function roomAreaOf(value: cs.Shape): RoomArea {
  const shape = shapeOf(value);
  if (!isCells(shape)) return shape as Rectangle;
  const { x, z, width, length } = gridOf(shape);
  return { ...shape, x, z, width: width * shape.cells[0].length, length: length * shape.cells.length };
}

/** `ownsGameObject` is true if Wildseed made the component's GameObject too. */
export function handleOn<Event>(component: UnityObject, ownsGameObject: boolean): Handle<Event> {
  return {
    component,
    on(listener) {
      checkCallback(listener, "The listener");
      const name = nameCallback(registry.handlers, listener as Handler);
      commands.listen(component, name);
      return () => {
        delete registry.handlers[name];
      };
    },
    destroy: () => commands.destroy(component, ownsGameObject),
  };
}

export function dungeonHandle(generator: UnityObject, ownsGameObject: boolean): DungeonHandle {
  return {
    ...handleOn(generator, ownsGameObject),
    generate: () => commands.generate(generator),
    generateNow: () => dungeonFromValue(commands.generateNow(generator)),
    cancel: () => commands.cancel(generator),
    clear: () => commands.clear(generator),
    dungeon: () =>
      commands.hasDungeon(generator) ? dungeonFromValue(commands.readDungeon(generator)) : undefined,
    rooms: () => commands.roomAreas(generator).map((area) => roomAreaOf(area)),
    roomArea(room, options = {}) {
      const keepClear =
        new Fields(options, "options", ["keepClear"]).optional("keepClear", readFlag) ?? false;
      return roomAreaOf(commands.roomArea(generator, readIndex(room, "room"), keepClear));
    },
    roomAt(position) {
      const room = commands.roomAt(generator, readVector(position, "position"));
      return room < 0 ? undefined : room;
    },
    revealSecret: (corridor) => commands.revealSecret(generator, readIndex(corridor, "corridor")),
    unlock: (key) => commands.unlock(generator, readIndex(key, "key")),
    corridors: () => shapesOf(commands.corridorAreas(generator)) as Rectangle[],
    tileCentre: (x, y) => positionOf(commands.tileCentre(generator, readTile(x, "x"), readTile(y, "y"))),
  };
}

function orderOf(kind: string, given: Vector3 | UnityObject, fields: Fields<string>): ErrandOrder {
  const isAbsolute = isRecord(given) && ["id", "position"].every((name) => fieldNames(given).includes(name));
  const mark = isAbsolute ? (given.position as Vector3) : given;
  const isPoint = Array.isArray(mark);
  return {
    kind,
    point: readVector(isPoint ? mark : [0, 0, 0], kind === "goTo" ? "point" : "from"),
    isAbsolute,
    mover: isPoint ? undefined : mark,
    distance: fields.optional("distance", readReach) ?? 0,
    speed: fields.optional("speed", readSpeed) ?? 0,
    seconds: fields.optional("seconds", readSeconds) ?? 0,
  };
}

export function wandererHandle(wanderer: UnityObject): WandererHandle {
  return {
    ...handleOn(wanderer, false),
    pause: () => commands.pause(wanderer),
    resume: () => commands.resume(wanderer),
    redirect: (point) => commands.redirect(wanderer, readVector(point, "point")),
    goTo: (point, options = {}) =>
      commands.sendOnErrand(wanderer, orderOf("goTo", point, new Fields(options, "options", ["speed"]))),
    flee: (from, options = {}) =>
      commands.sendOnErrand(
        wanderer,
        orderOf("flee", from, new Fields(options, "options", ["distance", "speed"])),
      ),
    follow: (leader, options = {}) =>
      commands.sendOnErrand(
        wanderer,
        orderOf("follow", leader, new Fields(options, "options", ["distance", "speed", "seconds"])),
      ),
    callOff: () => commands.callOff(wanderer),
  };
}
