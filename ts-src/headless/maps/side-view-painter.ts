// Draws a dungeon that has gravity as a platformer shows it: masonry around lit rooms, with its ladders and platforms.
import { hashCell } from "../../core/hash.js";
import type { Dungeon } from "../../rooms/dungeon/dungeon.js";
import { floorOf, spotOf } from "../../rooms/dungeon/room-tiles.js";
import { tilesOf } from "../../rooms/recipe/tile-rects.js";
import type { Brush } from "./dungeon-inks.js";
import { DUNGEON_INKS, lockInk, paintDisc } from "./dungeon-inks.js";

export const SIDE_INKS = {
  mortar: "#3a3f52",
  stones: ["#737b96", "#69718b", "#7d859f", "#626a83"],
  ledge: "#b9c0d6",
  room: "#343550",
  corridor: "#2b2c42",
  ladder: "#d9a45b",
  platform: "#b9783a",
} as const;

/** Fills a rectangle, in tiles. */
type Fill = (ink: string, x: number, y: number, width: number, height: number) => void;

function paintMasonry(fill: Fill, { tiles, seed }: Dungeon, bleed: number): void {
  const isDetailed = bleed < 0.1;
  tiles.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === " ") continue;
      const shade = hashCell(seed, x, y) >>> 8;
      const joint = y % 2 === 0 ? 0.3 : 0.7;
      if (row[x] !== "#") {
        if (isDetailed && shade % 7 === 0) fill("#ffffff0d", x + 0.05, y + joint - 0.2, 0.9, 0.4);
        continue;
      }
      fill(
        isDetailed ? SIDE_INKS.mortar : SIDE_INKS.stones[0],
        x - bleed,
        y - bleed,
        1 + 2 * bleed,
        1 + 2 * bleed,
      );
      if (!isDetailed) continue;
      fill(SIDE_INKS.stones[shade % 4], x + 0.05, y + 0.05, 0.9, 0.4);
      fill(SIDE_INKS.stones[(shade >>> 2) % 4], x - bleed, y + 0.55, 0.45 + bleed, 0.4);
      fill(SIDE_INKS.stones[(shade >>> 4) % 4], x + 0.55, y + 0.55, 0.45, 0.4);
    }
  });
  tiles.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === "#" && /[.+]/.test(tiles.at(y + 1)?.[x] ?? ""))
        fill(SIDE_INKS.ledge, x - bleed, y + 0.8, 1 + 2 * bleed, 0.2);
    }
  });
}

function paintClimbs(fill: Fill, { ladders = [], platforms = [] }: Dungeon): void {
  for (const { x, y, width } of platforms) {
    fill(SIDE_INKS.platform, x, y + 0.65, width, 0.35);
    fill(SIDE_INKS.ladder, x, y + 0.9, width, 0.1);
    for (const bracket of [x + 0.15, x + width - 0.35])
      fill(DUNGEON_INKS.marker, bracket, y + 0.35, 0.2, 0.3);
  }
  for (const { x, y } of ladders.flatMap(tilesOf)) {
    for (const rail of [0.12, 0.76]) fill(SIDE_INKS.ladder, x + rail, y, 0.12, 1.02);
    for (const rung of [0.2, 0.7]) fill(SIDE_INKS.ladder, x + 0.12, y + rung, 0.76, 0.12);
  }
}

function paintDoors(fill: Fill, { doors, tiles }: Dungeon): void {
  for (const { x, y, lock, secret } of doors) {
    const isUpright = tiles[y][x - 1] === "." || tiles[y][x + 1] === ".";
    if (secret !== undefined) fill(`${DUNGEON_INKS.secret}b0`, x, y, 1, 1);
    else if (lock !== undefined) fill(lockInk(lock), x + 0.1, y, 0.8, 1.02);
    else if (isUpright) fill(DUNGEON_INKS.door, x + 0.35, y, 0.3, 1.02);
  }
}

function paintMarker(brush: Brush, fill: Fill, name: string, x: number, y: number): void {
  if (name === "torch") {
    brush.fillStyle = "#ffb85412";
    for (const radius of [1.9, 1.3, 0.75]) {
      brush.beginPath();
      brush.arc(x + 0.5, y + 0.7, radius, 0, 2 * Math.PI);
      brush.fill();
    }
    fill(DUNGEON_INKS.marker, x + 0.42, y, 0.16, 0.55);
    fill("#ffb854", x + 0.35, y + 0.5, 0.3, 0.42);
  } else if (!["start", "exit", "key"].includes(name)) {
    fill(DUNGEON_INKS.door, x + 0.05, y, 0.9, 0.7);
    fill(SIDE_INKS.ladder, x + 0.05, y + 0.38, 0.9, 0.1);
  }
}

function paintGoals(brush: Brush, fill: Fill, dungeon: Dungeon): void {
  for (const end of dungeon.isConnected ? (["exit", "start"] as const) : []) {
    const { x, y } = spotOf(dungeon.rooms[dungeon[end]], end);
    fill(SIDE_INKS.ledge, x + 0.2, y, 0.14, 2.2);
    fill(DUNGEON_INKS[end], x + 0.34, y + 1.2, 1.3, 1);
  }
  dungeon.keys.forEach(({ x, y }, lock) => {
    fill(lockInk(lock), x + 0.5, y + 0.42, 1, 0.18);
    fill(lockInk(lock), x + 1.15, y + 0.15, 0.2, 0.3);
    paintDisc(brush, lockInk(lock), x + 0.35, y + 0.5, 0.5);
  });
}

export function paintSideView(brush: Brush, dungeon: Dungeon, bleed: number): void {
  const fill: Fill = (ink, x, y, width, height) => {
    brush.fillStyle = ink;
    brush.fillRect(x, y, width, height);
  };
  const { rooms, passages } = dungeon;
  for (const { x, y, width, height } of passages)
    fill(SIDE_INKS.corridor, x - 1, y - 1, width + 2, height + 2);
  for (const { x, y, width, height } of rooms.flatMap(floorOf))
    fill(SIDE_INKS.room, x - 1, y - 1, width + 2, height + 2);
  for (const { name, x, y } of rooms.flatMap(({ markers = [] }) => markers))
    paintMarker(brush, fill, name, x, y);
  paintMasonry(fill, dungeon, bleed);
  paintClimbs(fill, dungeon);
  paintDoors(fill, dungeon);
  paintGoals(brush, fill, dungeon);
}
