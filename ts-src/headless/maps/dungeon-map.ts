import { widen } from "../../core/bounds.js";
import type { Dungeon } from "../../rooms/dungeon/dungeon.js";
import { tilesOf } from "../../rooms/recipe/tile-rects.js";
import { DUNGEON_INKS, floorInk, lockInk, paintDisc } from "./dungeon-inks.js";
import { labelsOf, paintDungeon } from "./dungeon-painter.js";
import { figure, MapSheet } from "./map-sheet.js";
import { SIDE_INKS } from "./side-view-painter.js";

/** Draws a dungeon with a legend, as a PNG. */
export function drawDungeonMap(dungeon: Dungeon, title: string): Uint8Array {
  const { rooms, tiles, report, keys, gravity, ladders = [], platforms = [] } = dungeon;
  const by = { physics: "physics", solver: "the solver", both: "physics and the solver" }[report.separatedBy];
  const sheet = new MapSheet(
    widen({ minX: 0, minZ: 0, maxX: tiles[0].length, maxZ: tiles.length }, 2),
    title,
    `${figure(rooms.length)} rooms, ${dungeon.hasGraph ? "laid out from a graph" : `separated by ${by}`} with seed ${dungeon.seed}`,
  );
  sheet.inFrame((pen) => {
    pen.fillStyle = DUNGEON_INKS.rock;
    pen.fill();
    pen.setTransform(sheet.pixelsPerMetre, 0, 0, -sheet.pixelsPerMetre, sheet.x(0), sheet.y(0));
    paintDungeon(pen, dungeon, 0.5 / sheet.pixelsPerMetre);
  });

  sheet.inFrame((pen) => {
    pen.font = pen.font.replace(/[\d.]+px/, `${Math.min(1.25 * sheet.pixelsPerMetre, 16)}px`);
    pen.textAlign = "center";
    pen.fillStyle = gravity ? SIDE_INKS.ledge : DUNGEON_INKS.rock;
    for (const { text, x, y } of sheet.pixelsPerMetre >= 6 ? labelsOf(dungeon) : [])
      pen.fillText(text, sheet.x(x), sheet.y(y));
  });
  const swatch = (name: string, note: string, ink: string): void =>
    sheet.legendEntry(name, note, (pen, x, y) => {
      pen.fillStyle = ink;
      pen.fillRect(x - 8, y - 7, 16, 14);
    });
  const disc = (name: string, note: string, ink: string): void =>
    sheet.legendEntry(name, note, (pen, x, y) => paintDisc(pen, ink, x, y, 8));
  swatch("Room", figure(rooms.length), gravity ? SIDE_INKS.room : floorInk(0.5));
  if (dungeon.isConnected) {
    sheet.legendNote(
      `${gravity ? "" : "warmer with depth, "}${figure(rooms.filter((room) => room.isDeadEnd).length)} dead ends`,
    );
    swatch("Corridor", figure(dungeon.corridors.length), (gravity ? SIDE_INKS : DUNGEON_INKS).corridor);
    sheet.legendNote(
      `${figure(dungeon.corridors.filter((corridor) => corridor.isLoop).length)} of them close loops`,
    );
    swatch("Door", figure(dungeon.doors.length), DUNGEON_INKS.door);
    if (gravity) {
      swatch("Ladder", `${figure(ladders.flatMap(tilesOf).length)} tiles`, SIDE_INKS.ladder);
      swatch("Platform", figure(platforms.length), SIDE_INKS.platform);
      sheet.legendNote(`for a jump of ${gravity.jump}`);
    }
    const secrets = dungeon.corridors.filter(({ isSecret }) => isSecret).length;
    if (secrets > 0) swatch("Secret door", "a wall until revealed", DUNGEON_INKS.secret);
    if (!gravity && rooms.some(({ markers }) => markers)) swatch("Marker", "", DUNGEON_INKS.marker);
    disc("Start", "", DUNGEON_INKS.start);
    disc("Exit", `${figure(rooms[dungeon.exit].depth)} rooms deep`, DUNGEON_INKS.exit);
    keys
      .slice(0, 10)
      .forEach(({ name }, lock) =>
        disc(`Key ${name ?? lock + 1}`, "opens doors of its colour", lockInk(lock)),
      );
  }
  return sheet.toPng(["x", "y"], "tiles");
}
