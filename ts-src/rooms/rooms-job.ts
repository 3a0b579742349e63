import { Job } from "../core/job.js";
import type { Dungeon } from "./dungeon/dungeon.js";
import { GraphMaker } from "./graph/graph-maker.js";
import { ClimbPlanner } from "./gravity/climbs.js";
import type { Maker } from "./dungeon/maker.js";
import type { DungeonSettings } from "./read-recipe.js";
import { readRoomsRecipe } from "./read-recipe.js";
import type { DungeonRecipe, TileRect } from "./recipe/recipe.js";
import { spotOf } from "./dungeon/room-tiles.js";
import { openTiles } from "./secrets.js";
import type { Bodies } from "./separation/bodies.js";
import { SeparatingMaker } from "./separation/separating-maker.js";

/** The most progress that is shown before the last step. */
const UNFINISHED = 0.99;

/** A dungeon in progress. One unit of a step's budget is one physics step, a few rooms, or one corridor. */
export class RoomsJob extends Job {
  private readonly maker: Maker;
  private climbs?: ClimbPlanner;
  private dungeon?: Dungeon;

  /** @internal Use `startRooms`. */
  constructor(
    private readonly settings: DungeonSettings,
    bodies: Bodies | undefined,
  ) {
    super();
    const { graph } = settings;
    this.maker =
      graph === undefined
        ? new SeparatingMaker(settings, bodies)
        : new GraphMaker(graph.level, graph.assigner, settings);
  }

  /** How much of the work is done, from 0 to 1. While physics runs it is an estimate. */
  progress(): number {
    return this.dungeon === undefined ? Math.min(this.maker.progress(), UNFINISHED) : 1;
  }

  /** Whether the next step moves bodies. */
  isPushing(): boolean {
    return this.maker.isPushing();
  }

  /** Where the rooms' floors are now, in the recipe's coordinates. Until they have settled, these are fractions. */
  rooms(): TileRect[] {
    return this.maker.rooms();
  }

  /** Stops the job for good, and frees its bodies. */
  override cancel(): void {
    super.cancel();
    this.maker.close();
  }

  /** The dungeon of a job that is done. */
  result(): Dungeon {
    this.requireDone();
    return this.dungeon as Dungeon;
  }

  protected work(budget: number): boolean {
    try {
      for (let done = 0; done < budget && this.dungeon === undefined && this.state() === "running"; done++)
        this.advance();
    } catch (error) {
      this.maker.close();
      throw error;
    }
    // A port that cancels as it opens does so before there is anything to close.
    if (this.state() === "cancelled") this.maker.close();
    return this.dungeon !== undefined;
  }

  private advance(): void {
    const { startAt, gravity } = this.settings;
    const made = (this.climbs ?? this.maker).advance();
    if (made !== undefined && gravity !== undefined && this.climbs === undefined)
      this.climbs = new ClimbPlanner(made, openTiles(made), gravity.jump);
    else this.dungeon = made;
    if (this.dungeon === undefined || startAt === undefined) return;
    const { x, y } = spotOf(this.dungeon.rooms[this.dungeon.start], "start");
    this.dungeon = { ...this.dungeon, origin: { x: startAt[0] - x, y: startAt[1] - y } };
  }
}

/**
 * Starts a dungeon that you step yourself, to spread it over frames or to watch it.
 * @throws InputError if the recipe is not valid or cannot be met.
 * @example
 * ```ts
 * const job = startRooms({ count: 30 }, bodies);
 * while (!job.step(1)) draw(job.rooms());
 * ```
 */
export function startRooms(recipe: DungeonRecipe, bodies?: Bodies): RoomsJob {
  return new RoomsJob(readRoomsRecipe(recipe), bodies);
}

/**
 * Separates rooms and joins them into a dungeon, in one call. Without `bodies`, the solver does the separating.
 * @throws InputError if the recipe is not valid or cannot be met.
 * @example
 * ```ts
 * const dungeon = generateRooms({ seed: 7, count: 30, separation: "solver", locks: 2 });
 * console.log(dungeon.tiles.join("\n"));
 * ```
 */
export function generateRooms(recipe: DungeonRecipe, bodies?: Bodies): Dungeon {
  const job = startRooms(recipe, bodies);
  job.finish();
  return job.result();
}
