// A scene's splines, Tilemaps and textures, as the plain data that a recipe holds.
import { LIMITS } from "../../core/limits.js";
import type { Cells, Path } from "../../core/shapes.js";
import * as read from "../../core/values.js";
import { MASK_CHANNELS } from "../../scatter/weights/common/masks.js";
import { commands } from "../commands/commands.generated.js";
import { shapeOf, shapesOf } from "../settings/unity-values.js";
import { toRoomDesign } from "../settings/converters.generated.js";
import type { Wildseed } from "./api.js";

const isUpright = (plane: unknown): boolean => read.oneOf(["xz", "xy"])(plane, "plane") === "xy";

export const pathsOf: Wildseed["pathsOf"] = (splines, width, plane = "xz") =>
  shapesOf(
    commands.pathsOf(splines, read.numberFrom(0, LIMITS.coordinate)(width, "width"), isUpright(plane)),
  ) as Path[];

export const cellsOf: Wildseed["cellsOf"] = (tilemap, plane = "xy") =>
  shapeOf(commands.cellsOf(tilemap, isUpright(plane))) as Cells;

export const pixelsOf: Wildseed["pixelsOf"] = (texture, channel) =>
  commands.pixelsOf(
    texture,
    channel === undefined ? 0 : MASK_CHANNELS.indexOf(read.oneOf(MASK_CHANNELS)(channel, "channel")) + 1,
  );

export const templateOf: Wildseed["templateOf"] = (prefab) => toRoomDesign(commands.templateOf(prefab));
