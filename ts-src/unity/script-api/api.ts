import type { Ground } from "../../core/ground.js";
import type { Point, Vector3 } from "../../core/values.js";
import type * as Core from "../../index.js";
import type { WorldRecipe } from "../../planting/recipe.js";
import type { DungeonRecipe } from "../../rooms/recipe/recipe.js";
import type { Bodies } from "../../rooms/separation/bodies.js";
import type { ScatterRecipe } from "../../scatter/recipe.js";
import type { SiteFilter } from "../../scatter/rules/layer-rules.js";
import type { WeightFunction } from "../../scatter/weights/common/site.js";
import type { TargetScore } from "../../wander/agents/recipe.js";
import type { Checked, NamesOf } from "../../core/names.js";
import type { World } from "../../world/index.js";
import type { BehaviourClass } from "../behaviours/behaviour.js";
import type { Then } from "../behaviours/waits.js";
import type { Handler } from "../hosted/events.js";
import type { UnityObject } from "../settings/unity-types.js";
import type { DungeonHandle, WandererHandle, WorldHandle, WorldPoint } from "./handle-types.js";
import type { DungeonScene, EveryPrefab, WanderScene, WorldScene } from "./scene-types.js";

/** The one Wildseed of a script environment: all that `wildseed` exports, and what joins it to Unity. */
export interface Wildseed extends Readonly<typeof Core> {
  /** Makes a world the one that its players' worlds follow. A component's world is driven by its own frames, and `locate` may return GameObjects. */
  shareWorld(this: void, world: World, options: Core.ShareOptions<WorldPoint>): Core.WorldServer;
  /** Makes a world follow a server's. What shows already stays until the server has said what differs. */
  joinWorld(this: void, replica: World, send: Core.Send): Core.WorldClient;
  /** Makes a filter available to a layer's Filter field. A later one replaces it. */
  registerFilter(this: void, name: string, filter: SiteFilter): void;
  /** Makes a function available to a weight's Call field. A later one replaces it. */
  registerWeight(this: void, name: string, weight: WeightFunction): void;
  /** Makes a score available to a wanderer's Score field. A later one replaces it. */
  registerScore(this: void, name: string, score: TargetScore): void;
  /** Makes a handler available to a component's Handler field. A later one replaces it. */
  registerHandler(this: void, name: string, handler: Handler): void;
  /** Makes a class available to a Script Entry's Handler field. A later one replaces it, and starts its entries again. */
  registerBehaviour(this: void, name: string, behaviour: BehaviourClass): void;

  /** Waits for some seconds of game time. If the behaviour that waits stops first, its code goes no further. */
  wait(this: void, seconds: number, then?: Then<void>): Promise<void>;
  /** Waits for the next frame, and gives its seconds of game time. */
  nextFrame(this: void, then?: Then<number>): Promise<number>;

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
  spawn<const Recipe extends ScatterRecipe, Scene>(
    this: void,
    recipe: Checked<Recipe, ScatterRecipe>,
    scene: WorldScene<NamesOf<Recipe>> & EveryPrefab<Scene, NamesOf<Recipe>>,
  ): WorldHandle<NamesOf<Recipe>>;
  /** Plants a recipe's layers as the game's time passes. */
  plant<const Recipe extends WorldRecipe, Scene, const Baked extends ScatterRecipe = never>(
    this: void,
    recipe: Checked<Recipe, WorldRecipe>,
    scene: WorldScene<NamesOf<Recipe | Baked>, Baked> & EveryPrefab<Scene, NamesOf<Recipe | Baked>>,
  ): WorldHandle<NamesOf<Recipe | Baked>>;
  /** Generates a dungeon over the next frames, and builds it from prefabs or on a Tilemap. */
  dungeon(this: void, recipe: DungeonRecipe, scene: DungeonScene): DungeonHandle;
  /** Makes a GameObject wander. */
  wander(this: void, creature: UnityObject, options?: WanderScene): WandererHandle;

  /** The Transforms that a wanderer with a `fleeWithin` flees from. Wildlife flees from its world's players too. */
  setWanderPlayers(this: void, players: readonly UnityObject[]): void;

  /** Makes a point of the scene its new 0, 0, 0. Move your own objects by as much first. */
  shiftOrigin(this: void, newOrigin: Point): void;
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
