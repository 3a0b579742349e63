// Draws on any 2D canvas whose transform makes one unit a tile, so that the docs' demo shows the same picture.
import type { Dungeon } from "../../rooms/dungeon/dungeon.js";
import type { TileRect } from "../../rooms/recipe/recipe.js";
import { floorOf, spotOf } from "../../rooms/dungeon/room-tiles.js";
import type { Brush } from "./dungeon-inks.js";
import { DUNGEON_INKS, floorInk, lockInk, paintDisc } from "./dungeon-inks.js";
import { paintSideView } from "./side-view-painter.js";

/** `bleed` is how far a rectangle spills over, to close the seams that antialiasing leaves. */
export function paintDungeon(brush: Brush, dungeon: Dungeon, bleed: number): void {
  (dungeon.gravity === undefined ? paintPlan : paintSideView)(brush, dungeon, bleed);
}

function paintPlan(brush: Brush, dungeon: Dungeon, bleed: number): void {
  const fill = (ink: string, { x, y, width, height }: TileRect, margin = 0): void => {
    brush.fillStyle = ink;
    brush.fillRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  };
  const { rooms, passages, doors, keys } = dungeon;
  const deepest = Math.max(rooms[dungeon.exit].depth, 1);
  const floors = rooms.flatMap(floorOf);
  for (const floor of [...floors, ...passages]) fill(DUNGEON_INKS.wall, floor, 1);
  for (const passage of passages) fill(DUNGEON_INKS.corridor, passage, bleed);
  for (const room of rooms)
    for (const rect of floorOf(room))
      fill(floorInk(Math.min(room.depth / deepest, 1)), rect, room.floor ? bleed : 0);
  for (const rect of bleed < 0.08 ? floors : []) {
    for (let x = 0; x < rect.width; x++) fill("#0000000f", { ...rect, x: rect.x + x, width: 0 }, bleed);
    for (let y = 0; y < rect.height; y++) fill("#0000000f", { ...rect, y: rect.y + y, height: 0 }, bleed);
  }
  for (const { name, x, y } of rooms.flatMap(({ markers = [] }) => markers))
    if (!["start", "exit", "key"].includes(name))
      fill(DUNGEON_INKS.marker, { x, y, width: 1, height: 1 }, -0.12);
  for (const { x, y, lock, secret } of doors) {
    fill(
      lock !== undefined ? lockInk(lock) : secret === undefined ? DUNGEON_INKS.door : DUNGEON_INKS.secret,
      { x, y, width: 1, height: 1 },
      lock === undefined ? 0 : 0.25,
    );
  }
  const radius = Math.max(1.3, 12 * bleed);
  for (const end of dungeon.isConnected ? (["exit", "start"] as const) : []) {
    const { x, y } = spotOf(rooms[dungeon[end]], end);
    paintDisc(brush, DUNGEON_INKS[end], x + 0.5, y + 0.5, radius);
  }
  keys.forEach(({ x, y }, lock) => paintDisc(brush, lockInk(lock), x + 0.5, y + 0.5, radius * 0.7));
}

/** Where to write the name of each room that a graph names, in tiles: high in its largest part. */
export function labelsOf({ rooms }: Dungeon): { text: string; x: number; y: number }[] {
  const isAlongLink = (name: string): boolean => /-.* \d+$/.test(name);
  return rooms.flatMap((room) => {
    const { x, y, width, height } = floorOf(room).reduce((one, other) =>
      other.width * other.height > one.width * one.height ? other : one,
    );
    return room.name === undefined || isAlongLink(room.name)
      ? []
      : { text: room.name, x: x + width / 2, y: y + Math.min(height / 2 + 2, height - 1.4) };
  });
}
