import type { Ground } from "../../core/ground.js";
import type { Rectangle } from "../../core/shapes.js";
import type { Vector3 } from "../../core/values.js";
import type * as Core from "../../index.js";
import type { Bake, WorldRecipe } from "../../planting/recipe.js";
import type { Dungeon } from "../../rooms/dungeon/dungeon.js";
import type { DungeonRecipe } from "../../rooms/recipe/recipe.js";
import type { Bodies } from "../../rooms/separation/bodies.js";
import type { ScatterRecipe } from "../../scatter/recipe.js";
import type { SiteFilter } from "../../scatter/rules/layer-rules.js";
import type { WeightFunction } from "../../scatter/weights/common/site.js";
import type { AgentOptions, TargetScore } from "../../wander/agents/recipe.js";
import type { Snapshot, World } from "../../world/index.js";
import type { WorldMethod } from "./world-methods.generated.js";
import type {
  DungeonEvent,
  Handler,
  InstanceSource,
  PlantEvent,
  UnityObject,
  WanderEvent,
} from "../hosted/events.js";

/** A `LayerMask`, or its value. */
export type Mask =
  | number
  | {
      /** Bit n is set for physics layer n. */
      readonly value: number;
    };

/** How far out an instanced layer is real, is drawn and casts shadows, in metres. */
export interface Instancing {
  /** This near to a viewer, a player or one of `realAround`, a thing is its GameObject. 0 is never. Default: 30 if its prefab has a collider, and otherwise never. */
  readonly realDistance?: number;
  /** Farther from the camera, a thing is not drawn. Default: only its LODGroup culls it. */
  readonly drawDistance?: number;
  /** Farther from the camera, a thing casts no shadow. Default: no limit. */
  readonly shadowDistance?: number;
}

/** The scene's part in a spawner or a planter. */
export interface WorldScene {
  /** A prefab for each variant and stage, by name. A layer with no variants has one by its own name. */
  readonly prefabs: Readonly<Record<string, UnityObject>>;
  /** The Transform that the instances go under. */
  readonly parent?: UnityObject;
  /** Transforms around which chunks load. */
  readonly viewers?: readonly UnityObject[];
  /** Transforms near which nothing appears. */
  readonly players?: readonly UnityObject[];
  /** The ground's physics layers, for each layer of the recipe that names none. */
  readonly ground?: Mask;
  /** Your own ground, in place of the scene's colliders. */
  readonly groundPort?: Ground;
  /** Filters for the layers that name one. They come before those of `registerFilter`. */
  readonly filters?: Readonly<Record<string, SiteFilter>>;
  /** Functions for the weights that name one. They come before those of `registerWeight`. */
  readonly weights?: Readonly<Record<string, WeightFunction>>;
  /** For `plant` only: a finished scatter to show in the same world and the same save. */
  readonly baked?: Bake;
  /** The layers to draw with GPU instancing: their names, each name with its distances, or `true` for all. Default: none. */
  readonly drawInstanced?: boolean | readonly string[] | Readonly<Record<string, Instancing>>;
  /** Transforms near which instanced things are real, besides the viewers and players. */
  readonly realAround?: readonly UnityObject[];
  /** The cameras that levels of detail follow. Default: the main camera. */
  readonly cameras?: readonly UnityObject[];
  /** True keeps a NavMesh around the `viewers`, out to the view distance or 100 m. Default false. */
  readonly navMesh?: boolean;
  /** False spreads the first load over frames, nearest first. Default true. */
  readonly loadAtOnce?: boolean;
  /** Milliseconds a frame to spend on planting and instantiating. 0 is no limit. Default 1. */
  readonly frameBudget?: number;
  /** How many instances of each prefab to make at the start: one number for all layers, or one for each by name. */
  readonly prewarm?: number | Readonly<Record<string, number>>;
  /** Makes and frees the instances, in place of the pool. `prefabs` may then be empty. */
  readonly instanceSource?: InstanceSource;
}

/** The `TileBase` assets that a dungeon is painted with. */
export interface DungeonTiles {
  /** Painted on each floor tile. */
  readonly floor?: UnityObject;
  /** Painted on each wall tile. */
  readonly wall?: UnityObject;
  /** Painted on each door tile. Default: the floor's. */
  readonly door?: UnityObject;
}

