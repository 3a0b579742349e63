import type { Listener } from "../core/emitter.js";
import type { Area } from "../core/shapes.js";
import type { AtPoint, Point, Vector3 } from "../core/values.js";
import type { BiomeShare } from "../scatter/biome-map.js";
import type { Explanation } from "../scatter/explain/explain.js";
import type { SpotOrPoint } from "../scatter/sites/spot.js";
import type { BlockOptions, Seedling } from "./actions/arguments.js";
import type { RegenerateOptions } from "./actions/regenerate.js";
import type { PlantingCheck, PlantingSpot } from "./can-plant.js";
import type { Json } from "./changes/data.js";
import type { WorldChange } from "./changes/record.js";
import type { Plant } from "./chunks/thing.js";
import type { Inspection } from "./inspect.js";
import type { Names } from "../core/names.js";
import type { FindOptions, NearestOptions } from "./queries.js";
import type { WorldReport } from "./report.js";
import type { RestoreJob, RestoreOptions } from "./saves/restore-job.js";
import type { SaveJob } from "./saves/save-job.js";
import type { Snapshot } from "./saves/snapshot.js";
import type { Orphan } from "./sources/orphan-store.js";
import type { UpdateEvent, WorldEvent } from "./state/announcer.js";
import type { UpdatePreview } from "./update-job.js";

/**
 * Things that are planted, harvested and regrown, on the game's clock. `createWorld` makes one, and in Unity every
 * `WorldHandle` is one, so game logic that takes a `World` runs in both.
 * @typeParam N - The names that its recipe holds. Default: any text.
 * @typeParam Data - What the game keeps on things with `setData`.
 */
