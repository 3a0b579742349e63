// Generated: written by npm run build from ts-src/unity/commands/commands.ts.
import { parseUnityJson } from "#host";
import type * as declared from "./commands.js";
import type * as cs from "../settings/csharp-types.js";
import { listRoles, namedRoles, run, runForObject, runForOptional } from "./send-command.js";

export const commands: declared.SceneCommands = {
  newName: () => run("newName", [], {}),
  openGround: () => Number(run("openGround", [], {})),
  openBodies: () => Number(run("openBodies", [], {})),
  logError: (message, source) => void run("logError", [["source", source]], { message }),
  wakeIn: (seconds) => parseUnityJson(run("wakeIn", [], { seconds })) as declared.Moment,
  restart: (entry) => void run("restart", [["entry", entry]], {}),
  createSpawner: (settings, recipe, setup) =>
    runForObject(
      "createSpawner",
      [
        ["owner", setup.owner],
        ...namedRoles("prefabs", setup.prefabs),
        ["parent", setup.parent],
        ...listRoles("viewers", setup.viewers),
        ...listRoles("players", setup.players),
        ...listRoles("realAround", setup.realAround),
        ...listRoles("cameras", setup.cameras),
      ],
      {
        settings,
        recipe,
        setup: {
          ...setup,
          owner: undefined,
          prefabs: undefined,
          parent: undefined,
          viewers: undefined,
          players: undefined,
          realAround: undefined,
          cameras: undefined,
        },
      },
    ),
  createPlanter: (settings, recipe, bake, bakeRecipe, setup) =>
    runForObject(
      "createPlanter",
      [
        ["owner", setup.owner],
        ...namedRoles("prefabs", setup.prefabs),
        ["parent", setup.parent],
        ...listRoles("viewers", setup.viewers),
        ...listRoles("players", setup.players),
        ...listRoles("realAround", setup.realAround),
        ...listRoles("cameras", setup.cameras),
      ],
      {
        settings,
        recipe,
        bake,
        bakeRecipe,
        setup: {
          ...setup,
          owner: undefined,
          prefabs: undefined,
          parent: undefined,
          viewers: undefined,
          players: undefined,
          realAround: undefined,
          cameras: undefined,
        },
      },
    ),
  createDungeon: (settings, recipe, setup) =>
    runForObject(
      "createDungeon",
      [
        ["owner", setup.owner],
        ...namedRoles("prefabs", setup.prefabs),
        ["tilemap", setup.tilemap],
        ["wallTilemap", setup.wallTilemap],
        ["floorTile", setup.floorTile],
        ["wallTile", setup.wallTile],
        ["doorTile", setup.doorTile],
        ["ladderTilemap", setup.ladderTilemap],
        ["platformTilemap", setup.platformTilemap],
        ["ladderTile", setup.ladderTile],
        ["platformTile", setup.platformTile],
      ],
      {
        settings,
        recipe,
        setup: {
          ...setup,
          owner: undefined,
          prefabs: undefined,
          tilemap: undefined,
          wallTilemap: undefined,
          floorTile: undefined,
          wallTile: undefined,
          doorTile: undefined,
          ladderTilemap: undefined,
          platformTilemap: undefined,
          ladderTile: undefined,
          platformTile: undefined,
        },
      },
    ),
  createWanderer: (creature, agent, recipe, setup) =>
    runForObject(
      "createWanderer",
      [
        ["creature", creature],
        ["owner", setup.owner],
        ["follow", setup.follow],
        ["confiner", setup.confiner],
      ],
      { agent, recipe, setup: { ...setup, owner: undefined, follow: undefined, confiner: undefined } },
    ),
  findWorld: (owner) => runForObject("findWorld", [["owner", owner]], {}),
  findDungeon: (owner) => runForObject("findDungeon", [["owner", owner]], {}),
  findWanderer: (owner) => runForObject("findWanderer", [["owner", owner]], {}),
  listen: (component, listener) => void run("listen", [["component", component]], { listener }),
  destroy: (component, withGameObject) => void run("destroy", [["component", component]], { withGameObject }),
  openWorld: (world) => Number(run("openWorld", [["world", world]], {})),
  openWorldUnloaded: (world) => Number(run("openWorldUnloaded", [["world", world]], {})),
  showRestored: (world, onlyDifferences) => void run("showRestored", [["world", world]], { onlyDifferences }),
  advance: (world, seconds) => void run("advance", [["world", world]], { seconds }),
  isReady: (world) => run("isReady", [["world", world]], {}) === "true",
  loadProgress: (world) => Number(run("loadProgress", [["world", world]], {})),
  listenForReady: (world, listener) => void run("listenForReady", [["world", world]], { listener }),
  listenForUpdates: (world, listener) => void run("listenForUpdates", [["world", world]], { listener }),
  instanceOf: (world, id) => runForOptional("instanceOf", [["world", world]], { id }),
  idOf: (world, part) =>
    run(
      "idOf",
      [
        ["world", world],
        ["part", part],
      ],
      {},
    ),
  shiftOrigin: (newOrigin) => void run("shiftOrigin", [], { newOrigin }),
  originOffset: (axis) => Number(run("originOffset", [], { axis })),
  positionOf: (item) => parseUnityJson(run("positionOf", [["item", item]], {})) as cs.Vector3,
  absolutePositionOf: (item) => parseUnityJson(run("absolutePositionOf", [["item", item]], {})) as cs.Vector3,
  generate: (generator) => void run("generate", [["generator", generator]], {}),
  listenForDungeon: (generator, listener) =>
    void run("listenForDungeon", [["generator", generator]], { listener }),
  generateNow: (generator) =>
    parseUnityJson(run("generateNow", [["generator", generator]], {})) as cs.Dungeon,
  cancel: (generator) => void run("cancel", [["generator", generator]], {}),
  clear: (generator) => void run("clear", [["generator", generator]], {}),
  hasDungeon: (generator) => run("hasDungeon", [["generator", generator]], {}) === "true",
  readDungeon: (generator) =>
    parseUnityJson(run("readDungeon", [["generator", generator]], {})) as cs.Dungeon,
  roomAreas: (generator) =>
    (parseUnityJson(run("roomAreas", [["generator", generator]], {})) as { items: cs.Shape[] }).items,
  roomArea: (generator, room, keepClear) =>
    parseUnityJson(run("roomArea", [["generator", generator]], { room, keepClear })) as cs.Shape,
  roomAt: (generator, position) => Number(run("roomAt", [["generator", generator]], { position })),
  revealSecret: (generator, corridor) => void run("revealSecret", [["generator", generator]], { corridor }),
  unlock: (generator, key) => void run("unlock", [["generator", generator]], { key }),
  templateOf: (prefab) => parseUnityJson(run("templateOf", [["prefab", prefab]], {})) as cs.RoomTemplate,
  corridorAreas: (generator) =>
    (parseUnityJson(run("corridorAreas", [["generator", generator]], {})) as { items: cs.Shape[] }).items,
  tileCentre: (generator, x, y) =>
    parseUnityJson(run("tileCentre", [["generator", generator]], { x, y })) as cs.Vector3,
  pathsOf: (splines, width, isUpright) =>
    (parseUnityJson(run("pathsOf", [["splines", splines]], { width, isUpright })) as { items: cs.Shape[] })
      .items,
  cellsOf: (tilemap, isUpright) =>
    parseUnityJson(run("cellsOf", [["tilemap", tilemap]], { isUpright })) as cs.Shape,
  pixelsOf: (texture, channel) =>
    parseUnityJson(run("pixelsOf", [["texture", texture]], { channel })) as declared.TexturePixels,
  setWanderViewers: (viewers) => void run("setWanderViewers", [...listRoles("viewers", viewers)], {}),
  pause: (wanderer) => void run("pause", [["wanderer", wanderer]], {}),
  resume: (wanderer) => void run("resume", [["wanderer", wanderer]], {}),
  redirect: (wanderer, point) => run("redirect", [["wanderer", wanderer]], { point }) === "true",
  sendOnErrand: (wanderer, place, order) =>
    void run(
      "sendOnErrand",
      [
        ["wanderer", wanderer],
        ["mover", place.mover],
      ],
      { place: { ...place, mover: undefined }, order },
    ),
  statusOf: (wanderer) =>
    parseUnityJson(run("statusOf", [["wanderer", wanderer]], {})) as declared.WandererState,
  setHome: (wanderer, place) =>
    void run(
      "setHome",
      [
        ["wanderer", wanderer],
        ["mover", place.mover],
      ],
      { place: { ...place, mover: undefined } },
    ),
  callOff: (wanderer) => void run("callOff", [["wanderer", wanderer]], {}),
  setWanderPlayers: (players) => void run("setWanderPlayers", [...listRoles("players", players)], {}),
  tame: (world, id) => runForObject("tame", [["world", world]], { id }),
};