/** The scene's part in a dungeon. One unit of a prefab is one tile. */
export interface DungeonScene {
  /** By name: `floor`, `wall`, `door`, `lockedDoor`, `secretDoor`, `key`, `startMarker`, `exitMarker`, and each template's. */
  readonly prefabs: Readonly<Record<string, UnityObject>>;
  /** Where the recipe's 0, 0 lies. Default: the origin. */
  readonly position?: Vector3;
  /** Default `"xz"`. */
  readonly plane?: "xz" | "xy";
  /** Metres to a tile. Default 2. */
  readonly tileSize?: number;
  /** Whether to lay a NavMesh over the floor. Default false. */
  readonly navMesh?: boolean;
  /** A Tilemap to paint the floors and walls on. Its grid then sets the position, the plane and the tile size. */
  readonly tilemap?: UnityObject;
  /** A second Tilemap for the walls, such as one with a collider. Default: the first. */
  readonly wallTilemap?: UnityObject;
  /** What is painted on the Tilemap. */
  readonly tiles?: DungeonTiles;
}

/** A creature's settings, with the scene's part in them. */
export interface WanderScene extends Omit<AgentOptions, "ground"> {
  /** Default `"navMesh"`. */
  readonly ground?: "navMesh" | "astar" | "plane";
  /** A Transform that is its moving home. */
  readonly follow?: UnityObject;
  /** In the plane: a Collider2D that it stays inside. */
  readonly confiner?: UnityObject;
  /** In the plane: the physics layers that are in its way. Default: all but Ignore Raycast. */
  readonly obstacles?: Mask;
  /** Metres from the nearest viewer beyond which it stands still and costs nothing. Default: it never sleeps. */
  readonly sleepDistance?: number;
}

/** A point in a world's own coordinates, or a GameObject or component, whose place is converted to those. */
export type WorldPoint = Vector3 | UnityObject;

/** The same fields, with a position that may be a GameObject or component. */
export type AtWorldPoint<T> = Omit<T, "position"> & {
  /** Where it is. */
  readonly position: WorldPoint;
};

/** The methods of `World` that a handle declares itself. */
type OwnMethod =
  | "on"
  | "harvest"
  | "save"
  | "restore"
  | "nearest"
  | "plant"
  | "canPlant"
  | "explain"
  | "biomeAt"
  | "biomesAt"
  | "setViewers"
  | "setPlayers";

/** What each handle on a component has. */
export interface Handle<Event> {
  /** The component itself. */
  readonly component: UnityObject;
  /** Calls a listener for each event. Returns a function that stops it. */
  on(listener: (this: void, event: Event) => void): () => void;
  /** Destroys the component and all that it placed, and its GameObject too if Wildseed made that. */
  destroy(): void;
}

/**
 * A spawner's or a planter's world. It has every method of `World`, and the scene shows a change before the call
 * returns. The component moves the clock, and sends the positions of its viewers and players.
 */
