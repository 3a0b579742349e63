// Each tutorial opens with its game, drawn from the recipe in that game's own script.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { createGround, sampleHeights } from "../../headless/index.js";
import { DUNGEON_INKS } from "../../headless/maps/dungeon-inks.js";
import { labelsOf, paintDungeon } from "../../headless/maps/dungeon-painter.js";
import type { DungeonRecipe, Plant, WorldRecipe } from "../../index.js";
import * as core from "../../index.js";
import type { Emit } from "../output/paths.js";
import { inRepository } from "../output/paths.js";
import { Drawing } from "./drawing.js";
import type { Figure } from "./figures.js";
import { drawFigures } from "./figures.js";

/** Runs the top level of a game's script, which only registers, and returns one of its constants. */
function constantOf(game: string, name: string): unknown {
  const folder = inRepository(`samples/${game}`);
  const contents = `${readFileSync(`${folder}/${game}.ts`, "utf8")}\nglobalThis.found = ${name};`;
  const { outputFiles } = buildSync({
    stdin: { contents, loader: "ts", resolveDir: folder },
    tsconfig: inRepository("samples/tsconfig.json"),
    bundle: true,
    write: false,
  });
  const globals = { Wildseed: { ...core, isConnected: () => true, registerBehaviour() {} }, found: {} };
  runInNewContext(outputFiles[0].text, globals);
  return structuredClone(globals.found);
}

function figuresOf(plants: readonly Plant[], up: 1 | 2): Figure[] {
  return plants.map(({ stage, variant, position }) => ({
    name: stage ?? variant,
    x: position[0],
    y: position[up],
  }));
}

/** The third morning, with one sowing ripe and one new. The patches are those of Farm.cs. */
function farm(): Drawing {
  const yard = { x: -14, y: -9, width: 28, height: 18 };
  const drawing = new Drawing(yard);
  drawing.box("#739e4d", yard);
  drawing.box("#734d29", { x: 4, y: -5, width: 8, height: 10 });
  drawing.box("#cc2640", { x: -12.5, y: 2, width: 4, height: 4 });
  drawing.box("#8c8f99", { x: -1.5, y: 2.5, width: 1, height: 3 });
  const world = core.createWorld(constantOf("farm", "recipe") as WorldRecipe);
  const cells = constantOf("farm", "cellCentres") as core.Vector3[];
  world.tick(80);
  world.setLayerActive("mushroom", true);
  for (const seconds of [20, 1]) {
    const free = cells.filter((cell) => world.nearest(cell, { within: 0.5, onlyGrown: false }) === undefined);
    for (const position of free.slice(0, 16)) world.plant({ layer: "pumpkin", position, growSeconds: 20 });
    world.tick(seconds);
  }
  const { walkers } = core.createHerd({ seed: 7, agents: 4, radius: 0.3, home: [-2, 4, 0], leash: 2 });
  const chickens = walkers.map(({ position: [x, y] }) => ({ name: "chicken", x, y }));
  drawFigures(drawing, [...figuresOf(world.plants(), 1), ...chickens]);
  drawing.label("coop", -10.5, 6.4);
  drawing.label("trough", -1, 6.4);
  drawing.label("field", 8, 5.4);
  return drawing;
}

/** The first floor. */
function roguelite(): Drawing {
  const dungeon = core.generateRooms({ ...(constantOf("roguelite", "level") as DungeonRecipe), seed: 11 });
  const [columns, height] = [dungeon.tiles[0].length, dungeon.tiles.length + 4];
  const width = Math.max(columns + 4, 1.5 * height);
  const frame = { x: (columns - width) / 2, y: -2, width, height };
  const drawing = new Drawing(frame);
  drawing.box(DUNGEON_INKS.rock, frame);
  paintDungeon(drawing, dungeon, 0.08);
  for (const { text, x, y } of labelsOf(dungeon)) drawing.label(text, x, y + 0.2);
  return drawing;
}

/** The land around the start, on the ground of ValleyLand.cs. */
async function valley(): Promise<Drawing> {
  const heightAt = (x: number, z: number): number =>
    3 + (22 * z * z) / (z * z + 6000) + 2 * Math.sin(x / 41) * Math.cos(z / 29);
  const [frame, half] = [{ x: -80, y: -60, width: 176, height: 116 }, 256];
  const ground = await createGround();
  ground.add(
    sampleHeights({ columns: half + 1, rows: half + 1, cellSize: 2 }, (x, z) => heightAt(x - half, z - half)),
    { position: [-half, 0, -half] },
  );
  const recipe = constantOf("coop-valley", "recipe") as WorldRecipe;
  const world = core.createWorld({ ...recipe, viewDistance: 110 }, { ground });
  world.setViewers([[8, 0, 0]]);
  world.tick(0);
  const isInFrame = ({ x, y }: Figure): boolean => Math.abs(x - 8) < 91 && Math.abs(y + 4) < 62;
  const players = [
    { name: "hero", x: 8, y: 0 },
    { name: "friend", x: 5, y: 0 },
  ];
  const drawing = new Drawing(frame);
  drawing.box("#9cc465", frame);
  drawFigures(drawing, [...figuresOf(world.plants(), 2).filter(isInFrame), ...players]);
  drawing.label("players", 6.5, 4.5);
  ground.dispose();
  return drawing;
}

export async function emitGamePictures(emit: Emit): Promise<void> {
  const pictures = { farm: farm(), roguelite: roguelite(), "coop-valley": await valley() };
  for (const [game, drawing] of Object.entries(pictures)) emit(`docs/images/${game}.svg`, drawing.toString());
}
