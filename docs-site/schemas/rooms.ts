import type { GivenRoom, RoomsRecipe, RoomTemplate } from "wildseed";
import { LIMITS } from "wildseed";
import type { FieldsOf } from "./parts.js";
import * as is from "./parts.js";

const side = is.whole(1, LIMITS.roomSide);
const place = is.whole(-LIMITS.roomPlace, LIMITS.roomPlace);
const TEMPLATE: FieldsOf<RoomTemplate> = {
  name: is.name,
  width: side,
  height: side,
  weight: is.weight,
  least: is.whole(0, LIMITS.rooms),
  most: is.whole(0, LIMITS.rooms),
  doors: is.list(is.list(is.whole(-1, LIMITS.roomSide), 2, 2), 0, 256),
};
const ROOM: FieldsOf<GivenRoom> = {
  x: place,
  y: place,
  width: side,
  height: side,
  template: is.name,
  pinned: is.flag,
};
const RECIPE: FieldsOf<RoomsRecipe> = {
  ...is.HEADER,
  count: is.whole(1, LIMITS.rooms),
  size: is.range(side),
  templates: is.list(is.object("RoomTemplate", TEMPLATE, ["name", "width", "height"]), 0, LIMITS.variants),
  rooms: is.list(is.object("GivenRoom", ROOM, ["x", "y"]), 0, LIMITS.physicsRooms),
  padding: is.whole(0, LIMITS.roomSide),
  separation: is.choice("physics", "solver"),
  start: is.choice("disc", "ellipse", "strip", "square"),
  aspect: is.number(0.05, 20),
  stepLimit: is.whole(0, 100_000),
  connect: is.flag,
  corridorWidth: is.whole(1, 16),
  loops: is.share,
  locks: is.whole(0, 64),
};

export const rooms = is.object("RoomsRecipe", RECIPE);
