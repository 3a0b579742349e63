import type { Dungeon } from "./dungeon.js";
import type { PlacedRoom } from "./door-sites.js";
import type { TileRect } from "../recipe/recipe.js";
import { boundsOfRects } from "../recipe/tile-rects.js";

/** One way of making a dungeon. `RoomsJob` documents its methods. */
export interface Maker {
  progress(): number;
  isPushing(): boolean;
  rooms(): TileRect[];
  close(): void;
  /** Does one unit of work. The last returns the dungeon. */
  advance(): Dungeon | undefined;
}

/** The rooms' floors over their bounding box. */
export function fillOf(rooms: readonly PlacedRoom[]): number {
  const { width, height } = boundsOfRects(rooms);
  let floor = 0;
  for (const { outline } of rooms) for (const rect of outline.rects) floor += rect.width * rect.height;
  return floor / (width * height);
}
