// Draws on any 2D canvas whose transform makes one unit a tile, so that the docs' demo shows the same picture.
import type { Dungeon } from "../../rooms/dungeon.js";
import type { TileRect } from "../../rooms/recipe.js";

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
  for (const floor of [...rooms, ...passages]) fill(DUNGEON_INKS.wall, floor, 1);
  for (const passage of passages) fill(DUNGEON_INKS.corridor, passage, bleed);
  for (const room of rooms) fill(floorInk(room.depth / deepest), room);
  for (const room of bleed < 0.08 ? rooms : []) {
    for (let x = 1; x < room.width; x++) fill("#0000000f", { ...room, x: room.x + x, width: 0 }, bleed);
    for (let y = 1; y < room.height; y++) fill("#0000000f", { ...room, y: room.y + y, height: 0 }, bleed);
  }
  for (const { x, y, lock } of doors) {
    fill(
      lock === undefined ? DUNGEON_INKS.door : lockInk(lock),
      { x, y, width: 1, height: 1 },
      lock === undefined ? 0 : 0.25,
    );
  }
  const radius = Math.max(1.3, 12 * bleed);
  for (const [ink, index] of dungeon.isConnected
    ? ([
        [DUNGEON_INKS.exit, dungeon.exit],
        [DUNGEON_INKS.start, dungeon.start],
      ] as const)
    : []) {
    paintDisc(
      brush,
      ink,
      rooms[index].x + rooms[index].width / 2,
      rooms[index].y + rooms[index].height / 2,
      radius,
    );
  }
  keys.forEach(({ x, y }, lock) => paintDisc(brush, lockInk(lock), x + 0.5, y + 0.5, radius * 0.7));
}
