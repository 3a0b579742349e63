// The colours and marks that every picture of a dungeon shares.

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
