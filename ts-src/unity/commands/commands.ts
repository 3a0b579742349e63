// The commands: what a user's script asks of the scene. `npm run build` writes the script's senders and the C#
// dispatcher from this file, and `SceneCommands` in C# has a method of the same name for each.
import type { Int } from "../bridge/bridge.js";
import type { Given, Named, Ref } from "../settings/csharp-types.js";
import type * as cs from "../settings/csharp-types.js";

/** How one layer's things are shown. */
export interface LayerLook {
  readonly layer: string;
  readonly drawInstanced: boolean;
  /** 0 leaves it to the prefab, and -1 is never. */
  readonly realDistance: number;
  readonly drawDistance: number;
  readonly shadowDistance: number;
  readonly prewarm: Int;
}

/** A `MaskPixels`. */
export interface TexturePixels {
  readonly columns: Int;
  readonly bytes: string;
}

/** The scene's part in a spawner or a planter. */
export interface WorldSetup {
  /** The Script Entry whose code makes it. */
  readonly owner?: Given<"ScriptEntry">;
  readonly prefabs: Named<Given<"GameObject">>;
  readonly parent?: Given<"Transform">;
  readonly viewers: readonly Given<"Transform">[];
  readonly players: readonly Given<"Transform">[];
  readonly realAround: readonly Given<"Transform">[];
  readonly cameras: readonly Given<"Camera">[];
  readonly loadAtOnce: boolean;
  readonly frameBudget: number;
  /** The side of a NavMesh that follows the viewers, in metres. 0 for none. */
  readonly navMeshSide: number;
  readonly looks: readonly LayerLook[];
  /** The name of the script's instance source. Empty for the pool. */
  readonly instanceSource: string;
}

/** A time of the game, and the number of a frame. */
export interface Moment {
  readonly time: number;
  readonly frame: Int;
}

/** A `WanderState`, a `WanderCause` and a target. */
export interface WandererState {
  readonly state: Int;
  readonly cause: Int;
  readonly target: cs.Vector3;
}

/** Where a wanderer is sent. */
export interface Place {
  readonly point: cs.Vector3;
  /** Whether the point is a world's, and not the scene's. */
  readonly isAbsolute: boolean;
  /** In place of the point: something that has a Transform, or Unity's own `Vector3`. */
  readonly mover?: Given<"object">;
}

/** An order for a wanderer. A number that is 0 stands for the default. */
export interface ErrandOrder {
  readonly kind: string;
  readonly distance: number;
  readonly speed: number;
  readonly seconds: number;
}

/** The scene's part in a dungeon. */
export interface DungeonSetup {
  /** The Script Entry whose code makes it. */
  readonly owner?: Given<"ScriptEntry">;
  readonly prefabs: Named<Given<"GameObject">>;
  readonly position: cs.Vector3;
  readonly isUpright: boolean;
  readonly tileSize: number;
  readonly buildNavMesh: boolean;
  readonly tilemap?: Given<"UnityEngine.Tilemaps.Tilemap">;
  readonly wallTilemap?: Given<"UnityEngine.Tilemaps.Tilemap">;
  readonly floorTile?: Given<"UnityEngine.Tilemaps.TileBase">;
  readonly wallTile?: Given<"UnityEngine.Tilemaps.TileBase">;
  readonly doorTile?: Given<"UnityEngine.Tilemaps.TileBase">;
  readonly ladderTilemap?: Given<"UnityEngine.Tilemaps.Tilemap">;
  readonly platformTilemap?: Given<"UnityEngine.Tilemaps.Tilemap">;
  readonly ladderTile?: Given<"UnityEngine.Tilemaps.TileBase">;
  readonly platformTile?: Given<"UnityEngine.Tilemaps.TileBase">;
}

/** The scene's part in a wanderer. */
export interface WandererSetup {
  /** The Script Entry whose code makes it. */
  readonly owner?: Given<"ScriptEntry">;
  /** As a script gave it. Only "astar" is not told by the agent's request. */
  readonly ground: string;
  readonly hasHome: boolean;
  readonly home: cs.Vector3;
  readonly obstacleMask: Int;
  readonly waterMask: Int;
  readonly sleepDistance: number;
  readonly follow?: Given<"Transform">;
  readonly confiner?: Given<"Collider2D">;
}

/** Where a command takes settings and a recipe, the settings are what the Inspector shows of that recipe. */
export interface SceneCommands {
  /** A name for a callback, which no other environment will use. */
  newName(): string;
  /** The handle of a ground on the default physics scene, brought up to date. */
  openGround(): Int;
  /** The handle of the script's 2D bodies. */
  openBodies(): Int;

  logError(message: string, source: Given<"object"> | undefined): void;
  /** Has the waits resumed after some seconds. Returns that time, and the present frame. */
  wakeIn(seconds: number): Moment;
  /** Makes a Script Entry stop and start again in its next frame. */
  restart(entry: Given<"ScriptEntry">): void;

