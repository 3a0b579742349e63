// Draws on any 2D canvas whose transform makes one unit a tile, so that the docs' demo shows the same picture.
import type { Dungeon } from "../../rooms/dungeon/dungeon.js";
import type { TileRect } from "../../rooms/recipe/recipe.js";
import { floorOf, spotOf } from "../../rooms/dungeon/room-tiles.js";

/** The part of a canvas that a dungeon needs. */
export interface Brush {
  fillStyle: unknown;
  fillRect(x: number, y: number, width: number, height: number): void;
  beginPath(): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  fill(): void;
}

export const DUNGEON_INKS = {
  rock: "#23252b",
  wall: "#6d675e",
  corridor: "#b9ae97",
  door: "#a9632c",
  secret: "#8f7bd8",
  marker: "#7a5c3a",
  start: "#2e9e5b",
  exit: "#d0382e",
  locks: ["#f0b400", "#2f8fe0", "#c055d6", "#16b8ae", "#f07fa0"],
} as const;

/** Pale near the start, and warmer with depth. */
export function floorInk(share: number): string {
  return `rgb(${[244 - 14 * share, 238 - 48 * share, 220 - 80 * share].map(Math.round).join()})`;
}

export function lockInk(lock: number): string {
  return DUNGEON_INKS.locks[lock % DUNGEON_INKS.locks.length];
}

export function paintDisc(brush: Brush, ink: string, x: number, y: number, radius: number): void {
  for (const [style, size] of [
    [DUNGEON_INKS.rock, 1],
    [ink, 0.8],
  ] as const) {
    brush.fillStyle = style;
    brush.beginPath();
    brush.arc(x, y, radius * size, 0, 2 * Math.PI);
    brush.fill();
  }
}

/** `bleed` is how far a rectangle spills over, to close the seams that antialiasing leaves. */
export function paintDungeon(brush: Brush, dungeon: Dungeon, bleed: number): void {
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
