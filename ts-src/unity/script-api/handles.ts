import { Fields } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import type { Rectangle } from "../../core/shapes.js";
import { gridOf, isCells } from "../../core/shapes.js";
import { readFlag, wholeNumberFrom } from "../../core/values.js";
import type { RoomArea } from "../../rooms/areas.js";
import type { Component } from "../settings/unity-types.js";
import type * as cs from "../settings/csharp-types.js";
import { dungeonFromValue } from "../settings/dungeon-value.js";
import { commands } from "../commands/commands.generated.js";
import { positionOf, shapeOf } from "../settings/unity-values.js";
import type { DungeonHandle, Handle } from "./handle-types.js";
import { listen, onReadyOf, throughScene } from "./listeners.js";
import { sceneVectorOf } from "./scene-origin.js";

const readTile = wholeNumberFrom(-LIMITS.coordinate, LIMITS.coordinate);

const readIndex = wholeNumberFrom(0, 10 * LIMITS.rooms);

function roomAreaOf(value: cs.Shape): RoomArea {
  const shape = shapeOf(value);
  if (!isCells(shape)) return shape as Rectangle;
  const { x, z, width, length } = gridOf(shape);
  return { ...shape, x, z, width: width * shape.cells[0].length, length: length * shape.cells.length };
}

/** `ownsGameObject` is true if Wildseed made the component's GameObject too. */
export function handleOn<Event>(component: Component, ownsGameObject: boolean): Handle<Event> {
  return {
    component,
    on: (listener) =>
      listen(
        component,
        throughScene((name) => commands.listen(component, name)),
        listener,
      ),
    destroy: () => commands.destroy(component, ownsGameObject),
  };
}

export function dungeonHandle(generator: Component, ownsGameObject: boolean): DungeonHandle {
  const onReady = onReadyOf(
    generator,
    (name) => commands.listenForDungeon(generator, name),
    () => dungeonFromValue(commands.readDungeon(generator)),
  );
  return {
    ...handleOn(generator, ownsGameObject),
    onReady: (listener, onFailed) => onReady(listener, onFailed),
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
      const room = commands.roomAt(generator, sceneVectorOf(position, "position"));
      return room < 0 ? undefined : room;
    },
    revealSecret: (corridor) => commands.revealSecret(generator, readIndex(corridor, "corridor")),
    unlock: (key) => commands.unlock(generator, readIndex(key, "key")),
    corridors: () => commands.corridorAreas(generator).map((area) => roomAreaOf(area)),
    tileCentre: (x, y) => positionOf(commands.tileCentre(generator, readTile(x, "x"), readTile(y, "y"))),
  };
}