export interface World<N extends Names = Names, Data = Json> {
  /** The same world, with your own type for the data on its things. */
  withData<GameData extends Json>(): World<N, GameData>;
  /** The world's clock, in seconds. */
  time(): number;
  /** Calls a listener for each event, after the call that caused it. Returns a function that stops it. */
  on(listener: Listener<WorldEvent<N, Data>>): () => void;
  /** Calls a listener when the health or data of a thing that shows has changed. Returns a function that stops it. */
  onUpdated(listener: Listener<UpdateEvent<N, Data>>): () => void;
  /** Calls a listener with each change that is recorded, loaded or not. A restore is not one. Returns a function that stops it. */
  onChange(listener: Listener<WorldChange>): () => void;
  /**
   * Moves the clock on by `seconds`, and plants, grows, loads and unloads what is due. Returns whether all of it is
   * done. A `budget` limits the work to about that many slots, and the rest waits for later ticks.
   */
  tick(seconds: number, budget?: number): boolean;
  /** As `tick`, but to a time on the world's clock. */
  tickTo(time: number, budget?: number): boolean;
  /** The time at which a tick next has work to do. It can be Infinity. */
  nextDue(): number;
  /** The share of the chunks in view that have loaded, from 0 to 1. Those that wait for their ground have not. */
  progress(): number;
  /** Loads only the chunks near these points. With none given, streaming is off, and all bounded chunks load. */
  setViewers(viewers?: readonly Point[]): void;
  /** Nothing appears or grows within the recipe's `playerDistance` of these points. The chunks that near to them load. */
  setPlayers(players: readonly Point[]): void;
  /** Harvests a fully grown thing, loaded or not, by an id from an event, `nearest` or `find`. Returns false if none stands there. */
  harvest(id: string): boolean;
  /** Takes health from a fully grown thing, and harvests it at 0. Returns what is left, or undefined if none stands there. */
  damage(id: string, amount: number): number | undefined;
  /**
   * Keeps the game's own JSON on a thing until it is harvested, in at most 4,096 characters. Undefined clears it.
   * Returns false if nothing grows there.
   */
  setData(id: string, data: Data | undefined): boolean;
  /** Empties a slot for good, whatever it shows, and leaves no remains. Returns false if it already is. */
  remove(id: string): boolean;
  /** Plants something of a player's own, and returns its id. Other things within its radius make way. */
  plant(seedling: AtPoint<Seedling<N>>): string;
  /** Says whether a layer's rules and spacing allow a player's plant on a spot, loaded or not. It casts a few rays from above. */
  canPlant(spot: AtPoint<PlantingSpot<N>>): PlantingCheck;
  /** Keeps an area bare, such as under a building, until it is unblocked. The same id moves it. It is saved. */
  block(id: string, area: Area, options?: BlockOptions<N>): void;
  /** Removes a blocker. Whatever the schedule has there appears. */
  unblock(id: string): void;
  /** Switches a layer and its children off, or on, as for a season. A planted layer grows by waves from the time it is switched on. */
  setLayerActive(name: N["layer"], isActive: boolean): void;
  /** Makes a change that `onChange` told of, in a world with the same recipe. The clock moves on to its time. */
  apply(change: WorldChange): void;
  /** Call it after changing the ground in an area. What has lost its footing goes, with the cause `"ground"`. */
  groundChanged(area: Area): void;
  /** Plants the seen land in an area by today's rules. What a player changed or planted stays. */
  regenerate(area: Area, options?: RegenerateOptions<N>): void;
  /**
   * Says that the ground in the box around each shape has streamed out, or in. Chunks wait for theirs, and load as
   * soon as it is ready. Without this, a world looks for missing ground by itself, less and less often.
   */
  setGroundReady(area: Area, isReady: boolean): void;
  /** One thing, loaded or not. Undefined if nothing shows there, or its ground has not arrived. */
  get(id: string): Plant<N, Data> | undefined;
  /** Says how one id stands and why, loaded or not: when it was harvested, when it is back, and what covers it. */
  inspect(id: string): Inspection;
  /** The home of an animal: its group's slot, or its own. Undefined if it is no animal, or does not show. */
  homeOf(id: string): Vector3 | undefined;
  /** What stands in an area, in the loaded chunks. */
  find(area: Area, options?: FindOptions<N, Data>): Plant<N, Data>[];
  /** The fully grown thing that is nearest to a point, in the loaded chunks. Distance is measured on the map, without height. */
  nearest(point: Point, options?: NearestOptions<N, Data>): Plant<N, Data> | undefined;
  /** Everything that stands in the loaded chunks. */
  plants(): Plant<N, Data>[];
  /** Says, for each layer, why a spot is bare now, loaded or not. It casts a few rays. */
  explain(...spot: SpotOrPoint): Explanation[];
  /** The name of the biome that has most of a spot. Undefined where most of it is in none. */
  biomeAt(x: number, z: number): N["biome"] | undefined;
  /** Every biome that has a share of a spot, the greatest first. They are the recipe's, or the bake's if it has none. */
  biomesAt(x: number, z: number): BiomeShare<N["biome"]>[];
  /** How the loaded chunks stand, how much land has been seen, and what in the last save has no place. */
  report(): WorldReport;
  /** The seed, the clock, the seen land and the changes, as JSON text. */
  save(): string;
  /** The same as an object. */
  snapshot(): Snapshot;
  /** The same as a short text, at about 2 bytes a seen thing and 12 a harvest. */
  savePacked(): string;
  /** As `savePacked`, a step at a time. The save is of this moment, whatever happens before the job is done. */
  startSave(): SaveJob;
  /**
   * Replaces the world's state with that of a save, in any of its three forms. Everything goes at once, and the next ticks
   * load it again. With `onlyDifferences`, the chunks that showed are compared before it returns. Returns what has no
   * place under the present rules; `report()` gains any that only a loaded chunk can reveal.
   * @throws InputError if the save is damaged or from a later release. The world is then untouched.
   */
  restore(save: Snapshot | string, options?: RestoreOptions): Orphan[];
  /**
   * As `restore` with `onlyDifferences`, a step at a time. The world runs on until the last step replaces its state,
   * and the ticks after that show what differs. A damaged save makes a step throw, with the world untouched.
   */
  startRestore(save: Snapshot | string): RestoreJob;
  /**
   * Tells what this world's recipe does to a player's save: which things stay, go and come, in all the land that was
   * seen. It casts rays there, and leaves this world as it is.
   * @throws InputError if the save is damaged or from a later release.
   */
  previewUpdate(save: Snapshot | string): UpdatePreview;
}
