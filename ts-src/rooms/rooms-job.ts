import { Job } from "../core/job.js";
import type { Dungeon, RoomsReport } from "./dungeon.js";
import { DungeonBuilder } from "./dungeon/builder.js";
import type { RoomsSettings } from "./read-recipe.js";
import { readRoomsRecipe } from "./read-recipe.js";
import type { RoomsRecipe, TileRect } from "./recipe.js";
import type { Bodies } from "./separation/bodies.js";
import { Separation } from "./separation/separation.js";
import { boundsOfRects } from "./tile-rects.js";

/** A dungeon in progress. One unit of a step's budget is one physics step, a few rooms, or one corridor. */
export class RoomsJob extends Job {
  private readonly separation: Separation;
  private isSeparated = false;
  private builder?: DungeonBuilder;
  private dungeon?: Dungeon;

  /** @internal Use `startRooms`. */
  constructor(
    private readonly settings: RoomsSettings,
    bodies: Bodies | undefined,
  ) {
    super();
    this.separation = new Separation(settings, bodies);
  }

  /** How much of the work is done, from 0 to 1. While physics runs it is an estimate. */
  progress(): number {
    if (this.dungeon !== undefined) return 1;
    const share = this.settings.separation === "physics" ? 0.85 : 0.3;
    return this.builder === undefined
      ? share * this.separation.progress()
      : share + (1 - share) * this.builder.progress();
  }

  /** Whether the next step moves bodies. */
  isPushing(): boolean {
    return this.separation.isPushing();
  }

  /** Where the rooms' floors are now, in the recipe's coordinates. Until they have settled, these are fractions. */
  rooms(): TileRect[] {
    this.separation.readBodies();
    return this.separation.rooms.map(({ x, y, width, height }) => ({ x, y, width, height }));
  }

  /** Stops the job for good, and frees its bodies. */
  override cancel(): void {
    super.cancel();
    this.separation.close();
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
      this.separation.close();
      throw error;
    }
    // A port that cancels as it opens does so before there is anything to close.
    if (this.state() === "cancelled") this.separation.close();
    return this.dungeon !== undefined;
  }

  private advance(): void {
    if (!this.isSeparated) this.isSeparated = this.separation.advance();
    else if (this.builder === undefined)
      this.builder = new DungeonBuilder(this.separation.rooms, this.settings);
    else if (this.builder.advance()) this.dungeon = this.builder.finish(this.report());
  }

  private report(): RoomsReport {
    const { rooms, steps, packed, warnings } = this.separation;
    const { width, height } = boundsOfRects(rooms);
    let floor = 0;
    for (const room of rooms) floor += room.width * room.height;
    const separatedBy = steps === 0 ? "solver" : packed > 0 || warnings.length > 0 ? "both" : "physics";
    return { separatedBy, steps, fill: floor / (width * height), warnings };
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
export function startRooms(recipe: RoomsRecipe, bodies?: Bodies): RoomsJob {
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
export function generateRooms(recipe: RoomsRecipe, bodies?: Bodies): Dungeon {
  const job = startRooms(recipe, bodies);
  job.finish();
  return job.result();
}
