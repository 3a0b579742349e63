import { jsonText, parseEditedJson } from "#host";
import { furnishDungeon } from "../../rooms/furnish.js";
import { readRoomsRecipe } from "../../rooms/read-recipe.js";
import type { DungeonRecipe } from "../../rooms/recipe/recipe.js";
import { roomCells } from "../../rooms/room-cells.js";
import type { RoomsJob } from "../../rooms/rooms-job.js";
import { generateRooms, startRooms } from "../../rooms/rooms-job.js";
import type { Int } from "../bridge/bridge.js";
import { bridgeBodies } from "../adapters/bridge-bodies.js";
import type { Context } from "../hosted/context.js";
import type * as cs from "../settings/csharp-types.js";
import { dungeonFromValue, dungeonValueOf } from "../settings/dungeon-value.js";
import { readScriptRecipe } from "../hosted/script-recipe.js";
import { toLevelGraph } from "../settings/converters.generated.js";
import { importRoomsRecipe, roomsRecipeOf } from "../settings/dungeon-settings.js";

/** A room's model or a fitting. Its middle is in tiles, and its turn in degrees. */
export interface PlannedPiece {
  /** A model's template, or a fitting's kind. */
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly turn: Int;
  readonly room: Int;
  /** -1 for none. */
  readonly key: Int;
  /** A secret door's corridor, or -1. */
  readonly secret: Int;
  readonly isMirrored: boolean;
}

/** What to put where, to build a dungeon. */
export interface DungeonPlan {
  readonly models: readonly PlannedPiece[];
  /** The dungeon's tiles, without the floors that models bring. */
  readonly tiles: readonly string[];
  readonly fittings: readonly PlannedPiece[];
}

/** Starts a dungeon on some bodies. A script's recipe, if there is one, replaces the settings. */
export function start(
  { link }: Context,
  bodies: Int,
  settings: cs.DungeonSettings,
  scriptRecipe: string,
): RoomsJob {
  const given = readScriptRecipe<DungeonRecipe>(scriptRecipe);
  return startRooms(given?.recipe ?? roomsRecipeOf(settings), bridgeBodies(link, bodies));
}

/** The dungeon of a finished job. */
export function result(job: RoomsJob): cs.Dungeon {
  return dungeonValueOf(job.result());
}

/** Furnishes the dungeon of a finished job, given the names of the templates that have a prefab. */
export function furnish(job: RoomsJob, modelled: readonly string[]): DungeonPlan {
  const { models, tiles, fittings } = furnishDungeon(job.result(), { models: modelled });
  return {
    models: models.map(({ template, x, y, room, turn, isMirrored }) => ({
      name: template,
      x,
      y,
      turn: turn ?? 0,
      room,
      key: -1,
      secret: -1,
      isMirrored: isMirrored ?? false,
    })),
    tiles,
    fittings: fittings.map(({ kind, x, y, turn, room, key, secret }) => ({
      name: kind,
      x,
      y,
      turn,
      room,
      key: key ?? -1,
      secret: secret ?? -1,
      isMirrored: false,
    })),
  };
}

/** The floor of a dungeon's first room, without the tiles that its doors and keys need, as the rows of a shape. */
export function clearFloor(dungeon: cs.Dungeon): string[] {
  return roomCells(dungeonFromValue(dungeon), 0, true);
}

/** Lays out a graph with plain rooms, since only a generator knows its templates. */
export function previewGraph(graph: cs.LevelGraph, seed: Int): cs.Dungeon {
  const plain = {
    ...graph,
    rooms: graph.rooms.map((room) => ({ ...room, templates: [] })),
    links: graph.links.map((link) => ({ ...link, templates: [], door: "" })),
  };
  return dungeonValueOf(generateRooms({ seed, size: [6, 11], graph: toLevelGraph(plain) }));
}

/** Checks the settings, and returns the text of a recipe file. */
export function exportRecipe(settings: cs.DungeonSettings): string {
  const recipe = roomsRecipeOf(settings);
  readRoomsRecipe(recipe);
  return `${jsonText(recipe, 2)}\n`;
}

/** Reads the text of a recipe file. */
export function importRecipe(file: string): cs.DungeonSettings {
  return importRoomsRecipe(parseEditedJson(file, "The recipe"));
}