export interface WorldHandle extends Handle<PlantEvent>, Pick<World, Exclude<WorldMethod, OwnMethod>> {
  /** The fully grown thing that is nearest to a point, in the loaded chunks. */
  nearest(point: WorldPoint, options?: Core.NearestOptions): Core.Plant | undefined;
  /** Plants something of a player's own, and returns its id. */
  plant(seedling: AtWorldPoint<Core.Seedling>): string;
  /** Says whether a layer's rules and spacing allow a player's plant on a spot. */
  canPlant(spot: AtWorldPoint<Core.PlantingSpot>): Core.PlantingCheck;
  /** Says, for each layer, why a spot is bare now. */
  explain(x: number, z: number): Core.Explanation[];
  /** The same where a GameObject or component is. */
  explain(at: UnityObject): Core.Explanation[];
  /** The name of the biome that has most of a spot. Undefined where most of it is in none. */
  biomeAt(x: number, z: number): string | undefined;
  /** The same where a GameObject or component is. */
  biomeAt(at: UnityObject): string | undefined;
  /** Every biome that has a share of a spot, the greatest first. */
  biomesAt(x: number, z: number): Core.BiomeShare[];
  /** The same where a GameObject or component is. */
  biomesAt(at: UnityObject): Core.BiomeShare[];
  /** Loads only the chunks near these points, as they lie now. The scene's `viewers` are followed as they move. */
  setViewers(viewers?: readonly WorldPoint[]): void;
  /** Nothing appears or grows near these points, as they lie now. */
  setPlayers(players: readonly WorldPoint[]): void;
  /** Takes an id, or a GameObject or component that is part of the thing. */
  harvest(thing: string | UnityObject): boolean;
  /** Takes an animal out of the wild for good, and returns its GameObject, which is then yours. */
  tame(id: string): UnityObject;
  /** The save, as JSON. */
  save(): string;
  /** The save as an object, which is what `World.save` returns. */
  snapshot(...options: Parameters<World["save"]>): ReturnType<World["save"]>;
  /**
   * Replaces the world's state with that of a save, given as a text or as an object. The scene shows it at once. With
   * `onlyDifferences`, the instances of all that the save has too stay as they are.
   */
  restore(save: string | Snapshot, options?: Core.RestoreOptions): ReturnType<World["restore"]>;
  /** As `restore`, but it returns the report's warnings. */
  load(save: string): string[];
  /** Moves the clock on, as `tick` does, and leaves the work to the next frames. */
  advance(seconds: number): void;
  /** The GameObject of a thing. Undefined if it does not show, or is drawn instanced. */
  instanceOf(id: string): UnityObject | undefined;
  /** The id of the thing that a GameObject or component is part of. Undefined if it is none of this world's. */
  idOf(part: UnityObject): string | undefined;
  /** Whether the first load has finished. */
  isReady(): boolean;
  /**
   * Calls a listener once, when the first load has finished, or at once if it has. If the world fails or is destroyed
   * first, `onFailed` gets the reason. Returns a function that stops the waiting. To await it, use `whenReady`.
   */
  onReady(listener: (this: void) => void, onFailed?: (this: void, reason: string) => void): () => void;
}

/** A dungeon generator. */
export interface DungeonHandle extends Handle<DungeonEvent> {
  /** Starts another dungeon, over the next frames. */
  generate(): void;
  /** Stops one that is under way. */
  cancel(): void;
  /** The finished dungeon's rooms, as areas in world space. Empty if there is none. */
  rooms(): Core.RoomArea[];
  /** One room, as an area in world space. `keepClear` leaves free its doorways, and a way between them. */
  roomArea(room: number, options?: Pick<Core.RoomAreaOptions, "keepClear">): Core.RoomArea;
  /** The index of the room that a point in world space is over. Undefined in a corridor or outside. */
  roomAt(position: Vector3): number | undefined;
  /** Opens both doorways of a secret corridor. A door's `secret` is its corridor's index. */
  revealSecret(corridor: number): void;
  /** Takes a key, and the doors that it opens, out of the scene. A door's `lock` is its key's index. */
  unlock(key: number): void;
  /** Its corridors' floor, as areas in world space. Empty if there is none. */
  corridors(): Rectangle[];
  /** The finished dungeon, in tiles. Undefined if there is none, or while the next is being made. */
  dungeon(): Dungeon | undefined;
  /** The middle of one of its tiles, in world space. */
  tileCentre(x: number, y: number): Vector3;
  /** Generates and builds another dungeon in this call. */
  generateNow(): Dungeon;
  /** Removes the dungeon, finished or not. */
  clear(): void;
}

/** A wanderer. */
export interface WandererHandle extends Handle<WanderEvent> {
  /** Stops it, and hands the body back. */
  pause(): void;
  /** Lets it choose again. */
  resume(): void;
  /** Sends it to a point in one try, and in 2D by a straight line. Returns false if there is no way. */
  redirect(point: Vector3): boolean;
  /**
   * Sends it along a path to a point of the scene, a GameObject or component, or a thing that a world has found. It ends
   * as `"arrived"`, `"unreachable"`, `"stuck"` or `"gaveUp"`, and then wanders on.
   */
  goTo(point: Vector3 | UnityObject | Core.Placement, options?: Core.GoToOptions): void;
  /** Makes it run from a point of the scene, a Transform or a world's thing, within its area. */
  flee(from: Vector3 | UnityObject | Core.Placement, options?: Core.FleeOptions): void;
  /** Makes it keep up with a Transform. */
  follow(leader: UnityObject, options?: Core.FollowOptions): void;
  /** Ends its errand, so that it wanders on. */
  callOff(): void;
}

