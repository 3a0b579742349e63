import { basename } from "node:path";
import { LIMITS } from "../core/limits.js";
import { wholeNumberFrom } from "../core/values.js";
import { createBodies } from "../headless/box2d/box2d-bodies.js";
import { drawDungeonMap } from "../headless/maps/dungeon-map.js";
import { figure } from "../headless/maps/map-sheet.js";
import type { Dungeon } from "../rooms/dungeon/dungeon.js";
import { readFloors, startFloor } from "../rooms/floors.js";
import type { Furnishing } from "../rooms/furnish.js";
import { furnishDungeon } from "../rooms/furnish.js";

import type { Command } from "./command.js";
import { OUT_FLAG } from "./command.js";
import { finishJob } from "./terminal.js";
import { writeOutputs } from "./write-outputs.js";

const STEPS_BETWEEN_REPORTS = 10;

export const roomsCommand: Command = {
  usage: "wildseed rooms RECIPE --out DIR",
  summary: "Lays out rooms and joins them, and writes DIR/dungeon.json and DIR/map.png.",
  flags: {
    ...OUT_FLAG,
    furnish: { help: "also writes DIR/furnishing.json, which says what to put where" },
    floors: { value: "N", help: "makes N floors, each under the last: DIR/dungeon-2.json and so on" },
  },
  outputs: ["dungeon.json", "furnishing.json", "map.png"],

  async run(call, { print, progress }) {
    const folder = call.text("out");
    const count = call.has("floors")
      ? wholeNumberFrom(1, LIMITS.floors)(Number(call.text("floors")), "--floors")
      : 1;
    const floors = call.readRecipe((recipe) => readFloors(Array<unknown>(count).fill(recipe)));
    const bodies = floors[0].separation === "physics" ? await createBodies() : undefined;
    const models = floors[0].templates.map(({ name }) => name);
    const files: Record<string, string[] | Uint8Array> = {};
    const dungeons: Dungeon[] = [];
    for (const settings of floors) {
      const job = startFloor(settings, dungeons.at(-1), bodies);
      finishJob(job, STEPS_BETWEEN_REPORTS, "Laying out rooms", progress);
      const dungeon = job.result();
      const suffix = dungeons.push(dungeon) === 1 ? "" : `-${dungeons.length}`;
      progress("Drawing the map");
      files[`dungeon${suffix}.json`] = [textOf(dungeon)];
      if (call.has("furnish"))
        files[`furnishing${suffix}.json`] = [textOf(furnishDungeon(dungeon, { models }))];
      files[`map${suffix}.png`] = drawDungeonMap(dungeon, basename(call.recipePath));
    }
    const paths = await writeOutputs(folder, progress, files);
    for (const { rooms, tiles, seed, report } of dungeons) {
      const steps = report.steps > 0 ? `, after ${figure(report.steps)} physics steps` : "";
      print(
        `${figure(rooms.length)} rooms on ${tiles[0].length} × ${tiles.length} tiles, with seed ${seed}${steps}`,
      );
      for (const warning of report.warnings) call.warn(warning);
    }
    print(`Wrote ${new Intl.ListFormat("en").format(paths)}`);
  },
};

/** One room, door or row of tiles to a line, so that the file shows the map. */
function textOf(file: Dungeon | Furnishing): string {
  const fields = Object.entries(file).map(([name, value]) => {
    const lines = Array.isArray(value) ? value.map((item) => `\n    ${JSON.stringify(item)}`) : [];
    return `  "${name}": ${lines.length > 0 ? `[${lines.join(",")}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}
