// The scene's part in what a script makes.

import type { Ground } from "../../core/ground.js";
import type { Point } from "../../core/values.js";
import type { Bake } from "../../planting/recipe.js";
import type { ScatterRecipe } from "../../scatter/recipe.js";
import type { SiteFilter } from "../../scatter/rules/layer-rules.js";
import type { WeightFunction } from "../../scatter/weights/common/site.js";
import type { AgentOptions } from "../../wander/agents/recipe.js";
import type { Names, NamesOf } from "../../core/names.js";
import type { InstanceSource } from "../hosted/events.js";
import type { GameObject, UnityObject } from "../settings/unity-types.js";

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

/** A value for some of a recipe's names. */
export type ByName<Name extends string, Value> = string extends Name
  ? Readonly<Record<string, Value>>
  : { readonly [Each in Name]?: Value };

/** The scene's part in a spawner or a planter. */
export interface WorldScene<N extends Names = Names, Baked extends ScatterRecipe = ScatterRecipe> {
  /** A prefab for each variant and stage, by name. A layer with no variants has one by its own name. */
  readonly prefabs: ByName<N["variant"] | N["stage"], UnityObject>;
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
  readonly baked?: Bake<Baked>;
  /** The layers to draw with GPU instancing: their names, each name with its distances, or `true` for all. Default: none. */
  readonly drawInstanced?: boolean | readonly N["layer"][] | ByName<N["layer"], Instancing>;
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
  readonly prewarm?: number | ByName<N["layer"], number>;
  /** Makes and frees the instances, in place of the pool. `prefabs` may then be empty. */
  readonly instanceSource?: InstanceSource<N>;
}

/**
 * Asks for every prefab of a recipe where a scene lists them by name. It asks nothing of a scene with an instance source,
 * or of one that passes a Script Entry's untyped objects.
 */
export type EveryPrefab<Scene, N extends Names> = [Scene] extends [never]
  ? Scene
  : Scene extends { readonly prefabs: infer Prefabs; readonly instanceSource?: undefined }
    ? string extends keyof Prefabs
      ? unknown
      : { readonly prefabs: { readonly [Name in N["variant"] | N["stage"]]: UnityObject } }
    : unknown;

/** A prefab for each variant and stage of a recipe, for a behaviour's fields: `Entry<PrefabsOf<typeof recipe>>`. */
export type PrefabsOf<Recipe> = Record<NamesOf<Recipe>["variant" | "stage"], GameObject>;

/** The `TileBase` assets that a dungeon is painted with. */
export interface DungeonTiles {
  /** Painted on each floor tile. */
  readonly floor?: UnityObject;
  /** Painted on each wall tile. */
  readonly wall?: UnityObject;
  /** Painted on each door tile. Default: the floor's. */
  readonly door?: UnityObject;
  /** Under gravity, painted on each tile of a ladder. */
  readonly ladder?: UnityObject;
  /** Under gravity, painted on each tile of a platform. */
  readonly platform?: UnityObject;
}

/** The scene's part in a dungeon. One unit of a prefab is one tile. */
export interface DungeonScene {
  /** By name: `floor`, `wall`, `door`, `lockedDoor`, `secretDoor`, `key`, `startMarker`, `exitMarker`, `ladder`, `platform`, and each template's. */
  readonly prefabs: Readonly<Record<string, UnityObject>>;
  /** Where the recipe's 0, 0 lies. Default: the origin. */
  readonly position?: Point;
  /** Default `"xz"`. Under gravity it is `"xy"`. */
  readonly plane?: "xz" | "xy";
  /** Metres to a tile. Default 2. */
  readonly tileSize?: number;
  /** Whether to lay a NavMesh over the floor. Default false. */
  readonly navMesh?: boolean;
  /** A Tilemap to paint the floors and walls on. Its grid then sets the position, the plane and the tile size. */
  readonly tilemap?: UnityObject;
  /** A second Tilemap for the walls, such as one with a collider. Default: the first. */
  readonly wallTilemap?: UnityObject;
  /** A Tilemap for the ladders, such as one with a trigger. Default: the first. */
  readonly ladderTilemap?: UnityObject;
  /** A Tilemap for the platforms, such as one with a Platform Effector 2D. Default: the first. */
  readonly platformTilemap?: UnityObject;
  /** What is painted on the Tilemap. */
  readonly tiles?: DungeonTiles;
}

/** A creature's settings, with the scene's part in them. */
export interface WanderScene extends Omit<AgentOptions, "ground" | "home"> {
  /** The centre of its leash. Default: where it starts. */
  readonly home?: AgentOptions["home"] | Point;
  /** Default `"navMesh"`. */
  readonly ground?: "navMesh" | "astar" | "plane" | "air" | "ledge";
  /** Makes a creature in the air live in the XY plane, among 2D colliders. */
  readonly flat?: "xy";
  /** For a swimmer: the physics layers that are water. Default: Water. */
  readonly water?: Mask;
  /** A Transform that is its moving home. */
  readonly follow?: UnityObject;
  /** In the plane: a Collider2D that it stays inside. */
  readonly confiner?: UnityObject;
  /** In the plane or the air: the physics layers that are in its way. Default: all but Ignore Raycast. */
  readonly obstacles?: Mask;
  /** Metres from the nearest viewer beyond which it stands still and costs nothing. Default: it never sleeps. */
  readonly sleepDistance?: number;
}
