import type { Dungeon } from "wildseed";
import { DUNGEON_INKS } from "../../../ts-src/headless/maps/dungeon-inks.js";
import { counted } from "../shell/counted.js";

export const DUNGEON_LEGEND = {
  start: DUNGEON_INKS.start,
  exit: DUNGEON_INKS.exit,
  door: DUNGEON_INKS.door,
  "key (disc) and locked door (square)": `linear-gradient(90deg, ${DUNGEON_INKS.locks[0]} 50%, ${DUNGEON_INKS.locks[1]} 50%)`,
};

export function dungeonFigures({ rooms, corridors, doors, keys, platforms }: Dungeon): string[] {
  return [
    counted(rooms.length, "room"),
    counted(corridors.length, "corridor"),
    counted(keys.length, "key"),
    counted(doors.filter(({ lock }) => lock !== undefined).length, "locked door"),
    ...(platforms === undefined ? [] : [counted(platforms.length, "platform")]),
  ];
}