/** The one Wildseed of a script environment: all that `wildseed` exports, and what joins it to Unity. */
export interface Wildseed extends Readonly<typeof Core> {
  /** Makes a world the one that its players' worlds follow. A component's world is driven by its own frames, and `locate` may return GameObjects. */
  shareWorld(
    this: void,
    world: World | WorldHandle,
    options: Core.ShareOptions<WorldPoint>,
  ): Core.WorldServer;
  /** Makes a world follow a server's. What shows already stays until the server has said what differs. */
  joinWorld(this: void, replica: World | WorldHandle, send: Core.Send): Core.WorldClient;
  /** Makes a filter available to a layer's Filter field. A later one replaces it. */
  registerFilter(this: void, name: string, filter: SiteFilter): void;
  /** Makes a function available to a weight's Call field. A later one replaces it. */
  registerWeight(this: void, name: string, weight: WeightFunction): void;
  /** Makes a score available to a wanderer's Score field. A later one replaces it. */
  registerScore(this: void, name: string, score: TargetScore): void;
  /** Makes a handler available to a component's Handler field. A later one replaces it. */
  registerHandler(this: void, name: string, handler: Handler): void;

  /** Unity's raycasts as a ground port, for `scatter` and `createWorld`. Call it again after moving colliders. */
  ground(this: void): Ground;
  /** Unity's `Rigidbody2D` as a bodies port, for `generateRooms`. It serves one job at a time. */
  bodies(this: void): Bodies;

  /** A path for each spline of a Spline Container, as it lies now. The plane is `"xz"` unless you give one. */
  pathsOf(this: void, splines: UnityObject, width: number, plane?: "xz" | "xy"): Core.Path[];
  /** The cells of a Tilemap that hold a tile now. The plane is `"xy"` unless you give one. */
  cellsOf(this: void, tilemap: UnityObject, plane?: "xz" | "xy"): Core.Cells;
  /** A readable `Texture2D` as a mask's pixels. One that is not grey needs a channel. */
  pixelsOf(this: void, texture: UnityObject, channel?: Core.MaskChannel): Core.MaskPixels;

  /** A prefab as a template of the same name: its Tilemaps `Floor` and `Doors`, and its Room Markers. */
  templateOf(this: void, prefab: UnityObject): Core.RoomDesign;

  /** Scatters a recipe over the scene's ground, and instantiates it. */
  spawn(this: void, recipe: ScatterRecipe, scene: WorldScene): WorldHandle;
  /** Plants a recipe's layers as the game's time passes. */
  plant(this: void, recipe: WorldRecipe, scene: WorldScene): WorldHandle;
  /** Generates a dungeon over the next frames, and builds it from prefabs or on a Tilemap. */
  dungeon(this: void, recipe: DungeonRecipe, scene: DungeonScene): DungeonHandle;
  /** Makes a GameObject wander. */
  wander(this: void, creature: UnityObject, options?: WanderScene): WandererHandle;

  /** The Transforms that a wanderer with a `fleeWithin` flees from. Wildlife flees from its world's players too. */
  setWanderPlayers(this: void, players: readonly UnityObject[]): void;

  /** Makes a point of the scene its new 0, 0, 0. Move your own objects by as much first. */
  shiftOrigin(this: void, newOrigin: Vector3): void;
  /** The absolute position of the scene's 0, 0, 0. */
  originOffset(this: void): Vector3;
  /** Where a GameObject or component is in the scene. */
  positionOf(this: void, item: UnityObject): Vector3;
  /** Where it is in a world's coordinates, for an area or for a world from `createWorld`. */
  absolutePositionOf(this: void, item: UnityObject): Vector3;
  /** Names the Transforms near which wanderers with a `sleepDistance` stay awake. With none, it is the main camera. */
  setWanderViewers(this: void, viewers: readonly UnityObject[]): void;

  /** A handle on the spawner or planter of a GameObject or component. */
  worldOf(this: void, owner: UnityObject): WorldHandle;
  /** A handle on the dungeon generator of a GameObject or component. */
  dungeonOf(this: void, owner: UnityObject): DungeonHandle;
  /** A handle on the wanderer of a GameObject or component. */
  wandererOf(this: void, owner: UnityObject): WandererHandle;
}
