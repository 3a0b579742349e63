import { Fields } from "../../core/fields.js";
import { badValue, InputError } from "../../core/input-error.js";
import * as read from "../../core/values.js";
import type { DungeonRecipe } from "../../rooms/recipe/recipe.js";
import { currentOwner } from "../behaviours/owner.js";
import type { DungeonSetup } from "../commands/commands.js";
import { commands } from "../commands/commands.generated.js";
import { importRoomsRecipe } from "../settings/dungeon-settings.js";
import { packRecipe } from "./callbacks.js";
import type { DungeonHandle } from "./handle-types.js";
import { dungeonHandle } from "./handles.js";
import type { DungeonScene } from "./scene-types.js";
import { readObject, readObjects, readVector } from "./scene-values.js";

const FOR_PREFABS = ["position", "plane", "tileSize"] as const;
const FOR_A_TILEMAP = ["wallTilemap", "ladderTilemap", "platformTilemap", "tiles"] as const;

function readSetup(scene: DungeonScene, hasGravity: boolean): DungeonSetup {
  const fields = new Fields(scene, "scene", [
    "prefabs",
    "navMesh",
    "tilemap",
    ...FOR_PREFABS,
    ...FOR_A_TILEMAP,
  ]);
  const hasTilemap = fields.has("tilemap");
  const fix = hasTilemap ? "The Tilemap's grid sets it. Leave it out." : "Give scene.tilemap too.";
  for (const name of hasTilemap ? FOR_PREFABS : FOR_A_TILEMAP) {
    // A Unity object cannot be shown in a message.
    if (fields.has(name)) throw new InputError(`scene.${name}`, `scene.${name} is given. ${fix}`);
  }
  const tiles = new Fields(hasTilemap ? fields.required("tiles", readObjects) : {}, "scene.tiles", [
    "floor",
    "wall",
    "door",
    "ladder",
    "platform",
  ]);
  const plane = fields.optional("plane", read.oneOf(["xz", "xy"]));
  if (hasGravity && plane === "xz")
    throw badValue("scene.plane", plane, 'A level with gravity stands upright. Use "xy", or leave it out.');
  return {
    prefabs: fields.optional("prefabs", readObjects) ?? {},
    position: fields.optional("position", readVector) ?? { x: 0, y: 0, z: 0 },
    isUpright: plane === "xy",
    tileSize: fields.optional("tileSize", read.numberFrom(0.001, 1000)) ?? 2,
    buildNavMesh: fields.optional("navMesh", read.readFlag) ?? false,
    owner: currentOwner().entry(),
    tilemap: fields.optional("tilemap", readObject),
    wallTilemap: fields.optional("wallTilemap", readObject),
    floorTile: tiles.optional("floor", readObject),
    wallTile: tiles.optional("wall", readObject),
    doorTile: tiles.optional("door", readObject),
    ladderTilemap: fields.optional("ladderTilemap", readObject),
    platformTilemap: fields.optional("platformTilemap", readObject),
    ladderTile: tiles.optional("ladder", readObject),
    platformTile: tiles.optional("platform", readObject),
  };
}

/** The input is checked here, so that a fault has the caller's stack. */
export function dungeon(recipe: DungeonRecipe, scene: DungeonScene): DungeonHandle {
  const settings = importRoomsRecipe(recipe);
  return dungeonHandle(
    commands.createDungeon(settings, packRecipe(recipe).text, readSetup(scene, settings.gravity.enabled)),
    true,
  );
}
