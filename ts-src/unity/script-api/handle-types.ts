// What a script holds of a component.

import type { Listener } from "../../core/emitter.js";
import type { Rectangle } from "../../core/shapes.js";
import type { AtPoint, Point, Vector3 } from "../../core/values.js";
import type * as Core from "../../index.js";
import type { Dungeon } from "../../rooms/dungeon/dungeon.js";
import type { ErrandEnd } from "../../wander/agents/states.js";
import type { Names } from "../../core/names.js";
import type { Json, World } from "../../world/index.js";
import type { Then } from "../behaviours/waits.js";
import type { DungeonEvent, PlantEvent, PlantUpdate, WandererStatus, WanderEvent } from "../hosted/events.js";
import type { Component, GameObject, UnityObject } from "../settings/unity-types.js";

/**
 * A point that a handle's world takes. A list is in the world's own coordinates. A GameObject, a component, or an
 * `{x, y, z}` such as `transform.position` is in the scene, and is converted if the origin has been shifted.
 */
export type WorldPoint = Point | UnityObject;

/** The same fields, with a position that may be a GameObject or component. */
export type AtWorldPoint<Fields, Place = WorldPoint> = AtPoint<Fields, Place>;

/** What each handle on a component has. */
export interface Handle<Event> {
  /** The component itself. */
  readonly component: Component;
  /** Calls a listener for each event. Returns a function that stops it. */
  on(listener: (this: void, event: Event) => void): () => void;
  /** Destroys the component and all that it placed, and its GameObject too if Wildseed made that. */
  destroy(): void;
}

/** Something that `whenReady` can await. */
export interface Loading<Result> {
  /**
   * Calls a listener once, when a world's first load or a dungeon is finished, or at once if it is. If that fails or is
   * stopped first, `onFailed` gets the reason. Returns a function that stops the waiting. To await it, use `whenReady`.
   */
  onReady(listener: Then<Result>, onFailed?: Then<string>): () => void;
}

/**
 * A spawner's or a planter's world. It is a `World`, and the scene shows a change before the call
 * returns. The component moves the clock, and sends the positions of its viewers and players.
 */
export interface WorldHandle<N extends Names = Names, Data = Json>
  extends World<N, Data>, Handle<PlantEvent<N, Data>>, Loading<void> {
  /** The same handle, with your own type for the data on its things. */
  withData<GameData extends Json>(): WorldHandle<N, GameData>;
  /** Calls a listener when something appears or goes. Returns a function that stops it. */
  on(listener: Listener<PlantEvent<N, Data>>): () => void;
  /** Calls a listener when the health or data of a thing that shows has changed. Returns a function that stops it. */
  onUpdated(listener: Listener<PlantUpdate<N, Data>>): () => void;
  /** The fully grown thing that is nearest to a point, in the loaded chunks. */
  nearest(point: WorldPoint, options?: Core.NearestOptions<N, Data>): Core.Plant<N, Data> | undefined;
  /** Plants something of a player's own, and returns its id. */
  plant<Place extends WorldPoint>(seedling: AtWorldPoint<Core.Seedling<N>, Place>): string;
  /** Says whether a layer's rules and spacing allow a player's plant on a spot. */
  canPlant<Place extends WorldPoint>(spot: AtWorldPoint<Core.PlantingSpot<N>, Place>): Core.PlantingCheck;
  /** Says, for each layer, why a spot is bare now. */
  explain(x: number, z: number): Core.Explanation[];
  /** The same at a point, a GameObject or a component. */
  explain(at: WorldPoint): Core.Explanation[];
  /** The name of the biome that has most of a spot. Undefined where most of it is in none. */
  biomeAt(x: number, z: number): N["biome"] | undefined;
  /** The same at a point, a GameObject or a component. */
  biomeAt(at: WorldPoint): N["biome"] | undefined;
  /** Every biome that has a share of a spot, the greatest first. */
  biomesAt(x: number, z: number): Core.BiomeShare<N["biome"]>[];
  /** The same at a point, a GameObject or a component. */
  biomesAt(at: WorldPoint): Core.BiomeShare<N["biome"]>[];
  /** Loads only the chunks near these points, as they lie now. The scene's `viewers` are followed as they move. */
  setViewers(viewers?: readonly WorldPoint[]): void;
  /** Nothing appears or grows near these points, as they lie now. */
  setPlayers(players: readonly WorldPoint[]): void;
  /** Takes an id, or a GameObject or component that is part of the thing. */
  harvest(thing: string | UnityObject): boolean;
  /** Takes an animal out of the wild for good, and returns its GameObject, which is then yours. */
  tame(id: string): GameObject;
  /** As `restore`, but it returns the report's warnings. */
  load(save: string): string[];
  /** Moves the clock on, as `tick` does, and leaves the work to the next frames. */
  advance(seconds: number): void;
  /** The GameObject of a thing. Undefined if it does not show, or is drawn instanced. */
  instanceOf(id: string): GameObject | undefined;
  /** The id of the thing that a GameObject or component is part of. Undefined if it is none of this world's. */
  idOf(part: UnityObject): string | undefined;
  /** Whether the first load has finished. */
  isReady(): boolean;
}

/** A dungeon generator. */
export interface DungeonHandle extends Handle<DungeonEvent>, Loading<Dungeon> {
  /** Starts another dungeon, over the next frames. */
  generate(): void;
  /** Stops one that is under way. */
  cancel(): void;
  /** The finished dungeon's rooms, as areas in world space. Empty if there is none. */
  rooms(): Core.RoomArea[];
  /** One room, as an area in world space. `keepClear` leaves free its doorways, and a way between them. */
  roomArea(room: number, options?: Pick<Core.RoomAreaOptions, "keepClear">): Core.RoomArea;
  /** The index of the room that a point of the scene, a GameObject or a component is over. Undefined in a corridor or outside. */
  roomAt(position: WorldPoint): number | undefined;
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
  /** What it is doing, and why. */
  status(): WandererStatus;
  /** Moves the centre of its leash to a point of the scene, or ties it to a GameObject or component. */
  setHome(home: WorldPoint): void;
  /** Stops it, and hands the body back. */
  pause(): void;
  /** Lets it choose again. */
  resume(): void;
  /** Sends it to a point in one try, and in 2D by a straight line. Returns false if there is no way. */
  redirect(point: WorldPoint): boolean;
  /**
   * Sends it along a path to a point of the scene, a GameObject or component, or a thing that a world has found. It ends
   * as `"arrived"`, `"unreachable"`, `"stuck"` or `"gaveUp"`, and then wanders on. You can await that.
   */
  goTo(
    point: WorldPoint | Core.Placement,
    options?: Core.GoToOptions,
    then?: Then<ErrandEnd>,
  ): Promise<ErrandEnd>;
  /** Makes it run from a point of the scene, a Transform or a world's thing, within its area. */
  flee(
    from: WorldPoint | Core.Placement,
    options?: Core.FleeOptions,
    then?: Then<ErrandEnd>,
  ): Promise<ErrandEnd>;
  /** Makes it keep up with a Transform. */
  follow(leader: UnityObject, options?: Core.FollowOptions, then?: Then<ErrandEnd>): Promise<ErrandEnd>;
  /** Ends its errand, so that it wanders on. */
  callOff(): void;
}