  createSpawner(settings: cs.SpawnerSettings, recipe: string, setup: WorldSetup): Ref<"ResourceSpawner">;
  /** `bake` is the handle of a delivery, or 0. */
  createPlanter(
    settings: cs.WorldRecipe,
    recipe: string,
    bake: Int,
    bakeRecipe: string,
    setup: WorldSetup,
  ): Ref<"ChunkPlanter">;
  createDungeon(settings: cs.DungeonSettings, recipe: string, setup: DungeonSetup): Ref<"DungeonGenerator">;
  createWanderer(
    creature: Given<"GameObject">,
    agent: cs.AgentRequest,
    recipe: string,
    setup: WandererSetup,
  ): Ref<"Wanderer">;

  findWorld(owner: Given<"LivingWorld">): Ref<"LivingWorld">;
  findDungeon(owner: Given<"DungeonGenerator">): Ref<"DungeonGenerator">;
  findWanderer(owner: Given<"Wanderer">): Ref<"Wanderer">;
  listen(component: Given<"Component">, listener: string): void;
  destroy(component: Given<"Component">, withGameObject: boolean): void;

  /** Starts the world's script if it has not started, and returns the handle of its `HostedWorld`. */
  openWorld(world: Given<"LivingWorld">): Int;
  /** The same, but it loads nothing, for a world that is about to join a server. */
  openWorldUnloaded(world: Given<"LivingWorld">): Int;
  /** Shows a world that the script has restored. */
  showRestored(world: Given<"LivingWorld">, onlyDifferences: boolean): void;
  advance(world: Given<"LivingWorld">, seconds: number): void;
  isReady(world: Given<"LivingWorld">): boolean;
  loadProgress(world: Given<"LivingWorld">): number;
  listenForReady(world: Given<"LivingWorld">, listener: string): void;
  listenForUpdates(world: Given<"LivingWorld">, listener: string): void;
  instanceOf(world: Given<"LivingWorld">, id: string): Ref<"GameObject"> | undefined;
  /** Empty if the part is none of this world's. */
  idOf(world: Given<"LivingWorld">, part: Given<"GameObject"> | undefined): string;

  shiftOrigin(newOrigin: cs.Vector3): void;
  originOffset(axis: Int): number;
  /** This and the next take what has a Transform, or a `Vector3` of the scene. */
  positionOf(item: Given<"object">): cs.Vector3;
  absolutePositionOf(item: Given<"object">): cs.Vector3;

  generate(generator: Given<"DungeonGenerator">): void;
  listenForDungeon(generator: Given<"DungeonGenerator">, listener: string): void;
  generateNow(generator: Given<"DungeonGenerator">): cs.Dungeon;
  cancel(generator: Given<"DungeonGenerator">): void;
  clear(generator: Given<"DungeonGenerator">): void;
  hasDungeon(generator: Given<"DungeonGenerator">): boolean;
  readDungeon(generator: Given<"DungeonGenerator">): cs.Dungeon;
  roomAreas(generator: Given<"DungeonGenerator">): cs.Shape[];
  roomArea(generator: Given<"DungeonGenerator">, room: Int, keepClear: boolean): cs.Shape;
  /** -1 for none. */
  roomAt(generator: Given<"DungeonGenerator">, position: cs.Vector3): Int;
  revealSecret(generator: Given<"DungeonGenerator">, corridor: Int): void;
  unlock(generator: Given<"DungeonGenerator">, key: Int): void;
  templateOf(prefab: Given<"GameObject">): cs.RoomTemplate;
  corridorAreas(generator: Given<"DungeonGenerator">): cs.Shape[];
  tileCentre(generator: Given<"DungeonGenerator">, x: Int, y: Int): cs.Vector3;

  /** `isUpright` is true for the XY plane. */
  pathsOf(splines: Given<"GameObject">, width: number, isUpright: boolean): cs.Shape[];
  cellsOf(tilemap: Given<"GameObject">, isUpright: boolean): cs.Shape;
  pixelsOf(texture: Given<"Texture2D">, channel: Int): TexturePixels;

  setWanderViewers(viewers: readonly Given<"Transform">[]): void;
  pause(wanderer: Given<"Wanderer">): void;
  resume(wanderer: Given<"Wanderer">): void;
  redirect(wanderer: Given<"Wanderer">, point: cs.Vector3): boolean;
  sendOnErrand(wanderer: Given<"Wanderer">, place: Place, order: ErrandOrder): void;
  statusOf(wanderer: Given<"Wanderer">): WandererState;
  setHome(wanderer: Given<"Wanderer">, place: Place): void;
  callOff(wanderer: Given<"Wanderer">): void;
  setWanderPlayers(players: readonly Given<"Transform">[]): void;
  tame(world: Given<"LivingWorld">, id: string): Ref<"GameObject">;
}
